"""Letters that our fonts lack, as a name may have. They come from one of the system's fonts or are left undrawn."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui.paint.theme import Colour

_SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima"),  # Windows
    *("arialunicodems", "geezapro", "hiraginosansgb"),  # macOS
    *("notosansarabic", "dejavusans", "notosanscjksc", "wenquanyizenhei", "freesans"),  # Linux
)
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}  # Unicode's class, and the script to shape it as
_IN_NO_FONT = "\u0378"
_RULER = 1000  # at this size no real letter measures exactly as the box does


@cache
def _ruler(file: Path) -> Font:
    return Font(file, _RULER)


@lru_cache(maxsize=2000)
def has(file: Path, letter: str) -> bool:
    try:
        measured, box = _ruler(file).metrics(letter + _IN_NO_FONT)
    except (OSError, pygame.error):
        return False  # a system font that cannot be read
    return measured is not None and measured != box


def _file_for(letter: str, ours: Path) -> Path | None:
    if has(ours, letter):
        return ours
    if unicodedata.category(letter)[0] not in "LMN":
        return None  # such as an emoji, whose fonts cannot be scaled
    installed = (Path(file) for name in _SYSTEM_FONTS if (file := pygame.font.match_font(name)))
    return next((file for file in installed if has(file, letter)), None)


@lru_cache(maxsize=24)
def _font(file: Path, size: int, script: str) -> Font:
    font = Font(file, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


class Lettering:
    """Measures and draws a line as a font does, with several fonts on one baseline."""

    def __init__(self, ours: Path, size: int) -> None:
        self._ours, self._size = ours, size
        self._plain = _font(ours, size, "")

    def get_height(self) -> int:
        return self._plain.get_height()

    def size(self, line: str) -> tuple[int, int]:
        return sum(font.size(run)[0] for font, run in self._runs(line)), self.get_height()

    def render(self, line: str, antialias: bool, colour: Colour) -> Surface:
        picture, x = Surface(self.size(line), pygame.SRCALPHA), 0
        for font, run in self._runs(line):
            if width := font.size(run)[0]:
                picture.blit(font.render(run, antialias, colour), (x, self._plain.get_ascent() - font.get_ascent()))
                x += width
        return picture

    def _runs(self, line: str) -> list[tuple[Font, str]]:
        runs: list[_Run] = []
        for place, letter in enumerate(line):
            if runs and runs[-1].takes(letter, line[place + 1 : place + 2]):
                runs[-1].text += letter
            elif file := _file_for(letter, self._ours):
                if not runs or (runs[-1].file, runs[-1].script) != (file, _script(letter)):
                    runs.append(_Run(file, _script(letter)))
                runs[-1].text += letter
        return [(_font(run.file, self._size, run.script), run.text) for run in runs]


@dataclass
class _Run:
    file: Path
    script: str
    text: str = ""

    def takes(self, letter: str, following: str) -> bool:
        """An accent stays with its letter, and a space between right-to-left words, which would else swap places."""
        if unicodedata.combining(letter):
            return has(self.file, letter)
        return letter == " " and bool(self.script) and self.script == _script(following)


def _script(letter: str) -> str:
    return _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter), "") if letter else ""
