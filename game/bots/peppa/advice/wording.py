"""The coach's sentences, in the current language. Light enough for the window: it needs no NumPy."""

from collections.abc import Sequence

from game.bots.peppa.advice.answers import Hint, Why
from game.bots.peppa.advice.grounds import cards_of
from game.locales import say
from game.locales.phrases import capitalised, card_name, decimal, listed, suit_name
from game.rules.cards import Card
from game.rules.peppa import Move, Pass

BARELY = 0.15  # points, under which a difference is not worth a figure


def hint_in_words(hint: Hint, names: Sequence[str] = ()) -> str:
    """Why this move rather than the obvious other one. Without `names`, the seats are called by number."""
    if hint.other is None:
        return why_in_words(hint.why, names)
    return f"{better_in_words(hint.move, hint.other, hint.costs[hint.other])} {why_in_words(hint.why, names)}"


def better_in_words(move: Move, other: Move, points: float) -> str:
    def only_in(one: Move, but_not: Move) -> list[str]:
        return [card_name(card) for card in cards_of(one) if card not in cards_of(but_not)]

    given, spared = only_in(move, other), only_in(other, move)
    kind = "play" if not isinstance(move, Pass) else "pass" if len(given) <= 2 else "other_pass"
    better = capitalised(say(f"coach.better.{kind}", card=listed(given), other=listed(spared)))
    return say("coach.better.barely" if points < BARELY else "coach.better.by", better=better, points=decimal(points))


def why_in_words(why: Why, names: Sequence[str] = ()) -> str:
    facts = {"card": why.card, "other": why.other, **why.facts}
    words: dict[str, object] = {key: card_name(fact) if isinstance(fact, Card) else fact for key, fact in facts.items()}
    words |= {key: suit_name(fact) for key, fact in facts.items() if isinstance(fact, str)}
    if isinstance(seat := facts.get("seat"), int):
        words["name"] = names[seat] if names else say("coach.seat", seat=seat)
    if "count" in facts:
        words["penalties"] = say("coach.figure.penalties", **words)
    if "under" in facts:
        share = "some" if facts["under"] != facts["count"] else "both" if facts["count"] == 2 else "all"
        words["beaten"] = say(f"coach.figure.beats_{share}", **words)
    if "guards" in facts:
        words["guarded"] = say(f"coach.figure.{'guards' if facts['guards'] else 'no_guards'}", count=facts["guards"])
    return capitalised(say(f"coach.because.{why.reason}", **words))
