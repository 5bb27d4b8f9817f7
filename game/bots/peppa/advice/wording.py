"""The coach's sentences, in the current language. Without `names`, the seats are called by number."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.peppa.advice.answers import Hint
from game.bots.peppa.advice.grounds import differing
from game.locales import say, say_in
from game.locales.phrases import capitalised, card_name, decimal, listed, suit_name
from game.rules.cards import Card
from game.rules.peppa import Pass
from game.rules.peppa.presets import PRESETS


class Sentences(NamedTuple):
    plan: str  # from the largest cause
    choice: str  # which move, and what the other costs
    fact: str


def hint_in_words(hint: Hint, names: Sequence[str] = ()) -> str:
    return " ".join(filter(None, sentences(hint, names)))


def sentences(hint: Hint, names: Sequence[str] = ()) -> Sentences:
    """The parts of `hint_in_words`, for whoever sets them in different type. Only the last is never empty."""
    why, words = hint.why, _words(hint, names)

    def sentence(key: str) -> str:
        return capitalised(say_in(hint.preset, f"coach.{key}", **words))

    if why.cause is None:
        plan = {"no_difference": "none", "equal_cards": "none", "as_good": "little"}.get(why.reason, "")
        return Sentences(plan and sentence(f"plan.{plan}"), "", sentence(f"because.{why.reason}"))
    if why.tactic:
        words["aim"] = say_in(hint.preset, f"coach.aim.{why.cause}", **words)
        plan = f"tactic.{why.tactic}"
    elif why.reason == "hope_for_cappotto":
        plan = f"plan.{why.reason}"
    else:
        plan = f"plan.{why.cause if why.threat is None else 'threat'}"
    choice = "play" if not isinstance(hint.move, Pass) else "pass"
    fact = f"odds.{why.cause}" if "figure" in why.facts else f"because.{why.reason}"
    return Sentences(sentence(plan), sentence(f"better.{choice}"), sentence(fact))


def _words(hint: Hint, names: Sequence[str]) -> dict[str, object]:
    why = hint.why
    facts = {"card": why.card, "other": why.other, "hearts": PRESETS[hint.preset].hearts, **why.facts}
    words = {key: _in_words(fact) for key, fact in facts.items()}
    for key, seat in (("name", facts.get("seat")), ("threat", why.threat)):
        if isinstance(seat, int):
            words[key] = names[seat] if names else say("coach.seat", seat=seat)
    if hint.other:
        given, spared = ([*map(card_name, cards)] for cards in differing(hint.move, hint.other))
        words |= {"given": listed(given), "spared": listed(spared), "cost": decimal(hint.costs[hint.other])}
    if isinstance(high := facts.get("high"), Card):
        share = "some" if facts["under"] != facts["count"] else "both" if facts["count"] == 2 else "all"
        lower = "none" if not facts["low_under"] else "same" if why.card.suit == why.other.suit else "other"
        words["beaten"] = say(f"coach.figure.beats_{share}", **words, suit=suit_name(high.suit))
        words["contrast"] = say(f"coach.figure.against_{lower}", **words)
    if "guards" in facts:
        words["guarded"] = say(f"coach.figure.{'guards' if facts['guards'] else 'no_guards'}", count=facts["guards"])
    return words


def _in_words(fact: float | str | Card) -> object:
    if isinstance(fact, Card):
        return card_name(fact)
    return suit_name(fact) if isinstance(fact, str) else decimal(fact) if isinstance(fact, float) else fact
