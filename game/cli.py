"""The `tivitti` command."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game import __version__
from game.bots import LEVELS

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

USAGE = """tivitti [FILE] [--probe FILE]
       tivitti inspect FILE|- [--suggest LEVEL] [--seed N]"""


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:
        # A packaged program starts its thinking process by running itself again.
        import multiprocessing

        multiprocessing.freeze_support()
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    match options.words:
        case ["inspect", source]:
            if options.probe:
                parser.error("--probe needs a window, and inspect opens none")
            return _inspect(source, options)
        case ["inspect", *_]:
            parser.error("inspect takes one FILE, or - for standard input")
        case [_, _, *_]:
            parser.error("only one FILE can be opened")
    if options.suggest:
        parser.error("--suggest goes with inspect")
    from game.ui.launch import open_window

    return open_window(Path(options.words[0]) if options.words else None, options.probe)


def _parser() -> "ArgumentParser":
    from argparse import SUPPRESS, ArgumentParser

    about = "Open the game, at the end of the record FILE if one is given. With inspect, print that position as JSON."
    parser = ArgumentParser(prog="tivitti", usage=USAGE, description=about)
    parser.add_argument("words", nargs="*", help=SUPPRESS)
    add = parser.add_argument
    add("--suggest", type=str.lower, choices=LEVELS, help="add the move that this level would make")
    add("--seed", type=int, default=0, metavar="N", help="for --suggest (default 0)")
    add("--probe", type=Path, metavar="FILE", help="keep FILE up to date with what the window shows")
    add("--version", action="version", version=f"tivitti {__version__}")
    return parser


def _inspect(source: str, options: "Namespace") -> int:
    from game.inspection import inspect_file, inspect_lines
    from game.table.thinker import keep_to_one_core

    keep_to_one_core()
    try:
        if source != "-":
            return 0 if inspect_file(Path(source), sys.stdout, options.suggest, options.seed) else 1
        inspect_lines(cast(io.BufferedReader, sys.stdin.buffer), sys.stdout, options.suggest, options.seed)
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
