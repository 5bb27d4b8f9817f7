"""In English, the `hearts` preset speaks as Hearts players do."""

from game.rules import peppa
from game.ui.games.peppa.manual import sections
from game.ui.screens.setup.house_rules import HouseRules


def test_the_rules_of_hearts_shoot_the_moon(sitting, written):
    def words(preset):
        options = peppa.choose_options(preset=preset, queen_breaks_hearts=True)
        sitting.app.go(HouseRules(sitting.app, "peppa", options, print))
        said = [each for each in written() if each not in ("Peppa", "Peppa Tencia")]  # the menu lies behind
        return " ".join([*said, *(f"{each.title} {each.text}" for each in sections(options))])

    hearts, tencia = words("hearts"), words("tencia")
    assert "Shoot the moon" in hearts and "The queen of spades breaks hearts" in hearts
    for italian in ("Cappotto", "cappotto", "Maker", "Peppa"):
        assert italian in tencia and italian not in hearts
