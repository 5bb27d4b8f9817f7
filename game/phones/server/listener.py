"""Listening on one address, in threads of its own."""

import logging
import socket
from threading import Thread
from typing import TYPE_CHECKING, cast

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from game.phones.server.access import MOST_TOKENS, Access
from game.phones.server.requests import Requests

if TYPE_CHECKING:
    from waitress.wasyncore import _SocketMap

PORT = 47474  # always the same if it is free, because a browser keeps the token by address and port
MOST_BODY_BYTES = 1024
MOST_HEADER_BYTES = 8192
MOST_CONNECTIONS = 200  # a Mac lets a program open 256 files, and the game must still be able to save
LONGEST_IDLE = 15  # seconds
_SPARE_CONNECTIONS = 10

logging.getLogger("waitress").setLevel(logging.CRITICAL)  # a phone that walks out of range is no news


class _Connection(HTTPChannel):
    """Near the cap, each new connection closes the one longest idle, so idle ones can never lock a phone out."""

    def add_channel(self, map: "_SocketMap | None" = None) -> None:
        others = cast(dict[int, HTTPChannel], self.server.active_channels).values()  # the stubs have it wrong
        if len(others) >= MOST_CONNECTIONS - _SPARE_CONNECTIONS:
            idle = [each for each in others if not (each.requests or each.total_outbufs_len or each.will_close)]
            if idle:
                min(idle, key=lambda each: each.last_activity).will_close = True
        super().add_channel(map)


class Server:
    def __init__(self, access: Access, address: str, port: int = PORT) -> None:
        """Raises `OSError` if this computer does not have that address."""
        try:
            listener = socket.create_server((address, port))
        except OSError:
            listener = socket.create_server((address, 0))
        self.address, self.port = listener.getsockname()
        self.requests = Requests(access)
        self._sockets: _SocketMap = {}
        server = create_server(
            self.requests.application(),
            map=self._sockets,
            sockets=[listener],
            ident="Tivitti",
            threads=MOST_TOKENS + 16,  # each waiting poll holds one
            max_request_body_size=MOST_BODY_BYTES + 1,
            max_request_header_size=MOST_HEADER_BYTES,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=LONGEST_IDLE,
            cleanup_interval=5,
        )
        assert isinstance(server, BaseWSGIServer)  # as it is for a single socket
        server.channel_class = _Connection
        self._server = server
        self._thread = Thread(target=server.run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Give the answers under way a moment to leave, then close every socket."""
        self._server.task_dispatcher.shutdown(timeout=1)
        # The stubs take the trigger for a number.
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))  # type: ignore[attr-defined]
        self._thread.join(1)
