"""Building for the system that this Python runs on."""

import logging
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from bundle import DIST, MOST_BYTES, NAME, BuildError
from bundle.identity import DESKTOP_ENTRY, png_icon
from bundle.notices import notices

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PROGRAM = NAME + {"windows": ".exe", "macos": ".app", "linux": ""}[SYSTEM]


class MissingLibraries(logging.Handler):
    """PyInstaller only warns of these, and the program then crashes on somebody else's machine."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.warnings: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if "Library not found" in record.getMessage():
            self.warnings.append(record.getMessage())


def build() -> None:
    with tempfile.TemporaryDirectory(prefix="tivitti-build-", ignore_cleanup_errors=True) as work:
        made = _freeze(Path(work))
        size = checked_size(made)
        _deliver(made)
    print(f"Built dist/{PROGRAM}: {size / 1e6:.1f} MB")


def checked_size(program: Path) -> int:
    """What people download: the one file, or a Mac's application folder in a zip file."""
    size = _zipped_size(program) if program.is_dir() else program.stat().st_size
    if size > MOST_BYTES:
        raise BuildError(f"{program.name} would be {size / 1e6:.1f} MB, and the limit is {MOST_BYTES / 1e6:.0f} MB.")
    return size


def _zipped_size(folder: Path) -> int:
    with tempfile.TemporaryFile() as packed:
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for file in folder.rglob("*"):
                if file.is_file() and not file.is_symlink():
                    archive.write(file, file.relative_to(folder))
        return packed.tell()


def _freeze(work: Path) -> Path:
    import PyInstaller.__main__

    # PyInstaller's classes work only while it is running a spec file.
    spec = work / f"{NAME}.spec"
    spec.write_text("from bundle.recipe import follow\nfollow(workpath)\n")
    missing = MissingLibraries()
    logging.getLogger("PyInstaller").addHandler(missing)
    # Left to itself it would work in build/, and delete sources there.
    folders = ["--workpath", str(work / "work"), "--distpath", str(work / "made")]
    PyInstaller.__main__.run([str(spec), *folders, "--noconfirm", "--log-level", "WARN"])
    if missing.warnings:
        raise BuildError("\n".join(["The program would not run without these:", *missing.warnings]))
    return work / "made" / PROGRAM


def _deliver(made: Path) -> None:
    DIST.mkdir(exist_ok=True)
    program = DIST / PROGRAM
    shutil.rmtree(program) if program.is_dir() else program.unlink(missing_ok=True)
    shutil.move(made, program)
    (DIST / f"licences-{SYSTEM}.txt").write_text(notices(), encoding="utf-8")
    if SYSTEM == "linux":
        # A Linux program cannot hold its own icon.
        (DIST / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, encoding="utf-8")
        (DIST / "tivitti.png").write_bytes(png_icon(256))
