"""Bad requests get a 4xx, and cost the game nothing."""

import gzip
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from game.phones import Party, Phones
from game.phones.server import access, files, listener, requests
from game.phones.server import phone as _phone
from game.phones.server.addresses import ranked
from game.record import GAMES
from tests.hands import MIXED
from tests.phones.room import LOOPBACK, Client
from tests.positions import peppa_deal, random_game


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(requests, "REFUSAL_DELAY", 0)


def test_malformed_and_oversized_requests(laptop, unlimited):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    sound = {"token": anna.token, "seen": anna.view()["n"], "do": "play 2C"}
    bodies = [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 1000, b"1" * 1000, b"{}", b"token=1"]
    wrong = {
        "token": [1, None, [], {}],
        "seen": ["1", True, 1.5, None],
        "do": [1, None, []],
        "name": [1],
        "portrait": ["1"],
    }
    bodies += [json.dumps(sound | {key: value}) for key, values in wrong.items() for value in values]
    assert {anna.request("POST", path, body)[0].status for path in ("/join", "/view", "/act") for body in bodies} == {
        400
    }
    assert anna.post("/join", key="\ud800è")[0] == 403
    assert anna.request("POST", "/act", json.dumps(sound).ljust(1025))[0].status == 413
    assert anna.request("POST", "/act", headers={"Content-Length": str(10**9)})[0].status == 413
    assert anna.request("GET", "/", headers={"Cookie": "x" * 8200})[0].status == 431
    assert {anna.request(method, "/act")[0].status for method in ("GET", "PUT", "DELETE")} == {404, 405}
    assert len(room.log) == 1 and anna.post("/act", **sound)[0] == 200


def test_a_flood_gets_429_and_the_others_play_on(laptop, monkeypatch):
    monkeypatch.setattr(_phone, "REQUESTS_A_SECOND", 0)
    monkeypatch.setattr(requests, "FILES_SCALE", 2)
    room = laptop(peppa_deal(MIXED))
    anna, ciro = room.seat(0, 1)
    floods = {"/view": {"token": ciro.token, "after": 0}, "/act": {"token": ciro.token, "seen": 1, "do": "call"}}
    for path, body in (floods | {"/join": {"key": "guess"}}).items():
        statuses = [ciro.post(path, **body)[0] for _ in range(30)]
        assert 429 not in statuses[:19] and set(statuses[20:]) == {429}
    assert [ciro.request("GET", "/dom.js")[0].status for _ in range(45)] == [200] * 40 + [429] * 5
    assert anna.act("play 2C")[0] == 200 and Client(room.url).join().view()["n"] > 0


def test_idle_connections_make_way_for_a_phone(laptop, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 20)
    monkeypatch.setattr(listener, "LONGEST_IDLE", 600)
    [anna] = laptop(peppa_deal(MIXED)).seat(0)
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection((LOOPBACK, anna.port), 15)) for _ in range(40)]
        assert anna.act("play 2C")[0] == 200 and idle[0].recv(1) == b""


def test_tokens_run_out_until_an_unseated_phone_falls_silent(laptop, monkeypatch):
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    statuses = [anna.post("/join", key=anna.key)[0] for _ in range(access.MOST_TOKENS)]
    assert statuses == [200] * 63 + [429]
    with room:
        monkeypatch.setattr(_phone, "ASLEEP_AFTER", 0)
    assert anna.post("/join", key=anna.key)[0] == anna.act("play 2C")[0] == 200


def test_acts_that_a_stalled_loop_never_took_are_refused_and_never_played(laptop, monkeypatch):
    monkeypatch.setattr(access, "MOST_WAITING_ACTS", 2)
    room = laptop(peppa_deal(MIXED))
    [anna] = room.seat(0)
    seen = anna.view()["n"]
    monkeypatch.setattr(requests, "LONGEST_ACT", 0.05)
    with room:
        assert [anna.act("play 2C", seen)[0] for _ in range(3)] == [503, 503, 429]
    assert len(room.log) == 1


def test_only_the_table_of_files_is_served(laptop):
    phone = Client(laptop().url)
    response, page = phone.request("GET", "/")
    assert page == (files.PAGE / "index.html").read_bytes()
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
    response, card = phone.request("GET", "/sprites/francesi/QS.svg", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(card).startswith(b"<svg") and response.headers["Content-Type"] == "image/svg+xml"
    paths = ["/../_files.py", "/%2e%2e/_files.py", "/sprites/../pyproject.toml", "/sprites/", "/%00"]
    assert {phone.request("GET", path)[0].status for path in paths} <= {400, 404}


def test_closing_answers_waiting_polls_and_leaves_no_socket_or_thread():
    before = set(threading.enumerate())
    phones = Phones(Party)
    phones.listen(LOOPBACK, port=0)
    phone = Client(phones.url).join()
    phones.tell()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(phone.post, "/view", token=phone.token, after=phone.view()["n"])
        with pytest.raises(TimeoutError):
            poll.result(0.2)
        phones.close()
        assert poll.result(5)[0] == 401
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
    assert set(threading.enumerate()) <= before
    with pytest.raises(ConnectionRefusedError):
        phone.view()


def test_a_taken_port_gives_way_to_a_free_one():
    with socket.create_server((LOOPBACK, 0)) as taken:
        phones = Phones(Party)
        phones.listen(LOOPBACK, port=taken.getsockname()[1])
        assert Client(phones.url).join().port != taken.getsockname()[1]
        phones.close()


@pytest.mark.parametrize("address", ["0.0.0.0", "", "::", "localhost", "11.0.0.1", "255.255.255.255"])
def test_it_never_listens_on_every_address_or_a_public_one(address, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_: pytest.fail("it tried to listen"))
    with pytest.raises(OSError, match="not a private"):
        Phones(Party).listen(address)


def test_addresses_are_ranked_by_how_likely_a_phone_is_to_reach_them():
    found = [
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("Realtek PCIe GbE Family Controller", "192.168.2.9"),
        ("Intel(R) Wi-Fi 6 AX201", "192.168.1.23"),
        ("Bluetooth", "169.254.3.4"),
        ("lo", "127.0.0.1"),
    ]
    assert ranked(found) == ["192.168.1.23", "192.168.2.9", "192.168.56.1", "10.8.0.2", "172.20.0.1"]
    assert ranked(found, worked="10.8.0.2")[0] == "10.8.0.2"


@pytest.mark.parametrize("game", GAMES)
def test_any_words_are_played_or_refused(laptop, unlimited, game):
    rng, room = Random(0), laptop(random_game(game, 1, 4, 1))
    [phone] = room.seat(room.state.turn)
    verbs = ["draw", "drawn", "faceup", "call", "play", "pass", "pick", "sit", "continue", "confirm", "hurry", ""]
    words = ["0", "3", "99", "-1", "9" * 30, "²", "centre", "QS", "2c", "10H", "\ud800", "\x00", "{seat}"]
    for _ in range(100):
        do = " ".join([rng.choice(verbs), *rng.choices(words, k=rng.choice([0, 1, 1, 3]))])
        assert phone.act(do)[0] in (200, 409), do
