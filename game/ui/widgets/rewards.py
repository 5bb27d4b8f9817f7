"""The cloths and card backs that the tour's stars earn."""

from game.club.tour import Reward
from game.locales import say
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around


def reward_name(reward: Reward) -> str:
    return say(f"settings.{reward.setting}_{reward.value}")


def how_to_earn(reward: Reward) -> str:
    return say("tour.to_earn", name=reward_name(reward), count=reward.stars)


def paint_reward(canvas: Canvas, box: Box, reward: Reward) -> None:
    if reward.setting == "cloth":
        canvas.swatch(reward.value, box)
        canvas.slab(box.inflate(3, 3), theme.outline(theme.CREAM, 2.5), 4)
    else:
        canvas.card_back(box.center, box.h / 1.65, design=reward.value)


def paint_lock(canvas: Canvas, box: Box, reward: Reward) -> None:
    """Over a reward's picture, with its price."""
    tag = around(box.center, 96, 36)
    canvas.slab(tag, theme.NIGHT, 18)
    plots.padlock(canvas, (tag.x + 21, tag.centery - 1), 22)
    canvas.text(str(reward.stars), around((tag.centerx + 1, tag.centery), 30, 30), 20, theme.CREAM, "black")
    plots.star(canvas, (tag.right - 20, tag.centery - 1), 22)
