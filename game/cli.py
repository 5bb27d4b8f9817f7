"""The `tivitti` command."""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game import __version__
from game.assets import LICENCES
from game.bots import LEVELS

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

USAGE = """tivitti [FILE] [--probe FILE] [--phones ADDRESS]
       tivitti inspect FILE|- [--suggest LEVEL] [--advise [--instead MOVE]] [--review] [--seed N]"""


def main(arguments: Sequence[str] | None = None) -> int:
    unheard = sys.stderr is None
    _mend_streams()
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:
        # A packaged program starts its thinking process by running itself again.
        import multiprocessing

        multiprocessing.freeze_support()
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if getattr(options, "licences", False):
        return _answer(_print_licences)
    if options.instead is not None and not options.advise:
        parser.error("--instead goes with --advise")
    match options.words:
        case ["inspect", source]:
            if options.probe or options.phones:
                parser.error(f"--{'probe' if options.probe else 'phones'} needs a window, and inspect opens none")
            return _answer(lambda: _inspect(source, options))
        case ["inspect", *_]:
            parser.error("inspect takes one FILE, or - for standard input")
        # Whoever drops several files on the icon would not see the complaint, and gets the first file instead.
        case [_, _, *_] if not unheard:
            parser.error("only one FILE can be opened")
    for name in ("suggest", "advise", "review"):
        if getattr(options, name):
            parser.error(f"--{name} goes with inspect")
    gc.disable()  # modules are no garbage, and looking among them for some would slow the launch and later frames
    from game.ui.launch import open_window

    gc.freeze()
    gc.enable()
    return open_window(Path(options.words[0]) if options.words else None, options.probe, phones=options.phones or "")


def _mend_streams() -> None:
    """A Windows program without a console has no standard streams, unless they are redirected."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115


def _parser() -> "ArgumentParser":
    from argparse import SUPPRESS, ArgumentParser

    about = "Open the game, at the end of the record FILE if one is given. With inspect, print that position as JSON."
    parser = ArgumentParser(prog="tivitti", usage=USAGE, description=about)
    parser.add_argument("words", nargs="*", help=SUPPRESS)
    add = parser.add_argument
    add("--suggest", type=str.lower, choices=LEVELS, help="add the move that this level would make")
    add("--advise", action="store_true", help="add the coach's move, its reason, and the cost of the others (Peppa)")
    add("--instead", metavar="MOVE", help='with --advise, set the advice beside this move, such as "0 play QS"')
    add("--review", action="store_true", help="add each seat's par and loss in the last complete deal (Peppa)")
    add("--seed", type=int, default=0, metavar="N", help="for --suggest and --advise (default 0)")
    add("--probe", type=Path, metavar="FILE", help="keep FILE up to date with what the window shows")
    add("--phones", type=_address, metavar="ADDRESS", help="open FILE's table to phones, on this address only")
    add("--version", action="version", version=f"tivitti {__version__}")
    if LICENCES.exists():
        add("--licences", action="store_true", help="print the licence notices of what this program includes")
    return parser


def _address(word: str) -> str:
    from argparse import ArgumentTypeError

    from game.phones import may_listen_on

    if not may_listen_on(word):
        raise ArgumentTypeError(f"{word!r} is not a private IPv4 address, such as 192.168.1.20")
    return word


def _print_licences() -> int:
    sys.stdout.buffer.write(LICENCES.read_bytes())
    sys.stdout.flush()
    return 0


def _inspect(source: str, options: "Namespace") -> int:
    from game.inspection import describe, inspect_file, inspect_lines
    from game.table.thinker import keep_to_one_core

    keep_to_one_core()
    names = ("seed", "advise", "instead", "review")
    asked = partial(describe, level=options.suggest, **{name: getattr(options, name) for name in names})
    if source != "-":
        return 0 if inspect_file(Path(source), sys.stdout, asked) else 1
    inspect_lines(cast(io.BufferedReader, sys.stdin.buffer), sys.stdout, asked)
    return 0


def _answer(command: Callable[[], int]) -> int:
    """Run a command that prints, and stop quietly if the reader leaves."""
    try:
        return command()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Windows calls a broken pipe an invalid argument.
        if not isinstance(error, BrokenPipeError) and (os.name, error.errno) != ("nt", errno.EINVAL):
            raise
        # Without this, Python complains again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
