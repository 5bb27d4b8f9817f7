"""Every storage test runs under Windows' rule that an open file cannot be renamed, replaced or deleted."""

import errno
import os
import threading
import time
from pathlib import Path

import pytest

from tests.storage.folders import await_flushes


@pytest.fixture(autouse=True)
def windows_file_rule(monkeypatch):
    opened, lock, open_file = [], threading.Lock(), Path.open

    def remembering(path, *arguments, **options):
        with lock:
            opened.append((path, file := open_file(path, *arguments, **options)))
        return file

    def refusing(change):
        def unless_open(*paths, **options):
            with lock:
                opened[:] = [(path, file) for path, file in opened if not file.closed]
                if any(path in map(Path, paths) for path, _ in opened):
                    raise PermissionError(errno.EACCES, "The file is being used by another process")
                return change(*paths, **options)

        return unless_open

    monkeypatch.setattr(Path, "open", remembering)
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    monkeypatch.setattr(os, "fsync", lambda file: time.sleep(0.003))  # a flush holds its file open for a while
    yield
    await_flushes()
