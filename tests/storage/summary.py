"""All that a data folder means to its owner, as JSON values."""

import json
from dataclasses import asdict, replace

from game.club.evening import load_evening
from game.club.people import Players
from game.inspection import describe
from game.storage.saves import finished_names, load_save, unfinished
from game.storage.settings import load_settings
from tests.storage.folders import career


def summary(home):
    players, evening = Players(home).all(), load_evening(home)
    careers = {
        f"{player.name} {game} {assisted}": [each.games, each.wins, each.best_streak, each.best_reaction, each.tally]
        for player in players
        for game in ("tivitti", "peppa", "uomo_nero")
        for assisted in (False, True)
        if (each := career(home, player.id, game, assisted=assisted)).games
    }
    found = {
        "settings": asdict(load_settings(home)),
        "players": players,
        "careers": careers,
        "unfinished": [game_of(save.record) for save in unfinished(home)],
        "replays": [game_of(load_save(home, name).record) for name in finished_names(home)],
        "tables": {name: game_of(home.read_record(f"tables/{name}")) for name in home.names("tables")},
        **evening_of(evening),
        "next_dealer": evening.next_dealer(),
    }
    return json.loads(json.dumps(found))


def evening_of(evening):
    """By chips, as the releases that wrote the fixtures ranked it."""
    evening = replace(evening, by_chips=True)
    return {
        "standings": [[each.seat.name, each.present, each.wins, each.chips, each.debt] for each in evening.standings()],
        "awards": {award.name: [[seat.name for seat in award.seats], award.score] for award in evening.awards()},
    }


def game_of(record):
    position = describe(record)
    return position | {
        "moves": sorted(position["moves"]),
        "options": asdict(record.options),
        "seats": [asdict(seat) for seat in record.seats],
        "extras": [record.evening, record.assisted, record.reactions, len(record.log)],
    }
