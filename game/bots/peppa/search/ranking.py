"""The moves open to a seat, in the order in which the policy network likes them."""

import numpy as np

from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.encoding import EncodedView, numbers
from game.bots.peppa.search.network import card_scores, softmax, trained
from game.rules import peppa
from game.rules.cards import Cards

BEAM = 12


def alike_cards(position: EncodedView) -> list[Array]:
    """The legal cards in groups, highest first. Those of a group cost the same, and have no rival between them."""
    view, house = position.view, position.house
    gone = {*position.hand, *(card for _, card in position.plays[: house.seats * len(view.tricks)])}
    rivals = [card for card in house.deck if card not in gone]
    groups: dict[tuple[int, ...], list[int]] = {}
    for face in reversed(view.rules.sort(peppa.legal_cards(view))):
        card = numbers(view.options.preset)[face]
        kind = (card // 13, sum(rival < card for rival in rivals), view.rules.cost([face]), face == view.rules.jack)
        groups.setdefault(kind, []).append(card)
    return [np.array(cards) for cards in groups.values()]


def ranked_plays(position: EncodedView, allowed: Cards) -> tuple[Array, Array]:
    """The plays [move, 1], best liked first, and the policy's scores. Of cards that play alike, only the highest."""
    options, scores = card_scores(trained("policy"), position.known())
    wanted = position.encode(allowed)
    kinds = {options.traits[0, n].tobytes(): n for n, card in enumerate(options.cards[0]) if card in wanted}
    columns = sorted(kinds.values(), key=lambda column: -scores[0, column])
    return options.cards[0, columns, None].astype(np.int64), scores[0, columns]


def ranked_passes(position: EncodedView, width: int) -> tuple[Array, Array]:
    """Up to `width` passes [move, card], best liked first, and the log of the policy's chance of making each.

    The policy picks one card at a time. The likeliest beginnings are kept at each step, summed over their orders.
    """
    deals = position.known()
    kept: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    while deals.passes_left:
        options, scores = card_scores(trained("policy"), deals)
        chances = softmax(scores.astype(float))
        longer: dict[tuple[int, ...], float] = {}
        steps = {}
        for row, (cards, chance) in enumerate(kept):
            columns = np.flatnonzero(options.cards[row] >= 0)
            highest_alike = {options.traits[row, n].tobytes(): int(options.cards[row, n]) for n in columns}
            for column in columns:
                card = highest_alike[options.traits[row, column].tobytes()]
                chosen = tuple(sorted((*cards, card)))
                longer[chosen] = longer.get(chosen, 0.0) + chance * chances[row, column]
                steps[chosen] = (row, card)
        kept = sorted(longer.items(), key=lambda entry: -entry[1])[: max(width, BEAM)]
        rows, next_cards = np.array([steps[cards] for cards, _ in kept]).T
        deals = deals.take(rows)
        deals.set_aside(next_cards)
    return np.array([cards for cards, _ in kept[:width]]), np.log([chance + 1e-30 for _, chance in kept[:width]])
