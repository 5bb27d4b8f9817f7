"""Il giro del Sud. A player's progress is worked out from the results, so there is nothing else to save or lose."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.catalogue import find_game
from game.club.cast import table_for
from game.club.stops import BY_NAME, STOPS, Stop
from game.locales import say, say_all
from game.record import AnyRecord, Seat
from game.storage.results import Outcome, Part

GOAL = "goal"
FEW_POINTS = 5  # a deal of Peppa, where an even share is 6.5
MOST_STARS = 3 * len(STOPS)


class Reward(NamedTuple):
    setting: str
    value: str
    stars: int


REWARDS = (
    Reward("back", "vesuvio", 6),
    Reward("cloth", "sorrento", 14),
    Reward("back", "coral", 23),
    Reward("cloth", "velvet", 33),
    Reward("back", "peacock", 44),
    Reward("cloth", "starry", 55),
)


def table_at(stop: Stop, person: Seat) -> AnyRecord:
    record = table_for(person, stop.game, stop.opponents, stop.options)
    record.tour = stop.name
    return record


def stop_of(played: Part | AnyRecord) -> Stop | None:
    stop = BY_NAME.get(played.tour)
    return stop if stop and stop.game == played.game else None


def host_at(stop: Stop, record: AnyRecord) -> int | None:
    """The host's seat, if a computer still has it."""
    seat = 1 + list(stop.opponents).index(stop.host)
    return seat if seat < len(record.seats) and not record.seats[seat].person else None


def feats_at(stop: Stop) -> tuple[str, ...]:
    """What earns each of the three stars."""
    return (GOAL, *(find_game(stop.game).marks.feats or ("victory", "few_points")))


def achieved(stop: Stop, outcome: Outcome) -> list[str]:
    """The feats of the outcome of a `Part`. With help, a player can pass a table but earn no more."""
    if outcome.interrupted:
        return []
    tally = outcome.tally
    at_peppa = {"victory": outcome.place == 1, "few_points": tally["points"] <= FEW_POINTS * tally["deals"]}
    others = [feat for feat in feats_at(stop)[1:] if at_peppa.get(feat, tally[feat]) and not outcome.assisted]
    passed = 0 < outcome.place <= stop.goal and (not stop.flawless or len(others) == 2)
    return [GOAL, *others] if passed else others


@dataclass(frozen=True)
class Progress:
    best: dict[str, list[str]]  # the feats of the best try at each table
    passed: frozenset[str]

    @property
    def stars(self) -> int:
        return sum(map(len, self.best.values()))

    @property
    def next_stop(self) -> Stop | None:
        """None once the tour is complete."""
        return next((stop for stop in STOPS if stop.name not in self.passed), None)

    @property
    def next_reward(self) -> Reward | None:
        return next((reward for reward in REWARDS if reward.stars > self.stars), None)

    def is_open(self, stop: Stop) -> bool:
        return stop.name in self.passed or stop == self.next_stop


def progress(parts: Iterable[Part]) -> Progress:
    """Of one player."""
    tries: dict[str, list[list[str]]] = {}
    for part in parts:
        if stop := stop_of(part):
            tries.setdefault(stop.name, []).append(achieved(stop, part.outcome))
    best = {name: max(each, key=lambda feats: (len(feats), GOAL in feats)) for name, each in tries.items()}
    return Progress(best, frozenset(name for name, each in tries.items() if any(GOAL in feats for feats in each)))


class Earned(NamedTuple):
    locked: list[Reward]
    places: frozenset[str]  # the stops that are passed, whose tables may be laid for any game


def earned(parts: Iterable[Part]) -> Earned:
    """The settings are the whole household's, so what one player earns, everyone may use."""
    by_player: dict[str, list[Part]] = {}
    for part in parts:
        by_player.setdefault(part.outcome.seat.profile, []).append(part)
    tours = [progress(theirs) for theirs in by_player.values()]
    most = max((each.stars for each in tours), default=0)
    passed = frozenset(name for each in tours for name in each.passed)
    return Earned([reward for reward in REWARDS if reward.stars > most], passed)


def goal_in_words(stop: Stop) -> str:
    return say("feats.goal.flawless") if stop.flawless else say_all("feats.goal.places")[stop.goal - 1]
