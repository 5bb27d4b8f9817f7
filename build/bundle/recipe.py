"""What PyInstaller is asked to do: one file on Windows and Linux, an application folder on macOS."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path, PurePath
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from bundle import MOST_BYTES, NAME, ROOT, contents, identity, notices, numpy_on_demand
from game import __version__
from game.assets import LICENCES

Entry = tuple[str, str, str]  # PyInstaller's: where a file goes, where it comes from, and its kind

# File names are UTF-8 whatever the locale says.
_PYTHON_OPTIONS = [("X utf8", None, "OPTION")]


def follow(work_folder: str) -> None:
    work = Path(work_folder)
    one_file = sys.platform != "darwin"
    licences = _write(work / LICENCES.name, notices.notices().encode())
    found = Analysis(
        [str(ROOT / "game" / "__main__.py")],
        pathex=[str(ROOT)],
        hiddenimports=contents.game_modules(),
        excludes=contents.UNUSED_MODULES,
        datas=[*contents.data_files(), (licences, "game/_assets")],
        runtime_hooks=[numpy_on_demand.__file__] if one_file else [],
    )
    files: list[Entry] = [entry for entry in (*found.binaries, *found.datas) if contents.is_used(entry[0])]
    notices.check_covered(name for name, _, kind in files if kind == "BINARY")
    code = [PYZ(found.pure), found.scripts, _PYTHON_OPTIONS]
    (_one_file if one_file else _application)(code, files, work)


def _one_file(code: list[Any], files: list[Entry], work: Path) -> None:
    files = _with_numpy_zipped(files, work)
    if sys.platform == "win32":
        icon = _write(work / "icon.ico", identity.windows_icon())
        EXE(*code, files, name=NAME, console=False, icon=icon, version=identity.windows_version())
    else:
        files = [_stripped(entry, work) for entry in files]
        # Libraries that need no inflating save a quarter of the launch, if there is room for them. On Windows they
        # stay compressed, since that is the file that people send to each other.
        program = EXE(*code, files, name=NAME, cdict={"DATA": True})
        if Path(program.name).stat().st_size > MOST_BYTES:
            EXE(*code, files, name=NAME)


def _application(code: list[Any], files: list[Entry], work: Path) -> None:
    from PyInstaller.building.osx import BUNDLE

    program = EXE(*code, name=NAME, console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(program, files, name=NAME, strip=True),
        name=f"{NAME}.app",
        icon=_write(work / "icon.icns", identity.macos_icon()),
        bundle_identifier="it.tivitti.Tivitti",
        version=__version__,
        info_plist=identity.INFO_PLIST,
    )


def _with_numpy_zipped(files: list[Entry], work: Path) -> list[Entry]:
    """See numpy_on_demand.py for the other half."""
    kept: list[Entry] = []
    with zipfile.ZipFile(work / "numpy.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, source, kind in files:
            if PurePath(source if kind == "SYMLINK" else name).parts[0] not in ("numpy", "numpy.libs"):
                kept.append((name, source, kind))
            elif kind != "SYMLINK":  # NumPy finds its libraries without the links
                archive.write(source, name)
    return [*kept, (numpy_on_demand.ARCHIVE, str(work / "numpy.zip"), "DATA")]


def _stripped(entry: Entry, work: Path) -> Entry:
    """Python's own libraries can be three quarters debugging symbols. Those of wheels can break if stripped."""
    name, source, kind = entry
    if kind not in ("BINARY", "EXTENSION") or "site-packages" in Path(source).parts or not shutil.which("strip"):
        return entry
    lean = work / Path(name).name
    subprocess.run(["strip", "--strip-unneeded", "-o", lean, source], check=True)
    return name, str(lean), kind


def _write(path: Path, content: bytes) -> str:
    path.write_bytes(content)
    return str(path)
