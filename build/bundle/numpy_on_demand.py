"""Runs inside the one-file program, before the game.

NumPy's libraries weigh more than all the rest, and only Peppa's strong players use them. So they travel in a zip
file of their own, which the thinking process unpacks when it first needs them.
"""

import os
import sys
import time
from pathlib import Path

# On Windows, NumPy adds this folder to the search path only if it exists, and the zip file makes sure that it does.
ARCHIVE = "numpy.libs/libraries.zip"
_RETRIES = 100


class Unpacker:
    """An import finder that finds nothing, but has the files in place before the next finder looks."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._done = False

    def find_spec(self, name: str, *_: object) -> None:
        # Not for "numpy" itself, since pygame asks whether that exists.
        if name.startswith("numpy.") and not self._done:
            self._unpack()
            self._done = True

    def _unpack(self) -> None:
        import shutil
        import zipfile

        with zipfile.ZipFile(self._folder / ARCHIVE) as archive:
            for name in archive.namelist():
                if not (path := self._folder / name).exists():
                    # The thinking process is killed when its answer is no longer wanted, perhaps in mid-file.
                    path.parent.mkdir(parents=True, exist_ok=True)
                    draft = path.with_name(f"{path.name}.{os.getpid()}")
                    with archive.open(name) as source, draft.open("wb") as target:
                        shutil.copyfileobj(source, target)
                    _rename_patiently(draft, path)


def _rename_patiently(draft: Path, path: Path) -> None:
    """On Windows a virus scanner reads each new file, and nobody may rename it meanwhile."""
    for _ in range(_RETRIES):
        try:
            draft.replace(path)
            return
        except PermissionError:
            if path.exists():  # the other thinking process got there first, and has it loaded
                return
            time.sleep(0.05)
    draft.replace(path)


if unpacked := getattr(sys, "_MEIPASS", None):
    sys.meta_path.insert(0, Unpacker(Path(unpacked)))
