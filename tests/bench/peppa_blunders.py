"""How often each level makes the blunders that any club player sees, in positions made up for the purpose.

    python3 build/run.py bench peppa_blunders --positions 100 --seats 5

Where a match is at stake, the judgement comes from random play by the rules. Where a cappotto is, it comes from the
exact play of `peppa_endings`.
"""

import argparse
import random
import sys
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots import LEVELS
from game.bots.peppa import choose
from game.bots.peppa.guard.fitting import fitting_hands
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.peppa.scoring import points_taken
from tests.bench.peppa_endings import BLUNDER, exact_losses

DEALS = 40


def states(options, seats, rng):
    start = peppa.start(options, seats)
    while True:
        deal = peppa.deal_from(tuple(rng.sample(start.rules.deck, len(start.rules.deck))), 0, seats=seats)
        scores = [rng.randrange(80, 100), *(rng.randrange(30, 90) for _ in range(seats - 1))]
        state = peppa.apply(start, replace(deal, scores=tuple(rng.sample(scores, seats))))
        level = rng.choice(LEVELS[:2])
        while state.turn is not None:
            view = peppa.view(state, state.turn)
            yield state, view, Knowledge(view)
            state = peppa.apply(state, choose(replace(view, scores=(0,) * seats), level, rng))


def survives(state, card, rng):
    """Whether the mover has not lost the match, after this card and random play to the end of the deal."""
    seat = state.turn
    state = peppa.apply(state, peppa.Play(seat, card))
    while state.turn is not None:
        state = peppa.apply(state, rng.choice(peppa.moves(state)))
    return not state.winners or seat in state.winners


def fatal_peppas(options, seats, rng, holding_her):
    """Letting another seat have her loses the match in every playout, and some other card does not in a quarter."""
    for state, view, knows in states(options, seats, rng):
        legal, queen = peppa.legal_cards(view) if view.phase == "play" else (), view.rules.peppa
        if not view.trick.cards or queen not in (legal if holding_her else view.trick.cards):
            continue
        wrong = [card for card in legal if not knows.takes_lead(card) and (card == queen or not holding_her)]
        if 0 < len(wrong) < len(legal) and view.scores[knows.taker] > 70:
            deals = [replace(state, hands=hands) for hands in islice(fitting_hands(view, rng), DEALS)]
            deals = (deals * DEALS)[:DEALS]
            if not any(survives(deal, rng.choice(wrong), rng) for deal in deals * 2):
                other = rng.choice([card for card in legal if card not in wrong])
                if sum(survives(deal, other, rng) for deal in deals) >= DEALS / 4:
                    yield view, lambda move, wrong=wrong: move.card in wrong


def under_threat(options, seats, rng):
    """Views in which one opponent has the Peppa and every heart so far, with at most four tricks left."""
    start = peppa.start(replace(options, passing="none"), seats)
    rules = start.rules
    while True:
        # Seat 0 is dealt the better cards, and plays them from the top.
        deck = sorted(rules.deck, key=lambda card: rng.gauss(-card.rank, 3))
        rest = rng.sample(deck[rules.hand_size :], len(deck) - rules.hand_size)
        hands = (tuple(deck[: rules.hand_size]), *(tuple(rest[seat :: seats - 1]) for seat in range(seats - 1)))
        state = peppa.apply(start, peppa.Deal(0, hands))
        while state.turn is not None and not any(points_taken(rules, state.tricks)[1:]):
            view = peppa.view(state, state.turn)
            legal, taken = peppa.legal_cards(view), sum(points_taken(rules, state.tricks))
            if view.seat and 1 < len(view.hand) <= 4 and 17 <= taken < 26:
                yield view, Knowledge(view), legal
            top = peppa.Play(0, max(legal, key=rules.strength))
            state = peppa.apply(state, choose(view, "easy", rng) if view.seat else top)


def lost_defences(options, seats, rng, can_take):
    """The threat holds the trick. Either this seat is last and could take its hearts, or it must choose a discard."""
    for view, knows, legal in under_threat(options, seats, rng):
        under = [card for card in legal if not knows.takes_lead(card)]
        last_chance = knows.pot and not knows.still_to_play and 0 < len(under) < len(legal)
        discards = knows.best and len(legal) > 1 and knows.best.suit != legal[0].suit
        if knows.taker == 0 and (last_chance if can_take else discards):
            losses = exact_losses(view, rng, DEALS)
            if wrong := [card for card in under if losses[card] >= BLUNDER]:
                yield view, lambda move, wrong=wrong: move.card in wrong


def spade_guards(options, seats, rng):
    """A hand with high and low spades. It is wrong to pass a low one and keep a high one with under three guards."""
    start = peppa.start(options, seats)
    queen = start.rules.peppa
    high = {card for card in start.rules.deck if card.suit == queen.suit and card.rank >= queen.rank}
    low = {card for card in start.rules.deck if card.suit == queen.suit} - high
    while True:
        deal = peppa.deal_from(tuple(rng.sample(start.rules.deck, len(start.rules.deck))), 0, seats=seats)
        state = peppa.apply(start, deal)
        view = peppa.view(state, state.turn)

        def bares(move, hand=frozenset(view.hand)):
            kept = hand - {*move.cards}
            return bool(low & {*move.cards} and high & kept and len(low & kept) < 3)

        if len(high & {*view.hand}) >= 2 and low & {*view.hand}:
            yield view, bares


KINDS = {
    "ducks": partial(fatal_peppas, holding_her=False),
    "dumps": partial(fatal_peppas, holding_her=True),
    "unopposed": partial(lost_defences, can_take=True),
    "stoppers": partial(lost_defences, can_take=False),
    "guards": spade_guards,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--positions", type=int, default=40, help="of each kind")
    parser.add_argument("--seats", type=int, choices=peppa.TABLE_SIZES, default=4)
    parser.add_argument("--kind", action="append", choices=KINDS)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for kind in args.kind or KINDS:
        rng = random.Random(f"{kind} {args.seed}")
        positions = list(islice(KINDS[kind](peppa.Options(), args.seats, rng), args.positions))
        counts = (f"{level} {sum(wrong(choose(view, level, rng)) for view, wrong in positions)}" for level in LEVELS)
        print(f"{kind:10} in {len(positions)} positions: {', '.join(counts)}", flush=True)


if __name__ == "__main__":
    main()
