import pytest

from game.phones.server import phone
from tests.phones.room import Laptop


@pytest.fixture
def laptop(tmp_path):
    """Opens laptops, and closes them after the test."""
    opened = []

    def open_one(*arguments, **keywords):
        opened.append(Laptop(tmp_path, *arguments, **keywords))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()


@pytest.fixture
def unlimited(monkeypatch):
    """For tests that play faster than any thumb."""
    monkeypatch.setattr(phone, "BURST", 10**6)
