"""Putting a record where a person can find it and send it on."""

import errno
import os
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.record import AnyRecord
from game.record.decoding import MOST_BYTES
from game.record.reading import MOST_ENTRIES
from game.storage.home import Home


def export(home: Home, record: AnyRecord) -> Path:
    """Into Documents/Tivitti, unless TIVITTI_HOME says that every file belongs elsewhere. Never over another."""
    import platformdirs

    if len(record.log) > MOST_ENTRIES or len(record.text().encode()) > MOST_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # nobody could open it
    folder = (
        home.folder / "exports" if os.environ.get("TIVITTI_HOME") else platformdirs.user_documents_path() / "Tivitti"
    )
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{record.game}-{time.strftime('%Y-%m-%d')}"
    paths = (folder / f"{stem}-{number}.json" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(record.text())
    return path


def show_folder(folder: Path) -> None:
    """Open it in the system's file manager, if there is one."""
    # A packaged program points this at its own libraries, which would break any other.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    with suppress(OSError):
        subprocess.Popen(
            [{"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open"), folder], env=environment
        )
