"""An older version sets aside as damaged whatever it cannot read. This one takes those files back."""

from collections.abc import Callable
from typing import Any

from game.storage.drills import read_round
from game.storage.evenings import ENDED, TONIGHT, read_plan
from game.storage.home import Home
from game.storage.players import PLAYERS, read_players
from game.storage.results import RESULTS, read_result
from game.storage.stored import stored_record

_Reader = Callable[[dict[str, Any]], object]

_FILES: dict[str, _Reader] = {"settings": dict, PLAYERS: read_players, TONIGHT: read_plan}
_FOLDERS: dict[str, _Reader] = {
    "games": stored_record,
    "tables": stored_record,
    "puzzles": stored_record,
    "drills": read_round,
    ENDED: read_plan,
    RESULTS: read_result,
}


def take_back(home: Home) -> None:
    home.take_back("", _FILES.__getitem__)
    for folder, reader in _FOLDERS.items():
        home.take_back(folder, lambda name: reader)  # noqa: B023 (it is called at once)
