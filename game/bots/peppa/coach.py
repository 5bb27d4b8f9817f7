"""Hints before a move, and judgements after it. Both know only what the player knew. See docs/players/coach.md."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.bots.peppa.advice import Grade, Hint, Judgement, Lapse, Loss, Why, grade_of
from game.bots.peppa.advice.alternatives import held_back, level_with, matters, obvious_others, without_a_choice
from game.bots.peppa.advice.grounds import cards_of, explain, play_alike
from game.bots.peppa.guard.blunders import keeps_its_guards, safe_cards
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search.appraisal import Prospect, appraise, expected_score, open_moves
from game.bots.peppa.search.duel import duel
from game.bots.peppa.search.players import expert
from game.bots.peppa.standing import match_is_at_stake, scale
from game.rules import peppa

# Amounts of work, as the search counts it.
GLANCE = 5_000
SECOND_LOOK = 18_000
HINT_LOOK = 10_000
DUEL = 10_000
PAR_DEALS = 300
SUSPECTS = 5
MOST_LAPSES = 3
# A lapse must cost this much, in points of the 26-point game, and this many standard errors.
LEAST_COST = 0.5
CLEAR = 2.5
# A move that looks cheaper than this is not measured again, and is given no cause.
TRIFLE = 0.2
NOTHING = 0.05

Prospects = dict[peppa.Move, Prospect]
Costs = dict[peppa.Move, float]


def hint(view: peppa.View, rng: random.Random) -> Hint:
    """The expert's move, why it beats the obvious other one, and what every other would cost."""
    move = expert(view, rng)
    if not matters(view):
        return without_a_choice(view, move)
    others = _others(view, move)
    return _explained(view, move, others, _appraise(view, [move, *others], rng, HINT_LOOK), rng, DUEL)


def compare(view: peppa.View, hint: Hint, other: peppa.Move) -> Hint:
    """The same hint, set beside this legal move instead."""
    other, rng = _sorted(view, other), random.Random(repr(view))
    if other == hint.other:
        return hint
    costs = dict(hint.costs)
    if other not in costs:
        cost = appraise(view, [hint.move, other], rng, HINT_LOOK, beside=hint.move)[other].cost
        costs[other] = max(cost, 0.0 if _is_sound(view, other) else LEAST_COST * scale(view))
    return _beside(view, hint.move, other, costs, rng, DUEL)


def judge(view: peppa.View, move: peppa.Move) -> Judgement:
    """What the coach thinks of a move. Chance is seeded from the view, so a decision is always judged the same.

    A move that looks costly at a glance is measured again on fresh worlds, because the best of several noisy results
    always looks better than it is.
    """
    move, rng = _sorted(view, move), random.Random(repr(view))
    if not matters(view):
        expected = appraise(view, [move], rng, GLANCE // 4)[move].score
        return Judgement(move, without_a_choice(view, move), 0.0, expected, Grade.FORCED)
    others = _others(view, move)
    found = _appraise(view, [move, *others], rng, GLANCE)
    if suspect := found[move].cost >= max(LEAST_COST * scale(view), found[move].error):
        found = _appraise(view, [move, *others], rng, SECOND_LOOK)
    made, best = found[move], next(iter(found))
    if _alike(view, move, best):
        return Judgement(move, _explained(view, move, others, found, rng, GLANCE), 0.0, made.score, Grade.BEST)
    grade = grade_of(made.cost, view.rules) if suspect and made.cost >= CLEAR * made.error else Grade.GOOD
    loss = max(0.0, made.cost - made.error) / scale(view)
    # Between two small cards there is little to say, if both keep the Peppa back.
    question = held_back(view, best) if not grade.is_lapse and held_back(view, move) else None
    other = question if question in found else move
    explained = _beside(
        view, best, other, _costs(found, best), rng, DUEL if grade.is_lapse else GLANCE, graded=other == move
    )
    return Judgement(move, explained, loss, made.score, grade)


def review(decisions: Sequence[tuple[peppa.View, peppa.Move]], rng: random.Random) -> list[Lapse]:
    """Up to three of one seat's decisions that clearly cost points, the costliest first. `rng` is left unused."""

    def at_a_glance(decision: tuple[peppa.View, peppa.Move]) -> float:
        view, move = decision[0], _sorted(*decision)
        return _appraise(view, [move], random.Random(repr(view)), GLANCE)[move].cost

    suspects = sorted((each for each in decisions if matters(each[0])), key=at_a_glance, reverse=True)[:SUSPECTS]
    lapses = [
        Lapse(view, move, judgement.hint.move, judgement.hint.costs[judgement.move], judgement.hint.why)
        for view, move in suspects
        if (judgement := judge(view, move)).grade.is_lapse
    ]
    return sorted(lapses, key=lambda lapse: -lapse.cost)[:MOST_LAPSES]


def par(view: peppa.View) -> float:
    """The score that `expert` would expect from this hand. The view is the seat's just after the cards are dealt."""
    return expected_score(view, PAR_DEALS)


def weigh(view: peppa.View, move: peppa.Move) -> Loss:
    """What a decision cost, to be added up over many. It is seeded from the view, and a forced move takes no time.

    One set of worlds picks the rival move and another measures it, so noise takes away as often as it adds.
    """
    move, rng = _sorted(view, move), random.Random(repr(view))
    if not matters(view):
        return Loss(0.0, 0.0, move)
    found = _appraise(view, [move], rng, GLANCE)
    if found[move].cost < TRIFLE * scale(view):
        return Loss(0.0, 0.0, move)
    best = next(iter(found))
    points, error, _ = appraise(view, [best, move], rng, GLANCE, beside=best)[move]
    if error > scale(view):  # as with a cappotto at stake
        points, error, _ = appraise(view, [best, move], rng, SECOND_LOOK, beside=best)[move]
    if points <= 0:
        return Loss(max(points, -2 * error), error, move)  # beyond noise, it shows only that the rival was poor
    theme = "passing" if view.phase == "pass" else duel(view, best, move, points, rng, GLANCE // 2).cause
    return Loss(points, error, best, theme)


def _others(view: peppa.View, move: peppa.Move) -> list[peppa.Move]:
    """What a player would think of doing instead, the likeliest first."""
    question = held_back(view, move)
    return [*([question] if question else []), *obvious_others(view, move)]


def _explained(
    view: peppa.View, move: peppa.Move, others: Sequence[peppa.Move], found: Prospects, rng: random.Random, work: int
) -> Hint:
    """The move beside the first of the others that clearly costs more, or beside giving the Peppa away."""
    costs, unit = _costs(found, move), scale(view)
    if view.phase == "play" and _all_level(view, found, rng):
        why = Why("no_difference", cards_of(move)[0], cards_of(others[0])[0])
        return Hint(move, why, costs=dict.fromkeys(costs, 0.0), preset=view.options.preset)
    clear = [other for other in others if costs[other] >= max(TRIFLE * unit, found[other].error)]
    asked = view.phase == "play" and held_back(view, move)
    return _beside(view, move, asked or (clear or others)[0], costs, rng, work)


def _all_level(view: peppa.View, found: Prospects, rng: random.Random) -> bool:
    """The value network sees small differences where there are none, so these are played out to the end."""
    widest = max(each.cost for each in found.values()) / scale(view)
    if NOTHING <= widest < LEAST_COST:
        return not any(each.cost for each in appraise(view, list(found), rng, GLANCE // 2, to_the_end=True).values())
    return widest < NOTHING


def _beside(
    view: peppa.View,
    move: peppa.Move,
    other: peppa.Move,
    costs: Costs,
    rng: random.Random,
    work: int,
    *,
    graded: bool = False,
) -> Hint:
    """A cost that has been `graded` stands."""
    hint = Hint(move, level_with(move, other), other, costs, {"peppa": 0.0, "hearts": 0.0}, preset=view.options.preset)
    if not (cost := costs[other]):
        return hint
    trifle = TRIFLE * scale(view)
    if cost < trifle:
        return replace(hint, causes=duel(view, move, other, cost, rng, work // 10).causes)
    # Chances of winning are noisy, so there the duel, which has the more worlds, gives the cost as well.
    again = not graded and match_is_at_stake(view) and _is_sound(view, other)
    small = work < DUEL and cost < 2 * scale(view) and not again  # a whole deal is judged at once
    found = duel(view, move, other, None if again else cost, rng, work // 3 if small else work)
    if again and (cost := sum(found.causes.values())) < trifle:
        return replace(hint, costs=costs | {other: max(0.0, cost)}, causes=found.causes if cost > 0 else hint.causes)
    why = explain(view, move, other, found)
    return replace(hint, why=why, costs=costs | {other: cost}, causes=found.causes, example=found.example)


def _costs(found: Prospects, move: peppa.Move) -> Costs:
    return {move: 0.0} | {each: max(0.0, prospect.cost - found[move].cost) for each, prospect in found.items()}


def _appraise(view: peppa.View, moves: Sequence[peppa.Move], rng: random.Random, work: int) -> Prospects:
    """These moves and the rest, the best first. One that the guard bars is never best, and always costs a lapse."""
    found = appraise(view, [*open_moves(view), *moves], rng, work)
    sound = [move for move in found if _is_sound(view, move)] or list(found)
    floor, least = found[sound[0]].cost, LEAST_COST * scale(view)
    prospects = {move: found[move]._replace(cost=max(0.0, found[move].cost - floor)) for move in sound}
    for move in [move for move in found if move not in sound]:
        prospects[move] = found[move]._replace(cost=max(least, found[move].cost - floor), error=0.0)
    return prospects


def _is_sound(view: peppa.View, move: peppa.Move) -> bool:
    if isinstance(move, peppa.Pass):
        return keeps_its_guards(view, move.cards)
    return move.card in safe_cards(view, thorough=True)


def _alike(view: peppa.View, move: peppa.Move, other: peppa.Move) -> bool:
    knows = Knowledge(view)
    return all(play_alike(knows, *pair) for pair in zip(cards_of(move), cards_of(other), strict=True))


def _sorted(view: peppa.View, move: peppa.Move) -> peppa.Move:
    return peppa.Pass(move.seat, view.rules.sort(move.cards)) if isinstance(move, peppa.Pass) else move
