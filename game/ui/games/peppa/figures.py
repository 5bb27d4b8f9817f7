"""How people do at Peppa, in figures."""

from game.ui.play.result.figures import Figure, Figures, ratio, tenths, totals

_POINTS = Figure("points", ratio("points", "deals"))

FIGURES = Figures(
    columns=("peppas", "cappotti"),
    career={
        "points_per_deal": lambda career: tenths(_POINTS.value(career.tally)),
        **totals("peppas", "cappotti", "deals"),
    },
    charts=(_POINTS,),
)
