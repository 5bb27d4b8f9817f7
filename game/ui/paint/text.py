"""Words as pixels. Text shrinks to fit its box, and is cut short only when it would become too small to read."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
import pygame
from pygame import Surface

from game.ui.paint.lettering import Lettering, has
from game.ui.paint.theme import Colour

Face = Literal["regular", "bold", "black", "title"]
Align = Literal["left", "centre", "right"]
_Typeface = pygame.font.Font | Lettering

FONT_FILES: dict[Face, Path] = {
    "regular": Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"),
    "bold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Semibold.ttf"),
    "black": Path(font_source_sans_pro.font_directory, "SourceSansPro-Black.ttf"),
    "title": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.ttf"),
}

_LINE_HEIGHT = 1.22
_SMALLEST_SHARE = 0.62
_MOST_CHARACTERS = 700


class Fitted(NamedTuple):
    lines: list[str]
    size: int
    cut: bool


@cache
def _opened(face: Face) -> pygame.font.Font:
    return pygame.font.Font(FONT_FILES[face], 20)


def font(face: Face, size: int) -> pygame.font.Font:
    """One font object serves all sizes, so use it before asking for another."""
    opened = _opened(face)
    if opened.point_size != size:
        opened.point_size = size
    return opened


def _typeface(text: str, face: Face, size: int) -> _Typeface:
    file = FONT_FILES[face]
    ours = all(letter <= "ÿ" or has(file, letter) for letter in text)
    return font(face, size) if ours else Lettering(file, size)


@lru_cache(maxsize=300)
def render(
    text: str, face: Face, size: int, colour: Colour, room: tuple[int, int], align: Align, wrap: bool, zoom: float = 1
) -> Surface:
    lines, size, _ = fit(text, face, size, room, wrap, zoom)
    typeface = _typeface("".join(lines), face, size)
    if align == "centre" and len(lines) == 2:
        lines = _balanced(lines, typeface)
    pictures = [
        typeface.render(line, True, colour[:3]) if typeface.size(line)[0] else Surface((0, 0)) for line in lines
    ]
    step = round(size * _LINE_HEIGHT)
    width = max(picture.width for picture in pictures)
    block = Surface((width, step * (len(lines) - 1) + typeface.get_height()), pygame.SRCALPHA)
    for number, picture in enumerate(pictures):
        spare = width - picture.width
        block.blit(picture, ({"left": 0, "centre": spare // 2, "right": spare}[align], number * step))
    if len(colour) > 3:
        block.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return block


@lru_cache(maxsize=300)
def width(text: str, face: Face, size: int) -> int:
    text = printable(text[:_MOST_CHARACTERS])
    return _typeface(text, face, size).size(text)[0]


def fit(text: str, face: Face, size: int, room: tuple[int, int], wrap: bool, zoom: float = 1) -> Fitted:
    """`size` is `zoom` times the usual one. Enlarged words may shrink as far as usual, or they would be cut sooner."""
    text = printable(text[:_MOST_CHARACTERS])
    smallest = max(4, round(size / zoom * _SMALLEST_SHARE))
    size = max(smallest, min(size, room[1]))
    while True:
        typeface = _typeface(text, face, size)
        lines = _wrap(text, typeface, room[0]) if wrap else [text]
        most = max(1, int(room[1] / (size * _LINE_HEIGHT) + 0.1))
        if len(lines) <= most and all(typeface.size(line)[0] <= room[0] for line in lines):
            return Fitted(lines, size, cut=False)
        if size == smallest:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
            return Fitted([_shorten(line, typeface, room[0]) for line in lines], size, cut=True)
        size = max(smallest, size - max(1, size // 16))


def printable(text: str) -> str:
    """Control characters, which a record may hold in a name, become spaces."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)


def _wrap(text: str, typeface: _Typeface, width: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if typeface.size(longer := f"{lines[-1]} {word}".lstrip(" "))[0] <= width:
            lines[-1] = longer
            continue
        if lines[-1]:
            lines.append("")
        # A long path has no spaces to break at.
        breakable = len(word) > 30
        for letter in word:
            if breakable and typeface.size(lines[-1] + letter)[0] > width:
                lines.append("")
            lines[-1] += letter
    return lines


def _balanced(lines: list[str], typeface: _Typeface) -> list[str]:
    """Two lines as near in length as their words allow, rather than one full and one with a word left over."""
    words = lines[0].split(" ")
    breaks = [[" ".join(words[:kept]), " ".join([*words[kept:], lines[1]])] for kept in range(len(words), 0, -1)]
    return min(breaks, key=lambda pair: max(typeface.size(line)[0] for line in pair))


def _shorten(line: str, typeface: _Typeface, width: int) -> str:
    if typeface.size(line)[0] <= width:
        return line
    line = line[: len(line) * 2 * width // typeface.size(line)[0] + 1]
    while line and typeface.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"
