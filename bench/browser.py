"""The built site in Chromium, for the benchmarks that time it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from plywise.hosts.site import SiteHandler, site_dir
from tools.chromium import launch
from tools.serving import serving

PATIENCE_MS = 180_000


@dataclass(frozen=True)
class Site:
    browser: Browser
    url: str

    @contextmanager
    def visit(self, path: str = "", engines: int = 2) -> Iterator[Page]:
        """A first visit, in a fresh profile, on a device with this many cores."""
        with self.browser.new_context(viewport={"width": 1360, "height": 900}, bypass_csp=True) as profile:
            profile.set_default_timeout(PATIENCE_MS)
            profile.add_init_script(path=Path(__file__).with_name("timing.js"))
            profile.add_init_script(
                f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {engines}}})"
            )
            page = profile.new_page()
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


def page_megabytes() -> float:
    """Resident memory of the largest renderer, which holds the page and all its workers."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return float(max(renderer.memory_full_info().pss for renderer in renderers)) / 1e6
