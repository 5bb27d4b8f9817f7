"""The ways into the Phones dialog: its button, and the small phone at each seat that has one."""

from collections.abc import Callable, Iterator, Sequence, Set
from functools import partial

from game.locales import say
from game.ui.paint import theme
from game.ui.paint.geometry import Box, around, clearest
from game.ui.shell.layer import App
from game.ui.widgets.buttons import Button


def phones_button(app: App, box: Box, material: theme.Material = theme.SMOKE, size: float = 22) -> Button:
    """Green while phones are switched on, since the computer is then listening."""
    label, count = say("buttons.phones"), len(app.phones.seated) if app.phones else 0
    label = say("phones.counted", count=count) if count else label
    return Button("phones", box, app.routes.phones, label, theme.FIR if app.phones else material, "phone", size)


def seat_marks(
    app: App, faces: Sequence[Box], waiting_for: Set[int], area: Box, furniture: Callable[[], list[Box]]
) -> Iterator[Button]:
    """A table that is waiting for a sleeping phone also offers to play that seat here."""
    phones = app.phones
    if phones is None:
        return
    for seat in sorted(phones.lent):
        face, asleep = faces[seat], seat in phones.asleep
        side = min(40, max(26, face.w * 0.42))
        corner = around((face.x + face.w * 0.08, face.bottom - face.h * 0.2), side, side).clamp(area)
        material, icon = (theme.LACQUER, "phone_asleep") if asleep else (theme.FIR, "phone")
        tip = say("phones.asleep" if asleep else "phones.on_phone")
        yield Button(f"phone_{seat}", corner, app.routes.phones, "", material, icon, tip=tip)
        if asleep and seat in waiting_for:
            box = clearest([(160, 48)], face.center, [*furniture(), *faces, *faces], area)
            play_here = partial(phones.play_here, seat)
            yield Button(f"play_here_{seat}", box, play_here, say("phones.play_here"), theme.BRASS, "hand", 21)
