"""The three requests and the page's files, as a WSGI application. Its threads never touch the match."""

import gzip
import json
import time
from concurrent.futures import CancelledError
from functools import lru_cache
from queue import Full
from threading import BoundedSemaphore
from typing import NoReturn, TypeVar
from wsgiref.types import WSGIApplication

from bottle import Bottle, HTTPResponse, request

from game.phones.server.access import Access, Act
from game.phones.server.files import find_file
from game.phones.server.phone import Allowance, Phone
from game.record.fields import Fields

T = TypeVar("T")

LONGEST_ACT = 5.0  # seconds to wait for the loop
REFUSAL_DELAY = 0.25  # slows a flood down, which costs far less than answering it
FILES_SCALE = 25  # of the allowance, since the page with its portraits and a deck is over a hundred files
MOST_DELAYED = 8  # so that the delay cannot take the threads that the phones need

_POLICY = "default-src 'self'; media-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


class Requests:
    def __init__(self, access: Access) -> None:
        self.reached = False  # by anything at all, which shows that the address works
        self._access = access
        # A request with no token is counted by its sender's address, and by the answer that it gets.
        self._allowance = lru_cache(256)(lambda address, status: Allowance(FILES_SCALE if status == 200 else 1))
        self._delayed = BoundedSemaphore(MOST_DELAYED)

    def application(self) -> WSGIApplication:
        routes = Bottle()
        routes.post("/join")(self._join)
        routes.post("/view")(self._view)
        routes.post("/act")(self._act)
        routes.get("/<path:re:.*>")(self._file)
        routes.default_error_handler = lambda error: _json({"error": error.status_line}, error.status_code)
        application: WSGIApplication = routes
        return application

    def _file(self, path: str) -> HTTPResponse:
        self.reached = True
        if (file := find_file(path)) is None:
            self._turn_away(404, "no such file")
        self._count(200)
        headers = {**_HEADERS, "Content-Type": file.kind, "Cache-Control": file.caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.environ.get("HTTP_ACCEPT_ENCODING", ""):
            return HTTPResponse(file.gzipped, headers={**headers, "Content-Encoding": "gzip"})
        return HTTPResponse(gzip.decompress(file.gzipped), headers=headers)

    def _join(self) -> HTTPResponse:
        self.reached = True
        if not self._access.fits(self._field(self._body(), "key", str)):
            self._turn_away(403, "wrong key")
        if (phone := self._access.join()) is None:
            self._slow_down("too many phones")
        return _json({"token": phone.token})

    def _view(self) -> HTTPResponse:
        body = self._body()
        phone, after = self._phone(body, "view"), self._field(body, "after", int)
        if body.get("leaving") is True:
            phone.doze_off()
        elif after == 0:
            phone.touched_at = phone.heard_at
        view = phone.poll(after)
        if view is None:
            return _json({"error": "unknown token"}, 401)
        return _json(view) if view else _json({"error": "the laptop is busy"}, 503)

    def _act(self) -> HTTPResponse:
        body = {"name": "", "portrait": 0} | self._body()
        phone, field = self._phone(body, "act"), self._field
        phone.touched_at = phone.heard_at
        act = Act(
            phone,
            field(body, "seen", int),
            field(body, "do", str),
            field(body, "name", str),
            field(body, "portrait", int),
        )
        try:
            self._access.acts.put_nowait(act)
            self._access.wake()
            answer = act.answer.result(LONGEST_ACT)
        except Full:
            self._slow_down("too many acts at once")
        except (TimeoutError, CancelledError):
            act.answer.cancel()  # or it might be played long after its owner was told that it failed
            return _json({"error": "the laptop is busy"}, 503)
        return _json(answer, 409 if "refused" in answer else 200)

    def _body(self) -> Fields:
        try:
            body = json.loads(request.environ["wsgi.input"].read())  # the server has refused a long one
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            self._turn_away(400, "the body must be a JSON object")
        return body

    def _field(self, body: Fields, name: str, kind: type[T]) -> T:
        value = body.get(name)
        if not isinstance(value, kind) or isinstance(value, bool):
            self._turn_away(400, f'"{name}" must be {"a string" if kind is str else "a whole number"}')
        return value

    def _phone(self, body: Fields, purpose: str) -> Phone:
        if (phone := self._access.find(self._field(body, "token", str))) is None:
            self._turn_away(401, "unknown token")
        phone.heard_at = time.monotonic()
        if not phone.allowances[purpose].spend():
            self._slow_down("too many requests")
        return phone

    def _turn_away(self, status: int, error: str) -> NoReturn:
        self._count(status)
        raise _json({"error": error}, status)

    def _count(self, status: int) -> None:
        if not self._allowance(request.environ["REMOTE_ADDR"], status).spend():
            self._slow_down("too many requests")

    def _slow_down(self, error: str) -> NoReturn:
        if self._delayed.acquire(blocking=False):
            time.sleep(REFUSAL_DELAY)
            self._delayed.release()
        raise _json({"error": error}, 429)


def _json(body: Fields | bytes, status: int = 200) -> HTTPResponse:
    headers = {**_HEADERS, "Content-Type": "application/json", "Cache-Control": "no-store"}
    return HTTPResponse(body if isinstance(body, bytes) else json.dumps(body).encode(), status, headers)
