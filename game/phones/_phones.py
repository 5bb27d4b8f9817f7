"""The phones' side of the loop: it seats them, carries out their acts and publishes their views."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.catalogue import find_game
from game.catalogue._on_phone import CONTINUE
from game.match import Hurry, IllegalMove, TooLate
from game.phones._access import MOST_TOKENS, Access, Act
from game.phones._addresses import may_listen_on
from game.phones._holders import Holder, follow, newcomer, people, take_seat
from game.phones._party import Party
from game.phones._phone import Phone
from game.phones._view import Room, view
from game.record import RecordError, Seat
from game.record.fields import Fields

if TYPE_CHECKING:
    from game.phones._server import Server

_BETWEEN_GAMES = -1  # in place of a step's number


class Phones:
    """Only the thread that owns the match may use this, and it must `tick` it. `wake` is called from other threads."""

    def __init__(self, party: Callable[[], Party], wake: Callable[[], object] = lambda: None) -> None:
        self.seating = False  # seats can be taken, and a new holder is sent no hand
        self.looks = "green", "majolica"  # the cloth, and the back of the cards
        self._find_party = party
        self._party = Party()
        self._seats: tuple[Seat, ...] = ()
        self._access = Access(wake)
        self._holders: dict[Phone, Holder] = {}
        self._server: Server | None = None
        self._published: object = None  # all that the views depended on
        self._shown: object = None

    def listen(self, address: str, *, port: int | None = None) -> None:
        """On this address only, in place of any other. Raises `OSError` if it is not a private one of this computer."""
        from game.phones._server import PORT, Server

        if not may_listen_on(address):
            raise OSError(f"{address} is not a private IPv4 address")
        server, earlier = Server(self._access, address, PORT if port is None else port), self._server
        self._server = server
        if earlier:
            earlier.stop()

    def close(self) -> None:
        """Stop listening, and give every seat back to the mouse."""
        for phone in self._access.phones():
            self._access.end(phone)
        while not self._access.acts.empty():
            self._access.acts.get().answer.cancel()
        self._holders.clear()
        self._lend()
        if self._server:
            self._server.stop()
            self._server = None

    @property
    def address(self) -> str:
        return self._server.address if self._server else ""

    @property
    def url(self) -> str:
        """For the QR code."""
        return f"http://{self.address}:{self._server.port}/#{self._access.key}" if self._server else ""

    @property
    def reached(self) -> bool:
        """Whether any request has come to this address."""
        return bool(self._server and self._server.requests.reached)

    @property
    def seated(self) -> frozenset[int]:
        return self._seats_where(lambda holder: True)

    @property
    def asleep(self) -> frozenset[int]:
        return self._seats_where(lambda holder: holder.phone.asleep)

    @property
    def lent(self) -> frozenset[int]:
        """The seats that the laptop neither shows nor plays."""
        return self._seats_where(lambda holder: not holder.at_laptop)

    def free(self, seat: int) -> None:
        """Take the seat from its phone, whose token stops working."""
        for holder in [holder for holder in self._holders.values() if holder.seat == seat]:
            self._dismiss(holder)
        self._lend()

    def play_here(self, seat: int, here: bool = True) -> None:
        """Let the mouse play this seat. Its phone keeps it too, and has it to itself again from its next move."""
        for holder in self._holders.values():
            if holder.seat == seat:
                holder.at_laptop = here
        self._lend()

    def tick(self) -> bool:
        """Says whether anything changed that the laptop shows."""
        self._update()
        for _ in range(self._access.acts.qsize()):
            act = self._access.acts.get()
            if act.answer.set_running_or_notify_cancel():
                answer = self._answer(act)
                self._published = None
                self._update()  # first, so that the phone's next view already shows its act
                act.answer.set_result(answer)
        before, self._shown = self._shown, (self._seats, self.seated, self.asleep, self.lent)
        return before != self._shown

    def _update(self) -> None:
        self._greet()
        self._follow(self._find_party())
        if not self.seating:
            for holder in self._holders.values():
                holder.admitted = holder.person is not None
        self._lend()
        self._publish()

    def _greet(self) -> None:
        for phone in self._access.phones():
            if phone not in self._holders:
                self._holders[phone] = Holder(phone)
        if len(self._holders) >= MOST_TOKENS:
            for holder in [each for each in self._holders.values() if each.person is None and each.phone.asleep]:
                self._dismiss(holder)

    def _dismiss(self, holder: Holder) -> None:
        self._access.end(holder.phone)
        del self._holders[holder.phone]

    def _follow(self, party: Party) -> None:
        before, self._party, seats = self._party, party, tuple(party.seats)
        if party.match is not before.match:
            for holder in self._holders.values():
                holder.forget_steps()
        if seats != self._seats:
            edited = not party.match and not before.match and party.game == before.game
            follow(list(self._holders.values()), self._seats if edited else (), seats)
            self._seats = seats

    def _lend(self) -> None:
        if self._party.match:
            self._party.match.mouse.lent = self.lent

    def _seats_where(self, holds: Callable[[Holder], bool]) -> frozenset[int]:
        return frozenset(each.seat for each in self._holders.values() if each.seat is not None and holds(each))

    def _publish(self) -> None:
        party, match = self._party, self._party.match
        paused = self.seating or bool(match and match.pauses)
        seats = self._seats, self.seated, self.asleep, party.guests
        room = Room(party.game, *seats, self.seating, paused, bool(match and match.pace.patient), self.looks)
        game = match and (match, match.look().number, len(match.record.log), match.over)
        facts = room, game, tuple(self._holders), party.has_room, bool(party.next_game)
        if facts == self._published:
            return
        self._published = facts
        for holder in self._holders.values():
            sight = match.chair(holder.seat).look() if match and holder.seat is not None and holder.admitted else None
            holder.phone.publish(view(room, holder.seat, sight, self._requests(holder), known=bool(holder.person)))
            if sight or not match:
                holder.showed(sight.number if sight else _BETWEEN_GAMES)

    def _requests(self, holder: Holder) -> list[str]:
        party, match = self._party, self._party.match
        if holder.seat is None:
            free = sorted(set(people(self._seats).values()) - self.seated)
            return [*(f"sit {seat}" for seat in free), *["sit"] * party.has_room] if self.seating else []
        finished = not match or (match.over and not match.pauses)
        return [CONTINUE] if party.next_game and finished and not self.seating else []

    def _answer(self, act: Act) -> Fields:
        try:
            if (holder := self._holders.get(act.phone)) is None:
                raise IllegalMove("no_seat")
            words = act.do.lower().split()
            self._sit(holder, words, act) if words[:1] == ["sit"] else self._play(holder, words, act.seen)
        except TooLate as late:
            return {"refused": "stale"} | ({} if late.reason == "too_late" else {"why": late.reason})
        except IllegalMove as refusal:
            return {"refused": refusal.reason}  # without its facts, which can name a card
        except RecordError:
            return {"refused": "not_in_this_game"}
        return {"ok": True}

    def _play(self, holder: Holder, words: list[str], seen: int) -> None:
        party, match, step = self._party, self._party.match, holder.step_of(seen)
        if holder.seat is None:
            raise IllegalMove("no_seat")
        if not holder.admitted:
            raise IllegalMove("paused")
        if step is None:
            raise TooLate("too_late")
        if party.next_game and words == [CONTINUE] and CONTINUE in self._requests(holder):
            if match and step != match.look().number:
                raise TooLate("too_late")
            party.next_game()
        elif match and (on_phone := find_game(party.game).on_phone):
            chair = match.chair(holder.seat)
            intent = Hurry(chair.seat) if words == ["hurry"] else on_phone.read(chair.seat, words, chair.look().view)
            if self.seating:
                raise IllegalMove("paused")
            chair.act(intent, step)
        else:
            raise IllegalMove("not_offered")
        holder.at_laptop = False

    def _sit(self, holder: Holder, words: list[str], act: Act) -> None:
        if not self.seating:
            raise IllegalMove("seating_closed")
        if holder.seat is not None:
            raise IllegalMove("already_seated")
        if words[1:] and " ".join(words) not in self._requests(holder):
            raise IllegalMove("seat_taken")
        seat = int(words[1]) if words[1:] else None
        if seat is None or (act.name and seat in self._party.guests):
            seat = self._welcome(newcomer(act.name, act.portrait), seat)
        take_seat(holder, self._holders.values(), self._seats, seat)

    def _welcome(self, person: Seat, guest: int | None) -> int:
        """The seat of the person with this name, who joins the table if they are not at it."""
        party, name = self._party, person.name.casefold()
        if all(seat.name.strip().casefold() != name for seat in self._seats):
            if not party.welcome or (guest is None and not party.has_room):
                raise IllegalMove("no_room")
            party.welcome(person, guest)
            self._follow(self._find_party())
        if (seat := people(self._seats).get((name, 0))) is None or seat in self.seated:
            raise IllegalMove("name_taken")
        return seat
