"""The one fact behind a cause: true of the better card, and false of the card that it is set against.

A ground is a function of a `Dilemma` that gives its facts, or None where it does not hold. Its name is the key of its
sentence under `coach.because`, and the `reason` of `inspect --advise`, so it never changes.
"""

from collections.abc import Callable, Iterator

from game.bots.peppa.advice.answers import Facts, Why
from game.bots.peppa.advice.grounds import queen, shape, stakes, tricks
from game.bots.peppa.advice.grounds.dilemma import Dilemma
from game.bots.peppa.causes import Cause, Duel
from game.bots.peppa.knowledge import Knowledge
from game.rules import peppa
from game.rules.cards import Card, Cards

Ground = Callable[[Dilemma], Facts | None]

# Ways to take fewer penalties. The search says which of them is at work, and each has a plan under `coach.tactic`.
TACTICS: dict[str, tuple[Ground, ...]] = {
    "clear": (queen.hold_peppa, queen.avoid_peppa),
    "stay_out": (tricks.duck, tricks.duck_clean),
    "lose_lead": (tricks.avoid_dead_suit, tricks.lose_lead, tricks.stay_low),
    "safe_suit": (tricks.avoid_void, tricks.lead_no_penalty, tricks.lead_long_suit),
    "give_peppa": (queen.give_peppa, queen.pass_peppa, queen.risk_peppa),
    "catcher": (queen.shed_peppa_catcher, queen.spend_catcher),
    "guard": (queen.own_peppa, queen.keep_guard, queen.keep_peppa, queen.keep_low_spade),
    "flush": (queen.drive_out_peppa,),
    "shed": (
        *(tricks.duck_high, tricks.take_clean, tricks.take_high, tricks.first_trick, tricks.take_cheap),
        *(tricks.high_while_safe, shape.shed_high, shape.shed_heart, shape.keep_harmless, shape.keep_sheltered),
    ),
    "unload": (shape.discard_penalty,),
    "void": (shape.make_void, shape.pass_void),
    "exit": (shape.keep_exit,),
    "take_lead": (tricks.take_the_lead,),
    "shorten": (shape.shorten_suit,),
}
STAKES: dict[Cause, tuple[Ground, ...]] = {
    "cappotto_against": (
        *(stakes.stop_cappotto, stakes.overtake, stakes.starve_cappotto),
        *(shape.discard_penalty, stakes.keep_stopper),
    ),
    "cappotto_for": (stakes.try_cappotto, stakes.hope_for_cappotto),
    "match": (stakes.keep_match_open, stakes.end_match, stakes.hit_leader),
    "tricks": (stakes.win_trick, stakes.keep_winner),
    "jack": (stakes.take_jack, stakes.keep_jack, stakes.keep_jack_catcher),
    "no_trick": (stakes.stay_trickless,),
}


def explain(view: peppa.View, move: peppa.Move, other: peppa.Move, duel: Duel) -> Why:
    """Why `move` is better than `other`. Between two passes, it speaks only of the cards that differ."""
    knows, (given, spared) = Knowledge(view), differing(move, other)
    kept = tuple(card for card in knows.hand if card not in cards_of(move))
    pairs = [(card, rival) for card in given for rival in spared]
    for cause, tactic, ground in _grounds(duel, len({card.suit for card in (*given, *spared)}) == 1):
        held = {pair: ground(Dilemma(knows, *pair, kept, cause, duel)) for pair in pairs}
        for (card, rival), facts in held.items():
            # It must tell one card from all those on the other side, or it would be true of the other pass too.
            sides = ([held[card, each] for each in spared], [held[each, rival] for each in given])
            if facts is not None and any(None not in side for side in sides):
                return Why(ground.__name__, card, rival, facts, duel.cause, tactic, _threat(knows, duel))
    figures = stakes.estimate(Dilemma(knows, *pairs[0], kept, duel.cause, duel))
    return Why("estimate", *pairs[0], figures, duel.cause, threat=_threat(knows, duel))


def _grounds(duel: Duel, one_suit: bool) -> Iterator[tuple[Cause, str, Ground]]:
    """The grounds that bear on the leading cause, the likeliest to be at work first."""
    (cause, points), (second, more) = list(duel.causes.items())[:2]
    if cause in STAKES:
        yield from ((cause, "", ground) for ground in STAKES[cause])
    else:
        for tactic in _tactics(duel, points, one_suit):
            yield from ((cause, tactic, ground) for ground in TACTICS[tactic])
    if cause == "match" and second in ("peppa", "hearts") and more > points / 3:
        # A close match only makes the same points dearer.
        yield from ((second, "", ground) for ground in (*TACTICS["clear"], tricks.duck, queen.give_peppa))


def _tactics(duel: Duel, points: float, one_suit: bool) -> list[str]:
    if duel.at_once:
        return ["clear", "stay_out", "lose_lead", "safe_suit"]
    her_own = ["give_peppa", "catcher", "guard", "flush"] if duel.cause == "peppa" else []
    caught = duel.worse.caught - duel.better.caught  # by the very card that the worse move keeps
    if caught > points / 3:
        first = ["shed", "unload", "void", "exit"]
    else:
        first = ["unload", "void", "exit", *(["shed"] if caught > 0 else [])]
    if duel.worse.takes_trick - duel.better.takes_trick > 0.5:  # and so has to lead to the next
        first = ["stay_out", "lose_lead", *first]
    return [*her_own, *first, "stay_out", "lose_lead", "take_lead", "shed" if one_suit else "shorten"]


def _threat(knows: Knowledge, duel: Duel) -> int | None:
    return duel.rival if duel.cause == "cappotto_against" and knows.scorers == [duel.rival] else None


def differing(move: peppa.Move, other: peppa.Move) -> tuple[Cards, Cards]:
    """The cards that only the first gives up, and those that only the second does."""
    ours, theirs = cards_of(move), cards_of(other)
    return tuple(card for card in ours if card not in theirs), tuple(card for card in theirs if card not in ours)


def play_alike(knows: Knowledge, card: Card, other: Card) -> bool:
    """Whether no card that is still in play, and no score, can tell the two apart."""
    rules, low, high = knows.rules, *knows.rules.sort((card, other))
    rivals = (*knows.unseen[card.suit], *([knows.best] if knows.best else []))
    apart = any(knows.outranks(high, rival) and knows.outranks(rival, low) for rival in rivals)
    same_worth = rules.cost([card]) == rules.cost([other]) and (card == other or rules.jack not in (card, other))
    return card.suit == other.suit and same_worth and not apart


def cards_of(move: peppa.Move) -> Cards:
    return move.cards if isinstance(move, peppa.Pass) else (move.card,)
