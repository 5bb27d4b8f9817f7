import random

import pytest

from game.bots.peppa import choose
from game.rules import peppa
from game.rules.cards import card, cards
from game.rules.peppa.presets import PASSING, PRESETS, choices_for


class Tables:
    """Positions for the tests: random ones, and ones written out."""

    @staticmethod
    def any_options(preset, rng):
        return peppa.choose_options(
            preset=preset,
            passing=rng.choice(list(PASSING)),
            pass_count=rng.randint(1, 4),
            first_trick_points=rng.random() < 0.5,
            queen_breaks_hearts=rng.random() < 0.5,
        )

    @staticmethod
    def any_house_rules(seats, rng):
        allowed = choices_for("tencia", seats)
        return peppa.choose_options(
            **{name: rng.choice(allowed[name]) for name in allowed if name != "target"} | {"preset": "tencia"}
        )

    @staticmethod
    def dealt(options, rng, scores=None, seats=4):
        deck = options.rules_for(seats).deck
        deal = peppa.deal_from(tuple(rng.sample(deck, len(deck))), rng.randrange(seats), seats=seats)
        return peppa.apply(peppa.start(options, seats), peppa.Deal(deal.dealer, deal.hands, scores))

    @staticmethod
    def play_out(state, level, rng):
        """Every state of the deal with the move then made. Level `random` makes any legal move."""
        while state.turn is not None:
            view = peppa.view(state, state.turn)
            if level != "random":
                move = choose(view, level, rng)
            elif state.phase == "pass":
                move = peppa.Pass(view.seat, tuple(rng.sample(view.hand, view.options.pass_count)))
            else:
                move = rng.choice(peppa.moves(state))
            yield state, move
            state = peppa.apply(state, move)

    @staticmethod
    def written(hands, plays, scores=None, **options):
        """The view of the seat in turn after these plays, with no pass."""
        state = peppa.start(peppa.choose_options(passing="none", **options), 4)
        state = peppa.apply(state, peppa.Deal(3, tuple(map(cards, hands)), scores))
        for code in plays.split():
            state = peppa.apply(state, peppa.Play(state.turn, card(code)))
        return peppa.view(state, state.turn)


@pytest.fixture
def tables():
    return Tables


@pytest.fixture(params=PRESETS)
def preset(request):
    return request.param


@pytest.fixture(params=peppa.TABLE_SIZES)
def seats(request):
    return request.param


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@pytest.fixture
def quick_search(monkeypatch):
    """The same search on fewer worlds, for tests that do not depend on its strength."""
    monkeypatch.setattr("game.bots.peppa.search.players.WORK", 300)
    monkeypatch.setattr("game.bots.peppa.guard.blunders.THOROUGH_WORK", 1000)
    monkeypatch.setattr("game.bots.peppa.guard.blunders.ALARMED_WORK", 1000)
    monkeypatch.setattr("game.bots.peppa.search.worlds.DRAFTS", 100)
    monkeypatch.setattr("game.bots.peppa.coach.GLANCE", 200)
    monkeypatch.setattr("game.bots.peppa.coach.SECOND_LOOK", 400)
    monkeypatch.setattr("game.bots.peppa.coach.HINT_LOOK", 300)
    monkeypatch.setattr("game.bots.peppa.coach.DUEL", 400)
    monkeypatch.setattr("game.bots.peppa.coach.PAR_DEALS", 40)


@pytest.fixture
def peppa_on_the_table():
    """Trick TD QS 3D, and the last player holds QD and 4D. Two players have hearts, so there is no cappotto."""
    hands = (
        "2C 3C 4C KC 5C 6C 2D 3D 5D 2S 3S 2H 3H",
        "7C 8C QD 4D 4S 5S 6S 7S 4H 5H 6H 7H 8H",
        "9C AC TC JC QC TD 6D 7D 8D 9D JD KD AD",
        "QS 8S 9S TS JS KS AS 9H TH JH QH KH AH",
    )
    return Tables.written(hands, "2C 7C 9C AH  TC KH KC 8C  3C 8H AC QH  TD QS 3D")
