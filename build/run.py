"""Runs Tivitti from a checkout, in a virtual environment of its own. It needs nothing but Python.

python3 build/run.py [FILE]              play; any other argument of `tivitti` works too
python3 build/run.py test [ARGS]         run pytest, on every core if there are no ARGS
python3 build/run.py lint                run ruff and mypy
python3 build/run.py package [--windows] build the executable
python3 build/run.py install             only install what those three need
python3 build/run.py art | sounds        regenerate sprites/ or sounds/
python3 build/run.py screenshots         remake the pictures in docs/
python3 build/run.py train [ARGS]        train Peppa's network
python3 build/run.py bench NAME [ARGS]   run tests/bench/NAME.py
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "build" / "constraints.txt"
OLDEST_PYTHON = (3, 11)

# Each task: the extras that it needs, and the modules that it runs with their arguments.
TASKS = {
    "test": ("test", [["pytest"]]),
    "lint": ("lint,test,package,pictures", [["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"]]),
    "package": ("package", [["bundle"]]),
    "install": ("lint,test,package,pictures", []),
    "art": ("", [["art"]]),
    "sounds": ("", [["sound"]]),
    "screenshots": ("pictures", [["pictures"]]),
    "train": ("", [["training"]]),
}


def install(extras: str) -> None:
    """Install the project with these extras, unless that was done for these very requirements."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    wanted = hashlib.sha256(requirements + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in {"game", *extras.split(",")} if extra]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing into {VENV}, which takes a minute the first time...", file=sys.stderr, flush=True)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        prepare([sys.executable, "-m", "venv", "--clear", str(VENV)], "On Debian or Ubuntu, install python3-venv.")
    project = f".[{extras}]" if extras else "."
    pins = ["--constraint", str(CONSTRAINTS)] if "package" in extras else []
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    prepare([*pip, *pins, "--editable", project], "Is the internet reachable?")
    for stamp in stamps:
        stamp.write_text(wanted)


def prepare(command: list[str], advice: str) -> None:
    # Standard input and output are left alone: they may belong to `tivitti inspect`.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(command)}\n{advice}")


def run(module: list[str], folder: Path | None = ROOT) -> int:
    paths = os.pathsep.join([str(ROOT), str(ROOT / "build")])
    # -P: a folder called `game` where the command is typed must not be taken for ours.
    return subprocess.call([str(PYTHON), "-P", "-m", *module], cwd=folder, env={**os.environ, "PYTHONPATH": paths})


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tivitti needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if task in ("help", "-h", "--help") or (task == "bench" and not rest):
        print(__doc__)
        return 0
    if task == "bench":
        install("test")
        return run([f"tests.bench.{rest[0]}", *rest[1:]])
    if task not in TASKS:
        install("")
        return run(["game", *arguments], folder=None)
    extras, modules = TASKS[task]
    install(extras)
    if task == "test" and not rest:
        rest = ["--numprocesses", "logical", "--dist", "worksteal"]
    return max((abs(run(module + rest)) for module in modules), default=0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
