"""The coach's hint as `inspect --advise` prints it."""

from game.record.notation.peppa import write
from game.rules import peppa as rules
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
