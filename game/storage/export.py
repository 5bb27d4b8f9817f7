"""Putting a record where a person can find it and send it on."""

import os
import time
from itertools import count
from pathlib import Path
from typing import Any

from game.record import Record
from game.storage.home import Home


def export(home: Home, record: Record[Any]) -> Path:
    """Into Documents/Tivitti, unless TIVITTI_HOME says that every file belongs elsewhere. Never over another."""
    import platformdirs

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
