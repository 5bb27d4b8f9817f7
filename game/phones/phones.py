"""Phones as the laptop sees them: it switches them on, carries out their acts and renews their views."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.phones.seats.acts import answer
from game.phones.seats.holders import BETWEEN_GAMES
from game.phones.seats.party import Party
from game.phones.seats.room import Past, Room
from game.phones.seats.roster import Roster
from game.phones.seats.view import view
from game.phones.server.access import Access, Act
from game.phones.server.addresses import may_listen_on
from game.record.fields import Fields
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.phones.server.listener import Server

FORGOTTEN_AFTER = 600.0  # seconds


class Phones:
    """Only the thread that owns the match may use this. In each frame it calls `hear`, and later `tell`.

    `wake` is called from other threads, when there is something to hear.
    """

    def __init__(self, party: Callable[[], Party], wake: Callable[[], object] = lambda: None) -> None:
        self.settings = Settings()  # for the cloth, the back of the cards and finding one's own pairs
        self._access = Access(wake)
        self._roster = Roster(self._access, party)
        self._server: Server | None = None
        self._answers: list[tuple[Act, Fields]] = []
        self._published: object = None  # all that the phones' views depended on
        self._past: tuple[object, Past] = None, Past()  # with the phase that it is of
        self._shown: object = None  # all that the laptop shows of phones

    def listen(self, address: str, *, port: int | None = None) -> None:
        """On this address only, in place of any other. Raises `OSError` if it is not a private one of this computer."""
        from game.phones.server.listener import PORT, Server

        if not may_listen_on(address):
            raise OSError(f"{address} is not a private IPv4 address")
        server, earlier = Server(self._access, address, PORT if port is None else port), self._server
        self._server = server
        if earlier:
            earlier.stop()
        gc.freeze()  # requests make garbage steadily, and a collection that walked the whole program outlasts a frame

    def close(self) -> None:
        """Stop listening, and give every seat back to the mouse."""
        self._send_answers()
        for phone in self._access.phones():
            self._access.end(phone)
        while not self._access.acts.empty():
            self._access.acts.get().answer.cancel()
        self._roster.holders.clear()
        self._lend()
        if self._server:
            self._server.stop()
            self._server = None
            gc.unfreeze()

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
    def seating(self) -> bool:
        """While this is set, seats can be taken, and a new holder is sent no hand."""
        return self._roster.seating

    @seating.setter
    def seating(self, seating: bool) -> None:
        self._roster.seating = seating

    @property
    def seated(self) -> frozenset[int]:
        return self._roster.taken

    @property
    def asleep(self) -> frozenset[int]:
        return self._roster.seats_where(lambda holder: holder.phone.asleep)

    @property
    def lent(self) -> frozenset[int]:
        """The seats that the laptop neither shows nor plays."""
        return self._roster.seats_where(lambda holder: not holder.at_laptop)

    @property
    def newly_seated(self) -> frozenset[int]:
        """Since the dialog opened."""
        return self._roster.seats_where(lambda holder: not holder.admitted)

    @property
    def in_use(self) -> bool:
        """Whether anyone has lately touched a seated phone. If not, the laptop may as well sleep."""
        since = time.monotonic() - FORGOTTEN_AFTER
        return bool(self._roster.seats_where(lambda holder: holder.phone.touched_at > since))

    def free(self, seat: int) -> None:
        """Take the seat from its phone, whose token stops working."""
        if holder := self._roster.holder_of(seat):
            self._roster.dismiss(holder)
        self._lend()

    def play_here(self, seat: int, here: bool = True) -> None:
        """Let the mouse play this seat. Its phone keeps it too, and has it to itself again when it wakes or plays."""
        if holder := self._roster.holder_of(seat):
            holder.at_laptop = here
        self._lend()

    def hear(self) -> bool:
        """Carry out the acts that have come. Says whether anything changed that the laptop shows."""
        self._update()
        for _ in range(self._access.acts.qsize()):
            act = self._access.acts.get()
            if act.answer.set_running_or_notify_cancel():
                self._answers.append((act, answer(self._roster, act)))
                self._published = None  # an act can change a view without making a step
                self._update()
        before, self._shown = self._shown, (self._roster.seats, self.seated, self.asleep, self.lent, self.in_use)
        return before != self._shown

    def tell(self) -> None:
        """Send the views, then the answers, so that a phone's next view already shows its act."""
        self._update()
        self._publish()
        self._send_answers()

    def _update(self) -> None:
        self._roster.update()
        self._lend()

    def _send_answers(self) -> None:
        for act, result in self._answers:
            act.answer.set_result(result)
        self._answers.clear()

    def _lend(self) -> None:
        if match := self._roster.party.match:
            match.mouse.lent = self.lent

    def _publish(self) -> None:
        roster, room = self._roster, self._room()
        party, match = roster.party, roster.party.match
        seated = [(each, each.seat, each.admitted) for each in roster.holders.values()]
        facts = room, self._progress(), seated, party.has_room, party.computers, bool(party.next_game)
        if facts == self._published:
            return
        self._published = facts
        for holder in roster.holders.values():
            sight = match.chair(holder.seat).look() if match and holder.seat is not None and holder.admitted else None
            holder.phone.publish(view(room, roster, holder, sight))
            if sight or not match:
                holder.showed(sight.number if sight else BETWEEN_GAMES)

    def _progress(self) -> object:
        """Besides each step, a view changes when a hint arrives and when the end of a deal has been shown."""
        if not (match := self._roster.party.match):
            return None
        sight = match.look()
        hints = [match.chair(seat).look().hint for seat in sight.waiting_for & self.seated if match.record.assisted]
        return match, sight.number, len(match.record.log), match.over, hints, sight.moving and not sight.waiting_for

    def _room(self) -> Room:
        party, match = self._roster.party, self._roster.party.match
        phase = match and (match, match.record.state.phase, match.record.over)
        if phase != self._past[0]:
            self._past = phase, Past.of(match.record) if match else Past()
        return Room(
            game=party.game,
            seats=self._roster.seats,
            taken=self.seated,
            asleep=self.asleep,
            guests=party.guests,
            seating=self.seating,
            paused=self.seating or bool(match and match.pauses),
            patient=bool(match and match.pace.patient),
            assisted=bool(match and match.record.assisted),
            settings=self.settings,
            past=self._past[1],
            evening=party.evening,
            podium=party.podium,
        )
