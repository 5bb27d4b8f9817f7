"""The Licences page of an executable."""

import pygame

from game.ui.paint import text
from game.ui.screens import licences


def test_every_word_of_the_notices_can_be_read(sitting, tmp_path, monkeypatch):
    notices = tmp_path / "licences.txt"
    notices.write_text("\n".join(f"NOTICE {number} " + "WITHOUT WARRANTY " * (number % 12) for number in range(60)))
    monkeypatch.setattr(licences, "LICENCES", notices)
    render, shown = text.render, []
    monkeypatch.setattr(text, "render", lambda *given: shown.append(given) or render(*given))
    sitting.click("button:settings", "button:licences")
    assert f"pygame-ce {pygame.version.ver}" in [words for words, *_ in shown]
    shown.clear()
    while sitting.probe["items"]["button:next_page"]["enabled"]:
        sitting.key("return")
    read = [text.fit(words, face, size, room, wrap).lines[0] for words, face, size, _, room, _, wrap, _ in shown]
    assert " ".join(line for line in read if line.isupper()).split() == notices.read_text().split()
