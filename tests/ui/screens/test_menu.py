"""The menu, its doors, and a newcomer's first minute."""

import pytest

from tests.ui.sitting import Sitting

pytestmark = pytest.mark.usefixtures("flat_cards")

MENU = ["tivitti", "peppa", "uomo_nero", "lessons", "rules", "statistics", "settings", "replays", "evening"]


@pytest.mark.parametrize("name", MENU)
def test_escape_goes_back(sitting, name):
    sitting.click(f"button:{name}")
    assert "button:quit" not in sitting.probe["items"]
    sitting.key("escape")
    assert sitting.probe["scene"] == "menu" and "button:quit" in sitting.probe["items"]


@pytest.mark.parametrize("name", MENU)
def test_tab_reaches_every_control(sitting, name):
    sitting.click(f"button:{name}")
    usable, reached = {control.name for control in sitting.app.top.controls if control.enabled}, set()
    for _ in range(len(usable) + 1):
        sitting.key("tab")
        reached.add(sitting.app.top.focused.name)
    assert reached == usable


def test_a_newcomer_types_a_name_and_is_dealt_in(sitting):
    sitting.type("Nina")
    sitting.click("button:play_now")
    assert (sitting.probe["scene"], sitting.scene.record.seats[0].name) == ("table", "Nina")
    sitting.until(lambda: sitting.log)
    sitting.scene.save.discard()
    assert not {"button:name", "button:learn"} & Sitting(sitting.app.home.folder).probe["items"].keys()


def test_teach_me_starts_the_first_lesson_and_needs_no_name(sitting):
    sitting.click("button:learn")
    assert (sitting.probe["scene"], sitting.scene._number, sitting.app.players.all()) == ("lesson", 0, [])


def test_the_name_goes_along_through_any_door(sitting):
    sitting.click("button:name")
    sitting.type(" Nina ")
    sitting.click("button:statistics")
    sitting.key("escape")
    assert [player.name for player in sitting.app.players.all()] == ["Nina"]
    assert "button:name" not in sitting.probe["items"]
