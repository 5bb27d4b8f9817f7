"""What a Tivitti table shows that its log does not hold."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.rules import tivitti as rules
from game.rules.cards import Card
from game.rules.seats import with_seat
from game.rules.tivitti import Mistake, State, View


class Slip(NamedTuple):
    """A mistake, with the table as it was just then. The rest of its play may have covered the proof."""

    seat: int
    mistake: Mistake
    view: View


@dataclass(frozen=True)
class LateCall:
    """Someone was right about the play before the latest. It is shown, but is not logged and costs nothing."""

    seat: int
    slip: Slip


def slip_in(state: State) -> Slip | None:
    """The mistake in the latest play."""
    if state.mover is None or state.mistake is None or state.before_mistake is None:
        return None
    return _slip(state.mover, state.mistake, rules.view(state.before_mistake), rules.view(state))


def slip_undone(called: View, upheld: View) -> Slip | None:
    """The mistake that a call has taken back. It needs only the views before and after that call."""
    if not (verdict := upheld.verdict) or not verdict.mistake:
        return None
    seat = verdict.accused
    stocks = with_seat(called.stock_sizes, seat, upheld.stock_sizes[seat] - verdict.penalty_cards)
    return _slip(seat, verdict.mistake, replace(upheld, stock_sizes=stocks), called)


def _slip(seat: int, mistake: Mistake, found: View, left: View) -> Slip:
    """From the table as the faulty move found it, and as its play left it."""
    view = replace(left, phase="play", turn=seat)
    if mistake.fault != "faceup_first":
        return Slip(seat, mistake, view)
    view = replace(view, faceup=found.faceup, centre=found.centre)
    if not found.stock_sizes[seat]:  # the draw turned the pile over, and with it the very card
        return Slip(seat, mistake, replace(view, stock_sizes=found.stock_sizes, drawn=None))
    return Slip(seat, mistake, replace(view, drawn=left.drawn or next(iter(_in_sight(left) - _in_sight(found)))))


def _in_sight(view: View) -> Counter[Card]:
    return Counter(card for pile in (view.centre, *view.faceup) for card in pile)
