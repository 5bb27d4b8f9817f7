"""Reasons that outweigh a few points: the match, a cappotto, a bonus."""

from game.bots.peppa.advice.answers import Facts
from game.bots.peppa.advice.grounds.dilemma import Dilemma
from game.rules.cards import Card
from game.rules.peppa.scoring import Scores, match_winners, new_totals, points_taken

CAPPOTTO_CHANCE = 0.3  # from which one is the first thing to speak of
CAPPOTTO_HOPE = 0.1  # from which it is the last
THREAT = 0.2  # the share of all penalties from which their only taker is a threat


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


def try_cappotto(choice: Dilemma) -> Facts | None:
    if choice.cappotto >= CAPPOTTO_CHANCE and set(choice.knows.scorers) <= {choice.view.seat}:
        return {"tenths": min(9, round(10 * choice.cappotto))}
    return None


def hope_for_cappotto(choice: Dilemma) -> Facts | None:
    if choice.cappotto >= CAPPOTTO_HOPE and set(choice.knows.scorers) <= {choice.view.seat}:
        return {"count": min(9, round(10 * choice.cappotto))}
    return None


def _threat(choice: Dilemma, share: float = THREAT) -> Facts | None:
    knows = choice.knows
    if len(knows.scorers) != 1 or (seat := knows.scorers[0]) == choice.view.seat:
        return None
    foiled = knows.pot and knows.taker != seat and seat not in knows.still_to_play
    points = knows.penalties[seat]
    return {"seat": seat, "points": points} if share * knows.total <= points < knows.total and not foiled else None


def stop_cappotto(choice: Dilemma) -> Facts | None:
    stops = choice.knows.stops_cappotto
    return _threat(choice) if stops(choice.card) and not stops(choice.other) else None


def keep_stopper(choice: Dilemma) -> Facts | None:
    if choice.height(choice.other) > max(0.5, choice.height(choice.card)) and not choice.takes(choice.card):
        return _threat(choice, 0.6)
    return None


def starve_cappotto(choice: Dilemma) -> Facts | None:
    penalties, threat = choice.rules.penalties, _threat(choice, 0.5)
    if threat and threat["seat"] == choice.knows.taker and not choice.takes(choice.other):
        return threat if choice.other in penalties and choice.card not in penalties else None
    return None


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
    gain = choice.rules.trick_value - choice.rules.cost((*choice.view.trick.cards, choice.card))
    if gain > 0 and choice.wins(choice.card) and not choice.wins(choice.other):
        return {"points": choice.rules.trick_value}
    return None


def keep_winner(choice: Dilemma) -> Facts | None:
    other = choice.other
    higher = choice.height(other) > max(0.5, choice.height(choice.card))
    if choice.rules.trick_value and higher and other not in choice.rules.penalties:
        return {"points": choice.rules.trick_value, **choice.ranking(other)}
    return None
