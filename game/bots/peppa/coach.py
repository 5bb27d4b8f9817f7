"""Hints before a move, and judgements after it. Both know only what the player knew. See docs/players/coach.md."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from game.bots.peppa.advice import Grade, Hint, Judgement, Lapse, grade_of
from game.bots.peppa.advice.alternatives import contrast, matters, obvious_others, without_a_choice
from game.bots.peppa.advice.grounds import cards_of, play_alike, stakes
from game.bots.peppa.guard.blunders import keeps_its_guards, safe_cards
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search import players
from game.bots.peppa.search.appraisal import Appraisal, appraise
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.trials import Search
from game.rules import peppa
from game.rules.cards import Cards

# Amounts of work, as the search counts it.
GLANCE = 5_000
SECOND_LOOK = 18_000
SUSPECTS = 5
MOST_LAPSES = 3
# A lapse must cost this much, in points of the 26-point game, and this many standard errors.
LEAST_COST = 0.5
CLEAR = 2.5


def hint(view: peppa.View, rng: random.Random) -> Hint:
    """The expert's move, why it beats the obvious other one, and what every other would cost."""
    move = players.expert(view, rng)
    if not matters(view):
        return without_a_choice(view, move)
    others = obvious_others(view, move)
    return _explained(view, move, others, _appraise(view, [move, *others], rng, SECOND_LOOK), rng)


def judge(view: peppa.View, move: peppa.Move) -> Judgement:
    """The judgement on a move. Chance is seeded from the view, so that the same decision always gets the same one.

    A move that looks costly at a glance is measured again on fresh worlds, because the best of several noisy results
    always looks better than it is.
    """
    move, rng = _sorted(view, move), random.Random(repr(view))
    if not matters(view):
        expected = _appraise(view, [move], rng, GLANCE // 4).prospects[move].score
        return Judgement(move, without_a_choice(view, move), 0.0, expected, Grade.FORCED)
    others = obvious_others(view, move)
    appraisal, scale = _appraise(view, [move, *others], rng, GLANCE), _scale(view)
    suspect = appraisal.prospects[move].cost >= max(LEAST_COST * scale, appraisal.prospects[move].error)
    if suspect:
        appraisal = _appraise(view, [move, *others], rng, SECOND_LOOK)
    made, best = appraisal.prospects[move], appraisal.best
    if _alike(view, move, best):
        return Judgement(move, _explained(view, move, others, appraisal, rng), 0.0, made.score, Grade.BEST)
    grade = grade_of(made.cost, view.rules) if suspect and made.cost >= CLEAR * made.error else Grade.GOOD
    loss = max(0.0, made.cost - made.error) / scale
    return Judgement(move, _explained(view, best, [move], appraisal, rng), loss, made.score, grade)


def review(decisions: Sequence[tuple[peppa.View, peppa.Move]], rng: random.Random) -> list[Lapse]:
    """Up to three of one seat's decisions that clearly cost points, the costliest first. `rng` is left unused."""

    def at_a_glance(decision: tuple[peppa.View, peppa.Move]) -> float:
        view, move = decision[0], _sorted(*decision)
        return _appraise(view, [move], random.Random(repr(view)), GLANCE).prospects[move].cost

    suspects = sorted((each for each in decisions if matters(each[0])), key=at_a_glance, reverse=True)[:SUSPECTS]
    lapses = [
        Lapse(view, move, judgement.hint.move, judgement.hint.costs[judgement.move], judgement.hint.why)
        for view, move in suspects
        if (judgement := judge(view, move)).grade.is_lapse
    ]
    return sorted(lapses, key=lambda lapse: -lapse.cost)[:MOST_LAPSES]


def _explained(
    view: peppa.View, move: peppa.Move, others: Sequence[peppa.Move], appraisal: Appraisal, rng: random.Random
) -> Hint:
    floor = appraisal.prospects[move].cost
    costs = {each: max(0.0, prospect.cost - floor) for each, prospect in appraisal.prospects.items()}
    cappotto = _cappotto_chance(view, move, rng)
    other, why = contrast(view, move, {other: costs[other] for other in others}, cappotto)
    return Hint(move, why, other, {move: 0.0} | costs)


def _cappotto_chance(view: peppa.View, move: peppa.Move, rng: random.Random) -> float:
    """A quick look to the end of the deal, and a longer one if that is promising."""
    if not set(Knowledge(view).scorers) <= {view.seat}:
        return 0.0
    position = EncodedView(view)
    for work in (GLANCE // 6, GLANCE):
        search = Search(position, 1, work, players.generator(rng), to_the_end=True)
        trial = search.try_out(position.from_move(move)[None])
        if (chance := float(trial.cappotto[0] @ trial.weights / trial.weights.sum())) < stakes.CAPPOTTO_HOPE / 2:
            break
    return chance


def _appraise(view: peppa.View, moves: Sequence[peppa.Move], rng: random.Random, work: int) -> Appraisal:
    """The search's figures, except that a move which the guard bars is never best, and always costs a lapse."""
    appraisal = appraise(view, rng, work, passes=[move for move in moves if isinstance(move, peppa.Pass)])
    found, least = appraisal.prospects, LEAST_COST * _scale(view)
    sound = [move for move in found if _is_sound(view, move)] or list(found)
    floor = found[sound[0]].cost
    prospects = {move: replace(found[move], cost=found[move].cost - floor) for move in sound}
    for move in [move for move in found if move not in sound]:
        prospects[move] = replace(found[move], cost=max(least, found[move].cost - floor), error=0.0)
    return replace(appraisal, prospects=prospects)


def _is_sound(view: peppa.View, move: peppa.Move) -> bool:
    return keeps_its_guards(view, move.cards) if isinstance(move, peppa.Pass) else move.card in _safe_cards(view)


@lru_cache(maxsize=1)
def _safe_cards(view: peppa.View) -> Cards:
    return safe_cards(view, thorough=True)


def _alike(view: peppa.View, move: peppa.Move, other: peppa.Move) -> bool:
    knows = Knowledge(view)
    return all(play_alike(knows, *pair) for pair in zip(cards_of(move), cards_of(other), strict=True))


def _sorted(view: peppa.View, move: peppa.Move) -> peppa.Move:
    return peppa.Pass(move.seat, view.rules.sort(move.cards)) if isinstance(move, peppa.Pass) else move


def _scale(view: peppa.View) -> float:
    return sum(view.rules.penalties.values()) / 26
