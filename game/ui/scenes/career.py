"""One player's figures in one game, and their chart."""

from game.locales import say
from game.locales.phrases import decimal
from game.storage.statistics import Career
from game.ui import theme
from game.ui.games import kit
from game.ui.geometry import Box, grid, row
from game.ui.paint.canvas import Canvas

GAMES_CHARTED = 24


def paint_career(canvas: Canvas, box: Box, game: str, career: Career) -> None:
    if not career.games:
        canvas.slab(box, theme.INSET)
        canvas.text(say("statistics.no_games"), box.inflate(-100, -100), 26, theme.FADED_INK, wrap=True)
        return
    figures = _figures(game, career)
    cells = grid(Box(*box.topleft, box.w, 216), -(-len(figures) // 2), 2, 8)
    for (name, figure), cell in zip(figures.items(), cells, strict=False):
        canvas.slab(cell, theme.INSET)
        canvas.text(str(figure), Box(cell.x + 6, cell.y + 4, cell.w - 12, 50), 38, theme.BLUE, "black")
        canvas.text(say(f"tally.{name}"), Box(cell.x + 6, cell.y + 52, cell.w - 12, 48), 19, wrap=True)
    _paint_chart(canvas, Box(box.x, box.y + 226, box.w, box.h - 226), game, career)


def _figures(game: str, career: Career) -> dict[str, object]:
    tally = career.tally
    figures: dict[str, object] = {name: getattr(career, name) for name in ("games", "wins", "streak", "best_streak")}
    figures |= {name: tally[name] for name in kit(game).career_rows}
    if "catches" in figures:
        reaction = career.best_reaction
        figures["reaction"] = "–" if reaction is None else say("statistics.seconds", seconds=decimal(reaction))
    if "deals" in figures:
        figures["points_per_deal"] = decimal(tally["points"] / tally["deals"]) if tally["deals"] else "–"
    return figures


def _paint_chart(canvas: Canvas, box: Box, game: str, career: Career) -> None:
    """A bar for each of the latest games, with a crown over those that were won."""
    counted, per = kit(game).chart
    outcomes = [each for each in career.outcomes if not per or each.tally[per]][-GAMES_CHARTED:]
    values = [each.tally[counted] / (each.tally[per] if per else 1) for each in outcomes]
    canvas.slab(box, theme.INSET)
    canvas.text(say(f"games.{game}.chart"), Box(box.x + 16, box.y + 4, box.w - 32, 32), 20, face="bold", align="left")
    plot = Box(box.x + 16, box.y + 84, box.w - 32, box.h - 98)
    for outcome, value, cell in zip(outcomes, values, row(plot, max(12, len(values)), 6), strict=False):
        height = max(4, plot.h * value / (max(values) or 1))
        bar = Box(cell.x, plot.bottom - height, cell.w, height)
        canvas.slab(bar, theme.BRASS if outcome.won else theme.ENAMEL, 4)
        canvas.text(decimal(value) if per else f"{value:.0f}", Box(bar.x - 3, bar.y - 24, bar.w + 6, 24), 17)
        if outcome.won:
            canvas.icon("crown", (bar.centerx, bar.y - 34), 20, theme.INK)
