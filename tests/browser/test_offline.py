"""One browser through a first visit, a spell without a network, and an update. The tests run in order."""

import shutil
import subprocess
import zipfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from plywise.hosts.site import SiteHandler, site_dir
from tests.browser.driver import Visits, labels, review
from tests.made_up import QUEEN_SPARED
from tools.serving import serving

STAMP = (Path(__file__).parents[2] / "tools/vite_offline.mjs").as_uri()
LARGE = 300_000

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") {
    await new Promise(changed => worker.addEventListener("statechange", changed));
  }
  return registration.waiting ? "waiting" : "none";
}"""
SIZE_OF_PYTHON = """fetch("python.zip", { signal: AbortSignal.timeout(30_000) })
  .then(response => response.blob()).then(blob => blob.size)"""
COPIES_OF_PYTHON_ONCE_ACTIVE = """async () => {
  const { waiting, active } = await navigator.serviceWorker.getRegistration("chess/");
  const worker = waiting ?? active;
  while (worker.state !== "activated") {
    await new Promise(changed => worker.addEventListener("statechange", changed));
  }
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys("chess/python.zip", { ignoreSearch: true })).length;
}"""


class Host:
    """A static host that can be stopped, be given another build, and send one file wrongly."""

    def __init__(self, root):
        self.root, self.folder = root, root / "chess"
        self.sent = Counter()
        self.fault = None
        self.running = ExitStack()
        self.port = 0

    def start(self):
        host = self

        class Handler(SiteHandler):
            def copyfile(self, source, output):
                name, body = self.path.partition("?")[0].removeprefix("/chess/"), source.read()
                host.sent[name] += 1
                output.write(host.fault(body) if host.fault and name == "python.zip" else body)

            def send_head(self):
                # Two builds are made here within one second, which this server's dates cannot tell apart.
                if self.path.endswith("sw.js"):
                    del self.headers["If-Modified-Since"]
                return super().send_head()

        self.stop()
        self.port = self.running.enter_context(serving(self.root, self.port, Handler)).server_port
        self.sent.clear()

    def stop(self):
        self.running.close()

    def deploy_next_build(self):
        """Change the page and the Python, and finish as the build does."""
        index = self.folder / "index.html"
        index.write_text(index.read_text("utf-8").replace("<body", '<body data-build="next"'), "utf-8")
        with zipfile.ZipFile(self.folder / "python.zip", "a") as archive:
            archive.writestr("next_build.py", "")
        script = f"import('{STAMP}').then(({{ stamp }}) => stamp(process.argv[1]))"
        subprocess.run(["node", "-e", script, self.folder], check=True)

    def large_files_sent(self):
        large = [name for name in self.sent if (self.folder / name).stat().st_size > LARGE]
        return {name: self.sent[name] for name in large}

    def python_size(self):
        return (self.folder / "python.zip").stat().st_size


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("host"))
    shutil.copytree(site_dir(), host.folder)
    host.start()
    yield host
    host.stop()


@pytest.fixture(scope="module")
def page(browser, host):
    with Visits(browser, f"http://127.0.0.1:{host.port}/chess/") as visits:
        page = visits.open(service_workers="allow")
        page.site = visits.site
        expect(page.locator("body")).to_have_attribute("data-offline", "ready")
        yield page


def go_offline(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_first_visit_saves_everything_and_downloads_it_once(page, host):
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    sent = host.large_files_sent()
    assert "pyodide/pyodide.asm.wasm" in sent
    assert sent == dict.fromkeys(sent, 1)
    assert "source.zip" not in host.sent


def test_other_files_in_the_folder_are_left_alone(page, host):
    post = host.folder / "post.html"
    post.write_text("A post")
    assert page.evaluate("fetch('post.html').then(response => response.text())") == "A post"
    post.unlink()


def test_it_can_be_installed(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], page.site)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_everything_works_with_the_server_stopped(page, host):
    go_offline(page, host)
    page.goto(f"{page.site}?from=bookmark")
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")
    review(page, f'[White "Learner"]\n[Black "Rival"]\n[Result "0-1"]\n\n{QUEEN_SPARED}')
    assert labels(page)[3] == "blunder"
    page.get_by_role("button", name="Embed").click()
    expect(page.frame_locator("iframe").locator("[data-label]")).to_have_count(6)
    page.keyboard.press("Escape")

    main = page.get_by_role("main")
    page.goto(f"{page.url.partition('#')[0]}#/position")
    page.get_by_role("textbox", name="FEN").fill("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    page.get_by_role("button", name="Analyse").click()
    expect(main).to_contain_text("Ra8#")
    page.get_by_role("link", name="Accuracy").click()
    for field, count in {"Total moves": "50", "Blunders": "0", "Mistakes": "1", "Inaccuracies": "3"}.items():
        page.get_by_label(field).fill(count)
    page.get_by_role("button", name="Calculate").click()
    expect(main).to_contain_text("92.00")
    page.get_by_role("link", name="Curves").click()
    expect(main.locator("canvas")).to_be_visible()

    sections = page.get_by_role("navigation", name="Main")
    sections.get_by_role("link", name="Library").click()
    expect(main).to_contain_text("Learner")
    sections.get_by_role("link", name="Report").click()
    page.get_by_role("radio", name="My library").check()
    expect(page.get_by_label("Player")).not_to_be_empty()
    page.get_by_label("Player").fill("Learner")
    page.get_by_role("button", name="Make my report").click()
    expect(page.locator(".report-body")).to_have_attribute("aria-busy", "false")
    sections.get_by_role("link", name="Drills").click()
    main.locator("a[href^='#/drills/']").first.click()
    page.get_by_role("textbox", name="Your move").fill("Nxh4")
    page.keyboard.press("Enter")
    expect(main).to_contain_text("Right.")


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(lambda body: body[: len(body) // 2], id="cut-off"),
        pytest.param(lambda body: body[::-1], id="another-file"),
    ],
)
def test_a_broken_update_leaves_the_old_version(page, host, fault):
    old = (site_dir() / "python.zip").stat().st_size
    if host.python_size() == old:
        host.deploy_next_build()
    host.fault = fault
    host.start()
    assert page.evaluate(LOOK_FOR_UPDATE) == "none"
    assert host.sent["python.zip"]
    expect(page.get_by_role("button", name="Update now")).to_have_count(0)
    assert page.evaluate(SIZE_OF_PYTHON) == old


def test_an_update_waits_for_the_player_then_applies_to_every_tab(page, host):
    host.fault = None
    host.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("button", name="Update now")).to_be_visible()
    assert list(host.large_files_sent()) == ["python.zip"]

    go_offline(page, host)
    other = page.context.new_page()
    other.goto(page.site)
    # A tab that is still loading when the update applies is refused its files, and logs that as it reloads.
    expect(other.get_by_role("textbox", name="PGN")).to_be_visible()
    expect(other.get_by_role("progressbar")).to_have_count(0)
    for tab in (page, other):
        assert tab.locator("body").get_attribute("data-build") is None
        assert tab.evaluate(SIZE_OF_PYTHON) != host.python_size()

    other.get_by_role("button", name="Update now").click()
    for tab in (page, other):
        expect(tab.locator("body")).to_have_attribute("data-build", "next")
        assert tab.evaluate(SIZE_OF_PYTHON) == host.python_size()
    other.close()
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")
    expect(page.get_by_role("button", name="Update now")).to_have_count(0)
    page.get_by_role("link", name="Review", exact=True).click()
    review(page, "1. e4")


def test_the_old_release_is_dropped_once_the_tabs_have_closed(page, host):
    host.start()
    page.goto(f"{page.site}..")
    # Chromium never retires a worker that a test is attached to, as it does an idle one.
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    assert page.evaluate(COPIES_OF_PYTHON_ONCE_ACTIVE) == 1
