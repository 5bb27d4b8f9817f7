"""The user's preferences."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated, Any, get_args, get_origin

from game.locales import LANGUAGES
from game.record.fields import read_choice
from game.storage.home import Home, Notice
from game.storage.stored import BAD_CONTENT, typed

_PACES = ("slow", "normal", "quick")


@dataclass(frozen=True)
class Settings:
    """A setting is one line: a flag, a number, a text or a tuple of them, with its choices if it has any."""

    language: Annotated[str, ("system", *LANGUAGES)] = "system"
    volume: Annotated[int, range(11)] = 7
    muted: bool = False
    hold: Annotated[str, (*_PACES, "patient")] = "normal"
    paces: tuple[tuple[str, float], ...] = ()  # a player's id, and the seconds that a `normal` hold has become
    wait_for_slowest: bool = False  # a `normal` hold adapts with several people too
    speed: Annotated[str, (*_PACES, "instant")] = "normal"
    large_text: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    cloth: Annotated[str, ("green", "red", "blue", "linen", "sorrento", "velvet", "starry")] = "green"
    place: str = ""  # a stop of the tour, whose table is laid instead of the cloth
    back: Annotated[str, ("majolica", "ruby", "lemons", "vesuvio", "coral", "peacock")] = "majolica"
    corner_numbers: bool = True
    four_colours: bool = False
    clockwise: bool = False  # Peppa's seating; Tivitti always runs anticlockwise
    lessons_offered: bool = False
    lessons_done: tuple[str, ...] = ()
    player: str = ""  # the id of whoever last played alone
    speech: bool = True  # the computer players' remarks
    own_pairs: bool = False  # in Uomo nero, people find and tap their pairs
    call_keys: tuple[tuple[str, str], ...] = ()  # a person's name, and the key that they chose
    auto_play: bool = False  # a person's only legal card at Peppa


_KINDS: dict[str, Any] = {field.name: field.type for field in fields(Settings)}
CHOICES: dict[str, Sequence[Any]] = {
    name: (False, True) if kind is bool else get_args(kind)[1]
    for name, kind in _KINDS.items()
    if kind is bool or get_origin(kind) is Annotated
}


def load_settings(home: Home) -> Settings:
    return _understand(home, home.read("settings", dict) or {})


def settings_unread(home: Home) -> bool:
    """Whether the disk refused to read them, so that they are worth loading again."""
    return "settings" in home.unread


def change_settings(home: Home, **changes: Any) -> None:
    """Store only these changes, so that those of a second copy of the program survive, as do keys that we lack."""

    def changed() -> dict[str, Any]:
        stored = home.read("settings", dict) or {}
        stored.pop("format", None)
        return stored | asdict(replace(_understand(home, stored), **changes))

    home.amend("settings", changed)


def _understand(home: Home, stored: dict[str, Any]) -> Settings:
    """A bad value costs only itself."""
    chosen: dict[str, Any] = {}
    bad: list[str] = []
    for name in filter(stored.__contains__, _KINDS):
        try:
            chosen[name] = _read(stored[name], _KINDS[name])
        except BAD_CONTENT:
            bad.append(name)
    if bad:
        home.tell_once(Notice("bad_settings", home.path("settings"), ", ".join(bad)))
    return Settings(**chosen)


def _read(value: Any, kind: Any) -> Any:
    parts = get_args(kind)
    if get_origin(kind) is Annotated:
        return read_choice(value, "setting", parts[1])
    if get_origin(kind) is not tuple:
        return typed(value, kind)
    if parts[-1] is not Ellipsis:
        return tuple(_read(item, part) for item, part in zip(typed(value, list), parts, strict=True))
    items = []
    for item in typed(value, list):
        with suppress(*BAD_CONTENT):
            items.append(_read(item, parts[0]))
    return tuple(items)
