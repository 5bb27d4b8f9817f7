"""The people and computers who are about to play, and the names and faces that they start with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.assets import PORTRAITS
from game.catalogue import find_game
from game.club.faces import likely_portraits, with_portraits
from game.club.people import Players, name_key
from game.locales import LANGUAGES, catalogue, say, say_all
from game.record import HUMAN, Seat
from game.record.notation import rules_of

GUEST_PORTRAIT = 2
MOST_IN_AN_EVENING = 20
_GUESTS = (GUEST_PORTRAIT, 1, 18, 15, 14, 11, 12, 13, 16, 19)
_FIRST_COMPUTERS = (3, 6, 5, 4)  # a grandmother, an uncle, an aunt and a grandfather


def is_guest(seat: Seat) -> bool:
    """Whether this is a person who has given no name."""
    word = seat.name.rstrip("0123456789").strip()
    return seat.person and any(word == catalogue(language)["setup"]["guest"] for language in LANGUAGES)


class Company:
    """With `taking_turns` it may be larger than the game's table."""

    def __init__(
        self, players: Players, game: str, last: Sequence[Seat], resized: Callable[[], object], *, taking_turns: bool
    ) -> None:
        self._players, self._game, self._resized = players, find_game(game), resized
        sizes = rules_of(game).TABLE_SIZES
        self._sizes = range(sizes[0], MOST_IN_AN_EVENING + 1) if taking_turns else sizes
        self._picked: set[int] = set()  # portraits that someone chose, which a new name leaves alone
        self._renamed: set[int] = set()
        now = players.as_they_are(last)
        self.seats = list(with_portraits([now[seat] for seat in last]))
        for number, seat in enumerate(self.seats):
            if seat.player not in (HUMAN, *self._game.levels):
                self.seats[number] = replace(seat, player=self._game.levels[0])
        if not last:
            self.seats.append(self._person())
        self._fill_up(self._sizes[0] if last else 1 + len(self._game.opponents))

    @property
    def people(self) -> int:
        return sum(seat.person for seat in self.seats)

    @property
    def full(self) -> bool:
        return len(self.seats) >= self._sizes[-1]

    def problem(self) -> str:
        """Why this table cannot start, if it cannot."""
        names = [name_key(seat.name) for seat in self.seats]
        if not all(names):
            return say("setup.name_missing")
        if twice := next((seat for seat, name in zip(self.seats, names, strict=True) if names.count(name) > 1), None):
            return say("setup.name_twice", name=twice.name)
        return "" if self.people else say("setup.nobody")

    def next_guest(self, after: int = -1) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if number > after and is_guest(seat)), None)

    def count_in(self, people: int) -> None:
        """Seat this many people. One or two get the usual opponents, and more play among themselves."""
        self.give_faces()
        computers = [seat for seat in self.seats if not seat.person]
        present = [seat for seat in self.seats if seat.person]
        staying = sorted(present, key=is_guest)[:people]
        self.seats = [seat for seat in present if any(seat is each for each in staying)]
        size = max(people, self._sizes[0] if people > 2 else 1 + len(self._game.opponents))
        self.seats += computers[: size - people]
        while self.people < people:
            self.seats.insert(self.people, self._person())
        self._fill_up(size)
        self._resized()

    def add_person(self, name: str = "") -> int | None:
        """The seat that they get, or None if there is no room.

        Someone with a name takes their own seat if they have one, or else a guest's, or at a full table a computer's.
        """
        self.give_faces()
        names = [name_key(seat.name) if seat.person else None for seat in self.seats]
        if name and name_key(name) in names:
            return names.index(name_key(name))
        number = self.next_guest() if name else None
        if number is None and not self.full:
            number = len(self.seats)
            self.seats.append(self._guest())
            self._resized()
        elif number is None and None in names:
            number = names.index(None)
            self.seats[number] = self._guest()
        if name and number is not None:
            self.rename(number, name)
            self.give_faces()
        return number

    def welcome(self, person: Seat, guest: int | None) -> None:
        """Seat someone who gave their own name and portrait: in place of this guest, or else as one person more.

        A computer makes way at a table of the usual size, which so stays that size, and at a full one.
        """
        self.give_faces()
        computers = [number for number, seat in enumerate(self.seats) if not seat.person]
        number = guest
        if number is None and computers and (self.full or len(self.seats) == 1 + len(self._game.opponents)):
            number = computers[0]
        elif number is None:
            number = len(self.seats)
            self.seats.append(person)
            self._resized()
        self.seats[number] = person
        self._name(number, person.name)
        if person.portrait:
            self._picked.add(person.portrait)
        else:
            self.rename(number, person.name)
            self.give_faces()

    def add_computer(self) -> None:
        self.seats.append(self._computer(self._game.opponents[-1]))
        self._resized()

    def remove(self, number: int) -> None:
        self.give_faces()
        del self.seats[number]
        self._resized()

    def rename(self, number: int, name: str) -> None:
        self._name(number, name)
        self._renamed.add(number)

    def give_faces(self, but: int | None = None) -> None:
        """Match portraits to new names, except to the one that is still being typed."""
        for number in sorted(self._renamed - {but}):
            self._renamed.remove(number)
            seat = self.seats[number]
            if seat.person and (known := self._players.named(seat.name.strip())) and known.portrait:
                self.seats[number] = replace(seat, portrait=known.portrait)
            elif seat.person and seat.portrait not in self._picked:
                self._give_face(number)

    def pick(self, number: int, portrait: int, name: str = "") -> None:
        self.seats[number] = replace(self.seats[number], portrait=portrait)
        self._name(number, name or self.seats[number].name)
        self._picked.add(portrait)

    def set_player(self, number: int, player: str) -> None:
        """A made-up name goes with the kind of player; one that somebody typed stays."""
        seat = self.seats[number]
        if not seat.person and player == HUMAN and seat.name in say_all("setup.computers"):
            self.seats[number] = self._guest()
        else:
            self.seats[number] = replace(seat, player=player)
            self._name(number, seat.name)

    def toggle_aid(self, number: int) -> None:
        self.seats[number] = replace(self.seats[number], aid=not self.seats[number].aid)

    def absent_players(self) -> list[Seat]:
        present = {name_key(seat.name) for seat in self.seats}
        known = [player.seat for player in self._players.all()]
        return [seat for seat in known if name_key(seat.name) not in present and not is_guest(seat)]

    def _name(self, number: int, name: str) -> None:
        """Another name is another person, so the id goes with it."""
        seat = self.seats[number]
        known = self._players.named(name) if seat.person else None
        self.seats[number] = replace(seat, name=name, profile=known.id if known else "")

    def _give_face(self, number: int) -> None:
        """A guest gives up a face that suits someone with a name."""
        seat = self.seats[number]
        others = [each for place, each in enumerate(self.seats) if place != number and not is_guest(each)]
        portrait = _free((*likely_portraits(seat.name), seat.portrait), others)[0]
        self.seats[number] = replace(seat, portrait=portrait)
        for place, each in enumerate(self.seats):
            if place != number and each.portrait == portrait:
                self.seats[place] = replace(each, portrait=_free(_GUESTS, self.seats)[0])

    def _fill_up(self, size: int) -> None:
        levels = self._game.opponents
        while len(self.seats) < size:
            self.seats.append(self._computer(levels[min(len(self.seats) - self.people, len(levels) - 1)]))

    def _person(self) -> Seat:
        return next(iter(self.absent_players()), None) or self._guest()

    def _guest(self) -> Seat:
        taken = {seat.name for seat in self.seats}
        names = (say("setup.guest") + (f" {count}" if count > 1 else "") for count in range(1, 100))
        return Seat(next(name for name in names if name not in taken), portrait=_free(_GUESTS, self.seats)[0])

    def _computer(self, level: str) -> Seat:
        return replace(spare_computer(self.seats, self._game.name), player=level)


def spare_computer(seats: Sequence[Seat], game: str) -> Seat:
    """One more for this table. Each portrait has a name to go with it."""
    names, taken = say_all("setup.computers"), {name_key(seat.name) for seat in seats}
    free = _free(_FIRST_COMPUTERS, seats)
    portrait = next((each for each in free if name_key(names[each - 1]) not in taken), free[0])
    return Seat(names[portrait - 1], find_game(game).opponents[-1], portrait)


def _free(favourites: Iterable[int], seats: Sequence[Seat]) -> list[int]:
    """The animals have the highest numbers, so they come last."""
    used = {seat.portrait for seat in seats}
    return [portrait for portrait in (*favourites, *range(1, PORTRAITS + 1)) if portrait not in used]
