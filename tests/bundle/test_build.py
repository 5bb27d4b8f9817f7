"""The parts of the build that need no build."""

import struct
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pygame
import pytest

from bundle import BuildError, contents, identity, native, notices, numpy_on_demand, wine


def test_a_download_over_55_mb_is_refused(tmp_path):
    program = tmp_path / "Tivitti"
    with program.open("wb") as file:
        file.truncate(55_000_000)
    assert native.checked_size(program) == 55_000_000
    with program.open("ab") as file:
        file.write(b"!")
    with pytest.raises(BuildError, match="limit is 55 MB"):
        native.checked_size(program)


def test_an_application_is_weighed_zipped(tmp_path, monkeypatch):
    monkeypatch.setattr(native, "MOST_BYTES", 100_000)
    (tmp_path / "library").write_bytes(bytes(500_000))
    assert native.checked_size(tmp_path) < 2_000
    (tmp_path / "noise").write_bytes(Random(1).randbytes(100_000))
    with pytest.raises(BuildError, match="limit"):
        native.checked_size(tmp_path)


def test_the_notices_name_all_that_is_bundled():
    pytest.importorskip("PyInstaller", reason="its own notice is among them")
    text = notices.notices()
    ours = ("the Tivitti authors", f"pygame-ce {pygame.version.ver}", "Pete Shinners", "LESSER GENERAL PUBLIC")
    for words in (*ours, "Adrien Descamps", "Dominic Szablewski", "Schiffler", "platformdirs", "OPEN FONT LICENSE"):
        assert words in text


def test_numpy_is_unpacked_although_a_scanner_holds_the_file(tmp_path, monkeypatch):
    (tmp_path / numpy_on_demand.ARCHIVE).parent.mkdir()
    with ZipFile(tmp_path / numpy_on_demand.ARCHIVE, "w") as archive:
        archive.writestr("numpy/core.pyd", "code")
    replace, refusals = Path.replace, [PermissionError()] * 3

    def scanned(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", scanned)
    numpy_on_demand.Unpacker(tmp_path).find_spec("numpy._core")
    assert (tmp_path / "numpy/core.pyd").read_text() == "code"


def test_a_library_that_the_other_process_has_just_unpacked_is_left_alone(tmp_path, monkeypatch):
    (archive := tmp_path / numpy_on_demand.ARCHIVE).parent.mkdir()
    with ZipFile(archive, "w") as packed:
        packed.writestr("numpy/core.pyd", "code")

    def in_use(draft, path):
        path.write_text("theirs")
        raise PermissionError

    monkeypatch.setattr(Path, "replace", in_use)
    numpy_on_demand.Unpacker(tmp_path).find_spec("numpy._core")
    assert (tmp_path / "numpy/core.pyd").read_text() == "theirs"


def test_a_library_with_no_notice_is_refused():
    notices.check_covered(["pygame/SDL2.dll", "libpython3.11.so.1.0"])
    with pytest.raises(BuildError, match=r"covers libreadline\.so\.8\."):
        notices.check_covered(["libffi.so.8", "libreadline.so.8"])


def test_missing_tools_are_all_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"wine is not installed.*\nmicromamba is not installed"):
        wine.build()


def test_modules_imported_by_name_and_their_data_are_collected():
    assert {"game.rules.peppa", "game.ui.games.uomo_nero", "game.ui.screens.learning.lessons"} <= set(
        contents.game_modules()
    )
    folders = {folder.replace("\\", "/") for _, folder in contents.data_files()}
    assert {"game/locales/it", "game/bots/peppa", "game/_assets/sounds", "game/_assets/sprites/napoletane"} <= folders


def test_the_windows_icon_holds_each_size():
    icon = identity.windows_icon()
    _, _, count = struct.unpack_from("<3H", icon)
    entries = [struct.unpack_from("<2I", icon, 6 + 16 * number + 8) for number in range(count)]
    sizes = [pygame.image.load(BytesIO(icon[start : start + length])).size for length, start in entries]
    assert sizes == [(side, side) for side in identity.ICO_SIDES]
