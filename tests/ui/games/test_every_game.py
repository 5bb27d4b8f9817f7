"""What the shared screens need of every game, so that a new one hears of a gap before a player does."""

import pytest

from game.catalogue import CATALOGUE, find_game
from game.locales import say
from game.record import GAMES
from game.ui.games import PRESENTATIONS, presentation_of, rule_choices, screens


def test_the_lists_of_games_agree():
    assert set(GAMES) == set(CATALOGUE) == set(PRESENTATIONS)


@pytest.mark.parametrize("name", GAMES)
def test_each_emblem_is_for_one_of_its_awards(name):
    assert set(presentation_of(name).emblems) <= set(find_game(name).marks.awards)


def is_missing(key):
    try:
        return not say(key, count=1)
    except KeyError:
        return True


@pytest.mark.parametrize("name", GAMES)
def test_it_has_the_sentences_that_shared_screens_ask_for(name):
    game, choices, figures = find_game(name), rule_choices(name), screens(name).figures
    both = ("name", "about")
    keys = [
        *(f"games.{name}.{part}" for part in ("name", "pitch", "alone", "together")),
        *(f"levels.{name}.{level}" for level in game.levels if len(game.levels) > 1),
        *(f"rule_sets.{each}.{part}" for each in choices.rule_sets for part in both),
        *(f"options.{each}.{part}" for each in (*choices.table_options, *choices.house_options) for part in both),
        *(f"tally.{each}" for each in (*figures.columns, *figures.career, *(each.name for each in figures.personal))),
        *(f"charts.{each.name}" for each in figures.charts),
        *(f"awards.{each}.{part}" for each in game.marks.awards for part in ("name", "why")),
    ]
    assert list(filter(is_missing, keys)) == []
