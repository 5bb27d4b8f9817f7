"""OpenSpiel's ISMCTSBot as a Peppa player: 1,000 simulations, random rollouts, OpenSpiel's default rules."""

import pyspiel

from game.rules import peppa
from game.rules.cards import card
from game.rules.peppa.presets import seats_away

SIMULATIONS = 1000
EXPLORATION = 2.0  # the default of OpenSpiel's MCTS example


def action(each):
    return 4 * (each.rank - 2) + "CDHS".index(each.suit)


class Ismcts:
    """The bot resamples the hidden hands, so it does not see them. It crashes when asked to pass, so another does."""

    def __init__(self, seed, passer):
        self.passer = passer
        self.bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), EXPLORATION, SIMULATIONS)

    def __call__(self, record):
        if record.state.phase == "pass":
            return self.passer(record)
        state = _in_open_spiel(record)
        assert state.current_player() == record.state.turn
        return peppa.Play(record.state.turn, card(state.action_to_string(self.bot.step(state))))


def _in_open_spiel(record):
    """The latest deal of the record."""
    begins = max(place for place, entry in enumerate(record.log) if isinstance(entry, peppa.Deal))
    deal, *moves = record.log[begins:]
    cards = [each for one_each in zip(*deal.hands, strict=True) for each in one_each]
    cards += [each for move in moves for each in (move.cards if isinstance(move, peppa.Pass) else [move.card])]
    state = pyspiel.load_game("hearts").new_initial_state()
    state.apply_action(seats_away(record.state.direction, 4))
    for each in cards:
        state.apply_action(action(each))
    return state
