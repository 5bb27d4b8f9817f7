"""A laptop with four phones round it. The screens are the real window and the real page, in Chromium."""

import base64
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from random import Random
from string import Template
from typing import Any

import pygame
from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from game.match import Match
from game.phones import Phones
from game.record import Record, Seat
from game.rules import peppa
from pictures.studio import next_move, show, studio, wait

FAMILY = [Seat("Anna", portrait=1), Seat("Nonna", portrait=3), Seat("Zio Totò", portrait=6), Seat("Leo", portrait=8)]
DRAWING = Path(__file__).with_name("phones.html")


def make(folder: Path) -> None:
    record, trick = _before_the_peppa_falls()
    with studio((1366, 768), "it") as app, ThreadPoolExecutor(1) as pool:
        show(app, record)
        app.phones_address = "127.0.0.1"
        app.routes.phones()
        assert app.phones
        # The window needs this thread, and must go on answering while the phones play.
        playing = pool.submit(_play, app.phones, trick)
        while not playing.done():
            if app.phones.seating and len(app.phones.seated) == len(FAMILY):
                app.top.back()
            app.frame([], 0.05)
            time.sleep(0.02)
        wait(app, 10)  # until the cards have landed and everyone has had their say
        pygame.image.save(app.window.surface, laptop := BytesIO(), "png")
        _compose(laptop.getvalue(), playing.result(), folder / "phones.jpg")


def _before_the_peppa_falls() -> tuple[Record[peppa.State], list[tuple[int, str]]]:
    """A seeded game up to a trick that the Peppa is thrown on, and that trick's plays. Seat 1 plays last."""
    for seed in range(1000):
        record: Record[Any] = Record("peppa", peppa.choose_options(), FAMILY)
        Match.of(record, rng=Random(seed)).tick(0)
        while len(record.state.tricks) < 4 and (move := next_move(record, seed)):
            record.add(move)
        trick, queen = record.state.tricks[-1], record.state.rules.peppa
        if trick.leader == 2 and trick.cards[2] == queen and trick.cards[0].suit != queen.suit:
            record.rewind(len(record.log) - len(FAMILY))
            return record, [(seat, str(card)) for seat, card in trick.plays()]
    raise LookupError("no game reached the position")


def _play(phones: Phones, trick: list[tuple[int, str]]) -> list[bytes]:
    """Each phone's screen, just before the last card of the trick is confirmed."""
    with sync_playwright() as driver:
        browser = _launch(driver)
        pages = [_sit(browser, phones.url, seat) for seat in range(len(FAMILY))]
        for seat, card in trick:
            pages[seat].wait_for_selector("header[data-mine]")
            pages[seat].tap(f'button[data-key="{card}"]:not([aria-disabled])', position={"x": 20, "y": 20})
            if (seat, card) != trick[-1]:
                pages[seat].tap("button.main:not([aria-disabled])")
        for page in pages:
            page.wait_for_function(
                "() => document.querySelectorAll('.trick .card:not(.empty)').length === 3"
                " && [...document.images].every((image) => image.complete)"
            )
        return [page.screenshot(animations="disabled") for page in pages]


def _launch(driver: Playwright) -> Browser:
    return driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-proxy-server", "--disable-gpu"])


def _sit(browser: Browser, url: str, seat: int) -> Page:
    page = browser.new_page(locale="it-IT", viewport={"width": 360, "height": 720}, has_touch=True, is_mobile=True)
    page.goto(url)
    page.tap(f'button[data-key="sit {seat}"]:not([aria-disabled])')
    return page


def _compose(laptop: bytes, phones: list[bytes], file: Path) -> None:
    pictures = {f"phone{seat}": _inline(screen) for seat, screen in enumerate(phones)}
    pictures["laptop"] = _inline(laptop)
    with sync_playwright() as driver:
        browser = _launch(driver)
        page = browser.new_page(viewport={"width": 1600, "height": 900})
        page.set_content(Template(DRAWING.read_text(encoding="utf-8")).substitute(pictures))
        page.screenshot(path=file, quality=76)


def _inline(picture: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(picture).decode()}"
