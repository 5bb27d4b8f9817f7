"""What anyone can tell by looking up from their phone."""

from dataclasses import dataclass, field
from functools import cached_property

from game.catalogue import find_game
from game.club.evening import Evening
from game.club.faces import with_portraits
from game.club.standings import Standing
from game.phones.seats.holders import seats_of
from game.record import AnyRecord, Seat
from game.record.fields import Fields
from game.storage.settings import Settings


@dataclass(frozen=True)
class Past:
    """What the game has come to so far. It takes a walk through the record, so it is kept while the phase lasts."""

    table: Fields = field(default_factory=dict)
    result: Fields | None = None
    winners: tuple[int, ...] = ()

    @staticmethod
    def of(record: AnyRecord) -> "Past":
        game = find_game(record.game)
        table = game.on_phone.recall(record) if game.on_phone else {}
        if not record.over:
            return Past(table)
        stake, size = 0 if record.stopped else game.stake(record.options), len(record.seats)
        chips = [stake * (size - 1 if seat in record.winners else -1) for seat in range(size)]
        result = {"places": game.marks.places(record), "chips": chips, "stopped": record.stopped}
        return Past(table, result, record.winners)


@dataclass(frozen=True)
class Room:
    game: str
    seats: tuple[Seat, ...]
    taken: frozenset[int]  # by phones
    asleep: frozenset[int]
    guests: frozenset[int]  # who may give a name as they sit down
    seating: bool  # the Phones dialog is open
    paused: bool
    patient: bool  # the time to call lasts until its only caller ends it
    assisted: bool
    settings: Settings
    past: Past
    evening: Evening | None
    podium: bool

    @cached_property
    def described(self) -> Fields:
        """The part of a view that is the same for every phone."""
        seats = [
            {"name": seat.name, "portrait": seat.portrait, "phone": at in self.taken, "asleep": at in self.asleep}
            for at, seat in enumerate(with_portraits(self.seats))
        ]
        fields: Fields = {"game": self.game, "seats": seats, "guests": sorted(self.guests)}
        fields |= {"cloth": self.settings.cloth, "back": self.settings.back, "own_pairs": self.settings.own_pairs}
        return fields | {"seating": self.seating, "paused": self.paused, "assisted": self.assisted}

    @cached_property
    def standings(self) -> list[Standing]:
        everyone = self.evening.standings() if self.evening and self.evening.results else []
        return [each for each in everyone if each.present or each.points]

    @cached_property
    def awards(self) -> list[Fields]:
        awards = self.evening.awards() if self.evening and self.podium else []
        return [
            {"name": each.name, "names": [seat.name for seat in each.seats], "count": each.score} for each in awards
        ]


def describe_evening(room: Room, person: Seat | None) -> Fields | None:
    if not room.standings:
        return None
    own = seats_of(person, [each.seat for each in room.standings]) if person else []
    standings = [
        {"name": each.seat.name, "portrait": each.seat.portrait, "own": number in own}
        | {"place": each.place if each.points else None, "points": each.points}
        for number, each in enumerate(room.standings)
    ]
    return {"standings": standings, "awards": room.awards, "over": room.podium}
