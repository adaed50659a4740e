"""What PyScript runs in its worker. The build writes it into the page."""

from plywise.hosts.browser import start

start()
