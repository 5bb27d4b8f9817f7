"""The user's preferences."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from game.locales import LANGUAGES
from game.record.fields import read_choice
from game.storage.home import Home, typed


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    volume: int = 7
    muted: bool = False
    hold: str = "normal"
    speed: str = "normal"
    large_text: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    cloth: str = "green"
    back: str = "majolica"
    corner_numbers: bool = True
    four_colours: bool = False
    clockwise: bool = False  # Peppa's seating; Tivitti always runs anticlockwise
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    speech: bool = True  # the computer players' remarks


_PACES = ("slow", "normal", "quick")
CHOICES: dict[str, Sequence[Any]] = {
    **{name: (False, True) for name, value in asdict(Settings()).items() if isinstance(value, bool)},
    "language": ("system", *LANGUAGES),
    "volume": range(11),
    "hold": _PACES,
    "speed": _PACES,
    "cloth": ("green", "red", "blue", "linen"),
    "back": ("majolica", "ruby", "lemons"),
}


def load_settings(home: Home) -> Settings:
    return home.read("settings", _understand) or Settings()


def change_settings(home: Home, **changes: Any) -> None:
    """Store only these changes, so that those of a second copy of the program survive."""
    home.write("settings", asdict(replace(load_settings(home), **changes)))


def _understand(stored: dict[str, Any]) -> Settings:
    chosen = {name: read_choice(stored[name], name, choices) for name, choices in CHOICES.items() if name in stored}
    done = tuple(typed(lesson, str) for lesson in typed(stored.get("lessons_done", []), list))
    return Settings(**chosen, lessons_done=done)
