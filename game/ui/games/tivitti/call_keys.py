"""The key with which each person calls: far from the others', and on their own side of the table."""

import math
from collections.abc import Mapping
from functools import lru_cache

from game.record import Seat
from game.rules.tivitti import suggested_decks
from game.ui.games.tivitti.layout import lay_out
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import HEIGHT, WIDTH, Box, Point

ROWS = (("1234567890", 0.0), ("qwertyuiop", 0.5), ("asdfghjkl", 0.75), ("zxcvbnm", 1.25))  # each with its indent
KEYBOARD = {key: (indent + x, float(y)) for y, (keys, indent) in enumerate(ROWS) for x, key in enumerate(keys)}
PAUSE = "p"
KEY_SIDES = theme.Material((214, 202, 178), (166, 150, 122), theme.INK)
_NOT_GIVEN = "0o1i" + PAUSE  # even by itself, each could be read as another key
_LOOK_ALIKES = ("2z", "5s", "6g", "8b", "uv", "1il", "0oq")  # a table gets one of each at most
_GAPS = (4, 3, 2.2, 1.8, 1.5, 0.5)  # in keys; the widest that has room for everyone is used


@lru_cache(maxsize=2)
def keys_at(seats: tuple[Seat, ...], chosen: tuple[tuple[str, str], ...]) -> dict[int, str]:
    """Each person's key, given those chosen by name. The table is laid out in one way, so no resizing moves a key."""
    people = {seat.name: number for number, seat in enumerate(seats) if seat.person}
    home = min(people.values(), default=0)
    places = lay_out(Box(0, 0, WIDTH, HEIGHT), len(seats), suggested_decks(len(seats)), home, pot=False).places
    sides = {
        number: (_stretched(place.whole.centerx / WIDTH), _stretched(place.whole.centery / HEIGHT))
        for number, place in enumerate(places)
        if seats[number].person
    }
    return spread_keys(sides, {people[name]: key for name, key in chosen if name in people})


def _stretched(share: float) -> float:
    """Seats lie well inside the window, and the outermost should get the keyboard's very edge."""
    return min(1, max(0, 0.5 + (share - 0.5) * 1.3))


def spread_keys(seats: Mapping[int, Point], chosen: Mapping[int, str]) -> dict[int, str]:
    """`seats` are placed from (0, 0) at the table's top left to (1, 1). A key that someone has `chosen` is kept.

    >>> spread_keys({0: (0.5, 1), 1: (1, 0.5), 2: (0.5, 0), 3: (0, 0.5)}, {1: "m"})
    {0: 'v', 1: 'm', 2: '6', 3: 'q'}
    """
    kept = {key: seat for seat, key in reversed(list(chosen.items())) if key in KEYBOARD and key != PAUSE}
    for gap in _GAPS:
        keys = {seat: key for key, seat in kept.items()}
        # The outermost first, since they have the least choice.
        for seat in sorted(seats.keys() - keys.keys(), key=lambda seat: (-abs(seats[seat][0] - 0.5), seat)):
            wanted = seats[seat][0] * 9, seats[seat][1] * 3
            barred = _NOT_GIVEN + "".join(alike for alike in _LOOK_ALIKES if set(alike) & set(keys.values()))
            free = [
                key
                for key, place in KEYBOARD.items()
                if key not in barred and all(math.dist(place, KEYBOARD[each]) >= gap for each in keys.values())
            ]
            nearest = min(free, key=lambda key: math.dist(KEYBOARD[key], wanted), default=None)
            if nearest is None or (gap > _GAPS[-1] and math.dist(KEYBOARD[nearest], wanted) > 1.9):
                break
            keys[seat] = nearest
        else:
            break
    return dict(sorted(keys.items()))


def paint_key(key: str, canvas: Canvas, box: Box, material: theme.Material) -> None:
    """The top of a key, on a slab that serves as its sides."""
    top = Box(box.x + box.w * 0.1, box.y + box.h * 0.06, box.w * 0.8, box.h * 0.74)
    canvas.slab(top, theme.Material(theme.WHITE, theme.CREAM), box.w * 0.16)
    canvas.text(key.upper(), top, top.h * 0.8, theme.RED, "black")
