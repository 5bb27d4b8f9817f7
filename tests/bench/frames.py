"""Frames while dealing and dragging at a table of 20, against blitting the cloth and 60 cached cards.

The baseline is drawn after each frame, in the same window, so both meet the same load. Both include the flip.
"""

import math
import time

from tests.bench.scenery import percentile, played, virtual_screen

SIZE = (1920, 1080)
GAMES = 6
FRAME = 1 / 60


class Stopwatch:
    def __init__(self, app):
        from game.rules.cards import NEAPOLITAN
        from game.ui.paint import cards, cloth

        self.app, self.frames, self.baselines = app, {}, []
        self._cloth = cloth.table_top("green", app.stage.size, app.stage.unit)
        prints = [cards.Print(card, False, 80, cards.Looks()) for card in (NEAPOLITAN * 2)[:60]]
        self._cards = [(cards.dressed(each), (n % 15 * 120 + 40, n // 15 * 250 + 40)) for n, each in enumerate(prints)]

    def frame(self, activity, *events):
        import pygame

        started = time.perf_counter()
        drawn = self.app.frame([pygame.Event(kind, **facts) for kind, facts in events], FRAME)
        middle = time.perf_counter()
        if drawn:
            self.frames.setdefault(activity, []).append(middle - started)
            self.app.window.surface.blit(self._cloth, (0, 0))
            self.app.window.surface.fblits(self._cards)
            self.app.window.native.flip()
            self.baselines.append(time.perf_counter() - middle)
        time.sleep(max(0, started + FRAME - time.perf_counter()))


def play(app, watch):
    import pygame

    from game.storage.saves import Save
    from game.ui.opening import sit_down

    record = played("tivitti", ["human"] + ["medium"] * 19, 0, decks=4)
    sit_down(app, Save(app.home, record), dealer=19)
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


def watch_experts(app, watch):
    """Four experts play, thinking in the second process."""
    from game.storage.saves import Save
    from game.ui.opening import sit_down

    record = played("peppa", ["expert"] * 4, 0)
    sit_down(app, Save(app.home, record))
    while len(record.log) < 45:
        watch.frame("experts thinking" if len(record.log) > 1 else "dealing Peppa")


def main():
    with virtual_screen(SIZE) as (_, folder):
        import pygame

        from game.storage.home import Home
        from game.ui.app import App
        from game.ui.scenes.menu import Menu
        from game.ui.window import Window

        pygame.display.init()
        pygame.font.init()
        app = App(Window(SIZE), Home(folder))
        app.open(Menu(app))
        app.audio.open()
        watch = Stopwatch(app)
        for _ in range(GAMES):
            play(app, watch)
        baseline = percentile(watch.baselines, 0.99)
        watch_experts(app, watch)
        app.shut_down()
    timed = {"baseline": watch.baselines, **watch.frames}
    timed["dealing and dragging"] = watch.frames["dealing"] + watch.frames["dragging"]
    for name, times in timed.items():
        median, slow = percentile(times, 0.5), percentile(times, 0.99)
        figures = f"median {median * 1000:5.1f} ms  p99 {slow * 1000:5.1f} ms  {slow / baseline:.2f}×"
        print(f"{name:21} {len(times):5} frames  {figures}")


if __name__ == "__main__":
    main()
