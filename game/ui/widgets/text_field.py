"""A one-line field for a name."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.paint.text import printable, width
from game.ui.widgets.control import Attention, Control

LONGEST_NAME = 24
_SIZE = 22


@dataclass
class TextField(Control):
    text: str
    change: Callable[[str], object]
    selected: bool = False  # the whole text, as when the field has just been entered
    tail: int = 0  # how many letters follow the caret

    def __post_init__(self) -> None:
        self.name = f"button:{self.name}"

    def type(self, letters: str) -> None:
        before, after = self._halves()
        self._rewrite(before + letters[: max(0, LONGEST_NAME - len(before + after))], after)

    def erase(self) -> None:
        before, after = self._halves()
        self._rewrite(before[:-1], after)

    def paste(self) -> None:
        words = printable(pygame.scrap.get_text()[: 20 * LONGEST_NAME]).split()
        if words:
            self.type(unicodedata.normalize("NFC", " ".join(words)))

    def key(self, key: int) -> bool:
        """Erase or move the caret, and say whether the key is used up. An arrow past either end is not."""
        end = len(self.text)
        if key == pygame.K_BACKSPACE:
            self.erase()
        elif key == pygame.K_DELETE:
            before, after = self._halves()
            self._rewrite(before, after[1:])
        elif key == pygame.K_HOME or (key == pygame.K_LEFT and self.selected and end):
            self.tail, self.selected = end, False
        elif key == pygame.K_END or (key == pygame.K_RIGHT and self.selected and end):
            self.tail, self.selected = 0, False
        elif key == pygame.K_LEFT and self.tail < end:
            self.tail += 1
        elif key == pygame.K_RIGHT and self.tail:
            self.tail -= 1
        else:
            return False
        return True

    def place_caret(self, x: float) -> None:
        written = min(self._room.w, width(self.text, "bold", _SIZE))
        gaps = range(len(self.text) + 1)
        self.tail = min(gaps, key=lambda tail: abs(self._room.x + written * self._share_before(tail) - x))
        self.selected = False

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        material = theme.FIELD._replace(edge=theme.BLUE, edge_width=2.5) if attention.focused else theme.FIELD
        canvas.slab(self.box, material, 8)
        room = self._room
        if attention.focused and self.selected and self.text:
            lit = min(room.w, canvas.text_width(self.text, _SIZE, "bold"))
            canvas.slab(Box(room.x - 3, room.y + 3, lit + 4, room.h - 6), theme.flat((190, 214, 250)), 3)
        written = canvas.text(self.text, room, _SIZE, face="bold", align="left")
        if attention.focused and not (self.selected and self.text):
            x = written.x + written.w * self._share_before(self.tail) + (-1 if self.tail else 1)
            canvas.slab(Box(x, room.y + 4, 2, room.h - 8), theme.flat(theme.INK), 1)
        elif not attention.focused:
            canvas.icon("pencil", (self.box.right - 17, self.box.centery), 16, (190, 164, 116))

    @property
    def _room(self) -> Box:
        return Box(self.box.x + 10, self.box.y + 3, self.box.w - 38, self.box.h - 6)

    def _share_before(self, tail: int) -> float:
        """How far along the written text the caret stands, whatever size the text shrank to."""
        return width(self.text[: -tail or None], "bold", _SIZE) / max(1, width(self.text, "bold", _SIZE))

    def _halves(self) -> tuple[str, str]:
        """What an edit keeps on either side of the caret."""
        caret = max(0, len(self.text) - self.tail)
        return ("", "") if self.selected else (self.text[:caret], self.text[caret:])

    def _rewrite(self, before: str, after: str) -> None:
        self.text, self.tail, self.selected = before + after, len(after), False
        self.change(self.text)
