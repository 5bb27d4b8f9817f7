"""Train the Peppa networks: self-play first, then the belief network. Run it again to resume."""

import argparse
import os
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and weights.npz are kept")
    parser.add_argument("--deals", type=int, default=3_400_000, help="deals of self-play (default: %(default)s)")
    parser.add_argument("--belief-deals", type=int, default=160_000, help="deals to watch (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    # The batches are too small to gain from threads, and one thread keeps a seed reproducible.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    try:
        from training.run import Run
    except ModuleNotFoundError as missing:
        parser.exit(1, f'Training needs {missing.name}: pip install -e ".[train]"\n')

    run = Run(args.folder, args.seed)
    try:
        run.train(args.deals)
        run.train_belief(args.belief_deals)
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command resumes from the last checkpoint.\n")
    print(f"Copy {args.folder / 'weights.npz'} to game/bots/peppa/ to play with it.")


if __name__ == "__main__":
    main()
