"""A relative's computer: the executable and nothing else, under an account whose name is hard to spell."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import psutil

from bundle import DIST, ROOT, native, wine
from game.record import load_record
from tests.window.desktop import Launched

ACCOUNT = "Niccolò 运城"
NAMED = os.environ.get("TIVITTI_EXECUTABLE")
EXECUTABLE = Path(NAMED or DIST / native.PROGRAM).absolute()
UNDER_WINE = EXECUTABLE.suffix == ".exe" and os.name != "nt"


def hiding(*folders):
    """The start of a command for which these folders are empty, where the system can arrange that."""
    script = 'while [ "$1" != -- ]; do mount -t tmpfs none "$1" || exit; shift; done; shift; exec "$@"'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", *map(str, folders), "--"]
    works = shutil.which("unshare") and subprocess.run([*command, "true"], capture_output=True).returncode == 0
    return command if works else []


class Household:
    def __init__(self, folder, screen):
        self.folder = folder
        self.screen = screen or SimpleNamespace(display=os.environ.get("DISPLAY", ""))
        self.home = folder / "users" / ACCOUNT
        self.temporary = folder / "temporary" / ACCOUNT
        self.desk = self.home / "Giochi di Natale è qui"
        self.desk.mkdir(parents=True)
        self.temporary.mkdir(parents=True)
        self.program = self.desk / EXECUTABLE.name
        if EXECUTABLE.is_dir():
            shutil.copytree(EXECUTABLE, self.program, symlinks=True)
            self.program /= "Contents/MacOS/Tivitti"
        else:
            shutil.copy(EXECUTABLE, self.program)
        pythons = {Path(sys.prefix), Path(sys.base_prefix)} - {Path("/usr"), Path("/usr/local")}
        self.command = [*hiding(*sorted({ROOT, *pythons}, reverse=True)), str(self.program)]
        self.variables = {
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.temporary)),
            **dict.fromkeys(("PYTHONPATH", "XDG_DATA_HOME"), ""),
            "HOME": str(self.home),
            # Windows does not take the data folder from the environment, and the real one must be left alone.
            "TIVITTI_HOME": str(self.home / "Tivitti") if os.name == "nt" else "",
            "LC_ALL": "C",
            "SDL_VIDEODRIVER": {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "x11" if screen else "dummy"),
        }
        if UNDER_WINE:
            self._move_into_wine()

    def _move_into_wine(self):
        self.variables = wine.environment(self.folder / "wine") | self.variables
        self.variables |= {"USER": ACCOUNT, "LC_ALL": "C.UTF-8", "SDL_VIDEODRIVER": "windows"}
        self.variables["DISPLAY"] = self.screen.display
        self.command.insert(-1, "wine")
        wine.create_prefix(self.variables)
        self.home = self.folder / "wine" / "drive_c" / "users" / ACCOUNT
        self.temporary = next(self.home.rglob("Temp"))

    def run(self, *arguments, **options):
        command, variables = [*self.command, *map(str, arguments)], os.environ | self.variables
        return subprocess.run(command, env=variables, cwd=self.desk, capture_output=True, timeout=120, **options)

    def open(self, *arguments, **variables):
        return Packaged(self, *arguments, **self.variables | variables)

    def processes(self):
        """Found by their folder rather than by parentage, which an orphan has lost."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, IndexError):
                started = process.cmdline()[0]
                if self.folder.name in started and PureWindowsPath(started).stem == "Tivitti":
                    found.append(process)
        return found

    def workers(self):
        return [process for process in self.processes() if "--multiprocessing-fork" in process.cmdline()]

    def assert_tidy(self):
        _, alive = psutil.wait_procs(self.processes(), timeout=20)
        assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
        assert list(self.temporary.iterdir()) == []
        assert [log.read_text(encoding="utf-8") for log in self.home.rglob("logs/*.log")] == []

    def clear(self):
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()
        for data in [folder for folder in self.home.rglob("Tivitti") if folder.is_dir()]:
            shutil.rmtree(data)


class Packaged(Launched):
    def __init__(self, household, *arguments, **variables):
        self.household = household
        # Under Wine, Python cannot start if its output is a file, which is how pytest captures it.
        silenced = ["sh", "-c", 'exec "$@" >/dev/null 2>&1', "sh"] if UNDER_WINE else []
        where = {"command": [*silenced, *household.command], "cwd": household.desk}
        super().__init__(household.screen, household.folder, *arguments, **where, **variables)
        if UNDER_WINE:
            (self.window,) = self.windows()  # the probe gives the handle that Windows would

    @property
    def probe(self):
        with suppress(PermissionError, FileNotFoundError):  # Windows, at the moment when the file is replaced
            return super().probe

    @property
    def autosave(self):
        path = self.wait(lambda probe: probe["record"])["record"]
        if UNDER_WINE:
            drive, *names = PureWindowsPath(path).parts
            return Path(self.household.folder, "wine", "dosdevices", drive[:2].lower(), *names).resolve()
        return Path(path)

    @property
    def record(self):
        return load_record(self.autosave)

    def windows(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", "Tivitti"]
        return subprocess.check_output(search, env=self.environment, text=True).split()

    def scene(self, name):
        return self.wait(lambda probe: probe["scene"] == name)

    def photograph(self, name):
        """Only if a folder was named for the pictures."""
        if folder := os.environ.get("TIVITTI_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            time.sleep(0.5)
            subprocess.run(["import", "-window", "root", Path(folder, f"{name}.png")], env=self.environment, check=True)

    def leave_by_the_menu(self):
        for button in ("pause", "menu", "quit"):
            self.click(f"button:{button}")
        assert self.process.wait(60) == 0

    def close_window(self):
        """As the cross in the title bar does."""
        if sys.platform == "win32":
            import ctypes

            wm_close = 0x10
            ctypes.windll.user32.PostMessageW(ctypes.c_void_p(int(self.window)), wm_close, None, None)
        elif UNDER_WINE:
            subprocess.run(["wine", "taskkill", "/im", EXECUTABLE.name], env=self.environment, capture_output=True)
        else:
            self.process.terminate()  # SDL turns the signal into the same event
        assert self.process.wait(60) == 0
