"""A record in a program's hands: it refuses at once what could not be read back, and it can be copied."""

import pickle
from copy import copy, deepcopy

import pytest

from game import catalogue
from game.record import GAMES, RecordError, Seat, parse_record
from game.rules.errors import IllegalMove, TooLate
from tests.positions import play_on, random_game, seats

every_way_to_copy = pytest.mark.parametrize(
    "copied", [copy, deepcopy, lambda value: pickle.loads(pickle.dumps(value))], ids=["copy", "deepcopy", "pickle"]
)


@pytest.mark.parametrize(
    ("option", "value"), [("target", 2000), ("passing", "left"), ("first_trick_points", 1), ("jokers", 2)]
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(RecordError, match=option):
        catalogue.peppa().new_record(seats(*["human"] * 4), **{option: value})


@pytest.mark.parametrize("player", ["Easy", "wizard"])
def test_a_player_must_be_spelt_as_a_file_would_have_it(player):
    with pytest.raises(RecordError, match=player):
        Seat("a", player)


@pytest.mark.parametrize(("game", "other"), [(game, other) for game in GAMES for other in GAMES if game != other])
@pytest.mark.parametrize("length", [0, 1], ids=["a deal", "a move"])
def test_another_games_entry_is_refused_and_changes_nothing(game, other, length):
    record = random_game(game, seed=0, length=length)
    before = record.text(), record.state
    with pytest.raises(IllegalMove, match="not_in_this_game"):
        record.add(random_game(other, seed=0, length=2).log[length])
    assert (record.text(), record.state) == before


@every_way_to_copy
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_plays_on_by_itself(game, copied):
    record = random_game(game, seed=0, length=4)
    text, twin = record.text(), copied(record)
    assert (twin.text(), twin.state) == (text, record.state)
    play_on(twin, seed=1, length=8)
    assert (record.text(), len(twin.log)) == (text, 8)
    assert parse_record(twin.text().encode()).state == twin.state


@every_way_to_copy
@pytest.mark.parametrize(
    "error",
    [RecordError("missing", key="log"), IllegalMove("not_your_turn", seat=1, turn=0), TooLate("too_late")],
    ids=repr,
)
def test_an_error_survives_copying(error, copied):
    twin = copied(error)
    assert (type(twin), twin.reason, twin.facts, str(twin)) == (type(error), error.reason, error.facts, str(error))
