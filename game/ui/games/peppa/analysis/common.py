"""What the analysis board and the puzzles share: where things lie, the title, the seats' plates."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.locales import say
from game.record import Seat
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.shell.layer import Layer

TOP = Box(26, 22, 1314, 46)
ROWS = Box(26, 74, 912, 532)
GRAPH = Box(26, 612, 912, 134)
PANEL = Box(950, 80, 390, 596)
STEPS = Box(950, 688, 390, 58)


@contextmanager
def needing_numpy(scene: Layer) -> Iterator[None]:
    """On a computer where the coach's network will not load, leave the scene and say so."""
    try:
        yield
    except ImportError:
        scene.app.close(scene)
        scene.app.tell(say("analysis.unavailable"))


def paint_title(canvas: Canvas, box: Box, title: str) -> None:
    canvas.text(title, box.move(0, 2), 32, (0, 0, 0, 120), "title")
    canvas.text(title, box, 32, theme.CREAM, "title")


def paint_plate(canvas: Canvas, box: Box, seat: Seat, notes: Sequence[str]) -> None:
    canvas.portrait(seat.portrait, (box.x + 34, box.centery), 56)
    line = Box(box.x + 68, box.centery - 14 - 10 * len(notes), box.w - 72, 28)
    canvas.text(seat.name, line, 23, theme.CREAM, "bold", "left")
    for place, note in enumerate(notes):
        canvas.text(note, Box(line.x, line.bottom - 2 + 20 * place, line.w, 22), 17, theme.SAND, align="left")
