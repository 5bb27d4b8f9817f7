"""What a call gives away about an opponent's habit. Everyone has seen a call, so a clue tells nothing hidden."""

from collections import Counter
from collections.abc import Iterator

from game.bots.tivitti.habits import HABITS
from game.record import Record, Seat
from game.rules import tivitti as rules
from game.rules.tivitti import Call, State
from game.table.marks import Deed

CLUES_NEEDED = 3


def clue_to(opponent: Seat) -> str:
    """The name under which a tally counts the clues."""
    return f"clue_{opponent.portrait}_{opponent.habit}"


def clues_in(record: Record[State], length: int, before: State, call: Call) -> Iterator[Deed]:
    """A habit of erring shows to whoever catches it at work, and a habit of calling to all who hear it."""
    seats = record.seats_at(length)
    caller, right = seats[call.seat], before.mistake is not None
    if caller.habit == ("hawk" if right else "cries_wolf"):
        for number in (number for number, seat in enumerate(seats) if seat.person):
            yield Deed(number, length, length, Counter([clue_to(caller)]))
    if not (caller.person and before.mistake and before.before_mistake and before.mover is not None):
        return
    culprit = seats[before.mover]
    tempts = HABITS[culprit.habit].tempts if culprit.habit in HABITS else None
    if culprit.habit == "dozes" or (tempts and tempts(rules.view(before.before_mistake), before.mistake)):
        yield Deed(call.seat, length, length, Counter([clue_to(culprit)]))
