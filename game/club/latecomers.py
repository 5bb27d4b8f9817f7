"""Someone who comes between two games of an evening, and gives their own name."""

from game.club.company import Company
from game.club.evening import Evening
from game.club.next_game import plan_evening
from game.club.people import Players
from game.record import Seat
from game.storage.home import Home


def join_evening(home: Home, evening: Evening, person: Seat, guest: int | None) -> None:
    """They play from the next game. If its rules allow no larger table, everyone takes turns."""
    table = evening.table
    company = Company(Players(home), table.game, evening.everyone, lambda: None, taking_turns=True)
    company.welcome(person, guest)
    plan_evening(home, table.game, table.options, company.seats, table.evening)
