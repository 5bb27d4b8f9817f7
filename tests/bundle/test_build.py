"""The parts of the build that need no build."""

import struct
from io import BytesIO

import pygame
import pytest

from bundle import BuildError, contents, identity, native, notices, wine


def test_a_program_over_50_mb_is_refused(tmp_path):
    program = tmp_path / "Tivitti"
    with program.open("wb") as file:
        file.truncate(50_000_000)
    assert native.checked_size(program) == native.checked_size(tmp_path) == 50_000_000
    with program.open("ab") as file:
        file.write(b"!")
    with pytest.raises(BuildError, match="limit is 50 MB"):
        native.checked_size(program)


def test_a_library_with_no_notice_is_refused():
    notices.check_covered(["pygame/SDL2.dll", "libpython3.11.so.1.0"])
    with pytest.raises(BuildError, match=r"covers libreadline\.so\.8\."):
        notices.check_covered(["libffi.so.8", "libreadline.so.8"])


def test_missing_tools_are_all_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"wine is not installed.*\nmicromamba is not installed"):
        wine.build()


def test_modules_imported_by_name_and_their_data_are_collected():
    assert {"game.rules.peppa", "game.ui.uomo_nero", "game.ui.scenes.lessons"} <= set(contents.game_modules())
    folders = {folder.replace("\\", "/") for _, folder in contents.data_files()}
    assert {"game/locales", "game/bots/peppa", "game/_assets/sounds", "game/_assets/sprites/napoletane"} <= folders


def test_the_windows_icon_holds_each_size():
    icon = identity.windows_icon()
    _, _, count = struct.unpack_from("<3H", icon)
    entries = [struct.unpack_from("<2I", icon, 6 + 16 * number + 8) for number in range(count)]
    sizes = [pygame.image.load(BytesIO(icon[start : start + length])).size for length, start in entries]
    assert sizes == [(side, side) for side in identity.ICO_SIDES]
