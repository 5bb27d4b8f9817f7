"""What the finished deals of a match came to."""

from collections import Counter
from typing import NamedTuple

from game.record import Record
from game.rules.cards import Cards
from game.rules.peppa import Play, State
from game.rules.peppa_scoring import Scores, cappotto_maker, deal_scores


class Row(NamedTuple):
    """A finished deal on the score sheet."""

    points: Scores
    cappotto: int | None
    peppa_taker: int


def finished_deals(record: Record[State]) -> list[tuple[Scores, State]]:
    """The totals before each deal, and the position at its end."""
    history = record.history()
    return [
        (before.scores, after) for before, entry, after in history if isinstance(entry, Play) and after.turn is None
    ]


def score_sheet(record: Record[State]) -> list[Row]:
    preset = record.state.rules
    return [
        Row(
            deal_scores(preset, end.tricks),
            cappotto_maker(preset, end.tricks),
            next(trick.taker(preset) for trick in end.tricks if preset.peppa in trick.cards),
        )
        for _, end in finished_deals(record)
    ]


def tallies_of(record: Record[State]) -> list[Counter[str]]:
    tallies: list[Counter[str]] = [Counter() for _ in record.seats]
    # Points are compared between matches, so only those where they are penalties count.
    comparable = not record.state.rules.high_wins
    for row in score_sheet(record):
        tallies[row.peppa_taker]["peppas"] += 1
        if row.cappotto is not None:
            tallies[row.cappotto]["cappotti"] += 1
        if comparable:
            for tally, points in zip(tallies, row.points, strict=True):
                tally.update(deals=1, points=points)
    return tallies


def hands_played(state: State) -> list[Cards]:
    """What each seat held after the pass, in a deal that is over."""
    plays = [play for trick in state.tricks for play in trick.plays()]
    return [state.rules.sort(card for player, card in plays if player == seat) for seat in range(state.seats)]
