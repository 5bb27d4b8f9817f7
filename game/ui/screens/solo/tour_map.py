"""The map of the tour: its road, its tables, and the rewards still to earn."""

from collections.abc import Callable, Iterator
from functools import partial

from game.club.stops import STOPS, Stop
from game.club.tour import MOST_STARS, REWARDS, Progress
from game.locales import say
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, Point, around, row
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.rewards import how_to_earn, paint_reward, reward_name

MAP = Box(40, 104, 810, 630)
_SCALE = MAP.w / 900
_BARE = theme.flat((0, 0, 0, 0))
_CLOSED = theme.Material((250, 244, 226), (226, 214, 188), (140, 124, 100), (120, 104, 82), 2)


def compose_map(
    canvas: Canvas, progress: Progress, chosen: Stop, portrait: int, choose: Callable[[Stop], object]
) -> Iterator[Control]:
    canvas.halo(MAP.move(0, 5), 12)
    canvas.picture("tour/map", MAP)
    road = [_point(stop) for stop in STOPS]
    reached = STOPS.index(progress.next_stop or STOPS[-1])
    plots.line(canvas, road[reached:], (60, 40, 26, 190), 4, dotted=True)
    plots.line(canvas, road[: reached + 1], theme.RED, 4.5)
    for stop in sorted(STOPS, key=lambda stop: stop == chosen):
        face = partial(_paint_stop, stop, progress, portrait if stop == chosen else 0)
        tip = say(f"tour.tables.{stop.name}.name")
        yield Button(
            f"stop_{stop.name}", around(_point(stop), 46, 46), partial(choose, stop), "", _BARE, face=face, tip=tip
        )
    yield from _compose_rewards(canvas, Box(MAP.right - 396, MAP.bottom - 156, 370, 130), progress)


def _point(stop: Stop) -> Point:
    return MAP.x + stop.on_the_map[0] * _SCALE, MAP.y + stop.on_the_map[1] * _SCALE


def _paint_stop(stop: Stop, progress: Progress, portrait: int, canvas: Canvas, box: Box, _: theme.Material) -> None:
    """The chosen table has the player's face on it."""
    is_open = progress.is_open(stop)
    material = theme.ENAMEL if stop.name in progress.passed else theme.LACQUER if is_open else _CLOSED
    size = 58 if portrait and is_open else 38 if is_open or portrait else 30
    disc = around(box.center, size, size)
    if portrait:
        canvas.halo(disc.inflate(14, 14), size, 8, (*theme.WHITE, 255))
        plots.dot(canvas, disc.center, size + 10, theme.LACQUER)
    else:
        canvas.halo(disc.move(0, 2), size / 2, 4)
    if portrait and is_open:
        canvas.portrait(portrait, disc.center, size)
    else:
        plots.dot(
            canvas, disc.center, size, material._replace(edge=theme.CREAM, edge_width=2.5) if is_open else material
        )
        canvas.text(str(STOPS.index(stop) + 1), disc, size * 0.56, material.ink, "black")
    if stop.name in progress.best:
        canvas.slab(tag := around((disc.centerx, disc.bottom + 3), 58, 21), theme.flat((16, 42, 92)), 10)
        for place in range(3):
            centre = tag.centerx + 17 * (place - 1), tag.centery
            if place < len(progress.best[stop.name]):
                plots.star(canvas, centre, 20)
            else:
                canvas.icon("star", centre, 13, (255, 255, 255, 70))


def _compose_rewards(canvas: Canvas, box: Box, progress: Progress) -> Iterator[Control]:
    canvas.panel(box, theme.NIGHT, 14)
    plots.star(canvas, (box.x + 28, box.y + 23), 30)
    words = say("menu.tour_so_far", count=progress.stars, most=MOST_STARS)
    canvas.text(words, Box(box.x + 50, box.y + 6, box.w - 60, 34), 23, theme.GOLD, "title", "left")
    for reward, cell in zip(REWARDS, row(Box(box.x + 12, box.y + 44, box.w - 24, 80), len(REWARDS), 6), strict=True):
        picture, label = Box(cell.x + 5, cell.y, cell.w - 10, 56), Box(cell.x, cell.bottom - 23, cell.w, 23)
        paint_reward(canvas, picture, reward)
        if earned := progress.stars >= reward.stars:
            canvas.icon("check", label.center, 20, theme.GOLD)
        else:
            plots.padlock(canvas, (label.centerx - 13, label.centery), 16)
            canvas.text(
                str(reward.stars), Box(label.centerx - 2, label.y, 30, label.h), 18, theme.CREAM, "bold", "left"
            )
        tip = reward_name(reward) if earned else how_to_earn(reward)
        yield Control(f"reward:{reward.value}", cell, lambda: None, tip=tip)
