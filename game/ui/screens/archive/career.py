"""One player's figures in one game, and their chart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.club.careers import Career
from game.locales import say, say_in
from game.storage.results import Outcome
from game.storage.skill import Reckoned
from game.ui.games import screens
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, column, grid
from game.ui.play.result.figures import Figure, count, percent
from game.ui.screens.archive.skill import compose_weakness, paint_skill
from game.ui.widgets.buttons import Button, chosen_material

GAMES_CHARTED = 40
_AVERAGED = 5  # games, in the chart's line
_WINS = Figure("wins", count("won"), percent)
_FIGURES = 196  # their height
_WEAKNESS = 226  # its width


class Skill(NamedTuple):
    """For a game whose deals the coach reckons."""

    deals: Sequence[Reckoned]
    practise: Callable[[str], object]  # opens the puzzles on a theme


def compose_career(
    canvas: Canvas,
    box: Box,
    game: str,
    career: Career,
    skill: Skill | None,
    chart: str,
    choose: Callable[[str], object],
) -> Iterator[Button]:
    """A deal is reckoned as it ends, so there may be skill to show before any game is over."""
    if not (career.games or (skill and skill.deals)):
        _paint_no_games(canvas, box)
        return
    top, bottom = Box(*box.topleft, box.w, _FIGURES), Box(box.x, box.y + _FIGURES + 8, box.w, box.h - _FIGURES - 8)
    if skill:
        top.w -= _WEAKNESS + 8
        yield from compose_weakness(canvas, Box(top.right + 8, top.y, _WEAKNESS, top.h), *skill)
    _paint_figures(canvas, top, game, career) if career.games else _paint_no_games(canvas, top)
    canvas.slab(bottom, theme.INSET)
    figures = {figure.name: figure for figure in (*screens(game).figures.charts, _WINS)}
    names = [*(["skill"] if skill else []), *figures]
    chart = chart if chart in names else names[1] if skill and not skill.deals else names[0]
    if skill and chart not in figures:
        paint_skill(canvas, Box(bottom.x + 220, bottom.y, bottom.w - 228, bottom.h), skill.deals)
    else:
        _paint_chart(canvas, bottom, figures[chart], career.outcomes)
    cells = column(Box(bottom.x + 12, bottom.y + 12, 190, 52 * len(names) - 6), len(names), 6)
    for name, cell in zip(names, cells, strict=True):
        material = chosen_material(name == chart)
        yield Button(f"chart_{name}", cell, partial(choose, name), say(f"charts.{name}"), material, size=19)


def _paint_no_games(canvas: Canvas, box: Box) -> None:
    canvas.slab(box, theme.INSET)
    canvas.text(say("statistics.no_games"), box.inflate(-100, -100), 26, theme.FADED_INK, wrap=True)


def _paint_figures(canvas: Canvas, box: Box, game: str, career: Career) -> None:
    _paint_wins(canvas, Box(*box.topleft, 170, box.h), career)
    figures = _figures(game, career)
    cells = grid(Box(box.x + 178, box.y, box.w - 178, box.h), -(-len(figures) // 2), 2, 8)
    for (name, figure), cell in zip(figures.items(), cells, strict=False):
        canvas.slab(cell, theme.INSET)
        canvas.text(figure, Box(cell.x + 4, cell.y + 4, cell.w - 8, 42), 30, theme.BLUE, "black")
        label = say_in(career.preset, f"tally.{name}")
        canvas.text(label, Box(cell.x + 4, cell.y + 44, cell.w - 8, 46), 18, wrap=True)


def _figures(game: str, career: Career) -> dict[str, str]:
    figures = {"streak": str(career.streak), "best_streak": str(career.best_streak)}
    return figures | {name: figure(career) for name, figure in screens(game).figures.career.items()}


def _paint_wins(canvas: Canvas, box: Box, career: Career) -> None:
    canvas.slab(box, theme.INSET)
    centre, share = (box.centerx, box.y + 76), career.wins / career.games
    plots.ring(canvas, centre, 132, share, theme.RED)
    canvas.text(percent(share), around(centre, 88, 44), 32, theme.RED, "black")
    canvas.text(say("tally.wins"), Box(box.x + 4, box.y + 144, box.w - 8, 24), 19, face="bold")
    words = say("statistics.wins_of", count=career.wins, games=career.games)
    canvas.text(words, Box(box.x + 4, box.y + 166, box.w - 8, 24), 18)


def _paint_chart(canvas: Canvas, box: Box, figure: Figure, outcomes: Sequence[Outcome]) -> None:
    """A dot for each of the latest games, golden if it was won, and a line through their running average."""
    plot = Box(box.x + 282, box.y + 22, box.w - 308, box.h - 66)
    recent = outcomes[-2 * GAMES_CHARTED :]
    measured = [(figure.value(Counter({**each.tally, "won": each.won})), each.won) for each in recent]
    games = [(value, won) for value, won in measured if value is not None]
    if not games:
        canvas.text(say("statistics.nothing_to_plot"), plot, 22, theme.FADED_INK, wrap=True)
        return
    values = [value for value, _ in games]
    runs = [values[:end][-_AVERAGED:] for end in range(1, len(values) + 1)]
    trend = [sum(run) / len(run) for run in runs[-GAMES_CHARTED:]]
    games = games[-GAMES_CHARTED:]
    low = min(0, *values)
    high = 1 if figure.write is percent else low + 2 * (int(max(values) - low) // 2 + 1)

    def at(number: int, value: float) -> tuple[float, float]:
        return plot.x + 10 + (plot.w - 20) * number / max(7, len(games) - 1), plot.bottom - plot.h * (value - low) / (
            high - low
        )

    for value in (low, (low + high) / 2, high):
        y = at(0, value)[1]
        plots.line(canvas, [(plot.x, y), (plot.right, y)], (150, 110, 40, 80), 1.4)
        canvas.text(figure.write(value), Box(plot.x - 70, y - 12, 62, 24), 17, theme.FADED_INK, align="right")
    plots.line(canvas, [at(number, value) for number, value in enumerate(trend)], theme.RED, 4)
    for number, (value, won) in enumerate(games):
        plots.dot(canvas, at(number, value), 15 if won else 10, theme.BRASS if won else theme.ENAMEL)
    canvas.text(
        say("statistics.trend", count=_AVERAGED),
        Box(plot.x - 60, plot.bottom + 14, plot.w + 70, 26),
        17,
        theme.FADED_INK,
    )
