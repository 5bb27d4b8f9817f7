"""Which phone holds which seat."""

from collections.abc import Callable

from game.assets import SPRITES
from game.match import IllegalMove
from game.phones.seats.holders import Holder, follow_people, people, person_at
from game.phones.seats.party import Party
from game.phones.server.access import MOST_TOKENS, Access
from game.phones.server.phone import Phone
from game.record import Seat
from game.record.fields import read_name

LONGEST_NAME = 24


class Roster:
    def __init__(self, access: Access, find_party: Callable[[], Party]) -> None:
        self.seating = False  # seats can be taken, and a new holder is sent no hand
        self.party = Party()
        self.seats: tuple[Seat, ...] = ()  # a copy, since a new-game screen edits the party's in place
        self.holders: dict[Phone, Holder] = {}
        self._access = access
        self._find_party = find_party

    @property
    def taken(self) -> frozenset[int]:
        return self.seats_where(lambda holder: True)

    def seats_where(self, holds: Callable[[Holder], bool]) -> frozenset[int]:
        return frozenset(each.seat for each in self.holders.values() if each.seat is not None and holds(each))

    def holder_of(self, seat: int) -> Holder | None:
        return next((holder for holder in self.holders.values() if holder.seat == seat), None)

    def update(self) -> None:
        self._greet_new_phones()
        self._follow_party()
        if not self.seating:
            for holder in self.holders.values():
                holder.admitted = holder.person is not None

    def dismiss(self, holder: Holder) -> None:
        self._access.end(holder.phone)
        del self.holders[holder.phone]

    def ways_to_sit(self) -> list[str]:
        """The offers to a phone with no seat."""
        free = sorted(set(people(self.seats).values()) - self.taken)
        offers = [f"sit {seat}" for seat in free] + (["sit"] if self.party.has_room else [])
        return offers if self.seating else []

    def sit(self, holder: Holder, words: list[str], name: str, portrait: int) -> None:
        if not self.seating:
            raise IllegalMove("seating_closed")
        if holder.seat is not None:
            raise IllegalMove("already_seated")
        if words[1:] and " ".join(words) not in self.ways_to_sit():
            raise IllegalMove("seat_taken")
        seat = int(words[1]) if words[1:] else None
        if seat is None or (name and seat in self.party.guests):
            seat = self._welcome(_newcomer(name, portrait), seat)
        person = person_at(self.seats, seat)
        for other in self.holders.values():
            if other.person == person:
                other.person = None
        holder.person, holder.seat, holder.admitted, holder.at_laptop = person, seat, False, False

    def _welcome(self, person: Seat, guest: int | None) -> int:
        """The seat of the person with this name, who joins the table if they are not at it."""
        party, name = self.party, person.name.casefold()
        if all(seat.name.strip().casefold() != name for seat in self.seats):
            if not party.welcome or (guest is None and not party.has_room):
                raise IllegalMove("no_room")
            party.welcome(person, guest)
            self._follow_party()
        if (seat := people(self.seats).get((name, 0, 1))) is None or seat in self.taken:
            raise IllegalMove("name_taken")
        return seat

    def _greet_new_phones(self) -> None:
        for phone in self._access.phones():
            if phone not in self.holders:
                self.holders[phone] = Holder(phone)
        if len(self.holders) >= MOST_TOKENS:
            for holder in [each for each in self.holders.values() if each.person is None and each.phone.asleep]:
                self.dismiss(holder)

    def _follow_party(self) -> None:
        before, party = self.party, self._find_party()
        holders, seats = list(self.holders.values()), tuple(party.seats)
        if party.match is not before.match:
            for holder in holders:
                holder.steps.clear()
        if seats != self.seats:
            follow_people(holders, seats)
        self.party, self.seats = party, seats


def _newcomer(name: str, portrait: int) -> Seat:
    if not (name := read_name(name)[:LONGEST_NAME].strip()):
        raise IllegalMove("name_missing")
    drawn = portrait in range(1, 1 + len(list(SPRITES.glob("portraits/*.svg"))))
    return Seat(name, portrait=portrait if drawn else 0)
