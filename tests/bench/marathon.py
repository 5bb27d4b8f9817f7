"""Memory over 80 games in a row, with a resize in each. Linux only."""

import random

from tests.bench.scenery import played, virtual_screen
from tests.bench.waiting import resident_megabytes

GAMES = 80
SIZES = [(1366, 768), (1920, 1080), (1024, 700), (1600, 900)]
TABLES = [("tivitti", 4, {}), ("peppa", 4, {"target": 1}), ("uomo_nero", 3, {}), ("tivitti", 20, {"decks": 4})]


def main():
    with virtual_screen((1920, 1080)) as (_, folder):
        import pygame

        from game.storage.home import Home
        from game.storage.saves import Save
        from game.ui.paint.memory import return_freed_pictures
        from game.ui.routes import RouteTable
        from game.ui.screens.menu import Menu
        from game.ui.shell.program import Program
        from game.ui.shell.window import Window

        pygame.display.init()
        pygame.font.init()
        app = Program(Window(SIZES[0]), Home(folder), RouteTable)
        app.open(Menu(app))

        def resize(size):
            app.window.native.size = size
            app.frame(pygame.event.get(), 0)

        rng, first = random.Random(1), None
        for number in range(1, GAMES + 1):
            game, seats, options = TABLES[number % len(TABLES)]
            app.routes.table(Save(app.home, played(game, ["easy"] * seats, 0, **options)))
            resize(tuple(side + rng.randrange(-80, 1) for side in rng.choice(SIZES)))
            table = app.top
            while app.top is table:
                # Most frames are skipped, or this would take as long as playing.
                app.frame([], 1) if rng.random() < 0.05 else table.update(1)
            resize(SIZES[0])
            if number % 20 == 0:
                return_freed_pictures()  # as the loop does once it waits for a person
                megabytes = resident_megabytes()
                first = first or megabytes
                print(f"after {number:3} games {megabytes:4.0f} MB  {megabytes / first:.2f}× that after 20")
        app.shut_down()


if __name__ == "__main__":
    main()
