"""Putting a record or a picture where a person can find it and send it on."""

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
    if len(record.log) > MOST_ENTRIES or len(text := record.text().encode()) > MOST_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # nobody could open it
    return _export(home, f"{record.game}-{time.strftime('%Y-%m-%d')}", "json", text)


def export_podium(home: Home, day: str, png: bytes) -> Path:
    return _export(home, f"tivitti-{day}", "png", png)


def _export(home: Home, stem: str, ending: str, data: bytes) -> Path:
    """Into Documents/Tivitti, unless TIVITTI_HOME says that every file belongs elsewhere. Never over another."""
    import platformdirs

    folder = (
        home.folder / "exports" if os.environ.get("TIVITTI_HOME") else platformdirs.user_documents_path() / "Tivitti"
    )
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}-{number}.{ending}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("xb") as file:
        file.write(data)
    return path


def show_folder(folder: Path) -> None:
    """Open it in the system's file manager, if there is one."""
    # A packaged program points this at its own libraries, which would break any other.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    with suppress(OSError):
        subprocess.Popen(
            [{"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open"), folder], env=environment
        )
