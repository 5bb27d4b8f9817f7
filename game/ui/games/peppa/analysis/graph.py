"""The score that each seat could expect for the deal, move by move."""

from functools import lru_cache

from pygame import Surface

from game.locales import say
from game.locales.phrases import signed
from game.rules.peppa import Play
from game.table.peppa.analysis import Analysis
from game.ui.games.peppa.analysis.marks import paint_grade
from game.ui.paint import plots, shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around

_FAINT = (*theme.CREAM, 46)
_LABEL = (*theme.SAND, 230)


class Graph:
    def __init__(self, analysis: Analysis, deal: range, box: Box) -> None:
        self._analysis, self._deal, self._box = analysis, deal, box
        self.plot = Box(box.x + 46, box.y + 40, box.w - 76, box.h - 64)
        final = analysis.scores(deal)
        self._lines = [
            {length: judgement.expected for length, judgement in analysis.of_seat(deal, seat).items()}
            for seat in range(len(final))
        ]
        for seat, line in enumerate(self._lines):
            if analysis.is_judged(deal, seat):
                line[deal[-1]] = final[seat]
        rules = analysis.record.state.rules
        figures = [0, rules.penalties[rules.peppa], *final, *(each for line in self._lines for each in line.values())]
        self._least, self._most = min(figures), max(figures)

    def length_at(self, x: float) -> int:
        share = min(1, max(0, (x - self.plot.x) / self.plot.w))
        return self._deal[round(share * (len(self._deal) - 1))]

    def paint(self, canvas: Canvas, seat: int, length: int) -> None:
        box, plot, seats = self._box, self.plot, self._analysis.record.seats
        canvas.slab(box, theme.NIGHT, 14)
        title = say("analysis.graph", name=seats[seat].name)
        canvas.text(title, Box(box.x + 16, box.y + 4, box.w - 32, 26), 19, theme.GOLD, "bold", "left")
        self._paint_axes(canvas)
        rect = canvas.stage.to_rect(plot.inflate(12, 12))
        canvas.surface.blit(_drawn(self._curves(canvas, seat, rect.topleft), rect.size), rect)
        canvas.slab(Box(self._x(length) - 1, plot.y - 2, 2.5, plot.h + 4), theme.flat(theme.CREAM), 1)
        if self._analysis.is_judged(self._deal, seat):
            canvas.portrait(seats[seat].portrait, self._at(self._deal[-1], self._lines[seat][self._deal[-1]]), 30)
        for lapse in self._analysis.lapses(self._deal, seat):
            paint_grade(canvas, self._at(lapse, self._lines[seat][lapse]), 24, self._analysis.judgements[lapse].grade)

    def _paint_axes(self, canvas: Canvas) -> None:
        plot, log, seats = self.plot, self._analysis.record.log, len(self._lines)
        for points in {round(self._least), round((self._least + self._most) / 2), round(self._most)}:
            y = self._at(self._deal[0], points)[1]
            plots.line(canvas, [(plot.x, y), (plot.right, y)], _FAINT, 1)
            canvas.text(signed(points), Box(plot.x - 42, y - 10, 34, 20), 16, _LABEL, align="right")
        plays = [length for length in self._deal if isinstance(log[length - 1], Play)]
        for number, first in enumerate(plays[::seats], 1):
            x = self._x(first - 0.5)
            plots.line(canvas, [(x, plot.bottom), (x, plot.bottom + 8)], _LABEL, 1)
            canvas.text(str(number), around((self._x(first + (seats - 1) / 2), plot.bottom + 12), 30, 20), 16, _LABEL)

    def _curves(self, canvas: Canvas, chosen: int, origin: tuple[int, int]) -> str:
        def path(line: dict[int, float]) -> str:
            first = next(iter(line.values()))
            pixels = (canvas.stage.to_pixel(self._at(*point)) for point in [(self._deal[0], first), *line.items()])
            return "M" + "L".join(f"{x - origin[0]} {y - origin[1]}" for x, y in pixels)

        def stroke(line: dict[int, float], colour: theme.Colour, width: float) -> str:
            pen = f'{shapes.paint("stroke", colour)} stroke-width="{width * canvas.stage.unit:.2f}"'
            return f'<path d="{path(line)}" fill="none" stroke-linejoin="round" {pen}/>'

        body = "".join(stroke(line, (*theme.CREAM, 70), 1.3) for line in self._lines if line)
        if line := self._lines[chosen]:
            left, zero = canvas.stage.to_pixel(self._at(self._deal[0], 0))
            under = f"{path(line)}V{zero - origin[1]}H{left - origin[0]}Z"
            body += f'<path d="{under}" {shapes.paint("fill", (*theme.GOLD, 56))}/>' + stroke(line, theme.GOLD, 3)
        return body

    def _x(self, length: float) -> float:
        return self.plot.x + self.plot.w * (length - self._deal[0]) / (len(self._deal) - 1)

    def _at(self, length: int, points: float) -> Point:
        return self._x(length), self.plot.bottom - self.plot.h * (points - self._least) / (self._most - self._least)


@lru_cache(maxsize=1)
def _drawn(body: str, size: tuple[int, int]) -> Surface:
    return shapes.sketch(body, size)
