"""Plays two moves to the end of the deal in the same worlds, and splits their difference by what went wrong."""

import random

import numpy as np

from game.bots.peppa.causes import Cause, Duel, Example, Odds
from game.bots.peppa.search.bits import Array
from game.bots.peppa.search.encoding import EncodedView, faces
from game.bots.peppa.search.house import HEARTS, JACK
from game.bots.peppa.search.players import generator
from game.bots.peppa.search.trials import Search, Trial
from game.bots.peppa.standing import rivalry
from game.rules import peppa

BETTER, WORSE = 0, 1


def duel(
    view: peppa.View, better: peppa.Move, worse: peppa.Move, cost: float | None, rng: random.Random, work: int
) -> Duel:
    """The causes add up to `cost`, if that has been measured already, and otherwise to what this trial finds."""
    position = EncodedView(view)
    moves = np.array([position.from_move(better), position.from_move(worse)])
    search = Search(position, 2, work, generator(rng), to_the_end=True)
    trial = search.try_out(moves)
    behind = search.behind(trial, BETTER)[WORSE]
    taken = _taken(position, trial)
    parts = _parts(position, trial, taken, behind)
    causes = _adding_up(trial, parts, cost)
    cause = next(iter(causes))
    now = trial.mean(np.diff(taken[cause][0], axis=0)[0]) if cause in taken else 0
    in_all = trial.mean(np.diff(taken[cause].sum(axis=0), axis=0)[0]) if cause in taken else 0
    return Duel(
        causes,
        at_once=not position.passing and bool(now > max(0, in_all / 2)),
        rival=_rival(position, trial, cause),
        better=_odds(position, trial, taken, BETTER, np.setdiff1d(moves[WORSE], moves[BETTER])),
        worse=_odds(position, trial, taken, WORSE, np.setdiff1d(moves[BETTER], moves[WORSE])),
        example=_example(position, trial, parts[cause], behind),
    )


def _taken(position: EncodedView, trial: Trial) -> dict[Cause, Array]:
    """What each trick costs this seat [trick, move, world], for each thing that scores under these rules."""
    house, cards, mine = position.house, trial.cards, trial.leaders[1:] == position.seat
    costs = np.array(house.card_costs)[cards]
    taken: dict[Cause, Array] = {
        "peppa": (costs * (cards == house.queen)).sum(axis=1) * mine,
        "hearts": (costs * (cards // 13 == HEARTS)).sum(axis=1) * mine,
    }
    if house.trick_cost:
        taken["tricks"] = house.trick_cost * mine
    if house.jack_cost:
        taken["jack"] = house.jack_cost * (cards == JACK).any(axis=1) * mine
    return taken


def _parts(position: EncodedView, trial: Trial, taken: dict[Cause, Array], behind: Array) -> dict[Cause, Array]:
    """The difference in each world, by cause. A cappotto after either move is the cause of all that it replaces."""
    seats = position.house.seats
    own, any_cappotto = (trial.maker == position.seat).any(axis=0), (trial.maker >= 0).any(axis=0)
    # A point that this seat takes is also one that an opponent is spared.
    parts = {
        cause: np.diff(costs.sum(axis=0), axis=0)[0] * seats / (seats - 1) * (~any_cappotto | (cause == "jack"))
        for cause, costs in taken.items()
    }
    points = trial.points[BETTER] - trial.points[WORSE]
    rest = points - sum(parts.values())
    # Suffering a cappotto can be the lesser evil. Then what went wrong is what the other move took.
    lesser = ~own & (np.diff(1 * (trial.maker >= 0), axis=0)[0] * rest < 0)
    queen, hearts = (np.where(rest > 0, *taken[cause].sum(axis=0)[::-1]) for cause in ("peppa", "hearts"))
    parts["peppa"] += (hers := rest * lesser * queen / np.maximum(1, queen + hearts))
    parts["hearts"] += rest * lesser - hers
    rest = rest * ~lesser
    parts |= {"cappotto_against": rest * (any_cappotto & ~own), "cappotto_for": rest * own, "match": behind - points}
    if position.house.no_trick_cost:
        parts["no_trick"] = rest * ~any_cappotto
    return parts


def _adding_up(trial: Trial, parts: dict[Cause, Array], cost: float | None) -> dict[Cause, float]:
    """The mean of each part. What their sum lacks of `cost` goes to those that are least sure."""
    table = np.array(list(parts.values()))
    means = trial.mean(table)
    if cost is not None:
        doubt = trial.mean((table - means[:, None]) ** 2)
        shares = doubt if doubt.sum() > 1e-6 else np.abs(means) + 1e-6 * (np.array(list(parts)) == "hearts")
        means += (cost - means.sum()) * shares / shares.sum()
    return dict(sorted(zip(parts, means.tolist(), strict=True), key=lambda part: -part[1]))


def _odds(position: EncodedView, trial: Trial, taken: dict[Cause, Array], move: int, kept: Array) -> Odds:
    seat, view = position.seat, position.view
    cards, mine, maker = trial.cards[:, :, move], trial.leaders[1:, move] == seat, trial.maker[move]
    plain = (trial.maker < 0).all(axis=0)
    penalties = (taken["peppa"] + taken["hearts"])[:, move] * plain
    trickless = all(trick.taker(view.rules) != view.seat for trick in view.tricks)
    results: dict[Cause, Array] = {
        "peppa": (taken["peppa"][:, move].sum(axis=0) > 0) & plain,
        "hearts": ((cards // 13 == HEARTS).sum(axis=1) * mine).sum(axis=0) * plain,
        "cappotto_against": (maker >= 0) & (maker != seat),
        "cappotto_for": maker == seat,
        "match": trial.win[move],
        "tricks": mine.sum(axis=0),
        "jack": ((cards == JACK).any(axis=1) & mine).any(axis=0),
        "no_trick": ~mine.any(axis=0) & trickless,
    }
    return Odds(
        takes_trick=0.0 if position.passing else float(trial.mean(mine[0])),
        caught=float(trial.mean((penalties * np.isin(cards, kept).any(axis=1)).sum(axis=0))),
        figures={cause: float(trial.mean(result)) for cause, result in results.items()},
    )


def _rival(position: EncodedView, trial: Trial, cause: Cause) -> int:
    view = position.view
    if cause != "cappotto_against":
        return int(np.argmax(rivalry(view)))
    makers = [(seat - position.first) % view.seats for seat in range(view.seats)]
    more = [trial.mean(1.0 * (trial.maker[WORSE] == maker) - (trial.maker[BETTER] == maker)) for maker in makers]
    return max((seat for seat in range(view.seats) if seat != view.seat), key=more.__getitem__)


def _example(position: EncodedView, trial: Trial, part: Array, behind: Array) -> Example | None:
    """Of the worlds where this cause is most of what goes wrong, the one whose loss is in the middle."""
    worlds = np.flatnonzero((behind > 1e-3) & (part > behind / 2))
    if not len(worlds):
        return None
    worlds = worlds[np.argsort(behind[worlds], kind="stable")]
    running = trial.weights[worlds].cumsum()
    world, view = worlds[np.searchsorted(running, running[-1] / 2)], position.view
    face = faces(view.options.preset)

    def tricks(move: int) -> tuple[peppa.Trick, ...]:
        played = zip(trial.leaders[:-1, move, world].tolist(), trial.cards[..., move, world].tolist(), strict=True)
        return tuple(
            peppa.Trick(view.seats, (leader + position.first) % view.seats, tuple(face[card] for card in cards))
            for leader, cards in played
        )

    return Example(tricks(BETTER), tricks(WORSE))
