"""The results of the tour and the daily games, which the menu and the settings look at again and again."""

from functools import lru_cache

from game.storage.home import Home
from game.storage.results import Result, load_solo_results


def solo_results(home: Home) -> list[Result]:
    """A result never changes, so they are read again only when there are others, or some could not be read."""
    if home.unread:
        _read.cache_clear()
    return _read(home, tuple(home.names("results")))


@lru_cache(maxsize=1)
def _read(home: Home, names: tuple[str, ...]) -> list[Result]:
    return load_solo_results(home)
