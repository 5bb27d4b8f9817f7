"""The ways in which the hidden cards can lie, by the rules alone. Unlike `worlds`, this needs no NumPy."""

import random
from collections.abc import Iterator

from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards

# Drawing stops when so many tries in a row have brought nothing new.
PATIENCE = 40


def fitting_hands(view: peppa.View, rng: random.Random) -> Iterator[tuple[Cards, ...]]:
    """Everyone's hand in different deals that fit the view. If it ends, next to none has been left out."""
    holders = _possible_holders(view)
    # The cards with the fewest places to go are dealt first, so a try seldom fails.
    hidden = sorted(holders, key=lambda card: len(holders[card]))
    seen: set[tuple[int, ...]] = set()
    in_vain = 0
    while in_vain < PATIENCE:
        room, dealt = list(view.hand_sizes), []
        for card in hidden:
            if places := [seat for seat in holders[card] for _ in range(room[seat])]:
                dealt.append(rng.choice(places))
                room[dealt[-1]] -= 1
        in_vain += 1
        if len(dealt) == len(hidden) and tuple(dealt) not in seen:
            seen.add(tuple(dealt))
            in_vain = 0
            yield tuple(
                view.hand if seat == view.seat else tuple(c for c, to in zip(hidden, dealt, strict=True) if to == seat)
                for seat in range(view.seats)
            )


def _possible_holders(view: peppa.View) -> dict[Card, list[int]]:
    knows, rules = Knowledge(view), view.rules
    lacks = [{card for card in rules.deck if card.suit in voids} for voids in knows.voids]
    for number, trick in enumerate((*view.tricks, view.trick)):
        for seat, card in trick.plays():
            if number == 0 and not view.options.first_trick_points and card in rules.penalties:
                forced = seat == trick.leader or card.suit != trick.cards[0].suit
                lacks[seat].update(other for other in rules.deck if forced and other not in rules.penalties)
            led_hearts = seat == trick.leader and card.suit == rules.hearts and rules.hearts_need_breaking
            if led_hearts and not peppa.hearts_broken(view.options, view.tricks[:number]):
                lacks[seat].update(other for other in rules.deck if other.suit != rules.hearts)
    return {
        card: [view.passes_to] if card in view.passed else [seat for seat in knows.opponents if card not in lacks[seat]]
        for cards in knows.unseen.values()
        for card in cards
    }
