"""A virtual screen with the real program on it, played through a real mouse and keyboard."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from game.record import load_record

ROOT = Path(__file__).parents[2]
AVAILABLE = all(shutil.which(program) for program in ("Xvfb", "xdotool"))
WHY_NOT = "needs Xvfb and xdotool to open a real window"


class Screen:
    def __init__(self, size=(1366, 768)):
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp"]
        self._process = subprocess.Popen([*command, "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announced:
            self.display = f":{announced.readline().strip()}"

    def close(self):
        self._process.terminate()
        self._process.wait()


class Launched:
    """The program in a process of its own.

    `folder` gets the probe and the data folder. `command` can name a packaged program instead of the checkout.
    """

    def __init__(self, screen, folder, *arguments, command=(sys.executable, "-m", "game"), cwd=ROOT, **environment):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._probe = self.folder / "probe.json"
        self._probe.unlink(missing_ok=True)
        ours = {"DISPLAY": screen.display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "it"}
        self.environment = {**os.environ, **ours, "TIVITTI_HOME": str(self.folder / "home"), **environment}
        command = [*command, *map(str, arguments), "--probe", str(self._probe)]
        self.process = subprocess.Popen(command, env=self.environment, cwd=cwd)
        self.window = str(self.wait(lambda probe: True)["window"])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(20)

    @property
    def probe(self):
        return json.loads(self._probe.read_text()) if self._probe.exists() else None

    @property
    def record(self):
        return load_record(Path(self.probe["record"]))

    def wait(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not ((probe := self.probe) and condition(probe)):
            assert self.process.poll() is None, "the program has ended"
            assert time.monotonic() < deadline, f"still waiting, at {probe}"
            time.sleep(0.01)
        return probe

    def ready(self, log_length=0):
        return self.wait(lambda probe: probe["ready"] and probe["log_length"] >= log_length)

    def point(self, name):
        return self.wait(lambda probe: name in probe["items"])["items"][name]["point"]

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def move(self, point):
        self.xdotool("mousemove", "--window", self.window, "--", *map(round, point))

    def click(self, name, times=1):
        self.move(self.point(name))
        self.xdotool("click", "--repeat", times, "--delay", 50, 1)

    def carry(self, name, end):
        """Press on an item and move to a point, without letting go."""
        start = self.point(name)
        self.move(start)
        self.xdotool("mousedown", 1)
        for share in (0.3, 0.7, 1):
            self.move([first + (last - first) * share for first, last in zip(start, end, strict=True)])

    def drag(self, name, target):
        self.carry(name, self.point(target))
        self.xdotool("mouseup", 1)

    def key(self, *keys):
        self.xdotool("windowfocus", self.window, "key", *keys)

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait(lambda probe: probe["size"] == [width, height])
