"""`python3 build/run.py package [--windows]`."""

import os
import sys
from argparse import ArgumentParser

from bundle import BuildError, native, wine


def main() -> None:
    parser = ArgumentParser(prog="build/run.py package", description="Build the executable into dist/.")
    parser.add_argument("--windows", action="store_true", help="build Tivitti.exe, under Wine unless this is Windows")
    through_wine = parser.parse_args().windows and os.name != "nt"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        wine.build() if through_wine else native.build()
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
