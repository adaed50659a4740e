"""The built site that ships inside the package, and a loopback server for it."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from plywise.errors import PlywiseError


def site_dir() -> Path:
    site = Path(__file__).parents[1] / "site"
    if not (site / "index.html").exists():
        raise PlywiseError("The site is not built. In a checkout, run: python3 dev.py build")
    return site


class SiteHandler(SimpleHTTPRequestHandler):
    # Systems differ on these types, and a browser runs none of these files under a wrong one.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload hangs up on whatever is still being sent.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(root)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
