"""Whoever plays alone: who that is, what they have begun, and their way to a table.

`chosen` is the id that the settings keep.
"""

from datetime import date

from game.catalogue import find_game
from game.club import daily, tour
from game.club.cast import table_for
from game.club.company import GUEST_PORTRAIT, is_guest
from game.club.faces import with_portraits
from game.club.people import Players
from game.club.stops import Stop
from game.locales import say
from game.record import Seat
from game.storage.history import history_of
from game.storage.home import Home
from game.storage.players import Player
from game.storage.results import Part
from game.storage.saves import Occasion, Save, unfinished

_FAMILY = ("nonna", "zio", "nonno")


def current_player(players: Players, chosen: str) -> Seat:
    """The one chosen last, else the first who ever played, else a guest who has no profile yet."""
    known = players.all()
    player = next((each for each in known if each.id == chosen), known[0] if known else None)
    return with_portraits([player.seat])[0] if player else Seat(say("setup.guest"), portrait=GUEST_PORTRAIT)


def choose_player(players: Players, chosen: str, name: str) -> Seat:
    """Anyone new is remembered from now on. A guest who gives a name at last keeps what they have earned."""
    known, current = players.named(name), current_player(players, chosen)
    seat = with_portraits([known.seat if known else Seat(name)])[0]
    if not known and current.profile == chosen != "" and is_guest(current):
        players.store(Player(current.profile, name, seat.portrait))
    return players.enrol(seat)


def played_alone(home: Home, player: Seat) -> list[Part]:
    unfinished(home)  # counts a game that ended just before a crash
    return history_of(home).solo_parts(player.profile)


def news(home: Home, player: Seat, today: date) -> dict[str, str]:
    """For the menu: how the tour and the daily streak stand, and a key for each of today's games that is done."""
    parts, found = history_of(home).solo_parts(player.profile), {}
    if stars := tour.progress(parts).stars:
        found["tour"] = say("menu.tour_so_far", count=stars, most=tour.MOST_STARS)
    if days := daily.streak(played := daily.days_played(parts), today):
        found["daily"] = say("menu.daily_done" if today.isoformat() in played else "menu.daily_due", count=days)
    return found | {part.game: "" for part in parts if part.daily == today.isoformat()}


def begun(home: Home, player: Seat, occasion: Occasion, game: str = "") -> Save | None:
    saves = (save for save in unfinished(home) if save.occasion == occasion and save.can_continue())
    theirs = (save for save in saves if save.record.seats_at(0)[0].profile == player.profile)
    return next((save for save in theirs if game in ("", save.record.game)), None)


def usual_game(home: Home, player: Seat, game: str) -> Save:
    """With the game's usual rules and opponents."""
    return Save(home, table_for(player, game, dict(zip(_FAMILY, find_game(game).opponents, strict=False)), {}))


def tour_game(home: Home, player: Seat, stop: Stop) -> Save:
    return begun(home, player, Occasion(tour=stop.name)) or Save(home, tour.table_at(stop, player))


def daily_game(home: Home, player: Seat, game: str, day: date, *, practice: bool = False) -> Save:
    """A try that was begun goes on, so that closing the window gives no second look at the cards."""
    if save := begun(home, player, Occasion(daily=day.isoformat()), game):
        return save
    record = daily.table_on(day, player, game)
    # A second try at Tivitti is known by the first one's result, and so its file can stay in format 1.
    record.retry = practice and not (game == daily.TIVITTI and daily.Diary(home, player).outcome(game, day))
    return Save(home, record)
