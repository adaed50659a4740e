"""The built site in Chromium, for the benchmarks that time it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from plywise.hosts.site import SiteHandler, site_dir
from tools.chromium import launch, launch_profile
from tools.serving import serving

PATIENCE_MS = 180_000
OPTIONS: dict[str, Any] = {"viewport": {"width": 1360, "height": 900}, "bypass_csp": True}
SETTLE_S = 0.7
"""A browser goes on starting for a moment after it answers."""


def watched_page(profile: BrowserContext, engines: int) -> Page:
    profile.set_default_timeout(PATIENCE_MS)
    profile.add_init_script(path=Path(__file__).with_name("timing.js"))
    profile.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {engines}}})")
    return profile.new_page()


@contextmanager
def reopen(playwright: Playwright, profile: Path, engines: int = 2) -> Iterator[Page]:
    """A tab of a browser just started."""
    with launch_profile(playwright, profile, **OPTIONS) as browser:
        page = watched_page(browser, engines)
        time.sleep(SETTLE_S)
        yield page


@dataclass(frozen=True)
class Site:
    browser: Browser
    url: str

    @contextmanager
    def visit(self, path: str = "", engines: int = 2) -> Iterator[Page]:
        """A first visit, in a fresh profile, on a device with this many cores."""
        with self.browser.new_context(**OPTIONS) as profile:
            page = watched_page(profile, engines)
            page.goto(self.url + path)
            yield page


@contextmanager
def open_site(root: Path | None = None, handler: type[SiteHandler] = SiteHandler) -> Iterator[Site]:
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        serving(root or site_dir(), handler=handler) as server,
    ):
        yield Site(browser, server.url)


def wait_until_loaded(page: Page) -> None:
    page.wait_for_function("isAtRest()", polling=200)


def review(page: Page, pgn: str) -> None:
    """Paste a game and wait for its review. What happened meanwhile is in the page's `seen`."""
    page.get_by_role("textbox", name="PGN").fill(pgn)
    page.evaluate("Object.assign(seen, {states: {}, searches: [], longTasks: []})")
    page.get_by_role("button", name="Review", exact=True).click()
    page.wait_for_function("seen.states.done || seen.states.failed", polling=200)
    if page.evaluate("seen.states.failed"):
        raise SystemExit("A review failed.")


def renderers() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]


def page_megabytes() -> float:
    """Resident memory of the largest renderer, which holds the page and all its workers."""
    return float(max(renderer.memory_full_info().pss for renderer in renderers())) / 1e6


def thread_seconds() -> dict[int, float]:
    """The processor time of each worker's thread so far. Linux only."""
    threads = [task for renderer in renderers() for task in Path(f"/proc/{renderer.pid}/task").iterdir()]
    seconds = {}
    for thread in threads:
        with suppress(OSError):  # It has just ended.
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                seconds[int(thread.name)] = int((thread / "schedstat").read_text().split()[0]) / 1e9
    return seconds
