"""How people do at Tivitti, in figures."""

from game.locales import say
from game.rules.tivitti import FAULTS
from game.table.marks import Tally
from game.ui.play.result.figures import Figure, Figures, count, percent, ratio, seconds, totals

_CAUGHT = Figure("caught_of", count("catches"), best=max, out_of="attempts")  # as the star counts them
_STREAK = Figure("catch_streak", lambda tally: tally.get("catch_streak"), best=max)
_REACTION = Figure("mean_reaction", ratio("catch_milliseconds", "timed_catches", 0.001), seconds, best=min)
_SLIPS = Figure("mistakes", count("mistakes"))


def _end_note(tally: Tally) -> str:
    return say("feats.false_calls_count", count=tally["false_calls"]) if tally["false_calls"] else ""


FIGURES = Figures(
    columns=("catches", "mistakes", "caught", "false_calls"),
    career={
        "caught_of": lambda career: _CAUGHT._replace(out_of="chances").text(career.tally),
        "catch_streak": lambda career: str(career.best("catch_streak")),
        "reaction": lambda career: "–" if career.best_reaction is None else seconds(career.best_reaction),
        **totals("stars", "false_calls", *FAULTS),
    },
    charts=(Figure("caught_of", ratio("catches", "chances"), percent), _REACTION, _SLIPS),
    personal=(_CAUGHT, _STREAK, _REACTION, _SLIPS),
    note=_end_note,
    score="cards_left",
    in_a_crowd=(_CAUGHT, _SLIPS),
    key="tivitti.key_to_result",
)
