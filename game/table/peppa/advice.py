"""The coach's answers as `inspect --advise` and `--review` print them."""

from game.record import Record
from game.record.notation.peppa import write
from game.rules import peppa as rules
from game.table.peppa.sheet import finished_deals
from game.table.table import chance_for


def advise(state: rules.State, seed: int) -> dict[str, object] | None:
    if state.turn is None:
        return None
    from game.bots.peppa import coach  # NumPy is loaded only when advice is asked for
    from game.bots.peppa.advice.wording import hint_in_words

    view = rules.view(state, state.turn)
    hint = coach.hint(view, chance_for(view, seed))
    return {
        "move": write(hint.move),
        "reason": hint.why.reason,
        "text": hint_in_words(hint),
        "other": hint.other and write(hint.other),
        "costs": {write(move): round(cost, 2) for move, cost in hint.costs.items()},
    }


def review(record: Record[rules.State]) -> list[dict[str, float]] | None:
    """Each seat's luck and skill in the last complete deal."""
    if not (deals := finished_deals(record)):
        return None
    from game.bots.peppa import coach

    steps = list(record.history())[deals[-1].dealt_at : deals[-1].ended_at]
    dealt, lost = steps[0][0], [0.0] * len(record.seats)
    for before, move, _ in steps:
        assert isinstance(move, rules.Move)
        lost[move.seat] += coach.weigh(rules.view(before, move.seat), move).points
    return [
        {"par": round(coach.par(rules.view(dealt, seat)), 1), "lost": round(max(0.0, points), 1)}
        for seat, points in enumerate(lost)
    ]
