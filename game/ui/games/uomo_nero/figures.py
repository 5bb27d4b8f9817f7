"""How people do at Uomo nero, in figures."""

from game.ui.play.result.figures import Figure, Figures, count, totals

FIGURES = Figures(columns=("pairs",), career=totals("pairs", "odd_cards"), charts=(Figure("pairs", count("pairs")),))
