"""Cards, lists and refusals in words."""

from collections.abc import Callable, Sequence

from game.locales import say
from game.rules.cards import Card
from game.rules.errors import IllegalMove

SUIT_NAMES = {
    **{"d": "denari", "c": "coppe", "s": "spade", "b": "bastoni"},
    **{"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"},
}


def suit_name(suit: str) -> str:
    return say(f"suits.{SUIT_NAMES[suit]}")


def card_name(card: Card) -> str:
    """The card with its article: "the queen of spades", "l'asso di coppe"."""
    return say(f"ranks.{'french' if card.french else 'neapolitan'}.{card.rank}", suit=suit_name(card.suit))


def capitalised(sentence: str) -> str:
    """For a sentence that may begin with a card. Unlike `str.capitalize`, it leaves names alone."""
    return sentence[:1].upper() + sentence[1:]


def listed(items: Sequence[str]) -> str:
    """Items joined as in "Anna, Ciro and Rosa"."""
    return say("common.and", first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


def decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", say("common.decimal_mark"))


def signed(points: int) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return str(points).replace("-", "−")


def explain(refusal: IllegalMove, name_card: Callable[[Card], str] = card_name) -> str:
    """Why the rules refused, as a clause with no capital or full stop."""
    facts = {name: name_card(fact) if isinstance(fact, Card) else fact for name, fact in refusal.facts.items()}
    if "suit" in facts:
        facts["suit"] = suit_name(str(facts["suit"]))
    return say(f"illegal.{refusal.reason}", **facts)
