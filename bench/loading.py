"""The size of a first visit."""

import gzip
import io
from typing import Any

from bench.browser import open_site, wait_until_loaded
from plywise.hosts.site import SiteHandler


def first_load() -> None:
    """Every body that the server sends until the page can work offline, repeats included."""
    sizes: list[int] = []

    class Counting(SiteHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            body = source.read()
            super().copyfile(io.BytesIO(body), outputfile)
            sizes.append(len(gzip.compress(body, 6)))

    with open_site(handler=Counting) as site, site.visit() as page:
        wait_until_loaded(page)
        page.wait_for_timeout(2000)
    print(f"first load: {sum(sizes) / 1e6:.2f} MB gzipped in {len(sizes)} responses")


if __name__ == "__main__":
    first_load()
