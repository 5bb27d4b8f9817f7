"""`--probe FILE`: a read-only account of what the window shows, for tests that use a real mouse."""

import json
from contextlib import suppress
from pathlib import Path

from game.storage.atomic import write_atomically
from game.ui.shell.program import Program


def describe(app: Program) -> dict[str, object]:
    density = app.window.density

    def in_window(*pixels: int) -> list[int]:
        return [round(pixel / density) for pixel in pixels]

    items = {
        control.name: {
            "rect": in_window(*app.stage.to_rect(control.box)),
            "point": in_window(*app.stage.to_pixel(control.point)),
            "enabled": control.enabled,
        }
        for control in app.top.controls
    }
    return {
        "scene": app.scene.name,
        "window": app.window.native.handle,
        "size": in_window(*app.stage.size),
        "ready": app.top.ready,
        "log_length": 0,
        "record": None,
        **app.scene.facts(),
        **({"phones": app.phones.url} if app.phones else {}),
        "items": items,
    }


class Probe:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: dict[str, object] | None = None
        self.behind = False  # the last write failed, as it can on Windows while a test is reading

    def report(self, app: Program) -> None:
        if (facts := describe(app)) != self._written:
            with suppress(OSError):
                write_atomically(self._path, json.dumps(facts).encode())
                self._written = facts
        self.behind = facts != self._written
