"""Choosing a daily game that has enough mistakes to catch."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from game.bots import tivitti as bot
from game.record import Record, Seat
from game.rules import tivitti as rules
from game.rules.tivitti import Call, State
from game.table.tivitti.luck import DailyLuck
from game.table.tivitti.watchers import computer_call

CHOSEN_FROM = "2027-02-01"  # earlier days keep the games that people played on them
FEWEST_MISTAKES = 6
_MOST_SHUFFLES, _MOST_MOVES = 40, 1500  # so that a record written by hand cannot stall the search


class Trial(NamedTuple):
    """A game of the computers against a faultless person who never calls."""

    state: State
    luck: DailyLuck
    mistakes: int = 0
    caller: int | None = None  # who will call once the drawn card is down


def luck_of_the_day(record: Record[State]) -> DailyLuck:
    seats = record.seats_at(1)
    if record.daily < CHOSEN_FROM or sum(seat.person for seat in seats) != 1:
        return DailyLuck(record.daily)
    start = rules.start(record.state.options, len(seats))
    seeds = (f"{record.daily} {number}" for number in range(_MOST_SHUFFLES))
    return DailyLuck(next((seed for seed in seeds if _has_enough(seats, start, DailyLuck(seed))), record.daily))


def _has_enough(seats: Sequence[Seat], start: State, luck: DailyLuck) -> bool:
    """Where a card fits several piles the person chooses, so every such game is played out."""
    trials = [Trial(rules.apply(start, luck.deal(start, dealer=0)), luck)]
    for _ in range(_MOST_MOVES):
        trial = trials.pop()
        if trial.mistakes < FEWEST_MISTAKES:
            if trial.state.phase != "play":
                return False
            trials += _one_move_on(seats, trial)
        if not trials:
            return True
    return False


def _one_move_on(seats: Sequence[Seat], trial: Trial) -> Iterator[Trial]:
    state, view = trial.state, rules.view(trial.state)
    assert state.turn is not None
    if (seat := seats[state.turn]).person:
        actions = [action for action in rules.actions(view) if not rules.judge(view, action)]
    else:
        actions = [bot.choose(view, seat.player, trial.luck.for_move(view), habit=seat.habit)]
    for action in actions:
        luck = deepcopy(trial.luck) if len(actions) > 1 else trial.luck
        after, mistakes, caller = rules.apply(state, action), trial.mistakes, trial.caller
        if not (state.drawn and state.mistake):
            mistakes += after.mistake is not None
            caller = computer_call(seats, state, action, after, luck.for_watchers(view))
        if caller is not None and after.drawn is None:
            after, caller = rules.apply(after, Call(caller)), None
        yield Trial(after, luck, mistakes, caller)
