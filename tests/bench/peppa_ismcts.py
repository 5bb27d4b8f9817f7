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
    """Follows one deal in OpenSpiel's engine. The bot resamples the hidden hands, so it does not see them."""

    def __init__(self, deal, direction, seed):
        self.state = pyspiel.load_game("hearts").new_initial_state()
        self.state.apply_action(seats_away(direction, 4))
        for one_each in zip(*deal.hands, strict=True):
            for each in one_each:
                self.state.apply_action(action(each))
        self.bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), EXPLORATION, SIMULATIONS)

    def follow(self, move):
        assert move.seat == self.state.current_player()
        for each in move.cards if isinstance(move, peppa.Pass) else [move.card]:
            self.state.apply_action(action(each))

    def choose(self, view):
        return peppa.Play(view.seat, card(self.state.action_to_string(self.bot.step(self.state))))
