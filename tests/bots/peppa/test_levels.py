import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.bots import LEVELS
from game.bots.peppa import choose
from game.bots.peppa.search import players
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.network import WEIGHTS
from game.rules import peppa
from game.rules.cards import card, cards
from game.table.peppa.table import PeppaTable

ABOVE_EASY = LEVELS[1:]


def reshuffled(state, seat, rng):
    """The same state for this seat, with the other hands dealt again."""
    hidden = [each for other, hand in enumerate(state.hands) if other != seat for each in hand]
    rng.shuffle(hidden)
    hands = [hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(state.hands)]
    return replace(state, hands=tuple(hands))


def moves_swayed_by_hidden_cards(tables, level, rng):
    """The table is asked, since it holds every hand: a player that is handed only a view has nothing to peek at."""
    swayed = 0
    history = [state for state, _ in tables.play_out(tables.dealt(peppa.Options(), rng), "random", rng)]
    with_a_choice = [state for state in history[4:] if len(peppa.moves(state)) > 2]
    for state in (history[0], *with_a_choice[:6]):
        other = reshuffled(state, state.turn, rng)
        assert other.hands != state.hands
        swayed += PeppaTable.suggest(state, level, 1) != PeppaTable.suggest(other, level, 1)
    return swayed


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_after_any_play_by_the_others(tables, preset, level, rng, quick_search):
    scores = (80, 95, 70, 99) if rng.random() < 0.5 else None
    history = list(tables.play_out(tables.dealt(tables.any_options(preset, rng), rng, scores), "random", rng))
    for state, _ in history[:: 19 if level in ("hard", "expert") else 3]:
        move = choose(peppa.view(state, state.turn), level, rng)
        assert move.seat == state.turn
        assert peppa.apply(state, pickle.loads(pickle.dumps(move))) != state


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_moves_legally_at_any_table(tables, seats, level, rng, quick_search):
    scores = tuple(rng.randrange(60, 100) for _ in range(seats)) if seats % 2 else None
    dealt = tables.dealt(tables.any_house_rules(seats, rng), rng, scores, seats)
    for state, _ in list(tables.play_out(dealt, "random", rng))[::23]:
        assert peppa.apply(state, choose(peppa.view(state, state.turn), level, rng)) != state


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_never_change_a_move(tables, level, rng, quick_search):
    assert moves_swayed_by_hidden_cards(tables, level, rng) == 0


def test_a_player_that_peeked_would_be_found_out(tables, rng, monkeypatch):
    honest = peppa.view

    def leaky(state, seat):
        return replace(honest(state, seat), received=state.hands[seat - 1])

    def cheat(view, level, rng):
        return choose(view, "easy", random.Random(str(view.received)))

    monkeypatch.setattr("game.rules.peppa.view", leaky)
    monkeypatch.setattr("game.bots.peppa.choose", cheat)
    assert moves_swayed_by_hidden_cards(tables, "easy", rng) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_the_order_of_a_hand_never_changes_a_move(tables, level, rng, quick_search):
    for state, _ in list(tables.play_out(tables.dealt(peppa.Options(), rng), "random", rng))[::25]:
        view = peppa.view(state, state.turn)
        other = replace(view, hand=view.hand[::-1])
        assert choose(view, level, random.Random(1)) == choose(other, level, random.Random(1))


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_ducks_under_the_peppa(peppa_on_the_table, level, rng):
    assert choose(peppa_on_the_table, level, rng).card == card("4D")


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_gives_the_peppa_to_the_ace(tables, level, rng):
    hands = (
        "2C 3C 4C AC AS 2S JD QD 4D KH 3H 4H 5H",
        "5C 6C 7C 3S 4S TS 5D 6D KD 6H 7H 8H AH",
        "8C 9C TC 6S 7S JS KS 8D AD TD TH JH QH",
        "JC QC KC QS 9S 5S 8S 2D 3D 7D 9D 2H 9H",
    )
    view = tables.written(hands, "2C 5C 8C KC  QC AC 6C 9C  AS 3S 6S")
    assert choose(view, level, rng).card == card("QS")


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_takes_a_heart_to_stop_a_cappotto(tables, level, rng):
    hands = (
        "2C AC KC QC JC TC 9C 8C 7C 6C AD AS KH",
        "3C 2D 3D 4D 5D 2S 3S 4S QS 3H 4H 5H 6H",
        "4C 6D 7D 8D 9D 5S 6S 7S 8S 7H 8H 9H TH",
        "5C TD JD QD KD 9S TS JS KS 2H JH QH AH",
    )
    # Seat 0 has the Peppa, eight hearts, and after this trick nothing but the last clubs.
    plays = "2C 3C 4C 5C  9S AS QS 5S  AC 6H TH QH  KC 5H 9H JH  QC 4H 8H KS  AD 2D 6D TD  KH 3H 7H"
    assert choose(tables.written(hands, plays), level, rng).card == card("AH")


def test_medium_passes_an_unguarded_peppa_and_keeps_low_spades(rng):
    view = peppa.view(peppa.start(peppa.Options(), 4), 0)
    view = replace(view, phase="pass", deal_number=0, hand=cards("2C 5C 9C 3D 4D 8D 2H 6H 7H 3S 4S QS AS"))
    passed = set(choose(view, "medium", rng).cards)
    assert set(cards("QS AS")) <= passed
    assert not set(cards("3S 4S")) & passed


@pytest.mark.parametrize(("stronger", "weaker", "deals"), [("medium", "easy", 20), ("hard", "easy", 8)])
def test_the_stronger_level_scores_better(tables, stronger, weaker, deals, rng):
    lead = 0
    for _ in range(deals):
        dealt = tables.dealt(peppa.Options(), rng)
        for side in (0, 1):
            state = dealt
            while state.turn is not None:
                level = stronger if state.turn % 2 == side else weaker
                state = peppa.apply(state, choose(peppa.view(state, state.turn), level, rng))
            lead += sum(state.scores[1 - side :: 2]) - sum(state.scores[side::2])
    assert lead > 0


def test_hard_follows_its_habit_unless_the_policy_objects(tables, rng):
    kinds = Counter()
    for _ in range(3):
        for state, move in tables.play_out(tables.dealt(peppa.Options(passing="none"), rng), "hard", rng):
            view = peppa.view(state, state.turn)
            position = EncodedView(view)
            moves, liking = players.candidates(position)
            doubt = {position.to_move(cards): -score for cards, score in zip(moves, liking, strict=True)}
            habit = choose(view, "medium", rng)
            assert doubt[move] < players.HABIT
            kinds["errs by habit"] += move == habit and doubt[move] > 1
            kinds["knows better"] += move != habit and doubt[move] == 0
    assert min(kinds.values()) > 3


def test_an_unknown_level_is_refused(peppa_on_the_table, rng):
    with pytest.raises(ValueError, match="wizard"):
        choose(peppa_on_the_table, "wizard", rng)


def test_the_light_levels_and_the_advice_do_not_load_numpy():
    program = """
import random, sys
from game.bots.peppa import advice, choose
from game.rules import peppa
options = peppa.Options()
state = peppa.apply(peppa.start(options, 4), peppa.deal_from(options.rules.deck, 0, seats=4))
while state.turn is not None:
    level = ("easy", "medium")[state.turn % 2]
    state = peppa.apply(state, choose(peppa.view(state, state.turn), level, random.Random(1)))
print("numpy" in sys.modules)
"""
    root = Path(game.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).strip() == "False"


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 3_000_000
