"""What a lesson is made of. Positions and moves are written as in a game record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Beat(NamedTuple):
    """One thing that the teacher says; its words are the matching item of the lesson's `beats` in the catalogues.

    The moves in `before` are played first. With no `right` move, the pupil just reads and goes on.
    """

    right: Sequence[str] = ()
    before: Sequence[str] = ()
    caught: str = ""  # another seat's answer to a legal but wrong move, which is then taken back
    pointed: bool = True  # the right move is shown from the start


class Lesson(NamedTuple):
    name: str
    figure: str
    log: Sequence[object]
    beats: Sequence[Beat]
    seats: int = 4
    options: Mapping[str, object] = {}
