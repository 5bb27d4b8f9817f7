"""The `easy` and `medium` levels: rules of thumb, with no network and no search.

Each card gets a rough cost in points: what playing it risks now, less the trouble it would be later if kept.
"""

import random

from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards

# How often `easy` puts down any card at all.
SLIP = 0.25


def easy(view: peppa.View, rng: random.Random) -> peppa.Move:
    if view.phase == "pass":
        shuffled = rng.sample(view.rules.sort(view.hand), len(view.hand))
        highest = sorted(shuffled, key=view.rules.strength)[-view.options.pass_count :]
        return peppa.Pass(view.seat, view.rules.sort(highest))
    legal = view.rules.sort(peppa.legal_cards(view))
    if rng.random() < SLIP:
        return peppa.Play(view.seat, rng.choice(legal))
    knows = Knowledge(view, counting=False)
    return peppa.Play(view.seat, min(legal, key=lambda card: _cost(knows, card)))


def medium(view: peppa.View) -> peppa.Move:
    knows = Knowledge(view)
    if view.phase == "pass":
        return peppa.Pass(view.seat, _pass(knows))
    legal = view.rules.sort(peppa.legal_cards(view))
    if _cappotto_in_hand(knows):
        return peppa.Play(view.seat, max(legal, key=view.rules.strength))
    threat = cappotto_threat(knows)
    return peppa.Play(view.seat, min(legal, key=lambda card: _cost(knows, card) - _defence(knows, card, threat)))


def cappotto_threat(knows: Knowledge) -> int | None:
    """The opponent who has taken every penalty so far, and enough of them to be worth stopping."""
    if len(knows.scorers) != 1 or knows.scorers == [knows.view.seat]:
        return None
    seat, rules = knows.scorers[0], knows.rules
    hearts = sum(card.suit == rules.hearts for trick in knows.view.tricks for card in trick.cards)
    has_peppa = any(rules.peppa in trick.cards for trick in knows.view.tricks)
    return seat if hearts >= (3 if has_peppa else 6) and knows.penalties[seat] < knows.total else None


def _pass(knows: Knowledge) -> Cards:
    chosen = []
    for _ in range(knows.view.options.pass_count):
        worst = max(knows.hand, key=lambda card: _trouble(knows, card) - _safe_to_keep(knows, card))
        knows.hand = tuple(card for card in knows.hand if card != worst)
        chosen.append(worst)
    return knows.rules.sort(chosen)


def _safe_to_keep(knows: Knowledge, card: Card) -> float:
    """Behind four low spades, the Peppa is safer in one's own hand than in anyone else's."""
    return knows.rules.penalties[card] if card == knows.rules.peppa and _guards(knows) >= 4 else 0.0


def _guards(knows: Knowledge) -> int:
    return sum(knows.outranks(knows.rules.peppa, card) for card in knows.hand)


def _trouble(knows: Knowledge, card: Card) -> float:
    """What this card is likely to cost if it stays in the hand."""
    rules = knows.rules
    unit, peppa_cost = knows.total / 26, rules.penalties[rules.peppa]
    if card == rules.peppa:
        return 0.7 * peppa_cost
    if knows.peppa_unseen and knows.outranks(card, rules.peppa):
        return 0.45 * peppa_cost / (1 + 0.5 * _guards(knows))
    holding, unseen = knows.holding(card.suit), len(knows.unseen[card.suit])
    height = (knows.unseen_under(card) + 0.1 * rules.strength(card)) / (unseen + 1) if unseen else 0.0
    if card.suit == rules.peppa.suit and (knows.peppa_unseen or rules.peppa in knows.hand):
        return unit * (0.2 * height - 0.5)
    # Lower cards of the suit can be played first, and so shelter this one.
    exposure = height / (1 + 0.35 * holding.index(card))
    if card.suit == rules.hearts:
        return 3 * unit * exposure + 0.25 * rules.penalties[card]
    void_soon = 0.7 * unit / len(holding) if unseen else 0.0
    return 2 * unit * exposure + void_soon - 0.9 * rules.trick_value * height**3


def _cost(knows: Knowledge, card: Card) -> float:
    rules = knows.rules
    cost = -_trouble(knows, card)
    if not knows.takes_lead(card):
        return cost
    cost += _chance_to_take(knows, card) * (
        knows.pot + rules.penalties.get(card, 0) + _still_to_fall(knows, card) - rules.trick_value
    )
    if card == rules.peppa:
        # Those who can duck her will, so hoping to be overtaken is a last resort.
        cost += 0.5 * rules.penalties[card] * (knows.unseen_under(card) > 0 or knows.is_top(card))
    elif knows.best is None and knows.peppa_unseen and knows.outranks(rules.peppa, card):
        # With no high spade to lose, lead spades until the Peppa has to come out.
        cost -= 2 * knows.total / 26 * (not knows.outranks(knows.holding(card.suit)[-1], rules.peppa))
    return cost


def _chance_to_take(knows: Knowledge, card: Card) -> float:
    """The chance that nobody overtakes, if everyone ducks who can."""
    under, unseen = knows.unseen_under(card), len(knows.unseen[card.suit])
    if knows.best is None and unseen and not under:
        return 0.0
    chance = 1.0
    for seat in knows.still_to_play:
        lacks = 1 - knows.share(seat, card.suit)
        if knows.rules.trick_value and card.suit != knows.rules.hearts:
            chance *= lacks ** (unseen - under)
        else:
            chance *= 1 - (lacks**under - lacks**unseen)
    return chance


def _still_to_fall(knows: Knowledge, card: Card) -> float:
    """The penalties that the later players can be expected to add."""
    rules = knows.rules
    if not knows.view.tricks and not knows.view.options.first_trick_points:
        return 0.0
    hearts = knows.unseen[rules.hearts]
    heart = rules.cost(hearts) / len(hearts) if hearts else 0.0
    expected = 0.0
    for seat in knows.still_to_play:
        void = (1 - knows.share(seat, card.suit)) ** len(knows.unseen[card.suit])
        # Players work to make voids, so voids are commoner than chance would have them.
        void += 0.05 * (1 - void)
        expected += heart * (0.7 * void + (1 - void) * (card.suit == rules.hearts))
        if knows.peppa_unseen:
            can_drop = knows.outranks(card, rules.peppa) if card.suit == rules.peppa.suit else void
            expected += can_drop * knows.chance_holds(seat, rules.peppa) * rules.penalties[rules.peppa]
    return expected


def _cappotto_in_hand(knows: Knowledge) -> bool:
    """On lead with nothing but winners, when nobody else has a penalty."""
    alone = set(knows.scorers) <= {knows.view.seat}
    return alone and knows.best is None and all(map(knows.is_top, knows.hand))


def _defence(knows: Knowledge, card: Card, threat: int | None) -> float:
    """What this card is worth toward stopping a cappotto: someone else must take a penalty."""
    if threat is None or card == knows.rules.peppa:
        return 0.0
    rules, stake = knows.rules, 0.3 * knows.total
    is_heart = card.suit == rules.hearts
    threat_is_behind = threat in knows.still_to_play and card.suit not in knows.voids[threat]
    if knows.takes_lead(card) and (knows.pot or is_heart) and (knows.is_top(card) or not threat_is_behind):
        return stake
    if is_heart and not knows.takes_lead(card) and knows.taker != threat and threat not in knows.still_to_play:
        return stake
    # Otherwise hold on to the highest heart, which may take a trick later.
    return -0.5 * stake if is_heart and card == knows.holding(card.suit)[-1] else 0.0
