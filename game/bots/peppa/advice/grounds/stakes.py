"""Facts about more than a few points: the match, a cappotto, a bonus."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma
from game.rules.cards import Card
from game.rules.peppa.scoring import Scores, match_winners, new_totals, points_taken

CAPPOTTO_CHANCE = 0.3  # from which one is within reach, and not just a hope


def keep_match_open(choice: Dilemma) -> Facts | None:
    (_, winners), (totals, otherwise) = _outcome(choice, choice.card), _outcome(choice, choice.other)
    if not winners and otherwise and choice.view.seat not in otherwise and not choice.takes(choice.other):
        return _push(choice, totals)
    return None


def end_match(choice: Dilemma) -> Facts | None:
    (totals, winners), (_, otherwise) = _outcome(choice, choice.card), _outcome(choice, choice.other)
    if choice.view.seat in winners and not otherwise and not choice.takes(choice.card):
        return _push(choice, totals)
    return None


def _outcome(choice: Dilemma, card: Card) -> tuple[Scores, tuple[int, ...]]:
    """The totals and the winners, were this card the last of the deal to change anything."""
    view = choice.view
    tricks = (*view.tricks, view.trick._replace(cards=(*view.trick.cards, card)))
    totals = new_totals(view.options, view.scores, points_taken(view.rules, tricks))
    return totals, () if view.rules.high_wins else match_winners(view.options, totals, view.deal_number + 1)


def _push(choice: Dilemma, totals: Scores) -> Facts | None:
    taker = choice.knows.taker
    if taker is None or totals[taker] < choice.view.options.target:
        return None
    return {"seat": taker, "total": totals[taker]}


def hit_leader(choice: Dilemma) -> Facts | None:
    """Far from the end, the match counts only in who gets the points."""
    return None if choice.duel.better.figures["match"] or choice.duel.worse.figures["match"] else {}


def estimate(choice: Dilemma) -> Facts:
    """How often the cause came about in the trials after each move, in 100; or how many hearts or tricks it took."""
    better, worse = (odds.figures[choice.cause] for odds in (choice.duel.better, choice.duel.worse))
    counted = choice.cause in ("hearts", "tricks")
    figure, other = (round(each, 1) if counted else round(100 * each) for each in (better, worse))
    unwanted = choice.cause in ("peppa", "hearts", "cappotto_against")
    return {"figure": figure, "other_figure": other} if (figure < other if unwanted else figure > other) else {}


def try_cappotto(choice: Dilemma) -> Facts | None:
    return (estimate(choice) or None) if choice.duel.better.figures["cappotto_for"] >= CAPPOTTO_CHANCE else None


def hope_for_cappotto(choice: Dilemma) -> Facts | None:
    return estimate(choice) or None


def _threat(choice: Dilemma) -> Facts | None:
    knows, seat = choice.knows, choice.duel.rival
    return {"seat": seat, "count": knows.penalties[seat]} if knows.scorers == [seat] else None


def stop_cappotto(choice: Dilemma) -> Facts | None:
    stops = choice.knows.stops_cappotto
    return _threat(choice) if stops(choice.card) and not stops(choice.other) else None


def overtake(choice: Dilemma) -> Facts | None:
    seat = choice.duel.rival
    beats = choice.knows.taker == seat and choice.takes(choice.card) and not choice.takes(choice.other)
    return {"seat": seat} if beats else None


def starve_cappotto(choice: Dilemma) -> Facts | None:
    penalties, seat = choice.rules.penalties, choice.duel.rival
    feeds = choice.other in penalties and choice.card not in penalties and not choice.takes(choice.other)
    return {"seat": seat} if feeds and seat == choice.knows.taker else None


def keep_stopper(choice: Dilemma) -> Facts | None:
    return choice.higher(choice.other, choice.card) if choice.height(choice.other) >= 0.5 else None


def take_jack(choice: Dilemma) -> Facts | None:
    jack = choice.rules.jack

    def gets(card: Card) -> bool:
        return choice.wins(card) if card == jack else jack in choice.view.trick.cards and choice.takes(card)

    return _jack(choice) if gets(choice.card) and not gets(choice.other) else None


def keep_jack(choice: Dilemma) -> Facts | None:
    return _jack(choice) if choice.other == choice.rules.jack and not choice.wins(choice.other) else None


def keep_jack_catcher(choice: Dilemma) -> Facts | None:
    jack, knows = choice.rules.jack, choice.knows
    if jack and jack in knows.unseen[jack.suit] and knows.outranks(choice.other, jack):
        return None if knows.outranks(choice.card, jack) else _jack(choice)
    return None


def _jack(choice: Dilemma) -> Facts:
    return {"points": -choice.rules.jack_value}


def stay_trickless(choice: Dilemma) -> Facts | None:
    view = choice.view
    trickless = view.rules.no_trick_value and all(trick.taker(view.rules) != view.seat for trick in view.tricks)
    if trickless and choice.takes(choice.other) and not choice.takes(choice.card):
        return {"points": -view.rules.no_trick_value}
    return None


def win_trick(choice: Dilemma) -> Facts | None:
    if choice.wins(choice.card) and not choice.wins(choice.other):
        return {"points": choice.rules.trick_value}
    return None


def keep_winner(choice: Dilemma) -> Facts | None:
    return choice.higher(choice.other, choice.card)
