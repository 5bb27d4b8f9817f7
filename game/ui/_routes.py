"""How one screen reaches another without importing it. `_route_table` fills these in."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.layer import Layer

Route = Literal[
    "continue",
    "lessons",
    "puzzles",
    "rules",
    "evening",
    "statistics",
    "replays",
    "settings",
    "tour",
    "daily",
    "drill",
    "first_lesson",
    "first_game",
]

ROUTES: dict[Route, Callable[[App], Layer | None]] = {}
GAME_SCREENS: dict[str, Callable[[], object]] = {}


def follow(app: App, route: Route) -> None:
    """A route gives the layer to open, or None if it has seen to that itself."""
    if layer := ROUTES[route](app):
        app.open(layer)
