"""Finds positions in self-play where one card is clearly better than every other."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.bots.peppa import choose, coach, thumb
from game.bots.peppa.advice.alternatives import matters
from game.bots.peppa.advice.grounds import cards_of, play_alike
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search.appraisal import appraise
from game.bots.peppa.search.duel import duel
from game.bots.peppa.search.encoding import EncodedView
from game.bots.peppa.search.ranking import ranked_passes, ranked_plays
from game.bots.peppa.standing import match_is_near
from game.record.notation.peppa import write
from game.rules import peppa
from game.rules.cards import Card
from game.rules.peppa.presets import SEATS
from game.storage.collection import Problem

# The least by which the best card must beat every other: in points, and in standard errors.
LEAD, LEAD_IN_A_PASS, ERRORS = 2.0, 1.2, 3.0
LONG_LOOK = 24_000
SURE = 3.5  # the policy's lead for its favourite, below which a position is not worth a search
MAIN_SHARE = 0.6  # of the lead, that the theme must account for
FEWEST_CHOICES = 3  # for the common themes
STACKED = 0.09  # how much a rank counts against chance, when a strong hand is dealt

Wanted = Callable[[str, int], bool]  # whether there is room for this theme and difficulty


class Choice(NamedTuple):
    view: peppa.View
    best: peppa.Move
    card: Card  # in a pass, the other cards are given

    @property
    def others(self) -> list[peppa.Move]:
        view, best = self.view, self.best
        if isinstance(best, peppa.Play):
            return [peppa.Play(view.seat, card) for card in peppa.legal_cards(view) if card != self.card]
        given = set(best.cards) - {self.card}
        return [peppa.Pass(view.seat, view.rules.sort({*given, card})) for card in view.hand if card not in best.cards]

    @property
    def difficulty(self) -> int:
        """Whether rules of thumb put the card first, second, or later."""
        given = set(self.best.cards) - {self.card} if isinstance(self.best, peppa.Pass) else set()
        return min(3, 1 + [card for card in thumb.by_rule_of_thumb(self.view) if card not in given].index(self.card))


def runner_up(choice: Choice, rng: Random, work: int, strictness: float = 1.0) -> tuple[peppa.Move, float] | None:
    """The next best move and its cost, if the best is clearly so."""
    others = choice.others
    found = appraise(choice.view, [choice.best, *others], rng, work, beside=choice.best)
    lead = LEAD_IN_A_PASS if choice.view.phase == "pass" else LEAD
    errors = ERRORS * work / LONG_LOOK  # a glance only sifts
    if any(found[other].cost < strictness * max(lead, errors * found[other].error) for other in others):
        return None
    second = min(others, key=lambda other: found[other].cost)
    return second, found[second].cost


def mine(seed: int, wanted: Wanted) -> Problem | None:
    """At most one from the deal of this seed."""
    rng = Random(seed)
    positions = list(_self_play(rng))
    rng.shuffle(positions)
    for view, log in positions:
        for choice in _favourites(view, wanted):
            if theme := _theme(choice, rng, wanted):
                return Problem(theme, choice.difficulty, str(choice.card), [*log, write(choice.best)])
    return None


def _self_play(rng: Random) -> Iterator[tuple[peppa.View, list[object]]]:
    """Each decision with the log before it. Left to chance, few deals would come near a cappotto or a match's end."""
    state, kind = peppa.start(peppa.Options(), SEATS), rng.choice(("plain", "strong hand", "strong hand", "last"))
    luck = STACKED * (kind == "strong hand")
    pack = sorted(state.rules.deck, key=lambda card: -rng.random() - luck * (card.rank + 2 * (card.suit == "H")))
    pack[13:] = rng.sample(pack[13:], 39)
    hands = tuple(state.rules.sort(pack[first : first + 13]) for first in range(0, 52, 13))
    scores = tuple(rng.randint(72, 98) for _ in range(SEATS)) if kind == "last" else None
    deal = peppa.Deal(rng.randrange(SEATS), hands, scores)
    state, log = peppa.apply(state, deal), list[object]([write(deal)])
    while state.turn is not None:
        view = peppa.view(state, state.turn)
        if not any(view.has_passed) or view.phase == "play":
            yield view, log
        move = choose(view, "hard" if luck and view.seat == 0 else "medium", rng)
        state, log = peppa.apply(state, move), [*log, write(move)]


def _favourites(view: peppa.View, wanted: Wanted) -> Iterator[Choice]:
    """What the policy is sure of, where that could still fill a gap in the collection."""
    if not matters(view):
        return
    themes = [theme for theme in _possible_themes(view) if any(wanted(theme, level) for level in (1, 2, 3))]
    if not themes:
        return
    position = EncodedView(view)
    ranked, scores = (
        ranked_passes(position, 12) if position.passing else ranked_plays(position, peppa.legal_cards(view))
    )
    best, *rest = map(position.to_move, ranked)
    knows = Knowledge(view)
    for card in cards_of(best):
        rival = max(
            (score for move, score in zip(rest, scores[1:], strict=True) if card not in cards_of(move)), default=-99
        )
        twin = any(play_alike(knows, card, other) for other in view.hand if other not in cards_of(best))
        choice = Choice(view, best, card)
        if scores[0] - rival >= SURE and not twin and any(wanted(theme, choice.difficulty) for theme in themes):
            yield choice


def _possible_themes(view: peppa.View) -> list[str]:
    if view.phase == "pass":
        return [] if match_is_near(view) else ["passing"]
    if match_is_near(view):
        return ["match"]
    knows = Knowledge(view)
    if len(knows.scorers) == 1 and max(knows.penalties) > 1:
        return ["cappotto_for" if knows.scorers == [view.seat] else "cappotto_against"]
    if len(peppa.legal_cards(view)) < FEWEST_CHOICES:
        return []
    return ["peppa" if knows.peppa_unseen or view.rules.peppa in view.hand else "hearts"]


def _theme(choice: Choice, rng: Random, wanted: Wanted) -> str | None:
    view = choice.view
    if not (glanced := runner_up(choice, rng, coach.GLANCE // 2)):
        return None
    theme = "passing"
    if view.phase == "play":
        found = duel(view, choice.best, *glanced, rng, coach.GLANCE // 2)
        theme = found.cause if found.causes[found.cause] >= MAIN_SHARE * glanced[1] else ""
    return theme if wanted(theme, choice.difficulty) and runner_up(choice, rng, LONG_LOOK) else None
