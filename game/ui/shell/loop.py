"""The loop: sixty frames a second while anything moves, and next to none while it waits for a person."""

import time

import pygame

from game.ui.paint.memory import return_freed_pictures
from game.ui.shell.probe import Probe
from game.ui.shell.program import Program

FRAME = 1 / 60
LONGEST_FRAME = 0.1  # a stall must not eat the time that people have to call
DROWSY_AFTER = 1.0  # seconds with nothing drawn
DOZE = 2.0  # layers still get the time so often, for what happens by itself
LIGHT_DOZE = 0.25  # while a message is up, or the probe has yet to be written
_STIRRINGS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN


def loop(app: Program, probe: Probe | None) -> None:
    previous = time.perf_counter()
    lively_until = previous + DROWSY_AFTER
    drowsy = False
    while app.running:
        now, woken = time.perf_counter(), app.woken.is_set()
        app.woken.clear()
        events = pygame.event.get()
        undisturbed = drowsy and not events and not woken
        if drawn := app.frame(events, min(now - previous, 2 * DOZE if undisturbed else LONGEST_FRAME)):
            # A message that comes or goes by itself is one frame, and no reason to stay awake.
            lively_until = now + (FRAME if undisturbed else DROWSY_AFTER)
        if probe and (drawn or probe.behind):
            probe.report(app)
        previous = now
        if any(event.type in _STIRRINGS for event in events):
            app.audio.expect()
        app.audio.close_if_silent()
        drowsy = now > lively_until and (app.stopped or app.top.idle)
        if drowsy and app.running:
            return_freed_pictures()
            app.woken.doze(LIGHT_DOZE if app.toast or (probe and probe.behind) else DOZE)
        else:
            rest = max(0.0, now + FRAME - time.perf_counter())
            app.woken.wait(rest) if app.phones else time.sleep(rest)  # on Windows only the latter is exact
