"""Looking at a data folder from outside."""

from game.storage import atomic


def await_flushes():
    for flush in list(atomic._flushes.values()):
        flush.join()


def contents(folder):
    await_flushes()
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def reasons(home):
    return [notice.reason for notice in home.notices]
