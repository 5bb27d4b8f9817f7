"""The `hard` level: the policy network's first choice, with no search."""

from game.bots.peppa._ranking import BEAM as BEAM
from game.bots.peppa._ranking import ranked_passes as ranked_passes
from game.bots.peppa._ranking import ranked_plays as ranked_plays
from game.bots.peppa.encoding import Position
from game.bots.peppa.scruples import last_defence, sound_cards
from game.rules import peppa


def hard(view: peppa.View) -> peppa.Move:
    position = Position(view)
    if position.passing:
        moves, _ = ranked_passes(position, 1)
    else:
        moves, _ = ranked_plays(position, last_defence(view) or sound_cards(view))
    return position.to_move(moves[0])
