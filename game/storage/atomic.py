"""Replacing a file so that a reader, or the next launch after a kill, finds the old one or the new one whole."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")

_ATTEMPTS = 20
_flushes: dict[Path, threading.Thread] = {}  # the latest of each file, which outlasts the earlier ones
_replacing = threading.RLock()


def write_atomically(path: Path, data: bytes, *, durably: bool = False) -> None:
    """`durably` also guards against a power cut: the old file is kept until the new one is flushed."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")

    def replace() -> None:
        with _replacing:
            if durably:
                # This fails if a copy is there already, which is then the one that is known to be on the disk.
                with suppress(OSError):
                    os.link(path, _flushed_copy(path))
            draft.replace(path)
            if durably:
                flush_later(path)

    try:
        draft.write_bytes(data)
        _patiently(replace, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def read_patiently(path: Path) -> bytes:
    return _patiently(path.read_bytes, path)


def delete(path: Path) -> None:
    for each in (_flushed_copy(path), path):
        _patiently(partial(each.unlink, missing_ok=True), path)


def set_aside(path: Path, new_path: Path) -> bool:
    """Rename a bad file. If a power cut left its last flushed copy, put that in its place and say so."""
    _await_flush(path)
    _patiently(partial(path.rename, new_path), path)
    with suppress(OSError):
        _flushed_copy(path).rename(path)
        return True
    return False


def flush_later(path: Path) -> None:
    """Push a file through to the disk, against a power cut. That can take longer than a frame, hence the thread."""

    def flush() -> None:
        if earlier:
            earlier.join()
        flushed = False
        with suppress(OSError), path.open("r+b") as file:
            _flush(file)
            flushed = True
        with _replacing, suppress(OSError):
            if _flushes[path] is thread:
                del _flushes[path]
                if flushed:
                    _flushed_copy(path).unlink()

    with _replacing:
        earlier = _flushes.get(path)
        _flushes[path] = thread = threading.Thread(target=flush)
        thread.start()


def _flush(file: BinaryIO) -> None:
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # not every disk offers it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)  # there, fsync leaves the data in the drive's own cache


def _flushed_copy(path: Path) -> Path:
    return path.with_name(f"{path.stem}~")


def _await_flush(path: Path) -> None:
    if flush := _flushes.get(path):
        flush.join()


def _patiently(action: Callable[[], T], path: Path) -> T:
    # Windows refuses while anything has the file open: our own flush, or a virus scanner.
    for _ in range(_ATTEMPTS):
        with suppress(PermissionError):
            return action()
        _await_flush(path) if path in _flushes else time.sleep(0.01)
    return action()
