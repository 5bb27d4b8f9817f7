"""The fixed table of files that a phone may fetch. No request ever becomes a path on the disk."""

import base64
import gzip
import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PurePath
from typing import NamedTuple

import font_source_sans_pro
import font_source_serif_pro

from game.assets import SPRITES
from game.locales import LANGUAGES, catalogue
from game.record import GAMES

PAGE = Path(__file__).parents[1] / "page"
SECTIONS = ("phone", "common", "suits", "ranks", "ending", "illegal", "awards", *GAMES)

_FOLDERS = ("backs", "francesi", "icons", "napoletane", "portraits", "props", "suits", "villains")
_PICTURES = ("*.svg", "cloths/*.png", *(f"{folder}/*.svg" for folder in _FOLDERS))
_FONTS = {
    "bold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
    "black": Path(font_source_sans_pro.font_directory, "SourceSansPro-Black.ttf"),
    "title": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.ttf"),
}
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}


class File(NamedTuple):
    gzipped: bytes
    kind: str
    caching: str


def find_file(path: str) -> File | None:
    path = path or "index.html"
    return _load(path) if path in readers() else None


@cache
def readers() -> dict[str, Callable[[], bytes]]:
    files = {file.name: file for file in PAGE.iterdir() if file.suffix in _KINDS}
    files |= {
        f"sprites/{file.relative_to(SPRITES).as_posix()}": file for each in _PICTURES for file in SPRITES.glob(each)
    }
    files |= {f"fonts/{face}.ttf": file for face, file in _FONTS.items()}
    words = {f"words/{language}.json": partial(_words, language) for language in LANGUAGES}
    return {**{path: file.read_bytes for path, file in files.items()}, **words, "awake.json": _video}


@cache
def _load(path: str) -> File:
    # Code and words must match the program that serves them. A picture a day old does no harm.
    caching = "max-age=86400" if path.startswith(("sprites/", "fonts/")) else "no-cache"
    return File(gzip.compress(readers()[path](), 6), _KINDS[PurePath(path).suffix], caching)


def _words(language: str) -> bytes:
    words = {section: entries for section, entries in catalogue(language).items() if section in SECTIONS}
    return json.dumps(words, ensure_ascii=False).encode()


def _video() -> bytes:
    """Each form of the video that keeps a phone's screen on, as a `data:` address."""
    forms = {f"video/{kind}": base64.b64encode((PAGE / f"awake.{kind}").read_bytes()) for kind in ("mp4", "webm")}
    return json.dumps({kind: f"data:{kind};base64,{data.decode()}" for kind, data in forms.items()}).encode()
