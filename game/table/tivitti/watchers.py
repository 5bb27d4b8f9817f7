"""The computers' calls. They are the table's policy and use no chair, since a chair must never learn of a mistake."""

from collections.abc import Sequence
from random import Random

from game.bots import tivitti as bot
from game.record import Seat
from game.rules import tivitti as rules
from game.rules.tivitti import Action, State


def computer_call(seats: Sequence[Seat], before: State, action: Action, after: State, rng: Random) -> int | None:
    """Which computer will call this move, rightly or wrongly."""
    watchers = {number: seat.player for number, seat in enumerate(seats) if not seat.person and number != action.seat}
    habits = {number: seats[number].habit for number in watchers}
    if after.mistake is None and after.drawn is None:
        return bot.false_caller(watchers, rng, habits=habits)
    return bot.catcher(rules.view(before), action, watchers, rng, habits=habits)
