"""An evening: a series of games among one company. Every change reads the folder first, as another window may too."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from game.catalogue import find_game
from game.club import standings, turns
from game.club.people import Players, identities, identity
from game.club.standings import Award, Standing
from game.club.turns import Rests
from game.record import AnyRecord, Record, Seat
from game.record.notation import rules_of
from game.rules import Options
from game.storage.evenings import Plan, load_ended, load_tonight, remove_tonight, store_ended, store_tonight
from game.storage.history import history_of
from game.storage.home import Home
from game.storage.results import Result
from game.storage.saves import Save, unfinished


class EveningChanged(Exception):
    """Another window has ended this evening, or has begun one."""


@dataclass(frozen=True)
class Evening:
    table: AnyRecord  # of the next game
    results: list[Result]
    company: Sequence[Seat] = ()  # if some must sit out
    rests: Rests = field(default_factory=dict)
    under_way: Save | None = None
    by_chips: bool = False  # it ended before there were points

    @property
    def id(self) -> str:
        return self.table.evening

    @property
    def day(self) -> date:
        """Of its first game."""
        return date.fromtimestamp(self.results[0].finished) if self.results else date.today()

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return tuple(self.company) or self.table.seats

    @property
    def resting(self) -> list[Seat]:
        """Those who sit out the game under way, or else the next."""
        seated = identities((self.under_way.record if self.under_way else self.table).seats)
        return [seat for seat, who in zip(self.everyone, identities(self.everyone), strict=True) if who not in seated]

    @property
    def stake(self) -> int:
        return find_game(self.table.game).stake(self.table.options)

    def standings(self) -> list[Standing]:
        return standings.standings(self.results, self.everyone, self.rests, by_chips=self.by_chips)

    def awards(self) -> list[Award]:
        return standings.awards(self.standings(), by_chips=self.by_chips)

    def next_dealer(self) -> int | None:
        """The first player after the last dealer who is still here. None before the first game."""
        if not self.results:
            return None
        last, here = self.results[-1], identities(self.table.seats)
        order = identities(outcome.seat for outcome in last.outcomes)
        if order[last.dealer] in here:
            return (here.index(order[last.dealer]) + 1) % len(here)
        return next((here.index(who) for who in order[last.dealer :] + order if who in here), None)

    def reseated(self, game: str, options: Options, company: Sequence[Seat]) -> "Evening":
        size = turns.table_size(game, options, len(company))
        table: AnyRecord = Record(game, options, turns.next_up(company, size, self.results, self.rests), self.id)
        return replace(self, table=table, company=tuple(company))


def is_tonight(home: Home, evening: str) -> bool:
    """Whether the evening with this id is under way; or, without one, that none is."""
    plan = load_tonight(home)
    return evening == (plan.table.evening if plan else "")


def load_evening(home: Home) -> Evening | None:
    """The one under way."""
    saves, plan = unfinished(home), load_tonight(home)  # listing counts a game that ended just before a crash
    if not plan:
        return None
    save = next((save for save in saves if save.occasion.evening == plan.table.evening and save.can_continue()), None)
    return replace(_evening_of(home, plan, save.record if save else None), under_way=save)


def reload_evening(home: Home, evening: str) -> Evening:
    if (tonight := load_evening(home)) and tonight.id == evening:
        return tonight
    raise EveningChanged


def store_evening(home: Home, evening: Evening) -> None:
    store_tonight(home, _plan_of(evening))


def choose_resting(home: Home, evening: str, resting: Sequence[Seat]) -> None:
    """For the next game alone."""
    tonight = reload_evening(home, evening)
    store_evening(home, replace(tonight, rests={**tonight.rests, len(tonight.results): resting}))


def follow_seats(home: Home, record: AnyRecord) -> None:
    """Take note of who holds the seats of a game. One whose evening has ended becomes a game on its own."""
    if not record.evening:
        return
    plan = load_tonight(home)
    if not plan or plan.table.evening != record.evening:
        record.evening = ""
    elif tuple(plan.playing) != record.seats and not record.over:
        store_tonight(home, _plan_of(_evening_of(home, plan, record))._replace(playing=record.seats))


def end_evening(home: Home, evening: str) -> Evening:
    """The evening as it ended. It joins the roll of honour, if a game was finished."""
    ended = replace(reload_evening(home, evening), under_way=None)
    if ended.results:
        store_ended(home, _plan_of(ended)._replace(games=len(ended.results)))
    remove_tonight(home)
    return ended


def past_evenings(home: Home) -> list[str]:
    """Their ids, the latest first."""
    plan = load_tonight(home)
    return [evening for evening in history_of(home).evenings() if not plan or evening != plan.table.evening]


def past_evening(home: Home, evening: str) -> Evening | None:
    if not (results := history_of(home).results(evening)):
        return None
    if plan := load_ended(home, evening):
        return _evening_of(home, plan, None)
    # Older versions kept no plan. Any table will do, since nothing more is played at it.
    game, company = results[-1].game, [outcome.seat for outcome in results[-1].outcomes]
    options = rules_of(game).choose_options()
    plan = Plan(Record(game, options, company[: turns.table_size(game, options, len(company))], evening), company, {})
    return replace(_evening_of(home, plan, None), by_chips=not results[0].number)


def chips_at(home: Home, table: AnyRecord) -> list[int]:
    """What each seat of an evening's game has left once the stake is paid. Empty if it is not played for chips."""
    stake = find_game(table.game).stake(table.options)
    if not (table.evening and stake) or table.over:
        return []
    evening = _evening_of(home, Plan(table, table.seats, {}), None)
    everyone = evening.standings()
    purses = [next(each for each in everyone if each.seat is seat) for seat in evening.everyone]
    return [purse.chips + purse.shortfall(stake) - stake for purse in purses]


def _plan_of(evening: Evening) -> Plan:
    playing = evening.under_way.record.seats if evening.under_way else ()
    return Plan(evening.table, evening.everyone, evening.rests, playing)


def _evening_of(home: Home, plan: Plan, playing: AnyRecord | None) -> Evening:
    """With everyone as they are now, so that nobody stands twice after a renaming or a deletion."""
    table, results = plan.table, history_of(home).results(plan.table.evening)[: max(0, plan.games) or None]
    before, seated = (plan.playing or playing.seats_at(0), playing.seats) if playing else ((), ())
    played = [outcome.seat for result in results for outcome in result.everyone]
    rested = [seat for seats in plan.rests.values() for seat in seats]
    now = Players(home).as_they_are([*played, *rested, *before, *seated, *plan.company])

    def renamed(seats: Sequence[Seat]) -> list[Seat]:
        return [replace(now[seat]) for seat in seats]  # namesakes stay two objects

    results = [
        result._replace(
            outcomes=tuple(each._replace(seat=now[each.seat]) for each in result.outcomes),
            leavers=tuple(each._replace(seat=now[each.seat]) for each in result.leavers),
        )
        for result in results
    ]
    company = renamed(plan.company)
    rests = {**turns.likely_rests(company, results), **{game: renamed(seats) for game, seats in plan.rests.items()}}
    if playing:
        dealt_in = set(map(identity, renamed(before)))
        rests.setdefault(len(results), [seat for seat in company if identity(seat) not in dealt_in])
        company = turns.after_handovers(company, renamed(before), renamed(seated), table.game, table.options)
    return Evening(table, results, rests=rests).reseated(table.game, table.options, company)
