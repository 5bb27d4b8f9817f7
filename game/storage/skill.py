"""Each person's deals of Peppa as the coach has reckoned them, and the deals that it has yet to reckon."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.storage.home import Home, new_name
from game.storage.stored import BAD_CONTENT, digest, optional, typed

MOST_DEALS = 1000  # for each person; the oldest go first

_DUE = "unreckoned"


class Reckoned(NamedTuple):
    """One person's deal, in points of the 26-point game."""

    deal: str  # a checksum of its cards
    finished: int  # seconds since 1970
    lost: float
    themes: dict[str, float]
    preset: str
    strongest: str  # the highest level of a computer at the table
    assisted: bool


class Round(NamedTuple):
    """One deal of a daily Peppa."""

    took: int
    par: float


class Ledger(NamedTuple):
    deals: list[Reckoned]  # oldest first
    days: dict[str, dict[int, Round]]  # by date, and the deal's number from 0


class Due(NamedTuple):
    """A finished deal, and whose part in it is to be reckoned."""

    record: dict[str, Any]  # as in a file; it ends with the deal
    seats: list[int]
    deal: str  # checksums of its cards,
    play: str  # and of all that was done with them
    number: int  # in its match, from 0
    finished: int


def load_ledger(home: Home, profile: str) -> Ledger:
    return home.read(_ledger_of(profile), _read_ledger) or Ledger([], {})


def latest_reckoned(home: Home, profiles: list[str]) -> str:
    """Whichever of these had a deal filed last, if any did. It reads no file."""
    stamps = {profile: stamp for profile in profiles if (stamp := home.stamp(_ledger_of(profile)))}
    return max(stamps, key=stamps.__getitem__, default="")


def amend_ledger(home: Home, profile: str, change: Callable[[Ledger], object]) -> None:
    def amended() -> dict[str, Any]:
        change(ledger := load_ledger(home, profile))
        days = {day: {str(number): each for number, each in rounds.items()} for day, rounds in ledger.days.items()}
        return {"deals": ledger.deals[-MOST_DEALS:], "days": days}

    home.amend(_ledger_of(profile), amended, compact=True)


def drop_ledger(home: Home, profile: str) -> None:
    home.remove(_ledger_of(profile))


def due_names(home: Home) -> list[str]:
    return home.names(_DUE)


def store_due(home: Home, due: Due) -> str:
    home.write(f"{_DUE}/{(name := new_name())}", due._asdict(), compact=True)
    return name


def load_due(home: Home, name: str) -> Due | None:
    def understand(stored: dict[str, Any]) -> Due:
        seats, checksums = [typed(seat, int) for seat in stored["seats"]], (stored["deal"], stored["play"])
        deal, play = (typed(checksum, str) for checksum in checksums)
        number, finished = typed(stored["number"], int), typed(stored["finished"], int)
        return Due(typed(stored["record"], dict), seats, deal, play, number, finished)

    return home.read(f"{_DUE}/{name}", understand)


def drop_due(home: Home, name: str) -> None:
    home.remove(f"{_DUE}/{name}")


def _ledger_of(profile: str) -> str:
    return f"skill/{digest(profile)}"


def _read_ledger(stored: dict[str, Any]) -> Ledger:
    """A bad deal or day costs only itself."""
    ledger = Ledger([], {})
    for each in typed(stored["deals"], list):
        with suppress(*BAD_CONTENT):
            deal, finished, lost, themes, preset, strongest, assisted = each
            costs = {theme: typed(points, float) for theme, points in themes.items()}
            figures = typed(finished, int), typed(lost, float), costs
            ledger.deals.append(Reckoned(deal, *figures, preset, strongest, bool(assisted)))
    for day, rounds in optional(stored, "days", dict[str, Any]()).items():
        with suppress(*BAD_CONTENT):
            ledger.days[day] = {int(n): Round(typed(took, int), typed(par, float)) for n, (took, par) in rounds.items()}
    return ledger
