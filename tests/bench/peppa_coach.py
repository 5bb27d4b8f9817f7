"""The coach's figures in docs/maintainers/performance.md.

python tests/bench/peppa_coach.py hints --minutes 2     how many hints are true, and name the largest cause
python tests/bench/peppa_coach.py analysis --deals 10   how long a deal takes, and what each level is given
python tests/bench/peppa_coach.py frames                what the window does meanwhile
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.bots import LEVELS
from game.bots.peppa import choose, coach
from game.bots.peppa.advice.wording import hint_in_words
from game.bots.peppa.knowledge import Knowledge
from game.bots.peppa.search.duel import duel
from game.bots.peppa.search.network import trained
from game.bots.peppa.standing import scale
from game.locales import LANGUAGES, set_language
from game.record import Record, Seat
from game.rules import peppa
from game.table.peppa.analysis import Analysis
from game.table.thinker import ProcessThinker, Thinker
from tests.bench.peppa_match import interval
from tests.bots.peppa.truth import is_true

GAP = 2  # points
LONG_SEARCH = 60_000


def deal(record, rng):
    deck, seats = record.state.rules.deck, record.state.seats
    record.add(peppa.deal_from(tuple(rng.sample(deck, len(deck))), rng.randrange(seats), seats=seats))


def hints(options, arguments):
    """Every seat follows its hints through whole matches. Each large gap is measured again, by a long search."""
    reasons, untrue, seconds, agreed = Counter(), 0, [], []
    rng, record = random.Random(f"hints {arguments.seed}"), None
    for name in ("policy", "value", "belief"):
        trained(name)  # loaded once, and no part of a hint
    while time.process_time() < 60 * arguments.minutes:
        if record is None or record.over:
            record = Record("peppa", options, [Seat("")] * arguments.seats)
        if record.state.turn is None:
            deal(record, rng)
        view, started = peppa.view(record.state, record.state.turn), time.process_time()
        hint = coach.hint(view, rng)
        untrue += not is_true(record.state, hint.move, hint.why)
        record.add(hint.move)
        if hint.other is None:
            continue
        seconds.append(time.process_time() - started)
        reasons[hint.why.reason] += 1
        if arguments.show:
            print(view.scores, Knowledge(view).penalties, *view.hand, "|", *view.trick.cards, "|", hint_in_words(hint))
        if hint.costs[hint.other] >= GAP * scale(view):
            long = duel(view, hint.move, hint.other, None, rng, LONG_SEARCH)
            agreed.append(long.cause == hint.why.cause)
            if arguments.show and not agreed[-1]:
                print("  but the long search finds", {cause: round(each, 1) for cause, each in long.causes.items()})
    print(f"{reasons.total()} hints with a real choice, {untrue} untrue: {dict(reasons.most_common())}")
    print(f"the named cause is the largest in {sum(agreed)} of {len(agreed)} gaps of {GAP} or more: {share(agreed)}")
    print(f"a hint takes {statistics.fmean(seconds):.2f} s of CPU, and at most {max(seconds):.2f} s")


def share(hits):
    """With Wilson's 95% interval."""
    size, z = len(hits), 1.96
    middle = (sum(hits) + z * z / 2) / (size + z * z)
    margin = z * (sum(hits) * (size - sum(hits)) / size + z * z / 4) ** 0.5 / (size + z * z)
    return f"{sum(hits) / size:.0%} ({middle - margin:.0%} to {middle + margin:.0%})"


def analysis(options, arguments):
    """The levels sit side by side, and change seats with every deal."""
    (accuracy, lapses, lost), reasons, seconds = (defaultdict(list) for _ in range(3)), Counter(), []
    for number in range(arguments.deals):
        levels = [LEVELS[(seat + number) % len(LEVELS)] for seat in range(arguments.seats)]
        rng, record = random.Random(f"analysis {number}"), Record("peppa", options, [Seat("", each) for each in levels])
        deal(record, rng)
        while (seat := record.state.turn) is not None:
            record.add(choose(peppa.view(record.state, seat), levels[seat], rng))
        started, board = time.process_time(), Analysis(record, Thinker())
        (whole,) = board.deals
        while board.progress(whole) < 1:
            board.work_on(1)
        seconds.append(time.process_time() - started)
        for seat, level in enumerate(levels):
            accuracy[level].append(board.accuracy(whole, seat))
            decisions = map(board.decision, board.of_seat(whole, seat))
            lost[level].append(sum(coach.weigh(*decision).points for decision in decisions))
            lapses[level].append(len(board.lapses(whole, seat)))
            for length in board.lapses(whole, seat):
                hint, view = board.judgements[length].hint, board.decision(length).view
                reasons[hint.why.reason] += 1
                if arguments.show:
                    print(level, *view.hand, "|", *view.trick.cards, "|", hint_in_words(hint))
    for level in LEVELS:
        mean, found = statistics.fmean(accuracy[level]), statistics.fmean(lapses[level])
        print(f"{level}: accuracy {mean:.0f}%, {found:.1f} lapses a deal, {interval(lost[level])} points lost a deal")
    print(f"{reasons['estimate']} of {reasons.total()} lapses have no reason but the figures")
    print(f"a deal takes {statistics.fmean(seconds):.1f} s of CPU, and at most {max(seconds):.1f} s")


def frames(options, arguments):
    """The board after a match's ninth deal, with the real thinking process, beside redrawing it when all is done."""
    from tests.quick_coach import careless_match
    from tests.ui.sitting import Sitting

    def frame(seconds=0.0):
        started = time.thread_time()
        sitting.send(seconds=seconds)
        return 1000 * (time.thread_time() - started)

    with tempfile.TemporaryDirectory() as folder:
        sitting = Sitting(Path(folder))
        sitting.app.thinker = ProcessThinker()
        sitting.sit(careless_match(9, arguments.seats, target=1000)).ready()
        started, working = time.monotonic(), []
        sitting.click("button:review")
        while not sitting.scene.idle:
            time.sleep(1 / 60)
            working.append(frame(1 / 60))
        print(f"the board is complete after {time.monotonic() - started:.1f} s")
        redraws = [sitting.scene.refresh() or frame() for _ in range(20)]
        print(f"its worst frame takes {max(working):.0f} ms, and a plain redraw {statistics.median(redraws):.0f} ms")
        sitting.app.thinker.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("hints", "analysis", "frames"))
    parser.add_argument("--minutes", type=float, default=2, help="of CPU, for the hints")
    parser.add_argument("--target", type=int, default=40, help="low, so that the match is often at stake")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=12)
    parser.add_argument("--seats", type=int, default=4, choices=peppa.TABLE_SIZES)
    parser.add_argument("--preset", default="tencia", choices=peppa.CHOICES["preset"])
    parser.add_argument("--show", choices=LANGUAGES, help="print the sentences, in this language")
    arguments = parser.parse_args()
    set_language(arguments.show or "en")
    for part in (hints, analysis, frames):
        if arguments.part in (None, part.__name__):
            part(peppa.choose_options(preset=arguments.preset, target=arguments.target), arguments)


if __name__ == "__main__":
    main()
