"""The coach's answers as `inspect --advise` and `--review` print them."""

from game.record import Record
from game.record.notation.peppa import write
from game.rules import Entry
from game.rules import peppa as rules
from game.rules.errors import IllegalMove
from game.table.peppa.reckoning import reckon
from game.table.peppa.sheet import finished_deals
from game.table.table import chance_for


def advise(state: rules.State, seed: int, instead: Entry | None = None) -> dict[str, object] | None:
    """Raises `IllegalMove` unless `instead` is a move that the seat in turn can make."""
    if instead is not None:
        _check(state, instead)
    if state.turn is None:
        return None
    from game.bots.peppa import coach  # NumPy is loaded only when advice is asked for
    from game.bots.peppa.advice.wording import hint_in_words

    view = rules.view(state, state.turn)
    hint = coach.hint(view, chance_for(view, seed))
    if isinstance(instead, rules.Move):
        hint = coach.compare(view, hint, instead)
    costs = {move: round(cost, 2) for move, cost in hint.costs.items()}
    causes = {cause: round(points, 2) + 0.0 for cause, points in hint.causes.items()}  # never -0.0
    if hint.other:  # so that they still add up when rounded
        largest = next(iter(causes))
        causes[largest] = round(causes[largest] + costs[hint.other] - sum(causes.values()), 2) + 0.0
    return {
        "move": write(hint.move),
        "reason": hint.why.reason,
        "text": hint_in_words(hint),
        "other": hint.other and write(hint.other),
        "costs": {write(move): cost for move, cost in costs.items()},
        "causes": causes,
    }


def _check(state: rules.State, move: Entry) -> None:
    assert isinstance(move, rules.Move)
    rules.apply(state, move)
    if move.seat != state.turn:  # the rules let seats pass in any order
        raise IllegalMove("not_your_turn", seat=move.seat, turn=state.turn)


def review(record: Record[rules.State]) -> list[dict[str, float]] | None:
    """Each seat's luck and skill in the last complete deal."""
    if not finished_deals(record):
        return None
    reckonings = (reckon(record, seat).reckoning for seat in range(len(record.seats)))
    return [{"par": each.par, "lost": each.lost} for each in reckonings]
