"""Looking at a data folder from outside."""

from game.club.careers import Career
from game.storage import atomic
from game.storage.history import history_of


def await_flushes():
    for flush in list(atomic._flushes.values()):
        flush.join()


def contents(folder):
    await_flushes()
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and "cache" not in path.parts}


def career(home, profile, game, assisted=False):
    return Career.of(history_of(home).parts(profile, game), assisted=assisted)


def reasons(home):
    return [notice.reason for notice in home.notices]


def load_results(home):
    return history_of(home).results()
