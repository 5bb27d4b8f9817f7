"""The score of each round of the drill."""

from typing import Any

from game.storage.home import Home, new_name
from game.storage.stored import typed


def store_score(home: Home, profile: str, score: int) -> None:
    home.write(f"drills/{new_name()}", {"profile": profile, "score": score})


def load_scores(home: Home, profile: str) -> list[int]:
    """Oldest first."""
    rounds = filter(None, (home.read(f"drills/{name}", read_round) for name in home.names("drills")))
    return [score for player, score in rounds if player == profile]


def read_round(stored: dict[str, Any]) -> tuple[str, int]:
    return typed(stored["profile"], str), max(0, typed(stored["score"], int))
