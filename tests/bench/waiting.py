"""Processor time and memory while the table waits for a person, beside a bare window that sleeps. Linux only."""

import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from threading import Thread

from tests.bench.launch import BARE
from tests.bench.phones import Phone
from tests.bench.scenery import played, virtual_screen
from tests.phones.room import LOOPBACK
from tests.window.desktop import Launched

SECONDS = 15


def resident_megabytes(pid="self"):
    line = next(line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith("VmRSS"))
    return int(line.split()[1]) / 1024


def processor_seconds(pid):
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def measure(name, pid):
    time.sleep(15)  # until the sound device has closed
    before = processor_seconds(pid)
    time.sleep(SECONDS)
    print(f"{name:12} {(processor_seconds(pid) - before) / SECONDS:.2%} of a core  {resident_megabytes(pid):.0f} MB")


def follow(phone):
    with suppress(OSError, HTTPException):  # until the program ends
        phone.follow()


def main():
    with virtual_screen((1366, 768)) as (screen, folder):
        bare = subprocess.Popen([sys.executable, "-c", BARE, folder / "bare"])
        measure("bare window", bare.pid)
        bare.kill()
        for game in ("tivitti", "peppa"):
            path = folder / f"{game}.json"
            path.write_text(played(game, ["human", "medium", "medium", "medium"], 60).text())
            with Launched(screen, folder, path) as program:
                program.resize(1366, 768)
                program.ready()
                measure(game, program.process.pid)
        path.write_text(played("tivitti", ["human"] * 4, 60).text())
        with Launched(screen, folder, path, "--phones", LOOPBACK) as program:
            url = program.wait(lambda probe: "phones" in probe)["phones"]
            for seat in range(4):
                phone = Phone(url).join()
                assert phone.act(f"sit {seat}")[0] == 200
                Thread(target=follow, args=(phone,), daemon=True).start()
            program.click("button:done")
            program.resize(1366, 768)
            measure("four phones", program.process.pid)
        # The worst case: every card, sound and banner has been used.
        path.write_text(played("tivitti", ["easy"] * 4, 0).text())
        with Launched(screen, folder, path) as program:
            program.resize(1366, 768)
            program.wait(lambda probe: "button:again" in probe["items"], seconds=900)
            measure("after a game", program.process.pid)


if __name__ == "__main__":
    main()
