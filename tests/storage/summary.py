"""All that a data folder means to its owner, as JSON values. It uses only the API of the first release."""

import json
from dataclasses import asdict

from game.club.careers import career
from game.club.evening import load_evening
from game.club.people import Players
from game.inspection import describe
from game.storage.results import load_results
from game.storage.saves import finished_names, load_save, unfinished
from game.storage.settings import load_settings


def summary(home):
    players, results, evening = Players(home).all(), load_results(home), load_evening(home)
    careers = {
        f"{player.name} {game} {assisted}": [each.games, each.wins, each.best_streak, each.best_reaction, each.tally]
        for player in players
        for game in ("tivitti", "peppa", "uomo_nero")
        for assisted in (False, True)
        if (each := career(results, player.id, game, assisted=assisted)).games
    }
    found = {
        "settings": asdict(load_settings(home)),
        "players": players,
        "careers": careers,
        "unfinished": [_game(save.record) for save in unfinished(home)],
        "replays": [_game(load_save(home, name).record) for name in finished_names(home)],
        "tables": {name: _game(home.read_record(f"tables/{name}")) for name in home.names("tables")},
        "standings": [[each.seat.name, each.present, each.wins, each.chips, each.debt] for each in evening.standings()],
        "awards": {award.name: [[seat.name for seat in award.seats], award.score] for award in evening.awards()},
        "next_dealer": evening.next_dealer(),
    }
    return json.loads(json.dumps(found))


def _game(record):
    position = describe(record)
    return position | {
        "moves": sorted(position["moves"]),
        "options": asdict(record.options),
        "seats": [asdict(seat) for seat in record.seats],
        "extras": [record.evening, record.assisted, record.reactions, len(record.log)],
    }
