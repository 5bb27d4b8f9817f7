"""How the people at a table did in the game that has just ended: their stars, figures and personal bests."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.catalogue import find_game
from game.club.careers import Career
from game.locales import say
from game.record import AnyRecord
from game.storage.history import history_of
from game.storage.home import Home
from game.storage.results import Part, parts_of, result_of
from game.table.marks import Tally
from game.ui.paint import plots, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Box, around, row
from game.ui.play.result.figures import Figure

STARS_HEIGHT, FIGURES_HEIGHT = 190, 132
_STAR = 112


class Feat(NamedTuple):
    name: str
    about: str
    achieved: bool

    @staticmethod
    def named(key: str, achieved: bool, about: str = "") -> "Feat":
        return Feat(say(f"feats.{key}.name"), about or say(f"feats.{key}.about"), achieved)


class Report:
    def __init__(self, home: Home, record: AnyRecord, figures: Sequence[Figure]) -> None:
        self.result = result_of(record)
        self.parts = parts_of(self.result)
        self.outcomes = [part.outcome for part in self.parts[: len(record.seats)]]
        self.figures = figures
        self._feats = find_game(record.game).marks.feats
        self._history = history_of(home)
        # A file that is only being looked at counts for nobody, and neither does a retry or a second daily game.
        stored = None if record.retry else self._history.find(self.result.identity)
        tallies = [each.tally for each in self.result.outcomes]
        self.counts = stored is not None and [each.tally for each in stored.outcomes] == tallies
        self._before = {seat: self._tallies_before(seat) if figures else [] for seat in record.people}

    def earlier(self, parts: Sequence[Part]) -> list[Part]:
        """Those that came before this game."""
        return list(takewhile(lambda part: part.identity != self.result.identity, parts))

    def feats(self, seat: int) -> list[Feat]:
        """One for each star, in a game that has stars."""
        if self.outcomes[seat].interrupted:
            return []
        achieved = [Feat.named(feat, bool(self.outcomes[seat].tally[feat])) for feat in self._feats]
        return [Feat.named("finished", achieved=True), *achieved] if achieved else []

    def is_best(self, seat: int, figure: Figure) -> bool:
        mine = self.outcomes[seat]
        return self.counts and not mine.interrupted and figure.beats(mine.tally, self._before.get(seat, ()))

    def paint_figures(self, canvas: Canvas, box: Box, seat: int) -> None:
        tally = self.outcomes[seat].tally
        for figure, cell in zip(self.figures, row(box, len(self.figures), 8), strict=True):
            new_best = self.is_best(seat, figure)
            canvas.slab(cell, theme.BRASS if new_best else theme.INSET)
            canvas.text(figure.text(tally), Box(cell.x + 6, cell.y + 6, cell.w - 12, 50), 36, theme.BLUE, "black")
            canvas.text(
                say(f"tally.{figure.name}"), Box(cell.x + 4, cell.y + 56, cell.w - 8, 42), 18, face="bold", wrap=True
            )
            foot = Box(cell.x + 4, cell.bottom - 32, cell.w - 8, 26)
            if new_best:
                canvas.text(say("report.new_best"), foot, 18, theme.RED, "black")
            elif (best := figure.best_of(self._before[seat])) is not None:
                canvas.text(say("report.best", figure=figure.write(best)), foot, 17, theme.FADED_INK)

    def _tallies_before(self, seat: int) -> list[Tally]:
        mine = self.outcomes[seat]
        past = Career.of(self.earlier(self._history.parts(mine.seat.profile, self.result.game)), assisted=mine.assisted)
        return [outcome.tally for outcome in past.unbroken]


def paint_feats(canvas: Canvas, box: Box, feats: Sequence[Feat]) -> None:
    """The empty stars, and what each is for."""
    for feat, cell in zip(feats, row(box, len(feats), 6), strict=True):
        plots.star(canvas, (cell.centerx, cell.y + _STAR / 2), _STAR, lit=False)
        colour = theme.RED if feat.achieved else theme.FADED_INK
        canvas.text(feat.name, Box(cell.x, cell.y + _STAR - 4, cell.w, 32), 24, colour, "title")
        canvas.text(
            feat.about, Box(cell.x + 4, cell.y + _STAR + 28, cell.w - 8, 46), 18, theme.FADED_INK, wrap=True, top=True
        )


def paint_stars(canvas: Canvas, box: Box, feats: Sequence[Feat], landed: float) -> None:
    """The stars that were earned drop in one by one. `landed` counts them, with a fraction for the one on its way."""
    cells = [cell for feat, cell in zip(feats, row(box, len(feats), 6), strict=True) if feat.achieved]
    for number, cell in enumerate(cells):
        if (done := min(1, 2 * (landed - number))) > 0:
            centre = cell.centerx, cell.y + _STAR / 2
            swell = round(6 * (1 - done) ** 2) / 8  # few sizes, since each is drawn once
            canvas.halo(around(centre, 50, 50), 25, 34, (255, 214, 80, 220))
            plots.star(canvas, centre, _STAR * (1 + swell))
