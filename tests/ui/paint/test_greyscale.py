"""What matters can be told without colour."""

from statistics import median

import pygame

from game.rules.cards import card
from game.ui.paint.cards import Looks, Print, dressed
from tests.ui.sitting import game_in_progress


def lightness(surface, rect=None):
    red, green, blue, _ = pygame.transform.average_color(surface, rect or surface.get_rect())
    return 0.3 * red + 0.59 * green + 0.11 * blue


def plates(sitting):
    """The median leaves out what lies on a plate, such as the white key to call with."""
    stage, places = sitting.app.stage, sitting.scene.board.layout.places
    grey = pygame.transform.grayscale(sitting.app.window.surface)
    return [median(pygame.image.tobytes(grey.subsurface(stage.to_rect(place.plate)), "RGB")) for place in places]


def test_the_seat_in_turn_is_far_lighter_than_the_others(sitting):
    for game in ("tivitti", "peppa", "uomo_nero"):
        record = game_in_progress(game, "human human human human", 6)
        lights = plates(sitting.sit(record))
        assert lights.pop(record.state.turn) > 2 * max(lights)


def test_so_is_the_taker_of_a_trick(sitting):
    record = game_in_progress("peppa", "medium medium medium medium", 8)
    sitting.sit(record).until(lambda: sitting.scene.board._taker is not None)
    lights = plates(sitting)
    assert lights.pop(record.state.turn) > 2 * max(lights)


def test_a_selected_card_is_lifted_and_a_barred_one_darker(sitting):
    sitting.sit(game_in_progress("peppa", "human easy easy easy", 1))
    name = next(name for name in sitting.probe["items"] if name.startswith("hand:"))
    before = sitting.scene.board.spots()[0]
    sitting.click(name)
    assert sitting.scene.board.spots()[0].centre[1] < before.centre[1] - 25
    five = Print(card("5H"), True, 120, Looks())
    assert lightness(dressed(five, 0, True)) < 0.7 * lightness(dressed(five))
