"""How each finished game went. Statistics and standings are sums over these files, so nothing is counted twice."""

import json
import time
from collections import Counter
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from game.catalogue import find_game
from game.record import GAMES, HUMAN, AnyRecord, Seat
from game.record.fields import read_choice
from game.storage.home import Home
from game.storage.stored import BAD_CONTENT, optional, stored_seat, typed

RESULTS = "results"


class Outcome(NamedTuple):
    """How a seat's holder did. The tally is of their own deeds alone."""

    seat: Seat
    won: bool
    assisted: bool
    tally: Counter[str]
    reaction: float | None
    place: int = 0  # 0 if the file does not say. A leaver's is no better than when they left, and never the first
    interrupted: bool = False  # the game was stopped or the seat changed hands: no star, streak or personal best
    bit_part: bool = False  # they left, or came after half of it, so the game is not among their wins or losses
    stand_in: bool = False  # a computer that took over a seat


class Result(NamedTuple):
    identity: str  # the same for every copy of one game
    game: str
    finished: int  # seconds since 1970
    evening: str
    stake: int
    dealer: int
    outcomes: tuple[Outcome, ...]
    preset: str = ""
    tour: str = ""
    daily: str = ""
    number: int = 0  # higher than that of any earlier result, whatever the clock said
    deals: int = 0  # that were played to the end
    stopped: bool = False  # so the stakes were returned
    leavers: tuple[Outcome, ...] = ()  # who had given up a seat by the end

    @property
    def everyone(self) -> tuple[Outcome, ...]:
        return self.outcomes + self.leavers


class Part(NamedTuple):
    """One player's part in a result, with their feats and stars in its tally."""

    outcome: Outcome
    identity: str
    game: str
    preset: str = ""
    strongest: str = HUMAN  # the highest level of a computer at the table
    tour: str = ""
    daily: str = ""


def identity_of(record: AnyRecord) -> str:
    """No two shuffles are alike, so the first deal tells a game from all others. A daily deal is everyone's, once."""
    import hashlib

    deal = json.dumps(record.notation.write(record.log[0]))
    players = "".join(seat.profile for seat in record.seats_at(0)) if record.daily else ""
    return hashlib.sha256((deal + players).encode()).hexdigest()[:20]


def result_of(record: AnyRecord) -> Result:
    game = find_game(record.game)
    marks, size = game.marks, len(record.seats)
    measures, places, outcomes = marks.measures(record), marks.places(record), []
    for number, (seat, holder, tally) in enumerate(marks.stints(record)):
        shared, stayed = record.changed_hands(seat), number < size
        outcome = Outcome(
            seat=holder,
            won=stayed and seat in record.winners,
            assisted=record.assisted or (holder.aid and game.has_aid),
            tally=tally if shared else Counter({**tally, **measures[seat]}),
            reaction=None if shared else record.reactions.get(seat),
            place=places[seat] if stayed else max(2, places[seat], _place_on_leaving(record, seat, holder)),
            interrupted=shared or record.stopped,
            bit_part=not stayed or (shared and 2 * _entries_held(record, seat) < len(record.log)),
            stand_in=not holder.person and holder.who != record.seats_at(0)[seat].who,
        )
        outcomes.append(outcome)
    return Result(
        identity=identity_of(record),
        game=record.game,
        finished=int(time.time()),
        evening=record.evening,
        stake=game.stake(record.options),
        dealer=marks.first_dealer(record),
        outcomes=tuple(outcomes[:size]),
        preset=game.preset(record.options),
        tour=record.tour,
        daily=record.daily,
        deals=marks.deals(record),
        stopped=record.stopped,
        leavers=tuple(outcomes[size:]),
    )


def _entries_held(record: AnyRecord, seat: int) -> int:
    """How many of the log were made while the seat's present holder had it."""
    who = record.seats[seat].who
    return sum(record.seats_at(length)[seat].who == who for length in range(1, len(record.log) + 1))


def _place_on_leaving(record: AnyRecord, seat: int, holder: Seat) -> int:
    """As if the game had been stopped then. The last, if nothing was decided."""
    then = copy(record)
    then.stopped, then.handovers = False, []
    then.rewind(max(each.after for each in record.handovers if (each.seat, each.was.who) == (seat, holder.who)))
    then.stopped = True
    return find_game(record.game).marks.places(then)[seat] if then.winners else len(record.seats)


def parts_of(result: Result) -> list[Part]:
    """Seat by seat, then the leavers. Feats and stars are not in the file, so a game of any age has them."""
    game, seats = find_game(result.game), [outcome.seat for outcome in result.everyone]
    ratings = game.marks.rate(seats, [outcome.tally for outcome in result.everyone])
    for rating, outcome in zip(ratings, result.everyone, strict=True):
        if outcome.interrupted:
            rating.clear()
        elif game.marks.feats:
            rating["stars"] = 1 + sum(rating[feat] for feat in game.marks.feats)
    strongest = next((level for level in reversed(game.levels) if any(seat.player == level for seat in seats)), HUMAN)
    shared = result.identity, result.game, result.preset, strongest, result.tour, result.daily
    return [
        Part(outcome._replace(tally=Counter({**outcome.tally, **rating})), *shared)
        for outcome, rating in zip(result.everyone, ratings, strict=True)
    ]


def store_result(home: Home, name: str, result: Result) -> None:
    """A program that knows only format 1 would give stars for an interrupted game, and a pot for a stopped one."""
    fields = _unless_default(result._replace(outcomes=(), leavers=()))
    del fields["outcomes"]  # last, so that the rest can be seen at a glance
    for key, outcomes in (("outcomes", result.outcomes), ("leavers", result.leavers)):
        if outcomes:
            fields[key] = [_unless_default(outcome) | {"seat": vars(outcome.seat)} for outcome in outcomes]
    daily_peppa = result.daily and result.game == "peppa"  # it would take that for the day's Tivitti
    version = 2 if daily_peppa or any(outcome.interrupted for outcome in result.outcomes) else 1
    home.write(f"{RESULTS}/{name}", {"format": version, **fields})


def _unless_default(value: Result | Outcome) -> dict[str, Any]:
    return {key: item for key, item in value._asdict().items() if item or key not in value._field_defaults}


def has_result(home: Home, name: str) -> bool:
    return home.has(f"{RESULTS}/{name}")


def load_result(home: Home, name: str) -> Result | None:
    return home.read(f"{RESULTS}/{name}", read_result)


def read_result(stored: dict[str, Any]) -> Result:
    game, outcomes = read_choice(stored["game"], "game", GAMES), tuple(map(_read_outcome, stored["outcomes"]))
    if not all(outcome.assisted for outcome in outcomes) and not find_game(game).has_aid:
        # A hint marks every seat. So these had only a bulb left on from another game, which older files count.
        outcomes = tuple(outcome._replace(assisted=False) if outcome.seat.aid else outcome for outcome in outcomes)
    result = Result(
        identity=typed(stored["identity"], str),
        game=game,
        finished=typed(stored["finished"], int),
        evening=typed(stored["evening"], str),
        stake=typed(stored["stake"], int),
        dealer=typed(stored["dealer"], int),
        outcomes=outcomes,
        **{key: optional(stored, key, default) for key, default in Result._field_defaults.items()},
    )._replace(leavers=tuple(map(_read_outcome, optional(stored, "leavers", []))))
    if not result.deals:  # older files count them only in the tallies, and not at all in the twelve of scivolosa
        result = result._replace(deals=12 if result.preset == "scivolosa" else max(1, outcomes[0].tally["deals"]))
    sound = 0 <= result.dealer < len(outcomes) and 0 <= result.finished < 2**33
    winners = sum(outcome.won for outcome in outcomes)
    if not sound or result.stake < 0 or not winners or (result.stake and winners > 1 and not result.stopped):
        raise ValueError("not the result of a game")
    return result


def _read_outcome(stored: dict[str, Any]) -> Outcome:
    """A bad count or reaction time costs only itself."""
    stored, reaction = typed(stored, dict), None
    tally: Counter[str] = Counter()
    for key, count in typed(stored["tally"], dict).items():
        with suppress(*BAD_CONTENT):
            tally[key] = typed(count, int)
    with suppress(*BAD_CONTENT):
        reaction = typed(stored["reaction"], float)
    return Outcome(
        seat=stored_seat(stored["seat"]),
        won=typed(stored["won"], bool),
        assisted=typed(stored["assisted"], bool),
        tally=tally,
        reaction=reaction,
        place=max(0, optional(stored, "place", 0)),
        **{flag: optional(stored, flag, False) for flag in ("interrupted", "bit_part", "stand_in")},
    )
