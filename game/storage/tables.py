"""Each game's last table, and the family's own rules, as records with no moves."""

from game.record import AnyRecord
from game.storage.home import Home


def load_table(home: Home, game: str, *, ours: bool = False) -> AnyRecord | None:
    table = home.read_record(_name(game, ours))
    return table if table and table.game == game else None


def store_table(home: Home, table: AnyRecord, *, ours: bool = False) -> None:
    home.write_text(_name(table.game, ours), table.text())


def _name(game: str, ours: bool) -> str:
    return f"tables/{game}-ours" if ours else f"tables/{game}"
