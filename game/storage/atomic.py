"""Replacing a file so that a reader, or the next launch after a kill, finds the old one or the new one whole."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_ATTEMPTS = 20
_flushes: dict[Path, threading.Thread] = {}


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def read_patiently(path: Path) -> bytes:
    return _patiently(path.read_bytes)


def flush_later(path: Path) -> None:
    """Push a file through to the disk, against a power cut. That can take longer than a frame, hence the thread."""

    def flush() -> None:
        with suppress(OSError), path.open("r+b") as file:
            os.fsync(file.fileno())
        _flushes.pop(path, None)

    _flushes[path] = thread = threading.Thread(target=flush)
    thread.start()


def _replace(draft: Path, path: Path) -> None:
    if os.name == "nt" and (flush := _flushes.get(path)):
        flush.join()  # it has the file open
    _patiently(lambda: draft.replace(path))


def _patiently(action: Callable[[], T]) -> T:
    # Windows refuses while anything else has the file open, such as a virus scanner.
    for _ in range(_ATTEMPTS):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()
