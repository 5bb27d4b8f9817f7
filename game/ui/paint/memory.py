"""Keeps memory flat on Linux, however many pictures have come and gone."""

import sys
from contextlib import suppress


def return_freed_pictures() -> None:
    """Have glibc hand the holes in its heap back to the system, which it never does by itself.

    Not while cards move: a new picture is made much sooner in a hole than in fresh pages.
    """
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or another C library
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
