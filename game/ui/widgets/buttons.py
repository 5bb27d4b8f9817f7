"""Buttons, and the rows of them that make a choice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.locales import say
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, row
from game.ui.paint.theme import Material
from game.ui.widgets.control import Attention, Control

T = TypeVar("T")


@dataclass
class Button(Control):
    label: str = ""
    material: Material = theme.IVORY
    icon: str = ""
    size: float = 23
    face: Callable[[Canvas, Box, Material], None] | None = None  # paints it, in place of a label

    def __post_init__(self) -> None:
        if self.name.partition(":")[0] != "call":
            self.name = f"button:{self.name}"

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        material, box = self.material, self.box
        radius = min(14, box.h * 0.28)
        if not self.enabled:
            material = theme.SLOT if material is theme.SMOKE else _DISABLED
        elif attention.pressed:
            box = box.move(0, 2)
        elif len(material.top) == 3:
            canvas.halo(box.move(0, 2.5), radius, 3, (0, 0, 0, 90))
        if attention.hovered and self.enabled:
            material = material._replace(top=_lighter(material.top), bottom=_lighter(material.bottom))
        canvas.slab(box, material, radius)
        if self.face:
            self.face(canvas, box, material)
        else:
            self._draw_label(canvas, box, material)

    def _draw_label(self, canvas: Canvas, box: Box, material: Material) -> None:
        if not self.label:
            canvas.icon(self.icon, box.center, min(box.size) * 0.58, material.ink)
            return
        room = box.inflate(-min(24, box.w * 0.1), -4)
        if self.icon:
            side = min(self.size * 1.15, box.h * 0.6)
            width = min(room.w - side - 9, canvas.text_width(self.label, self.size, "bold"))
            left = box.centerx - (side + 9 + width) / 2
            canvas.icon(self.icon, (left + side / 2, box.centery), side, material.ink)
            room = Box(left + side + 9, room.y, width, room.h)
        canvas.text(self.label, room, self.size, material.ink, "bold")


_DISABLED = Material((226, 214, 188), (226, 214, 188), (200, 184, 150), (140, 124, 100))


def _lighter(colour: theme.Colour) -> theme.Colour:
    return (*(min(255, channel + 22) for channel in colour[:3]), *colour[3:])


def chosen_material(chosen: bool) -> Material:
    """Dark against light, so that the choice shows without colour too."""
    return theme.ENAMEL if chosen else theme.IVORY


def icon_button(name: str, box: Box, press: Callable[[], object], icon: str, *, enabled: bool = True) -> Button:
    """A dark button on the cloth, which names itself when pointed at."""
    return Button(name, box, press, material=theme.SMOKE, icon=icon, tip=say(f"buttons.{name}"), enabled=enabled)


def choice(
    name: str, box: Box, labels: Mapping[T, str], current: T, choose: Callable[[T], object], size: float = 20
) -> Iterator[Button]:
    """One button for each value."""
    for (value, label), cell in zip(labels.items(), row(box, len(labels), 5), strict=True):
        material = chosen_material(value == current)
        yield Button(f"{name}_{str(value).lower()}", cell, partial(choose, value), label, material, size=size)


def stepper(
    canvas: Canvas, name: str, box: Box, values: Sequence[int], current: int, choose: Callable[[int], object]
) -> Iterator[Button]:
    """A number between a minus and a plus."""
    lower = max((value for value in values if value < current), default=None)
    higher = min((value for value in values if value > current), default=None)
    canvas.text(str(current), box.inflate(-2 * box.h, 0), 26, face="black")
    for ending, x, value in (("minus", box.x, lower), ("plus", box.right - box.h, higher)):
        press = partial(choose, current if value is None else value)
        yield Button(f"{name}_{ending}", Box(x, box.y, box.h, box.h), press, icon=ending, enabled=value is not None)


def pager(canvas: Canvas, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> Iterator[Button]:
    """Arrows with the page number between them, if there is more than one page."""
    if pages > 1:
        canvas.text(say("common.page", page=page + 1, pages=pages), box.inflate(-3 * box.h, 0), 20, theme.FADED_INK)
        left, right = (
            around((x, box.centery), box.h * 1.4, box.h) for x in (box.x + box.h * 0.7, box.right - box.h * 0.7)
        )
        yield Button("previous_page", left, partial(turn, page - 1), icon="left", enabled=page > 0)
        yield Button("next_page", right, partial(turn, page + 1), icon="right", enabled=page < pages - 1)
