"""After an unexpected error: keep the game, write a log, and say so kindly."""

import platform
import sys
import traceback
from contextlib import suppress

import pygame

from game import __version__
from game.locales import say
from game.storage.machine import store_log
from game.ui.play.scene import TableScene
from game.ui.screens.menu import Menu
from game.ui.shell.layer import App
from game.ui.shell.message import Message


def recover(app: App, error: Exception) -> None:
    """Start again from the menu, where the game can be continued."""
    for layer in app.layers:
        if isinstance(layer, TableScene) and layer.save.record.log:
            with suppress(Exception):
                layer.save.write()
    app.thinker.cancel()
    app.layers.clear()
    app.open(Menu(app))
    app.open(Message(app, say("trouble.title"), _report(app, error)))


def give_up(app: App, error: Exception) -> None:
    """Even the menu cannot be drawn, so the system shows the message."""
    alert(_report(app, error))


def alert(message: str) -> None:
    """Someone who double-clicked has no terminal to read."""
    print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box("Tivitti", message, message_type="error")


def _report(app: App, error: Exception) -> str:
    heading = f"Tivitti {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    path = store_log(app.home, heading + "".join(traceback.format_exception(error)))
    return say("trouble.logged", path=path) if path else say("trouble.unlogged")
