"""The parts that the game builds the tour's twenty tables from."""

from collections.abc import Iterator

from art.places import belongings, food, grains, lights
from art.places.borders import BORDERS
from art.places.brush import Brush
from art.places.marks import MARKS
from art.places.surfaces import SURFACES
from art.places.views import VIEWS


def drawings() -> Iterator[tuple[str, str | bytes]]:
    """Each file as (path relative to sprites/, content)."""
    for folder, parts in (("surfaces", SURFACES), ("borders", BORDERS | VIEWS), ("marks", MARKS)):
        for name, draw in parts.items():
            yield f"places/{folder}/{name}.svg", draw().svg()
    for thing in (*food.THINGS, *belongings.THINGS):
        brush = Brush()
        with brush.at(100, 100, 0.96):
            thing(brush)
        yield f"places/things/{thing.__name__}.svg", brush.svg()
    yield from grains.drawings()
    yield from lights.drawings()
