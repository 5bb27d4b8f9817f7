"""Opening the window and running the loop, so that no error ever reaches a player as a traceback."""

import os
import sys
import time
from pathlib import Path

# SDL reads these as it starts. Without the first, Windows blurs the window on a dense screen.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Tivitti")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if sys.platform == "win32":
    # With no audio device, SDL's first choice waits eight seconds before it gives up.
    os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
if sys.platform == "linux" and os.environ.get("DISPLAY") and os.environ.get("SDL_VIDEODRIVER", "x11") == "x11":
    # We draw in software anyway, and loading OpenGL only to show that costs 0.1 s and 100 MB.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")

import pygame

from game.locales import say
from game.storage.home import Home
from game.storage.location import data_folder
from game.storage.machine import load_window_size, store_window_size
from game.storage.settings import load_settings
from game.table.thinker import keep_to_one_core
from game.ui.routes import RouteTable
from game.ui.screens.menu import Menu
from game.ui.shell.language import speak
from game.ui.shell.probe import Probe
from game.ui.shell.program import Program
from game.ui.shell.window import Window

FRAME = 1 / 60
DROWSY_FRAME = 1 / 15  # once nothing has been drawn for a while
DROWSY_AFTER = 1.0
UNDISTURBED_FRAME = 0.25  # then we still look for events as often, but the layers are asked less
LONGEST_FRAME = 0.1  # a stall must not eat the time that people have to call
MOST_MISHAPS_IN_A_ROW = 3


def open_window(file: Path | None, probe: Path | None, *, phones: str = "") -> int:
    home = Home(data_folder())
    keep_to_one_core()
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no display")
        pygame.font.init()
        window = Window(last_size=load_window_size(home))
    except pygame.error as error:
        from game.ui.screens.mishap import alert

        speak(load_settings(home).language)
        alert(say("trouble.no_window", why=error))
        return 1
    app, opened_size = Program(window, home, RouteTable), window.native.size
    app.phones_address = phones
    try:
        return run(app, file, Probe(probe) if probe else None)
    except KeyboardInterrupt:
        return 130
    finally:
        if window.native.size != opened_size and not app.settings.fullscreen:
            store_window_size(home, window.native.size)
        app.shut_down()
        pygame.quit()


def run(app: Program, file: Path | None, probe: Probe | None) -> int:
    mishaps = 0
    app.open(Menu(app))
    while app.running:
        started = time.monotonic()
        try:
            opening, file = file, None
            if opening:
                app.routes.file(opening)
                if app.phones_address and app.scene.party():
                    app.routes.phones()
            _loop(app, probe)
        except Exception as error:
            from game.ui.screens.mishap import give_up, recover

            mishaps = mishaps + 1 if time.monotonic() - started < 0.5 else 1
            if mishaps >= MOST_MISHAPS_IN_A_ROW:
                give_up(app, error)
                return 1
            recover(app, error)
    return 0


def _loop(app: Program, probe: Probe | None) -> None:
    previous = time.perf_counter()
    lively_until = previous + DROWSY_AFTER
    first, drowsy = True, False
    while app.running:
        now, events = time.perf_counter(), pygame.event.get()
        undisturbed = drowsy and not events and not app.woken.is_set()
        if undisturbed and now - previous < UNDISTURBED_FRAME:
            _rest(app, DROWSY_FRAME)
            continue
        app.woken.clear()
        if drawn := app.frame(events, min(now - previous, 2 * UNDISTURBED_FRAME if undisturbed else LONGEST_FRAME)):
            # A message that comes or goes by itself is one frame, and no reason to stay awake.
            lively_until = now + (DROWSY_FRAME if undisturbed else DROWSY_AFTER)
        if probe and (drawn or probe.behind):
            probe.report(app)
        previous = now
        if first:
            first = False
            app.audio.open()
        app.audio.close_if_silent()
        drowsy = now > lively_until and (app.stopped or app.top.idle)
        _rest(app, max(0.0, now + (DROWSY_FRAME if drowsy else FRAME) - time.perf_counter()))


def _rest(app: Program, seconds: float) -> None:
    """Not pygame.event.wait, which wakes a thousand times a second."""
    app.woken.wait(seconds) if app.phones else time.sleep(seconds)
