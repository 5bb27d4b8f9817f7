"""The results in memory. Reading years of them takes seconds, so each is read once, and a few at a time."""

from functools import lru_cache

from game.club.careers import with_stars
from game.storage.home import Home
from game.storage.results import Result, load_result, maybe_solo, once_each


class History:
    """A stored result never changes. One that could not be read is tried again whenever the results are wanted."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._known: dict[str, Result] = {}  # by the name of the file, with their stars
        self._glanced_at: set[str] = set()  # and plainly not solo
        self._due = home.names("results")  # what `read_ahead` has yet to read

    @property
    def share_read(self) -> float:
        return len(self._known) / (len(self._known) + len(self._due)) if self._due else 1.0

    def read_ahead(self, count: int) -> None:
        """Read a few more, so that `results` will not have to."""
        batch, self._due = self._due[:count], self._due[count:]
        self._read(batch)

    def results(self) -> list[Result]:
        """Every game once, in the order that they finished."""
        self._due = []
        return once_each(self._read(self._home.names("results")))

    def solo_results(self) -> list[Result]:
        """Those of the tour and of the daily games. Of the others, only the first bytes are read."""
        names = [name for name in self._home.names("results") if name not in self._glanced_at]
        unknown = [name for name in names if name not in self._known]
        self._glanced_at |= set(unknown).difference(maybe_solo(self._home, unknown))
        results = self._read([name for name in names if name not in self._glanced_at])
        return once_each(result for result in results if result.tour or result.daily)

    def _read(self, names: list[str]) -> list[Result]:
        for name in names:
            if name not in self._known and (result := load_result(self._home, name)):
                self._known[name] = with_stars(result)
        return [self._known[name] for name in names if name in self._known]


@lru_cache(maxsize=1)
def history_of(home: Home) -> History:
    return History(home)
