"""A call from start to finish, as an animation."""

from pathlib import Path

import pygame
from PIL import Image

from game.rules import tivitti
from game.ui.shell.program import Program
from pictures.studio import FRAME, game_until, show

WIDTH = 880
SECONDS = 3.6
FIRST_AND_LAST = 1300  # milliseconds, so that a reader sees the table before and after


def make(app: Program, folder: Path) -> None:
    show(app, game_until("tivitti", _good_catch))
    frames = [_frame(app)]
    app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)], 0)
    for _ in range(round(SECONDS / FRAME)):
        app.frame([], FRAME)
        frames.append(_frame(app))
    # With one palette and no dither, what stays still is the same from frame to frame, and is stored once.
    both = Image.new("RGB", (WIDTH, 2 * frames[0].height))
    both.paste(frames[0])
    both.paste(frames[len(frames) // 3], (0, frames[0].height))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FIRST_AND_LAST, *[round(1000 * FRAME)] * (len(rest) - 1), FIRST_AND_LAST]
    first.save(folder / "call.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def _good_catch(state: tivitti.State) -> bool:
    courts = sum(pile[0].rank >= 8 for pile in state.faceup if pile)
    kept = state.mistake and state.mistake.fault == "kept_playable" and state.mistake.belonged == "centre"
    return bool(kept and state.mover == 3 and len(state.centre) == 4 and courts >= 2 and min(map(len, state.stocks)))


def _frame(app: Program) -> Image.Image:
    surface = app.window.surface
    whole = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return whole.resize((WIDTH, WIDTH * whole.height // whole.width), Image.Resampling.LANCZOS)
