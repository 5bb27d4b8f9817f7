"""Everything on the table except the card faces."""

from collections.abc import Iterator

from art.table import backs, cloths, icons, logo, portraits, props, things


def drawings() -> Iterator[tuple[str, str | bytes]]:
    """Each file as (path relative to sprites/, content)."""
    for module in (cloths, backs, portraits, logo, props, things, icons):
        yield from module.drawings()
