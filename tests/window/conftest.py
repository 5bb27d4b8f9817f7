import pytest

from tests.window.desktop import AVAILABLE, WHY_NOT, Screen


@pytest.fixture(scope="module")
def screen():
    if not AVAILABLE:
        pytest.skip(WHY_NOT)
    opened = Screen((1500, 900))
    yield opened
    opened.close()
