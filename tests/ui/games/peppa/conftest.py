import pytest

from game.ui.paint.canvas import Canvas


@pytest.fixture
def written(sitting, monkeypatch):
    """Gives all the words on the screen."""
    words, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda canvas, *a, **k: words.append(a[0]) or text(canvas, *a, **k))

    def read():
        words.clear()
        sitting.app.refresh()
        sitting.send()
        return words

    return read
