"""Copying a daily result, to paste into a message."""

from contextlib import suppress
from functools import partial

import pygame

from game.locales import say
from game.ui.shell.layer import App
from game.ui.widgets.frames import Action


def copying(app: App, boast: str) -> list[Action]:
    """The button for it, if there is anything to copy."""
    return [Action("copy", partial(_copy, app, boast), icon="export")] if boast else []


def _copy(app: App, boast: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(boast)
        app.tell(say("daily.copied"))
        return
    app.tell(say("daily.not_copied"))
