"""The real window itself."""

from tests.window.desktop import Launched


def test_it_opens_at_the_size_that_it_was_left_at(screen, tmp_path):
    with Launched(screen, tmp_path) as program:
        program.resize(1100, 620)
    with Launched(screen, tmp_path) as program:
        assert program.probe["size"] == [1100, 620]
