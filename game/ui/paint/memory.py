"""Keeps memory flat on Linux, however many pictures have come and gone.

A picture is made twice as fast in a hole of glibc's heap as in fresh pages, so the holes stay while cards move.
"""

import sys
from contextlib import suppress

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
SPARE_HEAP, LARGE_PICTURE = 8 * 2**20, 2**20


def keep_large_pictures_apart() -> None:
    """In pages of their own. Left alone, glibc moves ever larger ones into its heap, where they fit the holes badly."""
    _glibc("mallopt", M_MMAP_THRESHOLD, LARGE_PICTURE)
    _glibc("mallopt", M_TRIM_THRESHOLD, SPARE_HEAP)


def return_freed_pictures() -> None:
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or another C library
            import ctypes

            ctypes.CDLL(None)[function](*arguments)
