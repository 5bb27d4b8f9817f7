"""Runs Tivitti from a checkout, in a virtual environment of its own. It needs nothing but Python.

python3 build/run.py [FILE]              play; any other argument of `tivitti` works too
python3 build/run.py test [ARGS]         run pytest, on every core if there are no ARGS
python3 build/run.py lint                run ruff and mypy
python3 build/run.py package [--windows] build the executable
python3 build/run.py install             only install what those three need
python3 build/run.py art | sounds        regenerate sprites/ or sounds/
python3 build/run.py screenshots         remake the pictures in docs/
python3 build/run.py train [ARGS]        train Peppa's network
python3 build/run.py puzzles [--check]   mine the puzzles that ship with the game
python3 build/run.py yardsticks          measure the levels' marks for Statistics
python3 build/run.py bench NAME [ARGS]   run tests/bench/NAME.py
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import hashlib
import os
import re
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
    "puzzles": ("", [["puzzles"]]),
    "yardsticks": ("", [["yardsticks"]]),
}

# What a failed step printed, and what that means. The first match counts: offline, pip also finds no version.
CAUSES = {
    r"No space left|not enough space|quota exceeded": "The disk is full.",
    r"CERTIFICATE_VERIFY_FAILED": "The package index's certificate is not trusted. Is the clock right?",
    r"ConnectionError|Timeout ?Error|ProxyError|connection broken": "Is the internet reachable?",
    r"Permission denied|Access is denied|Read-only file system": "A file is in use, or not yours to change.",
    r"ensurepip": "On Debian or Ubuntu, install python3-venv.",
    r"ResolutionImpossible": "A version in build/constraints.txt does not suit pyproject.toml, or this Python.",
    r"No matching distribution|requires a different Python|Failed (building|to build)|subprocess-exited-with-error": (
        "A package named above is not ready-made for this system and this version of Python. An older Python may do."
    ),
}


def install(extras: str) -> None:
    """Install the project with these extras, unless that was done for these very requirements."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    wanted = hashlib.sha256(requirements + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in {"game", *extras.split(",")} if extra]
    usable = any(VENV.glob("installed-*")) and has_its_python()
    if usable and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing into {VENV}, which takes a minute the first time...", file=sys.stderr, flush=True)
    if not usable:
        prepare([sys.executable, "-m", "venv", "--clear", str(VENV)])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Playing alone is not pinned, so that it works on a Python that is newer than the pins.
    prepare([*pip, "--editable", f".[{extras}]" if extras else "."], pins() if extras else None)
    for stamp in stamps:
        stamp.write_text(wanted)


def has_its_python() -> bool:
    """An environment only links to the system's Python, which an upgrade replaces or removes."""
    ask = [str(PYTHON), "-I", "-S", "-c", "import sys; print(*sys.version_info[:2], sep='.', end='.')"]
    try:
        version = subprocess.check_output(ask, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return b"version = " + version in (VENV / "pyvenv.cfg").read_bytes()
    except (OSError, subprocess.CalledProcessError):
        return False


def pins() -> dict[str, str]:
    """As variables, which reach the build backend too in any pip. As a URL, since pip splits them at spaces."""
    names = "PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"
    return {name: f"{os.environ.get(name, '')} {CONSTRAINTS.as_uri()}".strip() for name in names}


def prepare(command: list[str], variables: dict[str, str] | None = None) -> None:
    # Standard input and output are left alone: they may belong to `tivitti inspect`.
    step = subprocess.run(
        command,
        cwd=ROOT,
        env={**os.environ, **(variables or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    print(step.stdout, end="", file=sys.stderr)
    if step.returncode:
        causes = (cause for sign, cause in CAUSES.items() if re.search(sign, step.stdout))
        sys.exit(f"This step failed: {' '.join(command)}\n{next(causes, 'Its own words are above.')}")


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
