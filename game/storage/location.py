"""Where the data folder is.

Windows sends what the Microsoft Store's Python writes under AppData to a private folder, which no other program sees
and which goes when that Python does. So where that Python is used, every copy of Tivitti keeps to Saved Games instead.
"""

import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

_PRIVATE = "Packages/PythonSoftwareFoundation.*/LocalCache/Local/Tivitti"


def data_folder() -> Path:
    if chosen := os.environ.get("TIVITTI_HOME"):
        return Path(chosen).absolute()
    import platformdirs

    usual = platformdirs.user_data_path("Tivitti", appauthor=False)
    return _on_windows(usual) if sys.platform == "win32" else usual


def _on_windows(usual: Path) -> Path:
    lasting = Path.home() / "Saved Games" / "Tivitti"
    private: list[Path] = []
    with suppress(OSError):
        if lasting.is_dir():
            return lasting
        private = sorted(usual.parent.glob(_PRIVATE))
        if private or "windowsapps" in sys.base_prefix.casefold():
            _gather([usual, *private], lasting)
            return lasting
    # If the copy failed, the data is used where it lies, and the next launch tries again.
    return private[-1] if private else usual


def _gather(folders: list[Path], lasting: Path) -> None:
    """Copy these into one, which appears whole or not at all. Of two files with one name, the later counts."""
    draft = lasting.with_name(f".Tivitti-{os.urandom(4).hex()}")
    files = [(file, file.relative_to(folder)) for folder in folders for file in folder.rglob("*") if file.is_file()]
    files.sort(key=lambda each: each[0].stat().st_mtime_ns)
    try:
        draft.mkdir(parents=True)
        for file, name in files:
            if name.parts[0] != "cache":
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file, draft / name)
        _join_players([file for file, name in files if name == Path("players.json")], draft / "players.json")
        draft.rename(lasting)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        if not lasting.is_dir():  # or a second copy of the program got there first
            raise


def _join_players(lists: list[Path], joined: Path) -> None:
    """Results name people by id, so whoever is left off the list loses their past."""
    with suppress(ValueError, LookupError, TypeError):  # damage is dealt with when the file is opened
        documents = [json.loads(path.read_bytes()) for path in lists]
        players = {player["id"]: player for document in documents for player in document["players"]}
        if len(players) > len(documents[-1]["players"]):
            joined.write_text(json.dumps(documents[-1] | {"players": list(players.values())}), encoding="utf-8")
