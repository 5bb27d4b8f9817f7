"""A scene, or a dialog over one, and what it may ask of the program."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame

from game.club.people import Players
from game.storage.home import Home
from game.table.thinker import Thinker
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import HEIGHT, MIDDLE, Box, Point, Stage, around
from game.ui.shell.doorbell import Doorbell
from game.ui.shell.host import Host
from game.ui.shell.routes import Routes
from game.ui.shell.toasts import Toast
from game.ui.shell.window import Window
from game.ui.widgets.control import Attention, Control
from game.ui.widgets.focus import Focus
from game.ui.widgets.pointer import Pointer
from game.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from game.club.reckoner import Reckoner
    from game.phones import Party, Phones


class Click(NamedTuple):
    layer: "Layer"
    point: Point
    time: float


@dataclass
class InputMode:
    last_click: Click | None = None
    away: bool = False  # the window has lost the focus
    by_keyboard: bool = False  # so the focus is shown
    keys_explained: bool = False


class App(Host, Protocol):
    window: Window
    input: InputMode
    routes: Routes
    layers: list["Layer"]
    home: Home
    players: Players
    thinker: Thinker
    phones: "Phones | None"  # while they are switched on
    phones_address: str  # the only one to listen on, if the command line gave one
    woken: Doorbell  # by a phone

    @property
    def reckoner(self) -> "Reckoner": ...
    @property
    def stage(self) -> Stage: ...
    @property
    def toast(self) -> Toast | None: ...
    @property
    def top(self) -> "Layer": ...
    @property
    def stopped(self) -> bool:
        """Whether the game's clock stands still because nobody is looking."""

    def open(self, layer: "Layer") -> None: ...
    def close(self, layer: "Layer") -> None:
        """Close this layer, and any over it."""

    def go(self, scene: "Layer | None" = None) -> None:
        """Return to the menu, and from there open this scene."""

    def change(self, **changes: object) -> None:
        """Change settings, at once and for good."""

    def switch_phones_off(self) -> None: ...
    def quit(self) -> None: ...


class Layer:
    """`compose` paints what stands still and yields the controls. It runs again only after `refresh`.

    Whatever moves is painted by `draw` (under the controls) or `draw_over`, on every frame that is drawn.
    """

    name = ""  # in the probe; a dialog has none, and leaves its scene showing
    default = ""  # the control that Enter presses
    pause_reason = "menu"  # why a game under this layer stands still; with none, it goes on
    place = ""  # of a scene: the stop of the tour whose table it is laid on, instead of the cloth

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls: list[Control] = []
        self.pointer = Pointer()
        self.focus = Focus()

    @property
    def ready(self) -> bool:
        return True

    @property
    def idle(self) -> bool:
        """Whether nothing is due until a person acts, so that the loop may doze."""
        return self.ready

    def facts(self) -> dict[str, object]:
        """What this layer adds to the probe."""
        return {}

    def party(self) -> "Party | None":
        """Who sits at this layer's table, if it has one, for the phones."""
        return None

    def compose(self, canvas: Canvas) -> Iterable[Control]:
        return ()

    def draw(self, canvas: Canvas) -> None:
        pass

    def draw_over(self, canvas: Canvas) -> None:
        pass

    def tick(self, seconds: float) -> None:
        """Called on every layer, whichever is on top."""

    def update(self, seconds: float) -> None:
        """Called on the top layer only, so whatever is covered stands still."""

    def drift(self, seconds: float) -> None:
        """Called instead of `update` while the window has lost the focus and the game's clock is stopped."""

    def shortcut(self, key: int) -> bool:
        """Take a key before the focus does."""
        return False

    def command(self, key: int) -> None:
        """Take a key that came with Ctrl, or with Cmd on a Mac."""
        if field := self.field:
            with self.focus.editing(field):
                if key == pygame.K_v:
                    field.paste()
                elif key == pygame.K_a:
                    field.selected = True

    def point_at(self, control: Control | None) -> None:
        """The pointer or the focus is now on this control."""

    def click_elsewhere(self) -> None:
        pass

    def dropped(self, file: Path) -> None:
        """A file was dropped on the window. The bottom layer gets it."""

    def suspend(self) -> None:
        """The layer was covered or closed, or the window lost the focus."""
        self.pointer.cancel()

    def resume(self) -> None:
        pass

    def closed(self) -> None:
        pass

    def back(self) -> None:
        self.app.close(self)

    def toast_point(self) -> Point:
        return MIDDLE, HEIGHT - 56

    def keep_clear(self) -> list[Box]:
        """What a toast should not hide."""
        return [control.box for control in self.controls]

    def refresh(self) -> None:
        self.app.refresh()

    @property
    def focused(self) -> Control | None:
        return self.focus.holder(self.controls, self.default)

    @property
    def field(self) -> TextField | None:
        """The field being typed in."""
        focused = self.focused
        return focused if isinstance(focused, TextField) else None

    def draw_all(self, canvas: Canvas) -> None:
        on_top = self is self.app.top
        hovered = self.pointer.under(self.controls) if on_top and not self.app.input.by_keyboard else None
        focused = self.focused if on_top else None
        self.draw(canvas)
        for control in self.controls:
            attention = Attention(control is hovered, control.name == self.pointer.pressed, control is focused)
            with self.focus.editing(control) if isinstance(control, TextField) else nullcontext():
                control.draw(canvas, attention)
        self.draw_over(canvas)
        if focused and self.app.input.by_keyboard:
            _draw_focus(canvas, focused)
        if (pointed := focused if self.app.input.by_keyboard else hovered) and pointed.tip:
            _draw_tip(canvas, pointed)

    def key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE and self.pointer.drag:
            self.pointer.cancel()
        elif event.key == pygame.K_ESCAPE:
            self.back()
        elif self._edit(event.key):
            self.refresh()
        elif not self.shortcut(event.key) and self.focus.key(
            event, self.controls, self.default, self.app.input.by_keyboard
        ):
            self.app.input.by_keyboard = True

    def type(self, letters: str | None) -> None:
        """Letters for the focused field, or None to erase."""
        if field := self.field:
            with self.focus.editing(field):
                field.erase() if letters is None else field.type(letters)
            self.refresh()

    def _edit(self, key: int) -> bool:
        if not self.field:
            return False
        with self.focus.editing(self.field) as field:
            return field.key(key)


def _draw_focus(canvas: Canvas, control: Control) -> None:
    if not control.fanned:  # there a ring would cross the overlapping cards
        canvas.slab(control.box.inflate(14, 14), theme.outline(theme.INK, 7), 18)
        canvas.slab(control.box.inflate(10, 10), theme.outline(theme.WHITE, 3), 16)
    if not control.name.startswith(("button:", "call")):  # on a white card a white ring is not enough
        tip = control.point[0], max(control.box.y - (22 if control.fanned else 8), canvas.bounds.y + 20)
        canvas.wedge(tip, 54, 90, theme.INK)
        canvas.wedge(tip, 40, 90, theme.WHITE)


def _draw_tip(canvas: Canvas, control: Control) -> None:
    below = control.box.centery < HEIGHT / 2
    centre = control.box.centerx, control.box.bottom + 28 if below else control.box.y - 28
    box: Box = around(centre, canvas.text_width(control.tip, 19) + 24, 36).clamp(canvas.cloth_area)
    canvas.slab(box, theme.NIGHT, 9)
    canvas.text(control.tip, box, 19, theme.CREAM)
