"""Frames in a first Peppa deal, a call, a cascade, the tour and at a table of 20, in a Full HD and a Retina window.

The baseline, a blit of the cloth and 60 cached cards, is drawn after each frame in the same window, so both meet the
same load. Both include the flip. The drawing thread's own CPU time is given too, for a busy machine.
"""

import gc
import math
import subprocess
import sys
import time

from tests.bench.scenery import percentile, played, virtual_screen

SIZES = ("1920x1080", "2822x1632")
GAMES = 4
LOOKING = 120  # still frames between the opening of a table and the call
TOUR_FRAMES = 200
FRAME = 1 / 60


class Stopwatch:
    def __init__(self, app):
        from game.rules.cards import NEAPOLITAN
        from game.ui.paint import cards, cloth

        self.app, self.frames, self.cpu, self.baselines = app, {}, {}, []
        self._cloth = cloth.table_top("green", app.stage.size, app.stage.unit)
        prints = [cards.Print(card, False, 80, cards.Looks()) for card in (NEAPOLITAN * 2)[:60]]
        self._cards = [(cards.dressed(each), (n % 15 * 120 + 40, n // 15 * 250 + 40)) for n, each in enumerate(prints)]

    def frame(self, activity, *events):
        import pygame

        started, cpu = time.perf_counter(), time.thread_time()
        drawn = self.app.frame([pygame.Event(kind, **facts) for kind, facts in events], FRAME)
        middle = time.perf_counter()
        if drawn:
            self.frames.setdefault(activity, []).append(middle - started)
            self.cpu.setdefault(activity, []).append(time.thread_time() - cpu)
            cpu = time.thread_time()
            self.app.window.surface.blit(self._cloth, (0, 0))
            self.app.window.surface.fblits(self._cards)
            self.app.window.native.flip()
            self.baselines.append(time.perf_counter() - middle)
            self.cpu.setdefault("baseline", []).append(time.thread_time() - cpu)
        time.sleep(max(0, started + FRAME - time.perf_counter()))


def play(app, watch):
    import pygame

    from game.storage.saves import Save

    record = played("tivitti", ["human"] + ["medium"] * 19, 0, decks=4)
    app.routes.table(Save(app.home, record), dealer=19)
    watch.frame("opening the table")
    while not app.top.ready:
        watch.frame("dealing")
    app.top.submit(record.rules.moves(record.state)[0])
    while not app.top.ready:
        watch.frame("drawing")
    x, y = app.stage.to_pixel(app.top.board.layout.drawn.center)
    watch.frame("dragging", (pygame.MOUSEBUTTONDOWN, {"pos": (x, y), "button": 1}))
    for step in range(150):
        point = x + 9 * step, y + 380 * math.sin(step / 14)
        watch.frame("dragging", (pygame.MOUSEMOTION, {"pos": point}))


def call_and_win(app, watch):
    """A mistake is called, and then the person plays their last card."""
    import pygame

    from game.record import read_record
    from game.rules.tivitti import CENTRE, Draw, PlaceDrawn
    from game.storage.saves import Save

    seats = [{"name": "Anna", "player": "human"}, {"name": "Ciro", "player": "easy"}]
    deal = {"first": 1, "stocks": ["1d", "4s 9b"], "centre": "3s"}
    record = read_record({"format": 1, "game": "tivitti", "seats": seats, "log": [deal, "1 draw", "1 drawn 1"]})
    app.routes.table(Save(app.home, record))
    watch.frame("opening the table")
    for _ in range(LOOKING):
        app.frame([], 0)
        time.sleep(FRAME)
    watch.frame("a call", (pygame.KEYDOWN, {"key": pygame.K_SPACE, "mod": 0}))
    while not app.top.ready:
        watch.frame("a call")
    for move in (Draw(0), PlaceDrawn(0, CENTRE)):
        app.top.submit(move)
        while not app.top.ready:
            watch.frame("drawing" if app.top is app.scene else "the cascade")


def watch_experts(app, watch):
    """A person is dealt a hand with nothing drawn or cached yet. Then four experts play, in the second process."""
    from game.storage.saves import Save

    record = played("peppa", ["human"] + ["expert"] * 3, 0)
    app.routes.table(Save(app.home, record))
    watch.frame("opening the table")
    while not (record.log and app.top.ready):
        watch.frame("first Peppa deal")
    record = played("peppa", ["expert"] * 4, 0)
    app.routes.table(Save(app.home, record))
    watch.frame("opening the table")
    while len(record.log) < 30:
        watch.frame("experts playing")


def go_on_tour(app, watch):
    """Each place is new to the cache. Its host speaks, and the cards are cut and dealt."""
    from game.club.stops import STOPS

    for stop in STOPS:
        app.routes.tour_stop(stop)
        watch.frame("opening a place")
        for _ in range(TOUR_FRAMES):
            watch.frame("the tour's places")


def measure(size):
    with virtual_screen(size) as (_, folder):
        import pygame

        from game.storage.home import Home
        from game.ui.routes import RouteTable
        from game.ui.screens.menu import Menu
        from game.ui.shell.program import Program
        from game.ui.shell.window import Window

        gc.freeze()  # as the command does
        pygame.display.init()
        pygame.font.init()
        app = Program(Window(size), Home(folder), RouteTable)
        app.open(Menu(app))
        app.audio.expect()
        watch = Stopwatch(app)
        watch_experts(app, watch)
        call_and_win(app, watch)
        go_on_tour(app, watch)
        for _ in range(GAMES):
            play(app, watch)
        baseline = percentile(watch.baselines, 0.99)
        app.shut_down()
    timed = {"baseline": watch.baselines, **watch.frames}
    timed["dealing and dragging"] = watch.frames["dealing"] + watch.frames["dragging"]
    for name, times in timed.items():
        median, slow = percentile(times, 0.5), percentile(times, 0.99)
        figures = f"median {median * 1000:5.1f} ms  p99 {slow * 1000:5.1f} ms {slow / baseline:4.1f}×"
        figures += f"  longest {max(times) * 1000:5.1f} ms {max(times) / baseline:4.1f}×"
        if cpu := watch.cpu.get(name):
            figures += f"  CPU p99 {percentile(cpu, 0.99) * 1000:5.1f} ms, longest {max(cpu) * 1000:5.1f} ms"
        print(f"{name:21} {len(times):5} frames  {figures}")


def main():
    if sys.argv[1:]:
        measure(tuple(map(int, sys.argv[1].split("x"))))
        return
    for size in SIZES:  # each in a process of its own, which starts with nothing cached
        print(size, flush=True)
        subprocess.run([sys.executable, "-m", "tests.bench.frames", size], check=True)


if __name__ == "__main__":
    main()
