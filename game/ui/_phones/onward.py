"""What `continue` from a phone does once a game is over."""

from game.catalogue import find_game
from game.record import AnyRecord
from game.storage.evening import load_evening
from game.ui._routes import follow
from game.ui.app import App
from game.ui.opening import new_game


def next_game(app: App, finished: AnyRecord) -> None:
    """The evening's next game, or the same table again."""
    evening = load_evening(app.home) if finished.evening else None
    if evening and evening.table.evening == finished.evening:
        app.go()
        follow(app, "evening")
        if (standings := app.top.party()) and standings.next_game:
            standings.next_game()
    else:
        finished.evening = ""
        dealer = find_game(finished.game).table.first_dealer(finished)
        new_game(app, finished, (dealer + 1) % len(finished.seats))
