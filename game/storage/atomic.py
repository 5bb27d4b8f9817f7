"""Replacing a file so that a reader, or the next launch after a kill, finds the old one or the new one whole."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

_ATTEMPTS = 20


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def flush_later(path: Path) -> None:
    """Push a file through to the disk, against a power cut. That can take longer than a frame, hence the thread."""

    def flush() -> None:
        with suppress(OSError), path.open("r+b") as file:
            os.fsync(file.fileno())

    threading.Thread(target=flush).start()


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while anything has the file open, such as a virus scanner.
    for _ in range(_ATTEMPTS if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.01)
    draft.replace(path)
