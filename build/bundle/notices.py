"""The licence notices of everything bundled.

Packages bring their own. pygame-ce's wheels and Python leave out those of their libraries, which are in licences/.
"""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

from bundle import ROOT, BuildError
from game import __version__

_HERE = Path(__file__).parent
_NOTICE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
# How the names of the libraries that the notices cover begin, after any "lib".
_COVERED = re.compile(
    r"(lib)?(python|sdl2|z\.|zlib|ffi|expat|vcruntime|msvcp|asound|brotli|flac|fluidsynth|freetype|harfbuzz|jpeg"
    r"|mpg123|ogg|opus|png|sharpyuv|sndfile|sqlite3|tiff|vorbis|wavpack|webp|xmp|(scipy_)?openblas|gfortran|quadmath|gcc_s)",
    re.IGNORECASE,
)


def notices() -> str:
    preface = _read(_HERE / "preface.txt").format(version=__version__, pygame=metadata.version("pygame-ce"))
    sections = [f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{_read(file).strip()}\n" for title, file in _files()]
    return "\n".join([preface, *sections])


def check_covered(libraries: Iterable[str]) -> None:
    """A new version of a package can bring a library that nobody has written the notice for."""
    if strangers := sorted({name for path in libraries if not _COVERED.match(name := PurePath(path).name)}):
        raise BuildError(
            f"No licence notice covers {', '.join(strangers)}. "
            "Add one to build/bundle/licences/ and name the library in build/bundle/notices.py."
        )


def _files() -> Iterator[tuple[str, Path]]:
    yield f"Tivitti {__version__}", ROOT / "docs" / "LICENSE.txt"
    yield f"Python {sys.version.split()[0]}", _python_licence()
    for package in map(metadata.distribution, _packages()):
        files = [
            file for file in package.files or () if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        if not files:
            raise BuildError(f"The package {package.name} has no licence file.")
        for file in files:
            yield f"{package.name} {package.version}: {PurePath(*file.parts[1:]).as_posix()}", Path(file.locate())
    for path in sorted((_HERE / "licences").glob("*.txt")):
        yield path.stem, path


def _packages() -> list[str]:
    """What the game depends on, and PyInstaller, whose launcher starts it. pygame-ce's notice is the preface."""
    project = tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]
    names = [re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"]]
    return [name for name in (*names, "pyinstaller") if name != "pygame-ce"]


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return file
    raise BuildError("This Python has no LICENSE.txt to include. Build with another.")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
