"""Which phone holds which seat."""

from collections.abc import Callable

from game.assets import PORTRAITS
from game.club.people import as_drawn, identity, name_key
from game.match import IllegalMove
from game.phones.seats.holders import Holder, seats_of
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
        for holder in self.holders.values():
            slept, holder.slept = holder.slept, holder.phone.asleep
            holder.at_laptop &= holder.slept or not slept
            if not self.seating:
                holder.admitted = holder.person is not None

    def dismiss(self, holder: Holder) -> None:
        self._access.end(holder.phone)
        del self.holders[holder.phone]

    def ways_to_sit(self) -> list[str]:
        """The offers to a phone with no seat."""
        offers = [f"sit {seat}" for seat in self._free_seats()] + (["sit"] if self.party.has_room else [])
        return offers if self.seating else []

    def other_ways(self, holder: Holder) -> list[str]:
        """Its aids: taking a computer's seat, or getting up from a wrong one."""
        if holder.seat is None:
            return [f"replace {seat}" for seat in sorted(self.party.computers) if self.seating]
        return ["leave"] if self.seating else []

    def sit(self, holder: Holder, words: list[str], name: str, portrait: int) -> None:
        if not self.seating:
            raise IllegalMove("seating_closed")
        if holder.seat is not None:
            raise IllegalMove("already_seated")
        if words != ["sit"] and " ".join(words) not in (*self.ways_to_sit(), *self.other_ways(holder)):
            raise IllegalMove("seat_taken")
        seat = int(words[1]) if words[1:] else None
        if seat is None or seat in self.party.computers or (name and seat in self.party.guests):
            person = _newcomer(name, portrait)
            seat = self._welcome(person, seat)
        else:
            person = self.seats[seat]
        for other in [each for each in self.holders.values() if each is not holder and each.person]:
            if seat is not None and other.seat == seat:
                self.dismiss(other)
            elif other.seat is None and other.person and seats_of(other.person, [person]):
                other.wait_as(None)
        holder.wait_as(person) if seat is None else holder.sit(self.seats, seat)
        holder.admitted = False

    def _free_seats(self) -> list[int]:
        """A silent phone's seat is among them, since its owner may have lost the token."""
        held = self.seats_where(lambda holder: not holder.phone.asleep)
        return [number for number, seat in enumerate(self.seats) if seat.person and number not in held]

    def _welcome(self, person: Seat, seat: int | None) -> int | None:
        """The seat of the person with this name, who joins the table if they are not at it. None if they must wait."""
        party, free = self.party, self._free_seats()
        if not any(name_key(each.name) == name_key(person.name) for each in self.seats):
            if seat is None:  # or the table would wait for a guest whom nobody plays
                seat = min(party.guests - self.taken, default=None)
            if not party.welcome or (seat is None and not party.has_room):
                raise IllegalMove("no_room")
            party.welcome(person, seat)
            self._follow_party()
            return next(iter(seats_of(person, self.seats)), None)
        if (own := next((each for each in seats_of(person, self.seats) if each in free), None)) is None:
            raise IllegalMove("name_taken")
        return own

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
            # Within a game seats do not move, which tells even namesakes apart.
            in_game = party.match and party.match is before.match
            stay = {each for each in self.taken if in_game and identity(seats[each]) == identity(self.seats[each])}
            for holder in [each for each in holders if each.seat not in stay]:
                holder.follow(seats, stay)
                stay |= {holder.seat} if holder.seat is not None else set()
        self.party, self.seats = party, seats


def _newcomer(name: str, portrait: int) -> Seat:
    if not as_drawn(name := read_name(name)[:LONGEST_NAME].strip()):
        raise IllegalMove("name_missing")
    return Seat(name, portrait=portrait if 1 <= portrait <= PORTRAITS else 0)
