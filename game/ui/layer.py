"""What every screen and dialog is built on."""

from game.ui._layer import BaseLayer
from game.ui.app import App


class Layer(BaseLayer):
    """A layer that has the whole program at hand. The program itself knows layers only as `BaseLayer`."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
