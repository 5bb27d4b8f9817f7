"""The computer players of Peppa. Each sees only its seat's view. See docs/programmers/peppa-computers.md."""

import os

from game.bots.peppa.levels import choose

# The networks are too small to gain from threads, which would only fight the window for the processor.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


__all__ = ["choose"]
