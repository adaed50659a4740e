"""Drives an installed Firefox through Marionette, its built-in WebDriver protocol.

Playwright needs its own build of Firefox: over BiDi it sends commands that the ESR releases lack.
"""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

PLACES = (
    *map(shutil.which, ("firefox-esr", "firefox")),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)
FIREFOX = next((path for path in PLACES if path and Path(path).exists()), None)

PATIENCE_S = 240
# Without names and proxies, only loopback can be reached.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.do("NewSession", timeouts={"implicit": PATIENCE_S * 1000})

    def do(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")

    def find(self, xpath):
        """Waits for the element, and returns its id."""
        (element,) = self.do("FindElement", using="xpath", value=xpath).values()
        return element

    def visit(self, url):
        self.do("Navigate", url=url)

    def click(self, xpath):
        self.do("ElementClick", id=self.find(xpath))

    def type(self, xpath, text):
        self.do("ElementSendKeys", id=self.find(xpath), text=text)

    def run(self, script):
        return self.do("ExecuteScript", script=script, args=[])

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(length)))


@contextmanager
def open_firefox(profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE_S
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), 2 * PATIENCE_S) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
