"""Building Tivitti.exe on Linux: a Windows Python under Wine runs the ordinary Windows build."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from bundle import ROOT, BuildError

CACHE = platformdirs.user_cache_path("tivitti-build")
PYTHON_VERSION = "3.11"  # 3.12 crashes PyInstaller under Wine 8
NUMPY = "numpy==1.26.4"  # NumPy 2 calls C functions that Wine 8 lacks, so the result could not be tested

_PYTHON = CACHE / "python"
_TOOLS = {
    "wine": "On Debian or Ubuntu: sudo apt install wine wine64",
    "micromamba": "It fetches a Windows Python from conda-forge: see https://mamba.readthedocs.io",
}


def build() -> None:
    if missing := [f"{tool} is not installed. {advice}" for tool, advice in _TOOLS.items() if not shutil.which(tool)]:
        raise BuildError("\n".join(missing))
    _install_python()
    variables = environment(CACHE / "wine") | {
        "WINEPATH": windows_path(_PYTHON / "Library" / "bin"),
        "PYTHONPATH": ";".join(map(windows_path, (ROOT, ROOT / "build"))),
        "PYTHONPYCACHEPREFIX": windows_path(CACHE / "bytecode"),
        "PYTHONUTF8": "1",
        "DISPLAY": "",
    }
    try:
        create_prefix(variables)
        _run(["wine", str(_PYTHON / "python.exe"), "-m", "bundle"], variables)
    finally:
        stop(variables)


def environment(prefix: Path) -> dict[str, str]:
    """For a Wine of our own, which offers no downloads, adds no menu entries and opens no debugger."""
    return os.environ | {
        "WINEPREFIX": str(prefix),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
        "LC_ALL": "C.UTF-8",
    }


def create_prefix(variables: Mapping[str, str]) -> None:
    ready = Path(variables["WINEPREFIX"], "ready")
    if not ready.exists():
        _run(["wine", "wineboot", "--init"], variables)
        _run(["wine", "winecfg", "-v", "win10"], variables)
        ready.touch()


def stop(variables: Mapping[str, str]) -> None:
    """End this prefix's Wine, and no other."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], env=variables, check=False)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _install_python() -> None:
    """Kept from one build to the next, until the requirements change."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # pip judges PyInstaller's "only on Windows" requirements by this machine, so they are named here.
    wanted = [*project["dependencies"], *project["optional-dependencies"]["package"], "pefile", "pywin32-ctypes"]
    lines = (ROOT / "build" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = "\n".join(NUMPY if line.startswith("numpy==") else line for line in lines)
    stamp = _PYTHON / hashlib.sha256(repr((PYTHON_VERSION, wanted, pins)).encode()).hexdigest()
    if stamp.exists():
        return
    print(f"Installing a Windows Python into {CACHE}...", flush=True)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    (CACHE / "constraints.txt").write_text(pins, encoding="utf-8")
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    _run(["micromamba", "create", "--yes", "--quiet", "--prefix", str(_PYTHON), *source, f"python={PYTHON_VERSION}"])
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile", "--only-binary=:all:"]
    target = ["--target", str(_PYTHON / "Lib" / "site-packages"), "--constraint", str(CACHE / "constraints.txt")]
    _run([*pip, *target, "--platform", "win_amd64", "--python-version", PYTHON_VERSION, *wanted])
    stamp.touch()


def _run(command: list[str], variables: Mapping[str, str] | None = None) -> None:
    # Through a pipe, because a Windows Python cannot start if Wine's output is a file. Wine's server keeps that
    # pipe open for a while after the command, so nothing here waits for its end.
    relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
    assert relay.stdin
    with relay.stdin as output:
        if subprocess.call(command, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output):
            raise BuildError(f"This step failed: {' '.join(command)}")
