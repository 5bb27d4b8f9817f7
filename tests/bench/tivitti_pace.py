"""How long a four-seat game of Tivitti lasts, and how much of it is watching, with and without hurrying.

The whole window runs, animations included, on a made-up clock, so the machine does not matter. The player never errs
and catches every mistake. Each way of playing gets the same deals, and so the same games.
"""

import tempfile
from pathlib import Path
from statistics import mean

from game.bots.tivitti import right_action
from game.rules.tivitti import Call
from game.ui.paint.rasteriser import RASTERISER
from tests.ui.sitting import Sitting, record_of, shuffling_with

GAMES = 10
FRAME = 1 / 60
DECIDING = 0.8  # seconds for each of the player's own clicks
CALLING = 0.8  # from a faulty card's landing to the call
LOOKING = 0.5  # at a right play, before hurrying on


def play(sitting, seed, *, hurrying):
    """The game's seconds from the shuffle to the win, those spent watching, and its log."""
    record = record_of("tivitti", "human easy medium medium", [])
    with shuffling_with(seed):
        sitting.sit(record)
    scene = sitting.scene
    scene.compose = lambda canvas: ()  # the board is laid out by now, and painting it would take most of the time
    seconds = acting = waited = 0
    while not record.over:
        before = scene.sight
        sitting.send(seconds=FRAME)
        seconds += FRAME
        at_rest = not (before.moving or scene.sight.moving) and scene.sight.number == before.number
        state, waited = record.state, waited + FRAME if at_rest else 0
        if state.mistake and not state.drawn and Call(0) in scene.sight.offers:
            if waited >= CALLING:
                sitting.key("space")
        elif state.turn == 0 and state.phase == "play":
            acting += FRAME * (not scene.sight.moving)
            if waited >= DECIDING and not scene.sight.queued:
                scene.submit(right_action(scene.sight.view))
        elif hurrying and (waited >= LOOKING or scene.board.call_show.skippable):
            scene.click_elsewhere()
    return seconds, seconds - acting, len(record.log)


def main():
    RASTERISER.start = lambda: None
    usual = None
    for speed, hurrying in (
        ("normal", False),
        ("normal", True),
        ("quick", True),
        ("instant", False),
        ("instant", True),
    ):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            sitting = Sitting(Path(folder), (400, 240), speed=speed)
            sitting.app._compositor.draw = lambda *what: False
            games = [play(sitting, seed, hurrying=hurrying) for seed in range(GAMES)]
        length, watching, entries = (mean(column) for column in zip(*games, strict=True))
        usual = usual or length
        print(
            f"{speed:8}{'hurrying' if hurrying else 'waiting':9}{length:5.0f} s  {length / usual:4.2f}×  "
            f"{watching / length:4.0%} watching  {entries:.0f} entries"
        )


if __name__ == "__main__":
    main()
