"""The points that each level of Peppa loses in a deal. `build/yardsticks.py` measures them."""

import json
from functools import cache
from pathlib import Path

_FILE = Path(__file__).with_suffix(".json")


@cache
def load_yardsticks() -> dict[str, float]:
    return dict(json.loads(_FILE.read_bytes()))


def store_yardsticks(by_level: dict[str, float]) -> None:
    _FILE.write_bytes(f"{json.dumps(by_level)}\n".encode())
