"""What goes into the program and what stays out. Whatever goes in is unpacked again at every launch."""

import re
from pathlib import Path, PurePath

from bundle import ROOT

# The game imports none of these, but something that it imports mentions them.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_decimal", "_uuid", "readline", "tkinter"),
    *("asyncio", "ftplib", "xmlrpc", "unittest", "doctest", "pdb", "pydoc", "pydoc_data", "curses"),
    *("setuptools", "pkg_resources", "distutils", "yaml", "psutil", "scipy", "threadpoolctl", "PIL", "jinja2"),
    *("numpy.f2py", "numpy.distutils", "numpy.testing", "pygame.freetype", "pygame._freetype", "pygame.ftfont"),
]

_UNUSED_FILES = re.compile(
    # Part of Windows since 10.
    r"api-ms-win-.*|ucrtbase\.dll"
    # Decoders that SDL for Windows loads only on meeting their formats. We have SVG, PNG and WAV.
    r"|(lib(jpeg|tiff|webp|ogg|opus|wavpack|xmp).*|freetype|portmidi)\.dll"
    # Every Linux desktop has these, and an older copy would break its graphics and sound drivers.
    r"|lib(stdc\+\+|gcc_s|z)\.so\.\d+"
    # pygame's default font.
    r"|freesansbold\.ttf",
    re.IGNORECASE,
)


def is_used(destination: str) -> bool:
    path = PurePath(destination)
    # pygame's hook makes a second copy of SDL, outside pygame's folder.
    if re.fullmatch(r"SDL2.*\.dll", destination):
        return False
    return not _UNUSED_FILES.fullmatch(path.name) and not path.parts[0].endswith(".dist-info")


def game_modules() -> list[str]:
    """All of them, because the game imports many by name, where PyInstaller cannot see it."""
    paths = sorted(path.relative_to(ROOT) for path in (ROOT / "game").rglob("*.py") if path.stem != "__main__")
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes into. The layout is the wheel's."""
    from game.ui.paint.text import FONT_FILES

    files = [(font, font.parent.relative_to(font.parents[2])) for font in FONT_FILES.values()]
    for folder, parent in (("game", ""), ("sprites", "game/_assets"), ("sounds", "game/_assets")):
        files += [(path, parent / path.parent.relative_to(ROOT)) for path in _data_in(ROOT / folder)]
    return [(str(path), str(folder)) for path, folder in files]


def _data_in(folder: Path) -> list[Path]:
    # Names such as .DS_Store are the system's litter.
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix not in (".py", ".pyc"))
