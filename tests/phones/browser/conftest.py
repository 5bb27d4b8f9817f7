import os
import shutil
from contextlib import ExitStack

import pytest

from game.phones.server import phone
from tests.phones.browser.engines import ENGINES, free_port
from tests.phones.browser.handset import Handset
from tests.phones.browser.scenes import Studio
from tests.phones.room import Laptop


@pytest.fixture(scope="package")
def port():
    """Of every laptop here, since a browser's proxy is set when it starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(phone, "BURST", 10**6)  # these tests play faster than any thumb
        yield free_port()


@pytest.fixture(scope="package", params=ENGINES)
def engine(request, port):
    kind = ENGINES[request.param]
    if not (os.environ.get("TIVITTI_BROWSERS") or all(map(shutil.which, kind.needs))):
        pytest.skip(f"needs {' and '.join(kind.needs)}")
    with ExitStack() as stack:
        yield kind(port, stack)


@pytest.fixture(scope="package")
def tab(engine):
    """A new tab costs more than a game, so the tests share one."""
    return Handset(engine)


@pytest.fixture
def anna(tab):
    yield tab
    assert tab.put_away() == []


@pytest.fixture
def room(laptop, port):
    return lambda *arguments, **keywords: laptop(*arguments, port=port, **keywords)


@pytest.fixture(scope="session")
def filmed(tmp_path_factory):
    """The scenes, and a film of each game."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(phone, "BURST", 10**6)
        laptop = Laptop(tmp_path_factory.mktemp("home"))
        try:
            studio = Studio(laptop)
            return studio.films(), studio.all_scenes()
        finally:
            laptop.close()
