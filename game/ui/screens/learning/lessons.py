"""The list of lessons."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.locales import say
from game.record import GAMES
from game.ui.games import screens
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, row
from game.ui.play.lesson import Lesson
from game.ui.screens.learning.classroom import Classroom
from game.ui.screens.learning.manual import paint_figure
from game.ui.shell.layer import App, Layer
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.frames import PAGE, Action, heading


class Lessons(Layer):
    name = "lessons"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._courses: dict[str, Sequence[Lesson]] = {
            game: screens(game).lessons for game in GAMES if screens(game).lessons
        }
        if not app.settings.lessons_offered:
            app.change(lessons_offered=True)

    def compose(self, canvas: Canvas) -> Iterator[Control]:
        yield heading(canvas, say("buttons.lessons"), self.back)
        puzzles = Action("puzzles", self.app.routes.puzzles, theme.SMOKE, "school", say("puzzles.heading"))
        yield puzzles.button(Box(PAGE.right - 260, 32, 260, 52), 22)
        done = self.app.settings.lessons_done
        names = [lesson.name for course in self._courses.values() for lesson in course]
        self.default = f"button:lesson_{next((name for name in names if name not in done), names[0])}"
        for (game, course), panel in zip(self._courses.items(), column(PAGE, len(self._courses), 18), strict=True):
            canvas.panel(panel)
            canvas.text(
                say(f"games.{game}.name"), Box(panel.x + 24, panel.y + 8, 600, 48), 32, theme.RED, "title", "left"
            )
            cells = row(Box(panel.x + 20, panel.y + 62, panel.w - 40, panel.h - 82), len(course), 12)
            for number, (lesson, cell) in enumerate(zip(course, cells, strict=True)):
                material = theme.BRASS if self.default == f"button:lesson_{lesson.name}" else theme.IVORY
                face = partial(_paint_lesson, lesson, number, lesson.name in done)
                yield Button(
                    f"lesson_{lesson.name}", cell, partial(self._attend, game, number), "", material, face=face
                )

    def _attend(self, game: str, number: int) -> None:
        self.app.open(Classroom(self.app, game, number))


def _paint_lesson(lesson: Lesson, number: int, done: bool, canvas: Canvas, box: Box, material: theme.Material) -> None:
    cloth = Box(box.x + 8, box.y + 8, box.w - 16, 140)
    canvas.slab(cloth, theme.FELT, 9)
    paint_figure(canvas, lesson.figure, cloth)
    title = say("lessons.numbered", number=number + 1, title=say(f"lessons.{lesson.name}.title"))
    canvas.text(title, Box(box.x + 10, cloth.bottom + 4, box.w - 20, box.h - 158), 23, face="bold", wrap=True)
    if done:
        tick = around((cloth.right - 22, cloth.y + 22), 36, 36)
        canvas.slab(tick, theme.BRASS, 18)
        canvas.icon("check", tick.center, 24, theme.INK)
