"""Rules out blunders, for every level above `easy`. It is plain Python, and seldom too slow for the window's process.

With a cappotto or the match at stake, the last tricks are solved exactly in the deals that fit the view. Earlier, a
trick that could end the match is played on roughly. A card is barred only when it is clearly worse than another:
the rest is the player's to judge.
"""

import math
import random
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from game.bots.peppa import standing
from game.bots.peppa.guard.fitting import fitting_hands
from game.bots.peppa.guard.solver import OutOfWork, Solver, Worth
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards

# In cards played, at about 4 µs each: for a player in the window's process, and for a thorough one.
WORK = 4_000
THOROUGH_WORK = 20_000
SOLVED_TRICKS = {3: 4, 4: 3, 5: 3, 6: 3}  # by the number of seats; a thorough player tries one more
# When one opponent alone has this share of the penalties, any player tries one more, and works harder.
ALARM = 0.6
ALARMED_WORK = 80_000
MOST_DEALS = 120
LEAST_DEALS = 6
# In points of the 26-point game: by how much a card may be worse on average, in solved and in roughly played deals.
# A thorough player also reads the others' plays, which the deals that merely fit ignore, so it is trusted further.
MARGIN = 0.5
THOROUGH_MARGIN = 1.5
ROUGH_MARGIN = 6.0
CLEAR = 1.6  # standard errors
NEARLY_ALL = 0.75  # of the penalties, for a cappotto that must be stopped now


@lru_cache(maxsize=2)  # the coach asks again about the view that `expert` has just had
def safe_cards(view: peppa.View, *, thorough: bool = False) -> Cards:
    """The legal cards, less the blunders. Never none, and always the same for the same view."""
    legal, knows = view.rules.sort(peppa.legal_cards(view)), Knowledge(view)
    near = standing.match_is_near(view)
    legal = tuple(card for card in legal if not (near and _loses_the_match(knows, card))) or legal
    if len(legal) == 1 or knows.settled or not (near or len(knows.scorers) < 2):
        return legal
    work, margin = (THOROUGH_WORK, THOROUGH_MARGIN) if thorough else (WORK, MARGIN)
    if is_last_stand(view) or (thorough and _alarmed(knows)):
        work = ALARMED_WORK
    rng = random.Random(0)
    if len(view.hand) <= SOLVED_TRICKS[view.seats] + (thorough or _alarmed(knows)):
        results, complete = _results(view, Solver(view, work), legal, rng)
        # If perfect opponents would leave no hope, the real ones still may.
        if results and (not near or any(worth[-1] for deal in results for worth in deal)):
            return _without_blunders(view, legal, results, margin, complete)
    if not near or not _may_end_the_match(knows, legal):
        return legal
    results, _ = _results(view, Solver(view, WORK, guess=rng), legal, rng)
    safe = _without_blunders(view, legal, results, ROUGH_MARGIN, complete=False) if results else legal
    # Rough play would never bring off a cappotto, so it is no judge of a try for one.
    trying = set(knows.scorers) <= {view.seat} and len(view.hand) > SOLVED_TRICKS[view.seats]
    return tuple(card for card in legal if card in safe or (trying and knows.takes_lead(card)))


def is_last_stand(view: peppa.View) -> bool:
    """Whether this is the first trick solved against a cappotto. It takes any player longer than a frame."""
    return view.phase == "play" and len(view.hand) == SOLVED_TRICKS[view.seats] + 1 and _alarmed(Knowledge(view))


def allowed_cards(view: peppa.View, for_the_match: bool) -> Cards:
    """The cards among which `hard` and `expert` choose. Where a rule here is at odds with the guard, it gives way."""
    safe = safe_cards(view, thorough=True)
    wanted = _sound_cards(view, choosing_victim=for_the_match)
    if len(view.trick.cards) == view.seats - 1 and not standing.match_is_near(view):
        wanted = _last_defence(view) or wanted
    return tuple(card for card in safe if card in wanted) or safe


def keeps_its_guards(view: peppa.View, passed: Cards) -> bool:
    """Whether this pass keeps the low spades that the Peppa, or a card above her, needs if it stays."""
    rules = view.rules
    kept = [rules.strength(card) for card in view.hand if card.suit == rules.peppa.suit and card not in passed]
    given = [rules.strength(card) for card in passed if card.suit == rules.peppa.suit]
    queen = rules.strength(rules.peppa)
    guards = sum(rank < queen for rank in kept)
    return guards == len(kept) or guards >= 3 or all(rank >= queen for rank in given)


def _alarmed(knows: Knowledge) -> bool:
    alone = len(knows.scorers) == 1 and knows.scorers != [knows.view.seat]
    return alone and sum(knows.penalties) >= ALARM * knows.total


def _sound_cards(view: peppa.View, choosing_victim: bool) -> Cards:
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


def _last_defence(view: peppa.View) -> Cards:
    """When an opponent is within a few hearts of a cappotto, the cards that stop it at once, if there are any."""
    knows = Knowledge(view)
    if sum(knows.penalties) < NEARLY_ALL * knows.total or view.rules.peppa in (*view.hand, *view.trick.cards):
        return ()
    if knows.pot and knows.taker not in knows.scorers and knows.scorers[0] not in knows.still_to_play:
        return ()  # somebody else has just stopped it
    return tuple(filter(knows.stops_cappotto, peppa.legal_cards(view)))


def _loses_the_match(knows: Knowledge, card: Card) -> bool:
    """Whether, with this card, the trick is sure to put its taker over the target, with this seat out of reach.

    That an opponent might go on to a cappotto is too thin a hope to count.
    """
    view, rules, taken = knows.view, knows.rules, list(knows.penalties)
    best, taker = (card, view.seat) if knows.takes_lead(card) else (knows.best, knows.taker)
    if best is None or taker is None or (knows.still_to_play and not knows.is_top(best)):
        return False
    taken[taker] += knows.pot + rules.cost([card])
    cappotto = taken[taker] == sum(taken) and (taker == view.seat or taken[taker] == knows.total)
    if rules.ending == "deal_count" or cappotto:
        return False
    totals, left = [sum(each) for each in zip(view.scores, taken, strict=True)], knows.total - sum(taken)
    halves = view.options.exact_target == "halves"
    if halves and totals[view.seat] <= view.options.target <= totals[view.seat] + left:
        return False
    if totals[taker] + rules.jack_value < view.options.target + (halves or rules.ending == "pass_target"):
        return False
    # At best, this seat gets every bonus, and the points that are left go to those who are ahead of it.
    mine = totals[view.seat] + rules.jack_value + rules.no_trick_value
    gaps = sorted(max(0, mine - totals[seat]) for seat in knows.opponents)
    return sum(gaps[: view.seats - rules.winning_places]) > left


def _may_end_the_match(knows: Knowledge, legal: Cards) -> bool:
    view = knows.view
    stake = knows.pot + max(view.rules.cost([card]) for card in legal)
    if view.rules.ending == "deal_count":
        return False
    worst = max(total + points for total, points in zip(view.scores, knows.penalties, strict=True))
    return stake > 0 and (worst + stake >= view.options.target or view.rules.peppa in (*view.trick.cards, *legal))


def _results(view: peppa.View, solver: Solver, legal: Cards, rng: random.Random) -> tuple[list[list[Worth]], bool]:
    """Each card's result [deal][card] in as many deals as the work pays for, and whether no other deal fits."""
    results = []
    with suppress(OutOfWork):
        for hands in islice(fitting_hands(view, rng), MOST_DEALS):
            results.append(solver.worths(hands, legal))
        return results, len(results) < MOST_DEALS
    return results if len(results) >= LEAST_DEALS else [], False


def _without_blunders(
    view: peppa.View, legal: Cards, results: list[list[Worth]], margin: float, complete: bool
) -> Cards:
    by_card = dict(zip(legal, zip(*results, strict=True), strict=True))
    # A card that loses the match in every deal is out, if another need not.
    hopes = {card: sum(worth[-1] > 0 for worth in worths) for card, worths in by_card.items()}
    if max(hopes.values()) >= (1 if complete else 2):
        by_card = {card: worths for card, worths in by_card.items() if hopes[card]}
    best = max(by_card.values(), key=lambda worths: sum(worth[view.seat] for worth in worths))

    def is_blunder(worths: tuple[Worth, ...]) -> bool:
        losses = [better[view.seat] - worth[view.seat] for better, worth in zip(best, worths, strict=True)]
        mean = math.fsum(losses) / len(losses)
        doubt = 0 if complete else CLEAR * math.hypot(*(loss - mean for loss in losses)) / len(losses)
        return mean - doubt > (margin / 20 if min(losses) > -1e-9 else margin)

    return tuple(card for card, worths in by_card.items() if not is_blunder(worths))
