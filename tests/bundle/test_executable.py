"""The smoke test: the packaged program, played with the checkout out of reach."""

import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from bundle import ROOT, wine
from game import __version__
from game.record import GAMES
from game.ui.shell.loop import DROWSY_AFTER
from tests.bundle.household import ACCOUNT, EXECUTABLE, NAMED, UNDER_WINE, Household
from tests.phones.room import LOOPBACK, Client
from tests.positions import document, random_game
from tests.window import desktop

MOUSE = desktop.AVAILABLE and sys.platform == "linux"

pytestmark = pytest.mark.skipif(
    not NAMED and not EXECUTABLE.exists(),
    reason="needs `python3 build/run.py package` first, or a program named in TIVITTI_EXECUTABLE",
)
with_a_mouse = pytest.mark.skipif(not MOUSE, reason=desktop.WHY_NOT)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    screen = desktop.Screen() if MOUSE else None
    try:
        household = Household(tmp_path_factory.mktemp(f"casa-{os.getpid()}-"), screen)
        yield household
        if UNDER_WINE:
            wine.stop(household.variables)
    finally:
        if screen:
            screen.close()


@pytest.fixture
def household(installed):
    """Every test ends with no process, temporary file or error log left."""
    yield installed
    try:
        installed.assert_tidy()
    finally:
        installed.clear()


def write(household, record, name="Ali علي 😀", encoding="utf-8"):
    """The default name sends the program to the system's fonts."""
    record["seats"][0]["name"] = name
    path = household.desk / "partita di Niccolò.json"
    path.write_text(json.dumps(record, ensure_ascii=False), encoding=encoding)
    return path


def peppa(household, players, **options):
    """Just dealt, with the two of clubs in the first hand."""
    pack = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"][1:]
    Random(1).shuffle(pack)
    hands = [" ".join(["2C", *pack][seat::4]) for seat in range(4)]
    return write(household, document("peppa", [{"dealer": 3, "hands": hands}], players, **options))


def test_it_tells_its_version_and_licences(household):
    assert household.run("--version").stdout.decode().strip() == f"tivitti {__version__}"
    notices = household.run("--licences").stdout.decode()
    for words in ("PYTHON SOFTWARE FOUNDATION", "LESSER GENERAL PUBLIC", "OPEN FONT LICENSE", "OpenBLAS", "Lantinga"):
        assert words.lower() in notices.lower()


def test_inspect_answers_for_every_game_as_the_checkout_does(household):
    records = [random_game(game, seed=1, length=6).text() for game in GAMES]
    lines = "\n".join([*(json.dumps(json.loads(record)) for record in records), "{"]).encode()
    arguments = ["inspect", "-", "--suggest", "hard"]
    ours = subprocess.check_output([sys.executable, "-m", "game", *arguments], input=lines, cwd=ROOT)
    done = household.run(*arguments, input=lines)
    assert (done.returncode, done.stdout.splitlines()) == (0, ours.splitlines())
    assert [b"suggestion" in line for line in ours.splitlines()] == [True] * len(GAMES) + [False]


def test_a_record_from_notepad_keeps_its_accents(household):
    line = json.dumps(document("tivitti", ["Totò"]), ensure_ascii=False)
    answer = household.run("inspect", "-", input=line.encode("cp1252")).stdout
    assert "Totò" in json.loads(answer)["error"]


def test_mistakes_on_the_command_line_have_their_exit_status(household):
    assert household.run("inspect", "missing.json").returncode == 1
    assert household.run("--nonsense").returncode == 2


def test_experts_think_in_a_process_of_their_own(household):
    """This one needs no mouse, so it also runs on Windows and macOS."""
    sound = household.folder / "sound.raw"
    record = peppa(household, ["expert", "hard", "expert", "human"], passing="none")
    with household.open(record, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound)) as program:
        program.wait(lambda probe: probe["log_length"] >= 2)
        (worker,) = household.workers()
        program.ready(log_length=4)
        # A worker that fails is ended, and the window then works the move out by itself.
        assert household.workers() == [worker]
        if sys.platform != "darwin":  # which does not tell what a process has loaded
            loaded = {each: " ".join(file.path for file in each.memory_maps()) for each in household.processes()}
            assert [each for each, files in loaded.items() if "_multiarray_umath" in files] == [worker]
            assert str(ROOT) not in "".join(loaded.values())
        if MOUSE:
            assert len(program.windows()) == 1
        assert program.autosave.is_relative_to(household.home) and ACCOUNT in program.autosave.parts
        assert len(program.record.log) == 4
        program.close_window()
    assert any(sound.read_bytes())


def test_a_phone_gets_the_whole_page_and_plays(household):
    with household.open(peppa(household, ["human"] * 4, passing="none"), "--phones", LOOPBACK) as program:
        phone = Client(program.wait(lambda probe: "phones" in probe)["phones"]).join()
        assert phone.missing_files() == [] and phone.act("sit 0")[0] == 200
        if MOUSE:
            program.photograph("phones")
            program.click("button:done")
            assert phone.act("play 2C", phone.until(lambda view: view["offers"])["n"])[0] == 200
            assert program.wait(lambda probe: probe["log_length"] == 2) and len(program.record.log) == 2
        program.close_window()


@with_a_mouse
def test_every_screen_opens(household):
    with household.open() as program:
        program.photograph("menu")
        time.sleep(DROWSY_AFTER + 0.5)  # so that it dozes, in an SDL that it must find among the unpacked files
        for screen in ("lessons", "rules", "statistics", "replays", "settings", "peppa", "uomo_nero"):
            program.click(f"button:{screen}")
            program.wait(lambda probe: probe["scene"] != "menu")
            if screen != "uomo_nero":
                program.key("Escape")
                program.scene("menu")
        program.click("button:start")
        program.scene("table")
        assert program.wait(lambda probe: probe["log_length"]) and program.record.game == "uomo_nero"
        program.photograph("uomo-nero")
        program.leave_by_the_menu()


@with_a_mouse
def test_tivitti_is_played_left_resumed_and_won(household):
    deal = {"first": 0, "stocks": ["4s 5s", "2c 9b 7d"], "centre": "3s"}
    record = write(household, document("tivitti", [deal], ["human", "medium"]), "Niccolò", "cp1252")
    with household.open(record) as program:
        program.ready()
        program.click("stock:0")
        program.ready(log_length=2)
        program.drag("drawn", "centre")
        program.ready(log_length=3)
        assert program.record.seats[0].name == "Niccolò"
        program.photograph("tivitti")
        program.leave_by_the_menu()
    with household.open() as program:
        program.click("button:continue")
        assert program.ready(log_length=3)["log_length"] == 3
        program.click("stock:0")
        program.ready(log_length=4)
        program.photograph("tivitti-resumed")
        program.drag("drawn", "centre")
        program.point("button:again")
        program.photograph("tivitti-won")
        program.close_window()


@with_a_mouse
def test_peppa_is_played_against_experts_left_and_resumed(household):
    with household.open(peppa(household, ["human", "expert", "hard", "expert"])) as program:
        program.ready()
        for card in program.record.state.hands[0][-3:]:
            program.click(f"hand:{card}")
            program.ready()
        program.photograph("peppa-passing")
        program.click("button:pass")
        program.ready(log_length=5)
        program.click("hand:2C")
        length = program.ready(log_length=9)["log_length"]
        program.click("button:hint")
        program.click("button:hint_anyway")
        program.photograph("peppa")
        program.leave_by_the_menu()
    with household.open() as program:
        program.click("button:continue")
        assert program.ready(log_length=length)["log_length"] == length
        record = program.record
        program.drag(f"hand:{record.rules.moves(record.state)[0].card}", "trick")
        program.ready(log_length=13)
        program.photograph("peppa-resumed")
        program.close_window()
