"""What PyScript runs in its worker. The build writes it into the page."""

from polyscript import xworker

from plywise.hosts.browser import start

xworker.onmessage = lambda _: None  # PyScript passes on what the page has sent to ui/bridge/loader.ts.
start()
