"""Opening a screen with a fanfare."""

from game.ui.paint.canvas import Canvas
from game.ui.shell.layer import App, Layer
from game.ui.widgets.confetti import Confetti


class Celebration(Layer):
    """A layer that opens with a fanfare and confetti, or gently for people who have not `won`."""

    def __init__(self, app: App, *, won: bool = True) -> None:
        super().__init__(app)
        self._confetti = Confetti() if won and not app.settings.reduced_motion else None
        app.audio.play("win" if won else "loss")

    def update(self, seconds: float) -> None:
        if self._confetti and not self._confetti.over:
            self._confetti.age += seconds
            self.app.redraw()

    def draw_over(self, canvas: Canvas) -> None:
        if self._confetti and self is self.app.top and not self.app.input.away:
            self._confetti.draw(canvas)
