import pytest
from hypothesis import settings

from tools.background import open_lab

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def stay_offline(monkeypatch):
    monkeypatch.setattr(
        "http.client.HTTPSConnection.connect", lambda _: pytest.fail("Tests never go online.")
    )


@pytest.fixture(autouse=True)
def cache_folder(monkeypatch, tmp_path_factory):
    """In place of the user's own, also for commands that run in a process of their own."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("PLYWISE_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def lab():
    """The real engine: `lab.review(pgn)`, or `lab.run(coroutine)` with `lab.oracle`."""
    with open_lab(jobs=2) as lab:
        yield lab
