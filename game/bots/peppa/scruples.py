"""A few plays that no sound player makes. A network can stumble into one in a position unlike any it has met."""

from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Cards

NEARLY_ALL = 0.75


def sound_cards(view: peppa.View, choosing_victim: bool = False) -> Cards:
    """The legal cards, less those that take or keep the Peppa for nothing.

    While a cappotto is possible either may have a point, so then every card is allowed. A player who is
    `choosing_victim` may keep her for another opponent.
    """
    knows = Knowledge(view)
    legal, queen = peppa.legal_cards(view), view.rules.peppa
    if len(knows.scorers) < 2:
        return legal
    if queen in view.trick.cards:
        return tuple(card for card in legal if not knows.takes_lead(card)) or legal
    if queen not in legal:
        return legal
    if not knows.takes_lead(queen):
        return legal if choosing_victim else (queen,)
    if knows.is_top(queen) or not knows.still_to_play:
        return tuple(card for card in legal if card != queen) or legal
    return legal


def last_defence(view: peppa.View) -> Cards:
    """When an opponent is within a few hearts of a cappotto, the cards that stop it at once, if there are any."""
    knows = Knowledge(view)
    if sum(knows.penalties) < NEARLY_ALL * knows.total or view.rules.peppa in (*view.hand, *view.trick.cards):
        return ()
    if knows.pot and knows.taker not in knows.scorers and knows.scorers[0] not in knows.still_to_play:
        return ()  # somebody else has just stopped it
    return tuple(filter(knows.stops_cappotto, peppa.legal_cards(view)))
