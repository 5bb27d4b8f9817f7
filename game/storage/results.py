"""How each finished game went. Statistics and standings are sums over these files, so nothing is counted twice."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from game.record import Record, Seat
from game.record.fields import read_choice
from game.record.reading import read_player
from game.rules import GAMES
from game.storage._stored import BAD_CONTENT, stored_seat
from game.storage.home import Home, typed
from game.table import table_class

_EVENING_AS_WRITTEN = re.compile(rb'"evening": "([\w-]*)"')


class Outcome(NamedTuple):
    """One seat's part in a result."""

    seat: Seat
    won: bool
    assisted: bool
    tally: Counter[str]
    reaction: float | None


class Result(NamedTuple):
    identity: str  # the same for every copy of one game
    game: str
    finished: int  # seconds since 1970
    evening: str
    stake: int
    dealer: int
    outcomes: tuple[Outcome, ...]


def result_of(record: Record[Any]) -> Result:
    import hashlib

    table = table_class(record.game)
    outcomes = tuple(
        Outcome(seat, number in record.state.winners, record.assisted or seat.aid, tally, record.reactions.get(number))
        for number, (seat, tally) in enumerate(zip(record.seats, table.tally(record), strict=True))
    )
    # No two shuffles are alike, so the first deal tells a game from all others.
    identity = hashlib.sha256(json.dumps(record.notation.write(record.log[0])).encode()).hexdigest()[:20]
    stake = getattr(record.options, "stake", 0)
    return Result(identity, record.game, int(time.time()), record.evening, stake, table.first_dealer(record), outcomes)


def store_result(home: Home, name: str, result: Result) -> None:
    outcomes = [outcome._asdict() | {"seat": vars(outcome.seat)} for outcome in result.outcomes]
    home.write(f"results/{name}", result._asdict() | {"outcomes": outcomes})


def load_result(home: Home, name: str) -> Result | None:
    return home.read(f"results/{name}", _understand)


def load_results(home: Home, evening: str | None = None) -> list[Result]:
    """Every game once, or every game of one evening, in the order that they finished."""
    names = home.names("results")
    if evening is not None and not home.behind:
        folder = str(home.folder / "results")
        names = [name for name in names if _evening_at_a_glance(f"{folder}/{name}.json") in (None, evening)]
    stored = [result for name in names if (result := load_result(home, name))]
    results: dict[str, Result] = {}
    for result in sorted(stored, key=lambda result: result.finished):
        if evening in (None, result.evening):
            results.setdefault(result.identity, result)
    return list(results.values())


def _evening_at_a_glance(path: str) -> str | None:
    """None unless it is plain to see. Parsing years of results for one evening's would take seconds."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a Path would double the time)
            found = _EVENING_AS_WRITTEN.search(file.read(256))
    except OSError:
        return None
    return found[1].decode() if found else None


def _understand(stored: dict[str, Any]) -> Result:
    outcomes = tuple(map(_understand_outcome, stored["outcomes"]))
    result = Result(
        identity=typed(stored["identity"], str),
        game=read_choice(stored["game"], "game", GAMES),
        finished=typed(stored["finished"], int),
        evening=typed(stored["evening"], str),
        stake=typed(stored["stake"], int),
        dealer=typed(stored["dealer"], int),
        outcomes=outcomes,
    )
    sound = 0 <= result.dealer < len(outcomes) and 0 <= result.finished < 2**33
    winners = sum(outcome.won for outcome in outcomes)
    if not sound or result.stake < 0 or not winners or (result.stake and winners > 1):
        raise ValueError("not the result of a game")
    return result


def _understand_outcome(stored: dict[str, Any]) -> Outcome:
    """A bad count or reaction time costs only itself."""
    stored, reaction = typed(stored, dict), None
    tally: Counter[str] = Counter()
    for key, count in stored["tally"].items():
        with suppress(*BAD_CONTENT):
            tally[key] = typed(count, int)
    with suppress(*BAD_CONTENT):
        reaction = typed(float(stored["reaction"]), float)
    return Outcome(
        seat=read_player(stored_seat(stored["seat"])),
        won=typed(stored["won"], bool),
        assisted=typed(stored["assisted"], bool),
        tally=tally,
        reaction=reaction,
    )
