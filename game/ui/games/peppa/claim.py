"""The button that plays out a deal whose scores are settled."""

from collections.abc import Callable

from game.locales import say
from game.locales.phrases import signed
from game.rules.peppa import View
from game.rules.peppa.claim import points_for_claim
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box
from game.ui.widgets.buttons import Button


def claim_button(box: Box, ground: str, view: View, claim: Callable[[], object]) -> Button:
    """It says what it will cost, and is golden only when that is nothing."""
    points = points_for_claim(view) if ground == "takes_all" else 0
    words = say(f"peppa.{ground}")
    if points is None:
        words = say("peppa.claim_sweeps")
    elif points:
        words = say("peppa.claim_scores", count=abs(points), points=f"+{points}" if points > 0 else signed(points))

    def paint(canvas: Canvas, box: Box, material: theme.Material) -> None:
        canvas.text(say("buttons.finish"), Box(box.x + 10, box.y + 2, box.w - 20, 31), 24, face="black")
        canvas.text(words, Box(box.x + 8, box.y + 31, box.w - 16, 23), 17, theme.RED if costly else theme.INK, "bold")

    costly = points is not None and (points < 0 if view.rules.high_wins else points > 0)
    return Button("claim", box, claim, material=theme.IVORY if costly else theme.BRASS, face=paint)
