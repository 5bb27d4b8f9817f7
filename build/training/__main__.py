"""Train the Peppa networks: self-play, then lessons, then the belief network. Run it again to resume."""

import argparse
import os
from pathlib import Path

FROM_NOTHING = 6_400_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and weights.npz are kept")
    parser.add_argument("--deals", type=int, help=f"deals of self-play (default: {FROM_NOTHING} from nothing, else 0)")
    parser.add_argument("--lesson-deals", type=int, default=3_000_000, help="deals to study (default: %(default)s)")
    parser.add_argument("--belief-deals", type=int, default=160_000, help="deals to watch (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="the weights to continue from (default: those of the game)")
    parser.add_argument("--wider", type=float, default=1, help="grow the policy's layers so many times at the start")
    parser.add_argument("--from-nothing", action="store_true", help="begin with networks that know nothing")
    parser.add_argument("--bfloat16", action="store_true", help="faster, given PyTorch and AVX-512's bfloat16")
    args = parser.parse_args()

    # The batches are too small to gain from threads, and one thread keeps a seed reproducible.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    from game.bots.peppa.search.network import WEIGHTS
    from training.precision import FLOAT32, bfloat16
    from training.run import Run

    try:
        start = None if args.from_nothing else args.start or WEIGHTS
        precision = bfloat16() if args.bfloat16 else FLOAT32
        run = Run(args.folder, args.seed, start=start, wider=args.wider, precision=precision)
    except ModuleNotFoundError as missing:
        parser.exit(1, f'--bfloat16 needs {missing.name}: pip install -e ".[train]"\n')
    except (OSError, ValueError) as problem:
        parser.exit(1, f"{problem}\n")
    try:
        run.train(FROM_NOTHING * args.from_nothing if args.deals is None else args.deals)
        run.study(args.lesson_deals)
        run.train_belief(args.belief_deals)
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command resumes from the last checkpoint.\n")
    print(f"Copy {args.folder / 'weights.npz'} to game/bots/peppa/ to play with it.")


if __name__ == "__main__":
    main()
