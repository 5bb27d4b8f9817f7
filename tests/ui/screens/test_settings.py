"""The settings, on screen and on disk."""

import pytest

from tests.ui.sitting import Sitting, game_in_progress


@pytest.mark.parametrize(
    "change", ["language_it", "large_text_true", "cloth_red", "back_ruby", "corner_numbers_false", "four_colours_true"]
)
def test_a_setting_shows_at_once_and_is_kept(sitting, change):
    def table_picture(sitting):
        return [
            sitting.sit(game_in_progress(game, "human easy easy easy", 3)).pixels() for game in ("tivitti", "peppa")
        ]

    before = table_picture(sitting)
    tab = "general" if change.startswith(("language", "large_text")) else "looks"
    sitting.click("button:pause", "button:settings", f"button:tab_{tab}", f"button:{change}")
    changed = sitting.app.settings
    assert table_picture(sitting) != before
    assert Sitting(sitting.app.home.folder, language=changed.language).app.settings == changed


def test_damaged_settings_are_reported_and_kept(tmp_path):
    (tmp_path / "settings.json").write_text("{ oops")
    assert "damaged" in Sitting(tmp_path).toast
    assert [path.read_text() for path in tmp_path.glob("settings.json.damaged*")] == ["{ oops"]
