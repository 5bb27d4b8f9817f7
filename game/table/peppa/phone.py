"""Peppa on a phone: the hand, the trick, the scores, and the help that the mouse can ask for."""

from collections.abc import Callable, Sequence

from game.bots.peppa.advice import Hint
from game.bots.peppa.advice.wording import hint_in_words
from game.locales import LANGUAGES, current_language, set_language
from game.record import Record, Seat
from game.record.fields import Fields
from game.record.notation import peppa as notation
from game.rules.cards import codes
from game.rules.peppa import Pass, Play, State, View, objections
from game.rules.peppa.claim import ground_for_claim, points_for_claim
from game.rules.peppa.scoring import Trick, cappotto_maker, deal_scores, match_winners, points_taken
from game.table.chair import Intent, Sight
from game.table.peppa.intents import AskHint, Claim, NextDeal, PassDue, Undo
from game.table.peppa.sheet import finished_deals
from game.table.phone import CONTINUE, describe_event

_REQUESTS: dict[str, Callable[[int], Intent]] = {CONTINUE: NextDeal, "hint": AskHint, "undo": Undo, "claim": Claim}
_EVENTS = {Play: "play", Pass: "pass", Claim: "claim"}


def write(offer: Intent) -> str | None:
    if isinstance(offer, Play):
        return f"play {offer.card}"
    return next((word for word, request in _REQUESTS.items() if request(offer.seat) == offer), None)


def read(seat: int, words: list[str], view: View) -> Intent:
    request = _REQUESTS.get(" ".join(words))
    return request(seat) if request else notation.read_move([str(seat), *words], view.options)


def describe(sight: Sight[View], seats: Sequence[Seat]) -> Fields:
    view, rules = sight.view, sight.view.rules
    # A trick that has been taken stays in sight until the next one begins.
    trick = view.tricks[-1] if view.tricks and not view.trick.cards else view.trick
    finished = bool(view.tricks) and view.turn is None
    barred = objections(view) if view.phase == "play" and view.turn == view.seat else {}
    in_sight = *view.hand, *trick.cards, *(card for last in view.tricks[-1:] for card in last.cards)
    table = {
        "phase": view.phase,
        "french": rules.peppa.french,
        "peppa": str(rules.peppa) if rules.peppa in in_sight else None,
        **_describe_trick(trick, view),
        "led": trick.cards[0].suit if trick.cards else None,
        "last_trick": _describe_trick(view.tricks[-1], view) if view.tricks else None,
        "scores": view.scores,
        "points": (deal_scores if finished else points_taken)(rules, view.tricks),
        "cappotto": cappotto_maker(rules, view.tricks) if finished else None,
        "high_wins": rules.high_wins,
        "passes_to": view.passes_to,
        "passing": codes(view.passed) if view.phase == "pass" else "",
        "received": "" if view.tricks else codes(card for card in view.received if card in view.hand),
        "barred": {str(card): objection.reason for card, objection in barred.items()},
        "hint": _describe_hint(sight.hint, seats) if isinstance(sight.hint, Hint) else None,
        "claim": _describe_claim(view),
        "event": describe_event(sight, _EVENTS),
        "winners": match_winners(view.options, view.scores, view.deal_number + 1) if view.phase == "over" else (),
    }
    due = next((offer.count for offer in sight.offers if isinstance(offer, PassDue)), 0)
    return {"hand": codes(rules.sort(view.hand)), "pass": due, "table": table}


def recall(record: Record[State]) -> Fields:
    return {"deals": [deal.points for deal in finished_deals(record)]}


def _describe_trick(trick: Trick, view: View) -> Fields:
    played = {seat: str(card) for seat, card in trick.plays()}
    return {
        "played": [played.get(seat, "") for seat in range(view.seats)],
        "taker": trick.taker(view.rules) if len(played) == view.seats else None,
    }


def _describe_claim(view: View) -> Fields | None:
    """`points` is null for a cappotto."""
    ground = ground_for_claim(view)
    return {"ground": ground, "points": points_for_claim(view) if ground == "takes_all" else 0} if ground else None


def _describe_hint(hint: Hint, seats: Sequence[Seat]) -> Fields:
    """In every language, since a phone need not speak the laptop's."""
    words, spoken = {}, current_language()
    for language in LANGUAGES:
        set_language(language)
        words[language] = hint_in_words(hint, [seat.name for seat in seats])
    set_language(spoken)
    return {"cards": codes(hint.move.cards if isinstance(hint.move, Pass) else [hint.move.card]), "words": words}
