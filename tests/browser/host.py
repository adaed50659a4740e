"""A static host that can be stopped, be given another build, and send one file wrongly."""

import shutil
from collections import Counter
from contextlib import ExitStack

from plywise.hosts.site import SiteHandler
from tools.serving import serving

LARGE = 300_000


class Host:
    def __init__(self, root, site):
        self.root, self.folder = root, root / "chess"
        self.sent = Counter()
        self.fault = None
        self.running = ExitStack()
        self.port = 0
        self.deploy(site)
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/chess/"

    def deploy(self, site):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder)

    def start(self):
        host = self

        class Handler(SiteHandler):
            def copyfile(self, source, output):
                name, body = self.path.partition("?")[0].removeprefix("/chess/"), source.read()
                host.sent[name] += 1
                output.write(host.fault(body) if host.fault and name == "python.zip" else body)

        self.stop()
        self.port = self.running.enter_context(serving(self.root, self.port, Handler)).server_port
        self.sent.clear()

    def stop(self):
        self.running.close()

    def go_offline(self, page):
        self.stop()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    def large_files_sent(self):
        return {
            name: times for name, times in self.sent.items() if (self.folder / name).stat().st_size > LARGE
        }
