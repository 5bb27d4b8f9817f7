"""Twenty phones at a table of Tivitti, on loopback: how soon a move reaches them, and what they cost the window.

The phones are threads of a second process. The baselines, in the same run, are the same game played by the mouse with
phones off, and all twenty asking at once for a view that is ready.
"""

import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import psutil

from tests.bench.scenery import percentile, played, virtual_screen
from tests.phones.room import LOOPBACK, Client

SEATS = 20
MOVES = 24
BETWEEN_MOVES = 1.7  # seconds, for the cards to land and the time to call to pass
IDLE = 15
FLOOD = 5
FLOODERS = 4


class Phone(Client):
    """Polls on one connection, as a browser does, and notes when each step arrived."""

    def follow(self):
        self.arrivals, self.latest = {}, {"n": 0}
        connection = HTTPConnection(LOOPBACK, self.port, timeout=15)
        for _ in range(1000):
            connection.request("POST", "/view", json.dumps({"token": self.token, "after": self.latest["n"]}))
            response = connection.getresponse()
            view = json.loads(response.read())
            if response.status == 401:
                return
            if response.status == 200:
                self.arrivals.setdefault(view.get("step"), time.perf_counter())
                self.latest = view


def round_trips(phones, pool):
    times = []
    for _ in range(10):
        started = time.perf_counter()
        times += pool.map(lambda phone, started=started: phone.view() and time.perf_counter() - started, phones)
        time.sleep(0.2)
    return times


def play(phones):
    """From sending each move to each phone's having it."""
    times = []
    for _ in range(MOVES):
        time.sleep(BETWEEN_MOVES)
        mover = phones[phones[0].latest["waiting_for"][0]]
        view, sent = mover.latest, time.perf_counter()
        assert mover.act(view["offers"][0], view["n"])[0] == 200
        time.sleep(0.3)
        while not all(view["step"] + 1 in phone.arrivals for phone in phones):  # on a busy machine
            assert time.perf_counter() - sent < 10, "a move never arrived"
            time.sleep(0.1)
        times += [phone.arrivals[view["step"] + 1] - sent for phone in phones]
    return times


def flood(phone):
    statuses, end = [], time.monotonic() + FLOOD
    while time.monotonic() < end:
        statuses.append(phone.post("/act", token=phone.token, seen=0, do="draw")[0])
    return statuses


def be_the_phones(url, laptop):
    phones = [Phone(url).join() for _ in range(SEATS)]
    for seat, phone in enumerate(phones):
        phone.act(f"sit {seat}")
    laptop.send("seated")
    with ThreadPoolExecutor(2 * SEATS) as pool:
        laptop.recv()
        time.sleep(1)
        baseline = round_trips(phones, pool)
        for phone in phones:
            pool.submit(phone.follow)
        laptop.send((baseline, play(phones)))
        laptop.recv()
        laptop.send([status for statuses in pool.map(flood, phones[:1] * FLOODERS) for status in statuses])


class Laptop:
    """The program's own loop, with its frames timed."""

    def __init__(self, folder):
        import pygame

        from game.storage.home import Home
        from game.ui.routes import RouteTable
        from game.ui.screens.menu import Menu
        from game.ui.shell.program import Program
        from game.ui.shell.window import Window

        pygame.display.init()
        pygame.font.init()
        self.app = Program(Window((1366, 768)), Home(folder), RouteTable)
        self.app.open(Menu(self.app))
        self.app.phones_address = LOOPBACK
        self._frame = self.app.frame

    def deal(self):
        from game.storage.saves import Save

        self.app.routes.table(Save(self.app.home, played("tivitti", ["human"] * SEATS, 1, decks=4)))
        self.run_for(4)

    def run(self, done):
        """The wall time and the loop's own CPU time of each frame that was drawn."""
        from game.ui.shell.loop import loop

        frames = []

        def timed(events, seconds):
            started, cpu = time.perf_counter(), time.thread_time()
            if drawn := self._frame(events, seconds):
                frames.append((time.perf_counter() - started, time.thread_time() - cpu))
            self.app.running = not done()
            return drawn

        self.app.frame, self.app.running = timed, True
        loop(self.app, None)
        return frames

    def run_for(self, seconds):
        end = time.monotonic() + seconds
        return self.run(lambda: time.monotonic() > end)

    def cost(self, running):
        cpu, started = time.process_time(), time.monotonic()
        running()
        share = (time.process_time() - cpu) / (time.monotonic() - started)
        return f"{share:.1%} of a core, {psutil.Process().memory_info().rss / 1e6:.0f} MB"

    def idle(self):
        self.run_for(3)
        return self.cost(lambda: self.run_for(IDLE))

    def play_by_mouse(self):
        frames, scene = [], self.app.scene
        for _ in range(MOVES):
            scene.submit(scene.match.chair(scene.record.state.turn).look().offers[0])
            frames += self.run_for(BETWEEN_MOVES + 0.3)
        return frames


def spread(times):
    return "  ".join(f"p{share * 100:g} {percentile(times, share) * 1000:5.1f} ms" for share in (0.5, 0.95, 0.99, 1))


def report_frames(name, frames):
    wall, cpu = zip(*frames, strict=True)
    late = sum(each > 1 / 60 for each in wall)
    print(f"{name:26} {spread(wall)}  ({late} of {len(wall)} over 16.7 ms)\n{'  their CPU time':26} {spread(cpu)}")


def main():
    with virtual_screen((1366, 768)) as (_, folder):
        laptop = Laptop(folder)
        app = laptop.app
        laptop.deal()
        report_frames("frames, phones off", laptop.play_by_mouse())
        print(f"{'idle, phones off':26} {laptop.idle()}")
        laptop.deal()
        app.routes.phones()
        spawning = multiprocessing.get_context("spawn")
        phones, theirs = spawning.Pipe()
        process = spawning.Process(target=be_the_phones, args=(app.phones.url, theirs), daemon=True)
        process.start()
        theirs.close()
        laptop.run(phones.poll)
        phones.send(phones.recv())
        app.top.back()
        laptop.run_for(4)
        report_frames("frames, 20 phones", laptop.run(phones.poll))
        baseline, moves = phones.recv()
        print(f"{'a ready view reaches them':26} {spread(baseline)}")
        ratio = percentile(moves, 0.95) / percentile(baseline, 0.95)
        print(f"{'a move reaches them':26} {spread(moves)}  {ratio:.1f}× at p95")
        print(f"{'idle, 20 phones':26} {laptop.idle()}")
        phones.send("flood")
        print(f"{'flooded':26} {laptop.cost(lambda: laptop.run(phones.poll))}", end=", ")
        statuses = phones.recv()
        print({status: statuses.count(status) for status in sorted(set(statuses))})
        app.shut_down()
        process.join(15)


if __name__ == "__main__":
    main()
