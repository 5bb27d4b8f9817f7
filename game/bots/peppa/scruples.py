"""A few plays that no sound player makes. A network can stumble into one in a position unlike any it has met."""

from game.bots.peppa._guard import safe_cards
from game.bots.peppa._standing import match_is_near
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Cards

NEARLY_ALL = 0.75


def allowed_cards(view: peppa.View, for_the_match: bool) -> Cards:
    """The cards among which `hard` and `expert` choose. Where a rule here is at odds with the guard, it gives way."""
    safe = safe_cards(view, thorough=True)
    wanted = sound_cards(view, choosing_victim=for_the_match)
    if len(view.trick.cards) == view.seats - 1 and not match_is_near(view):
        wanted = last_defence(view) or wanted
    return tuple(card for card in safe if card in wanted) or safe


def sound_cards(view: peppa.View, choosing_victim: bool = False) -> Cards:
    """The legal cards, less those that take or keep the Peppa for nothing.

    While a cappotto is possible either may have a point, so then every card is allowed. So it is for a
    player who is `choosing_victim`: it may keep her for another opponent, or take her so that the match goes on.
    """
    knows = Knowledge(view)
    legal, queen = peppa.legal_cards(view), view.rules.peppa
    if len(knows.scorers) < 2 or choosing_victim or view.rules.jack in (*view.trick.cards, *legal):
        return legal
    if queen in view.trick.cards:
        return tuple(card for card in legal if not knows.takes_lead(card)) or legal
    if queen not in legal:
        return legal
    if not knows.takes_lead(queen):
        return (queen,)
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
