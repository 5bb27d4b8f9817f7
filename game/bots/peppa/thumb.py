"""The `easy` and `medium` levels: rules of thumb, with no network and no search.

Each card gets a rough cost in points: what playing it risks now, less the trouble it would be later if kept.
"""

import random

from game.bots.peppa.guard.blunders import safe_cards
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card

# How often `easy` puts down a card without weighing it, and how much worse than the best such a card may look.
SLIP = 0.5
MOST_SLIP = 0.4  # of the Peppa's cost


def easy(view: peppa.View, rng: random.Random) -> peppa.Move:
    """A beginner: it passes its highest cards, counts nothing and is often careless, but it does fear the Peppa."""
    if view.phase == "pass":
        shuffled = rng.sample(view.rules.sort(view.hand), len(view.hand))
        highest = sorted(shuffled, key=view.rules.strength)[-view.options.pass_count :]
        return peppa.Pass(view.seat, view.rules.sort(highest))
    knows = Knowledge(view, counting=False)
    legal = view.rules.sort(peppa.legal_cards(view))
    costs = {card: _cost(knows, card) for card in [card for card in legal if not _takes_peppa(knows, card)] or legal}
    best = min(costs, key=costs.__getitem__)
    if rng.random() < SLIP:
        absurd = costs[best] + MOST_SLIP * view.rules.penalties[view.rules.peppa]
        return peppa.Play(view.seat, rng.choice([card for card in costs if costs[card] < absurd]))
    return peppa.Play(view.seat, best)


def medium(view: peppa.View) -> peppa.Move:
    order = by_rule_of_thumb(view)
    if view.phase == "pass":
        return peppa.Pass(view.seat, view.rules.sort(order[: view.options.pass_count]))
    safe = safe_cards(view)
    return peppa.Play(view.seat, next(card for card in order if card in safe))


def by_rule_of_thumb(view: peppa.View) -> list[Card]:
    """The cards that this seat may play or pass, the likeliest choice first."""
    knows = Knowledge(view)
    if view.phase == "pass":
        return _passing_order(knows)
    legal = view.rules.sort(peppa.legal_cards(view))
    if _cappotto_in_hand(knows):
        return sorted(legal, key=view.rules.strength, reverse=True)
    threat = cappotto_threat(knows)
    return sorted(legal, key=lambda card: _cost(knows, card) - _defence(knows, card, threat))


def cappotto_threat(knows: Knowledge) -> int | None:
    """The opponent who has taken every penalty so far, and enough of them to be worth stopping."""
    if len(knows.scorers) != 1 or knows.scorers == [knows.view.seat]:
        return None
    seat, rules = knows.scorers[0], knows.rules
    hearts = sum(card.suit == rules.hearts for trick in knows.view.tricks for card in trick.cards)
    has_peppa = any(rules.peppa in trick.cards for trick in knows.view.tricks)
    return seat if hearts >= (3 if has_peppa else 6) and knows.penalties[seat] < knows.total else None


def _takes_peppa(knows: Knowledge, card: Card) -> bool:
    return knows.rules.peppa in (*knows.view.trick.cards, card) and knows.takes_lead(card)


def _passing_order(knows: Knowledge) -> list[Card]:
    """Each card is judged in the hand that is left without those before it."""
    order = []
    while knows.hand:
        spare = [card for card in knows.hand if not _is_needed_guard(knows, card)]
        worst = max(spare, key=lambda card: _trouble(knows, card) - _safe_to_keep(knows, card))
        knows.hand = tuple(card for card in knows.hand if card != worst)
        if worst == knows.rules.peppa:
            knows.unseen[worst.suit].append(worst)  # from now on the cards above her can catch her
        order.append(worst)
    return order


def _is_needed_guard(knows: Knowledge, card: Card) -> bool:
    queen = knows.rules.peppa
    return knows.outranks(queen, card) and not knows.outranks(queen, knows.holding(queen.suit)[-1])


def _safe_to_keep(knows: Knowledge, card: Card) -> float:
    """Behind more than one's share of low spades, the Peppa is safer in one's own hand than in anyone else's."""
    guarded = _guards(knows) > 13 // knows.view.seats
    return knows.rules.penalties[card] if card == knows.rules.peppa and guarded else 0.0


def _guards(knows: Knowledge) -> int:
    return sum(knows.outranks(knows.rules.peppa, card) for card in knows.hand)


def _trouble(knows: Knowledge, card: Card) -> float:
    """What this card is likely to cost if it stays in the hand."""
    rules = knows.rules
    unit, peppa_cost = knows.total / 26, rules.penalties[rules.peppa]
    if card == rules.peppa:
        return 0.7 * peppa_cost
    if rules.jack and card == rules.jack:
        return 0.4 * rules.jack_value
    if rules.jack and rules.jack in knows.unseen[rules.jack.suit] and knows.outranks(card, rules.jack):
        return 0.1 * rules.jack_value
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
    cost += _bonuses(knows, card)
    if card == rules.peppa:
        # Those who can duck her will, so hoping to be overtaken is a last resort.
        cost += 0.5 * rules.penalties[card] * (knows.unseen_under(card) > 0 or knows.is_top(card))
    elif knows.best is None and knows.peppa_unseen and knows.outranks(rules.peppa, card):
        # With no high spade to lose, lead spades until the Peppa has to come out.
        cost -= 2 * knows.total / 26 * (not knows.outranks(knows.holding(card.suit)[-1], rules.peppa))
    return cost


def _bonuses(knows: Knowledge, card: Card) -> float:
    """What the house rules add to the cost of a card that holds the trick for now."""
    rules, view = knows.rules, knows.view
    cost = 0.0
    if rules.jack in (*view.trick.cards, card):
        # Nobody ducks the jack, so any higher card behind will be played.
        over = len(knows.unseen[card.suit]) - knows.unseen_under(card)
        cost += rules.jack_value * (1 - len(knows.still_to_play) / len(knows.opponents)) ** over
    if rules.no_trick_value and all(trick.taker(rules) != view.seat for trick in view.tricks):
        cost -= rules.no_trick_value * _chance_to_take(knows, card) * (len(view.tricks) + 1) / rules.hand_size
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
    # Otherwise hold on to what may take a trick later: the highest heart and, once the Peppa has gone, any high card.
    peppa_at_large = knows.peppa_unseen or rules.peppa in (*knows.hand, *knows.view.trick.cards)
    if card != knows.holding(card.suit)[-1] or (peppa_at_large and not is_heart):
        return 0.0
    return -0.5 * stake * (1 if is_heart else knows.unseen_under(card) / max(1, len(knows.unseen[card.suit])))
