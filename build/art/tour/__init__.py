"""The map of Il giro del Sud, and the card backs that its stars earn."""

from collections.abc import Iterator

from art.tour import backs
from art.tour.poster import poster


def drawings() -> Iterator[tuple[str, str | bytes]]:
    """Each file as (path relative to sprites/, content)."""
    yield "tour/map.svg", poster()
    yield from backs.drawings()
