"""Hurrying the computers along, one play for each click."""

import pygame

from game.locales import say
from game.match import Hurry
from game.rules import StateT, ViewT
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around
from game.ui.play.scene import TableScene
from game.ui.play.staging import BoardT
from game.ui.widgets.buttons import Button

HASTE = 3.0  # how much faster the cards fly
GLANCE = 0.1  # seconds for which the middle of a play, such as a drawn card, is still shown


class HurriedScene(TableScene[StateT, ViewT, BoardT]):
    """A hurried play ends with its usual wait, so nothing passes unseen however fast someone clicks."""

    _hurried_from: int | None = None  # the last step that was seen at its own pace
    _brisk = False  # the others' latest play was hurried, so the player's own turn and the next play go fast too

    @property
    def interrupted(self) -> bool:
        """Whether something is on show that must keep its pace."""
        return False

    @property
    def mid_play(self) -> bool:
        return False

    @property
    def may_hurry(self) -> bool:
        """With several people on the mouse, one could cut short another's wait."""
        return len(self.mouse.seats) == 1 and not self.interrupted and Hurry(self.mouse.seats[0]) in self.mouse.offers()

    def hurry(self) -> bool:
        if allowed := self.may_hurry:
            if self._hurried_from is None:
                self._hurried_from = self.sight.number - self.sight.moving
            self._press_on()
        return allowed

    def click_elsewhere(self) -> None:
        self.hurry()
        super().click_elsewhere()

    def shortcut(self, key: int) -> bool:
        return (key == pygame.K_RIGHT and self.hurry()) or super().shortcut(key)

    def update(self, seconds: float) -> None:
        if self._by_another and self.sight.moving:
            self._brisk = self._hurried_from is not None
        if (self._brisk or self._hurried_from is not None) and self.sight.moving and not self.interrupted:
            self.board.update(seconds * (HASTE - 1))
        super().update(seconds)
        if self._brisk and not self._by_another and not self.sight.moving and self.sight.hold is None:
            self.hurry()  # or someone who hurries would have to click again right after their own move
        self._press_on()

    def hurry_button(self, box: Box, material: theme.Material = theme.IVORY) -> Button:
        return Button(
            "hurry", box, self.hurry, material=material, face=_paint_hurry, eager=True, tip=say("hurry.or_click")
        )

    @property
    def _by_another(self) -> bool:
        return not self.interrupted and self.sight.actor not in (None, *self.mouse.seats)

    def _press_on(self) -> None:
        sight = self.sight
        if self._hurried_from is None or (sight.moving and not self.interrupted):
            return
        if not self.may_hurry or (sight.number > self._hurried_from and self._by_another and not self.mid_play):
            self._hurried_from = None
        elif self.rested >= GLANCE or not self.mid_play:
            self.ask(Hurry)


def _paint_hurry(canvas: Canvas, box: Box, material: theme.Material) -> None:
    key = around((box.right - 28, box.centery), 32, min(30, box.h - 8))
    canvas.slab(key, theme.outline((*material.ink, 150), 1.5), 6)
    canvas.text("→", key, 21, material.ink, "bold")
    for x in (22, 33):
        canvas.wedge((box.x + x, box.centery), 19, 0, material.ink)
    canvas.text(say("hurry.onward"), Box(box.x + 46, box.y, box.w - 96, box.h), 23, material.ink, "bold")
