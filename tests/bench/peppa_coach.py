"""The coach's figures in docs/maintainers/performance.md.

python tests/bench/peppa_coach.py hints --matches 3     how many hints have a reason, and how many of those are true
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
from game.locales import LANGUAGES, set_language
from game.record import Record, Seat
from game.rules import peppa
from game.table.peppa.analysis import Analysis
from game.table.thinker import ProcessThinker, Thinker
from tests.bots.peppa.truth import is_true


def deal(record, rng):
    deck, seats = record.state.rules.deck, record.state.seats
    record.add(peppa.deal_from(tuple(rng.sample(deck, len(deck))), rng.randrange(seats), seats=seats))


def hints(options, arguments):
    """One seat follows every hint through whole matches against `hard`."""
    reasons, forced, untrue, seconds = Counter(), 0, 0, []
    for match in range(arguments.matches):
        rng, record = random.Random(f"hints {match}"), Record("peppa", options, [Seat("")] * arguments.seats)
        while not record.over:
            if (seat := record.state.turn) is None:
                deal(record, rng)
                continue
            view = peppa.view(record.state, seat)
            if seat:
                record.add(choose(view, "hard", rng))
                continue
            started = time.process_time()
            hint = coach.hint(view, rng)
            seconds.append(time.process_time() - started)
            untrue += bool(hint.why and not is_true(record.state, hint.move, hint.why))
            forced += hint.other is None
            reasons.update([hint.why.reason] if hint.other else [])
            if arguments.show and hint.other:
                print(" ".join(map(str, view.hand)), "|", *view.trick.cards, "|", hint_in_words(hint))
            record.add(hint.move)
    total = reasons.total()
    print(f"{total} hints with a real choice, and {forced} without; {untrue} untrue")
    print(f"{1 - reasons['estimate'] / total:.1%} of the former have a reason: {dict(reasons.most_common())}")
    print(f"a hint takes {statistics.fmean(seconds):.2f} s of CPU, and at most {max(seconds):.2f} s")


def analysis(options, arguments):
    """The levels sit side by side, and change seats with every deal."""
    accuracy, lapses, reasons, seconds = defaultdict(list), defaultdict(list), Counter(), []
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
            lapses[level].append(len(board.lapses(whole, seat)))
            for length in board.lapses(whole, seat):
                hint, view = board.judgements[length].hint, board.decision(length).view
                reasons[hint.why.reason] += 1
                if arguments.show:
                    print(level, *view.hand, "|", *view.trick.cards, "|", hint_in_words(hint))
    for level in LEVELS:
        mean, found = statistics.fmean(accuracy[level]), statistics.fmean(lapses[level])
        print(f"{level}: accuracy {mean:.0f}%, {found:.1f} lapses a deal")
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
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--deals", type=int, default=12)
    parser.add_argument("--seats", type=int, default=4, choices=peppa.TABLE_SIZES)
    parser.add_argument("--preset", default="tencia", choices=peppa.CHOICES["preset"])
    parser.add_argument("--show", choices=LANGUAGES, help="print the sentences, in this language")
    arguments = parser.parse_args()
    set_language(arguments.show or "en")
    for part in (hints, analysis, frames):
        if arguments.part in (None, part.__name__):
            part(peppa.choose_options(preset=arguments.preset), arguments)


if __name__ == "__main__":
    main()
