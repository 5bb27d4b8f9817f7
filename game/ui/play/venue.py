"""Where a game is played: at a stop of the tour with its host, or in the place that the settings name."""

from typing import NamedTuple

from game.club.tour import host_at, stop_of
from game.locales import say
from game.record import AnyRecord
from game.storage.settings import Settings
from game.ui.paint.places import PLACES


class Venue(NamedTuple):
    place: str = ""  # none, for the cloth
    greeting: str = ""  # a sound
    opening: tuple[int, str] | None = None  # the host's seat and words


def venue_of(record: AnyRecord, settings: Settings) -> Venue:
    if not (stop := stop_of(record)):
        return Venue(settings.place if settings.place in PLACES else "")
    host = host_at(stop, record)
    return Venue(
        stop.name, PLACES[stop.name].greeting, None if host is None else (host, say(f"hosts.{stop.name}.opens"))
    )
