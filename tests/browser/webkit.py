"""Drives an installed WebKitGTK, the nearest thing to Safari on Linux, through its WebDriver server."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

PLACES = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
BROWSER = next((path for place in PLACES for path in Path("/usr").glob(place)), None)
INSTALLED = bool(BROWSER and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"))
PATIENCE_S = 240


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port, process):
    deadline = time.monotonic() + PATIENCE_S
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        assert process.poll() is None and time.monotonic() < deadline, f"{process.args} did not start"
        time.sleep(0.1)


class WebKit:
    def __init__(self, port):
        self._port, self._session = port, ""
        options = {"binary": str(BROWSER), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"implicit": PATIENCE_S * 1000}}
        self._session = f"/{self.do('', capabilities={'alwaysMatch': wanted})['sessionId']}/"

    def do(self, command, **parameters):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=2 * PATIENCE_S)) as connection:
            connection.request("POST", f"/session{self._session}{command}", json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def find(self, xpath):
        """Waits for the element, and returns its id."""
        (element,) = self.do("element", using="xpath", value=xpath).values()
        return element

    def visit(self, url):
        self.do("url", url=url)

    def click(self, xpath):
        self.do(f"element/{self.find(xpath)}/click")

    def type(self, xpath, text):
        self.do(f"element/{self.find(xpath)}/value", text=text)

    def run(self, script):
        return self.do("execute/sync", script=script, args=[])


@contextmanager
def open_webkit(profile):
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    homes = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"), str(profile))
    with subprocess.Popen(command, env=os.environ | homes, start_new_session=True) as process:
        try:
            wait_for_port(port, process)
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
