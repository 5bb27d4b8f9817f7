"""Remakes the pictures in docs/screenshots from seeded games. It opens no window, and needs Chromium for the phones."""

import argparse
import os
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from pictures import call, phones, stills
from pictures.studio import studio


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 build/run.py screenshots", description=__doc__)
    parser.add_argument("--language", default="it", choices=("it", "en"))
    parser.add_argument("--size", default="1366x768")
    parser.add_argument("--folder", type=Path, default=Path(__file__).parents[2] / "docs/screenshots")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    options.folder.mkdir(parents=True, exist_ok=True)
    with studio((width, height), options.language) as app:
        stills.make(app, options.folder)
        call.make(app, options.folder)
    phones.make(options.folder)
    print(*sorted(options.folder.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
