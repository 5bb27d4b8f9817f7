"""A call in words: who called whom, what was wrong or right, and what it costs."""

from collections.abc import Sequence
from typing import NamedTuple

from game.locales import say
from game.locales.phrases import capitalised, card_name
from game.record import Seat
from game.rules.tivitti import CENTRE, Draw, Mistake, Verdict, View
from game.table.tivitti.events import LateCall, Slip
from game.ui.games.tivitti.verdict import Judged


class Explanation(NamedTuple):
    who: str
    title: str
    why: str
    cost: str


class Explainer(NamedTuple):
    seats: Sequence[Seat]
    you: int | None  # who is spoken to directly

    def upheld(self, verdict: Verdict, slip: Slip, after: View) -> Explanation:
        seat, mistake, view = slip
        if mistake.fault == "faceup_first":
            way, card = "drawn" if view.drawn else "turned", view.drawn or mistake.card
        else:
            way, card = "faceup" if len(after.faceup[seat]) > len(view.faceup[seat]) else "stock", mistake.card
        back = self._about(f"back_{way}", seat, card=card_name(card))
        cost = self._about("penalty" if verdict.penalty_cards else "turn_ends", seat, count=verdict.penalty_cards)
        who = self._between("caught", verdict.caller, seat)
        return Explanation(who, say(f"verdict.{mistake.fault}"), self.belonged(mistake), f"{back} {cost}")

    def false_call(self, verdict: Verdict, play: Judged | None, after: View) -> Explanation:
        if after.phase == "over":
            cost = say("verdict.win_stands")
        elif after.options.false_call == "lose_turn":
            cost = self._about("loses_turn", verdict.caller)
        else:
            cost = say("verdict.free")
        who = self._between("accused", verdict.caller, verdict.accused)
        return Explanation(who, say("verdict.false_call"), self._why_right(play), cost)

    def late(self, call: LateCall) -> Explanation:
        own = call.seat == call.slip.seat
        who = self.seats[call.seat].name if own else self._between("accused", call.seat, call.slip.seat)
        title = say("verdict.own_mistake" if own else "verdict.too_late")
        return Explanation(who, title, self.belonged(call.slip.mistake), say("verdict.late_is_free"))

    def unseen(self, slip: Slip) -> Explanation:
        title = say(f"verdict.{slip.mistake.fault}")
        return Explanation(self.seats[slip.seat].name, title, self.belonged(slip.mistake), say("replay.unseen"))

    def belonged(self, mistake: Mistake) -> str:
        target = mistake.belonged
        where = "centre" if target == CENTRE else "your_pile" if target == self.you else "pile"
        owner = "" if target == CENTRE else self.seats[target].name
        return capitalised(say(f"verdict.belonged_{where}", card=card_name(mistake.card), name=owner))

    def _why_right(self, play: Judged | None) -> str:
        if play is None:
            return say("verdict.was_right")
        action, card = play
        if isinstance(action, Draw):
            key = "draw"
        else:
            key = "centre" if action.target == CENTRE else "kept" if action.target == action.seat else "pile"
        return capitalised(
            say(f"verdict.right_{key}", name=self.seats[action.seat].name, card=card and card_name(card))
        )

    def _about(self, key: str, seat: int, **facts: object) -> str:
        return say(f"verdict.{key}_you" if seat == self.you else f"verdict.{key}", name=self.seats[seat].name, **facts)

    def _between(self, key: str, caller: int, accused: int) -> str:
        ending = "_by_you" if caller == self.you else "_you" if accused == self.you else ""
        return say(f"verdict.{key}{ending}", caller=self.seats[caller].name, name=self.seats[accused].name)
