"""What is kept about this computer: the window's size, the address that phones reached, and the logs of errors."""

from pathlib import Path

from game.storage.home import Home, new_name
from game.storage.stored import typed


def load_window_size(home: Home) -> tuple[int, int] | None:
    return home.read("window", lambda stored: (typed(stored["width"], int), typed(stored["height"], int)))


def store_window_size(home: Home, size: tuple[int, int]) -> None:
    home.write("window", {"width": size[0], "height": size[1]})


def load_phones_address(home: Home) -> str:
    return home.read("phones", lambda stored: typed(stored["address"], str)) or ""


def store_phones_address(home: Home, address: str) -> None:
    home.write("phones", {"address": address})


def store_log(home: Home, text: str) -> Path | None:
    """None if the disk refuses."""
    path = home.folder / "logs" / f"{new_name()}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError:
        return None
    return path
