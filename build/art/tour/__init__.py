"""The map of Il giro del Sud."""

from collections.abc import Iterator

from art.tour.poster import poster


def drawings() -> Iterator[tuple[str, str | bytes]]:
    """Each file as (path relative to sprites/, content)."""
    yield "tour/map.svg", poster()
