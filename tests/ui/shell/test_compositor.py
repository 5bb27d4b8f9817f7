"""A frame is drawn only when something has changed."""

from tests.ui.sitting import game_in_progress


def test_nothing_is_drawn_while_waiting_for_a_person(sitting):
    sitting.sit(game_in_progress("tivitti", "human easy", 1)).ready()
    assert not any(sitting.send(seconds=0.1) for _ in range(50))
