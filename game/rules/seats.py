"""Seats are numbered from 0 in the order of play."""

from typing import TypeVar

from game.rules.errors import IllegalMove

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A copy of a tuple that has one value per seat, with this seat's value replaced."""
    return (*values[:seat], value, *values[seat + 1 :])


def seats_after(seat: int, seats: int) -> list[int]:
    """Every other seat, in the order of play.

    >>> seats_after(2, 4)
    [3, 0, 1]
    """
    return [(seat + step) % seats for step in range(1, seats)]


def check_seat(seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise IllegalMove("no_such_seat", seat=seat, last=seats - 1)


def check_table(seats: int, allowed: range) -> None:
    if seats not in allowed:
        reason = "seat_count_exact" if len(allowed) == 1 else "seat_count"
        raise IllegalMove(reason, seats=seats, least=allowed[0], most=allowed[-1])


def check_one_each(what: str, values: tuple[object, ...], seats: int) -> None:
    if len(values) != seats:
        raise IllegalMove("one_per_seat", what=what, found=len(values), seats=seats)
