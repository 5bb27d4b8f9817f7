"""A laptop with no window, and phones that speak the protocol to it over loopback."""

import json
import re
import threading
import time
from dataclasses import replace
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlsplit

from game.club.people import Players
from game.match import Match
from game.phones import Party, Phones
from game.phones.server.files import readers
from game.record import Seat
from game.storage import Home
from game.table.table import Pace

LOOPBACK = "127.0.0.1"
CARD = re.compile(r"(?<![A-Za-z0-9])(?:[2-9TJQKA][CDHS]|(?:10|[1-9])[dcsb])(?![A-Za-z0-9])")


class Laptop:
    """Its loop has a thread of its own. A test touches the match or the phones only inside `with laptop:`."""

    def __init__(self, folder, record=None, *, seats=(), game="tivitti", room_for=0, hold=0.0, patient=False, port=0):
        self.match, self.seats, self.game, self.games = None, list(seats), game, 0
        self.room_for, self._pace = room_for, Pace(hold=hold, leisure=0, patient=patient)
        self.evening, self.podium = None, False
        self._players = Players(Home(folder))
        self._lock, self._woken, self._running = threading.RLock(), threading.Event(), True
        if record:
            self.start(record)
        self.phones = Phones(self._party, self._woken.set)
        self.phones.seating = True
        self.phones.listen(LOOPBACK, port=port)
        self.url = self.phones.url
        self._thread = threading.Thread(target=self._loop, daemon=True)
        self._thread.start()

    def __enter__(self):
        self._lock.acquire()
        return self.phones

    def __exit__(self, *error):
        self.phones.hear()
        self.phones.tell()
        self._lock.release()

    @property
    def log(self):
        with self:
            return [self.match.record.notation.write(entry) for entry in self.match.record.log]

    @property
    def state(self):
        with self:
            return self.match.record.state

    def start(self, record):
        self.games += 1
        self.match = Match.of(record, rng=Random(self.games))
        self.match.pace = self._pace

    def seat(self, *seats):
        """A phone in each of these seats, with the dialog closed."""
        clients = [Client(self.url).join() for _ in seats]
        for client, seat in zip(clients, seats, strict=True):
            assert client.act(f"sit {seat}") == (200, {"ok": True})
        self.done()
        return clients

    def pass_time(self, seconds):
        with self:
            self.match.tick(seconds)

    def done(self):
        with self as phones:
            phones.seating = False

    def close(self):
        self._running = False
        self._woken.set()
        self._thread.join()
        self.phones.close()

    def _party(self):
        if self.match:
            return Party.playing(self.match, self._players, lambda: self.start(self.match.record.undealt()))
        party = Party(self.game, self.seats, welcome=self._welcome, has_room=len(self.seats) < self.room_for)
        return replace(party, evening=self.evening, podium=self.podium)

    def _welcome(self, seat, guest):
        self.seats.append(replace(seat, portrait=seat.portrait or 1))

    def _loop(self):
        previous = time.monotonic()
        while self._running:
            now = time.monotonic()
            with self._lock:  # as in the window, every act is followed by a tick before any view is sent
                self.phones.hear()
                if self.match and not self.phones.seating:
                    self.match.tick(now - previous)
                self.phones.tell()
            previous = now
            self._woken.wait(0.02)
            self._woken.clear()


class Client:
    def __init__(self, url):
        address = urlsplit(url)
        assert address.hostname == LOOPBACK
        self.port, self.key, self.token = address.port, address.fragment, ""
        self.received = []  # every answer, headers and all

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection(LOOPBACK, self.port, timeout=15)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        self.received.append(str(response.headers).encode() + content)
        return response, content

    def post(self, path, **body):
        response, content = self.request("POST", path, json.dumps(body))
        return response.status, json.loads(content)

    def missing_files(self):
        """Of those that the checkout would serve."""
        gzipped = {"Accept-Encoding": "gzip"}
        return [path for path in readers() if self.request("GET", f"/{path}", headers=gzipped)[0].status != 200]

    def join(self):
        self.token = self.post("/join", key=self.key)[1]["token"]
        return self

    def view(self, after=0):
        status, view = self.post("/view", token=self.token, after=after)
        assert status == 200, view
        return view

    def until(self, condition, seconds=20):
        deadline, view = time.monotonic() + seconds, self.view()
        while not condition(view):
            assert time.monotonic() < deadline, f"still waiting, at {view}"
            view = self.view(view["n"])
        return view

    def act(self, do, seen=None, **more):
        return self.post("/act", token=self.token, seen=seen or self.view()["n"], do=do, **more)


def people(*names):
    return [Seat(name, portrait=number + 1) for number, name in enumerate(names)]


def cards_in(answer):
    return set(CARD.findall(answer.decode()))
