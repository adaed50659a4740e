import pytest

from tests.library.shelves import Desk


@pytest.fixture
def desk(lab):
    with Desk(lab) as desk:
        yield desk
