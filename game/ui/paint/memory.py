"""Keeps memory flat on Linux, however often the window is resized."""

import sys
from contextlib import suppress

M_MMAP_THRESHOLD = -3
LARGE_PICTURE = 128 * 1024


def return_freed_pictures() -> None:
    """Have glibc give each large picture pages of its own, which go back to the system when it is freed.

    Left alone, it moves ever larger blocks into its heap, where pictures of another size fit the holes badly.
    """
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or another C library
            import ctypes

            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_PICTURE)
