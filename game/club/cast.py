"""The opponents of the tour and the daily game. Each keeps one habit wherever they sit, so it is worth learning."""

from collections.abc import Mapping

from game.catalogue import find_game
from game.locales import say_all
from game.record import AnyRecord, Seat

# By name: the portrait, and the habit at Tivitti. Portraits 1 and 2 are left for newcomers and stand-ins.
CAST = {
    "nonna": (3, "spares_you"),
    "nonno": (4, "forgets_faceup"),
    "zia": (5, "cries_wolf"),
    "zio": (6, "coppe"),
    "ninetta": (7, "figures"),
    "peppino": (8, "low_cards"),
    "carmela": (9, "denari"),
    "salvo": (10, "forgets_centre"),
    "amina": (11, "slow_start"),
    "gennaro": (12, "generous"),
    "lucia": (13, "hawk"),
    "samuele": (14, "ignores_piles"),
    "agata": (15, "sevens"),
    "alfredo": (16, "spade"),
    "assunta": (17, "denari"),
    "nico": (18, "hasty_finish"),
    "mimi": (19, "figures"),
    "ernesto": (20, "forgets_faceup"),
    "micio": (21, "dozes"),
    "fido": (22, "bastoni"),
    "pulcinella": (23, ""),
    "gufo": (24, "hawk"),
}


def table_for(person: Seat, game: str, opponents: Mapping[str, str], options: Mapping[str, object]) -> AnyRecord:
    """A game not yet dealt. The person has the first seat; the opponents are given by name and level."""
    names, seats = say_all("setup.computers"), [person]
    billed = {CAST[name][0] for name in opponents}
    for name, level in opponents.items():
        own, habit = CAST[name]
        # Someone with the person's face or name is stood in for, habit and all. Odd portraits are women.
        for portrait in (own, *(each for each in range(2 - own % 2, 21, 2) if each not in billed)):
            if not any(portrait == seat.portrait or names[portrait - 1] == seat.name for seat in seats):
                seats.append(Seat(names[portrait - 1], level, portrait, habit=habit if game == "tivitti" else ""))
                break
    return find_game(game).new_record(seats, **options)
