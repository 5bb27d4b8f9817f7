"""Rasterising detailed drawings without making anyone wait.

A card takes about as long as a frame. So a table orders its deck ahead, to be done on a thread, and the results
are kept on disk for the next launch. SDL lets go of the interpreter while it draws, so unlike a thinking thread
this one causes no stutter.
"""

import threading
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Surface

from game.storage.atomic import write_atomically
from game.ui.paint.shapes import Size, rasterise

MOST_BYTES_KEPT = 24_000_000


class Job(Protocol):
    def __hash__(self) -> int: ...
    def drawing(self) -> tuple[str, Size]: ...


class Rasteriser:
    def __init__(self) -> None:
        self.folder: Path | None = None
        self._printed: dict[Job, bytes] = {}  # packed: as pixels a deck would take 20 MB
        self._orders: list[Job] = []
        self._unsaved: dict[str, tuple[Size, bytes]] = {}
        self._thread: threading.Thread | None = None

    def take(self, job: Job) -> Surface:
        with suppress(KeyError, ValueError, zlib.error):
            return _unpacked(self._printed[job])
        return self.develop(*job.drawing())

    def develop(self, svg: str, size: Size) -> Surface:
        """The drawing as pixels. A kept file is named after its source, so it can never be out of date."""
        name = _name(svg, size)
        if self.folder is None:
            return rasterise(svg, size)
        with suppress(OSError, ValueError, zlib.error):
            return _unpacked((self.folder / name).read_bytes())
        drawn = rasterise(svg, size)
        self._unsaved[name] = drawn.size, pygame.image.tobytes(drawn, "RGBA")
        return drawn

    def order(self, jobs: Iterable[Job]) -> None:
        """Replaces the previous order, and forgets what only that one needed."""
        wanted = dict.fromkeys(jobs)
        self.stop()
        self._printed = {job: packed for job, packed in self._printed.items() if job in wanted}
        self._orders = [job for job in reversed(wanted) if job not in self._printed]

    def order_more(self, jobs: Iterable[Job]) -> None:
        """To be done after the rest."""
        self._orders[:0] = [job for job in reversed(dict.fromkeys(jobs)) if job not in self._printed]

    def order_first(self, jobs: Iterable[Job]) -> None:
        self._orders += [job for job in reversed(dict.fromkeys(jobs)) if job not in self._printed]

    def hurry(self, urgent: Callable[[Job], bool]) -> None:
        """Move these orders to the front."""
        self._orders[:] = sorted(self._orders, key=urgent)

    def start(self) -> None:
        """Call once a frame is up, so that the work does not compete with it."""
        if (self._orders or self._unsaved) and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._work, args=(self._orders,), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._orders.clear()
        if self._thread:
            self._thread.join()

    def _work(self, orders: list[Job]) -> None:
        saved = False
        # A drawing that fails is left for `take` to report.
        with suppress(IndexError, OSError, pygame.error):
            while job := orders.pop():
                saved |= job not in self._printed and self._print(job)
        if saved | self._save():
            self._prune()

    def _print(self, job: Job) -> bool:
        """Says whether that made a new file."""
        svg, size = job.drawing()
        name = _name(svg, size)
        if self.folder:
            with suppress(OSError):
                self._printed[job] = (self.folder / name).read_bytes()
                return False
        drawn = rasterise(svg, size)
        self._printed[job] = _packed(drawn.size, pygame.image.tobytes(drawn, "RGBA"))
        self._write(name, self._printed[job])
        return True

    def _write(self, name: str, packed: bytes) -> None:
        if self.folder:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                write_atomically(self.folder / name, packed)

    def _save(self) -> bool:
        saving = bool(self._unsaved)
        while self._unsaved and self.folder:
            name, drawn = self._unsaved.popitem()
            self._write(name, _packed(*drawn))
        return saving

    def _prune(self) -> None:
        with suppress(OSError):
            files = {path: path.stat() for path in self.folder.iterdir() if path.is_file()} if self.folder else {}
            kept = 0
            for path in sorted(files, key=lambda path: -files[path].st_mtime):
                if (kept := kept + files[path].st_size) > MOST_BYTES_KEPT:
                    path.unlink()


def _name(svg: str, size: Size) -> str:
    return f"{zlib.crc32(svg.encode()):08x}-{len(svg)}-{size[0]}x{size[1]}"


def _packed(size: Size, pixels: bytes) -> bytes:
    return zlib.compress(size[0].to_bytes(2) + size[1].to_bytes(2) + pixels, 1)


def _unpacked(packed: bytes) -> Surface:
    data = memoryview(zlib.decompress(packed))
    return pygame.image.frombuffer(data[4:], (int.from_bytes(data[:2]), int.from_bytes(data[2:4])), "RGBA")


RASTERISER = Rasteriser()
