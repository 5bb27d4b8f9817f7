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
from game.storage.machine import load_window_size
from game.storage.settings import load_settings
from game.table.thinker import keep_to_one_core
from game.ui.routes import RouteTable
from game.ui.screens.menu import Menu
from game.ui.shell.language import speak
from game.ui.shell.loop import loop
from game.ui.shell.probe import Probe
from game.ui.shell.program import Program
from game.ui.shell.window import Window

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
    app = Program(window, home, RouteTable)
    app.phones_address = phones
    try:
        return run(app, file, Probe(probe) if probe else None)
    except KeyboardInterrupt:
        return 130
    finally:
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
            loop(app, probe)
        except Exception as error:
            from game.ui.screens.mishap import give_up, recover

            mishaps = mishaps + 1 if time.monotonic() - started < 0.5 else 1
            if mishaps >= MOST_MISHAPS_IN_A_ROW:
                give_up(app, error)
                return 1
            recover(app, error)
    return 0
