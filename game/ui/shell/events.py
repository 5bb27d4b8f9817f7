"""From SDL's events to the top layer."""

import math
import sys
from pathlib import Path

import pygame

from game.locales import say
from game.ui.paint.geometry import Point
from game.ui.shell.layer import App, Click

DOUBLE_CLICK = 0.45
_JUST_LAUNCHED = 3.0
_TRACKPAD = -1  # SDL's number for it, among the things that can be touched


def dispatch(app: App, event: pygame.Event) -> None:
    layer = app.top
    match event.type:
        case pygame.QUIT | pygame.WINDOWCLOSE:
            app.quit()
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            _set_away(app, True)
        case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
            _set_away(app, False)
        case pygame.WINDOWEXPOSED:
            app.redraw()
        case pygame.WINDOWSIZECHANGED:
            if (fullscreen := app.window.follow_resize()) != app.settings.fullscreen:
                app.change(fullscreen=fullscreen)
            app.redraw()
        case pygame.WINDOWLEAVE:
            layer.pointer.position = None
            layer.point_at(None)
            app.redraw()
        case pygame.MOUSEMOTION:
            _move(app, _on_stage(app, event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            _press(app, _on_stage(app, event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            _release(app, _on_stage(app, event.pos))
        case pygame.FINGERDOWN if event.touch_id != _TRACKPAD:
            _touch(app, app.stage.from_pixel((event.x * app.stage.size[0], event.y * app.stage.size[1])))
        case pygame.KEYDOWN:
            _key(app, event)
        case pygame.TEXTINPUT:
            layer.type(event.text)
        case pygame.DROPFILE if not _is_argument(app, event.file):
            app.layers[0].dropped(Path(event.file))


def _on_stage(app: App, position: Point) -> Point:
    return app.stage.from_pixel(app.window.to_pixel(position))


def _is_argument(app: App, file: str) -> bool:
    """macOS sends the words of the command line again, as if they were files dropped on the window."""
    return app.clock < _JUST_LAUNCHED and Path(file).resolve() in {Path(word).resolve() for word in sys.orig_argv}


def _set_away(app: App, away: bool) -> None:
    if away != app.input.away:
        app.input.away = away
        for layer in app.layers if away else ():
            layer.suspend()
        if not away:
            app.top.resume()
        app.refresh()


def _move(app: App, point: Point) -> None:
    layer = app.top
    before = layer.pointer.under(layer.controls)
    layer.pointer.move(point, layer.controls)
    now = layer.pointer.under(layer.controls)
    if now is not before or layer.pointer.drag:
        layer.point_at(None if layer.pointer.drag else now)
    if now or before or layer.pointer.drag:
        app.redraw()


def _press(app: App, point: Point) -> None:
    _set_away(app, False)
    app.input.by_keyboard = False
    layer = app.top
    last, app.input.last_click = app.input.last_click, Click(layer, point, app.clock)
    if last and last.layer is not layer and app.clock - last.time < DOUBLE_CLICK and math.dist(last.point, point) < 5:
        return  # the rest of a double click, meant for the screen that the first half closed
    control = layer.pointer.down(point, layer.controls)
    layer.focus.click(control, point)
    if control is None:
        layer.click_elsewhere()
    app.redraw()


def _touch(app: App, point: Point) -> None:
    """Only the first finger on a screen becomes the mouse, yet any finger must be able to call."""
    last = app.input.last_click
    if last and last.time == app.clock and math.dist(last.point, point) < 5:
        return  # the first finger, which has just pressed as the mouse
    control = next((control for control in reversed(app.top.controls) if control.contains(point)), None)
    if control and control.eager and control.enabled and not app.input.away:
        control.press()
        app.refresh()


def _release(app: App, point: Point) -> None:
    layer = app.top
    # SDL may report a release beyond the window as one on its very edge.
    if app.stage.bounds.inflate(-4 / app.stage.unit, -4 / app.stage.unit).collidepoint(point):
        layer.pointer.up(point, layer.controls)
    else:
        layer.pointer.cancel()
    app.refresh()


def _key(app: App, event: pygame.Event) -> None:
    _set_away(app, False)
    event.key = _latin(event.key, getattr(event, "scancode", 0))
    ctrl, alt, cmd = (event.mod & held for held in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI))
    if {pygame.K_F11: True, pygame.K_RETURN: alt, pygame.K_f: ctrl and cmd}.get(event.key):
        app.change(fullscreen=not app.settings.fullscreen)
        return
    if alt:
        return  # the system's shortcut, or AltGr, which Windows reports as Ctrl and Alt
    if ctrl or cmd:
        app.top.command(event.key)
        app.refresh()
        return
    app.top.key(event)
    if app.input.by_keyboard and not app.input.keys_explained and not app.toast:
        app.input.keys_explained = True
        app.tell(say("common.keys"))
    if app.input.by_keyboard:
        app.top.point_at(app.top.focused)
    app.refresh()


def _latin(key: int, place: int) -> int:
    """A layout that has no such letter or digit there, as the Russian or the French, gives the key by its place."""
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z and not 0 < key < 128:
        return pygame.K_a + place - pygame.KSCAN_A
    return ord("1234567890"[place - pygame.KSCAN_1]) if pygame.KSCAN_1 <= place <= pygame.KSCAN_0 else key
