"""Seeded views of every screen, fed to one loaded page."""

import os
from pathlib import Path
from random import Random

import pytest

from tests.phones.browser.engines import Chromium, in_one_engine
from tests.phones.browser.handset import SIDEWAYS, UPRIGHT
from tests.phones.browser.scenes import every_size
from tests.phones.room import Laptop

AXE = Path(__file__).parents[3] / "build" / "page" / "node_modules" / "axe-core" / "axe.min.js"

_SWEEP = """async (scenes, text) => {
  document.documentElement.style.fontSize = `${text}%`;
  const faults = {};
  for (const scene of scenes) {
    await probe.stage(scene);
    const found = probe.faults(scene.scrolls || text > 100);
    if (found.length) faults[scene.name] = found;
  }
  return faults;
}"""
_AXE = """async (scenes) => {
  const faults = {};
  document.documentElement.style.opacity = "";
  for (const scene of scenes) {
    await probe.stage(scene);
    // It cannot judge contrast on a cloth or a gradient, and trying is most of its time.
    const options = { resultTypes: ["violations"], rules: { "color-contrast": { enabled: false } }, preload: false };
    const { violations } = await axe.run(document, options);
    if (violations.length) faults[scene.name] = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }
  return faults;
}"""


@pytest.fixture(scope="module")
def loaded(tab, port, tmp_path_factory):
    laptop = Laptop(tmp_path_factory.mktemp("home"), port=port)
    tab.scan(laptop.url).run("() => probe.unplug()")
    yield tab
    tab.put_away()
    laptop.close()


@pytest.fixture
def unplugged(loaded):
    loaded.run("""() => { document.documentElement.style.cssText = "opacity: 0"; return probe.speak("it"); }""")
    yield loaded.turn(UPRIGHT)
    assert loaded.run("() => probe.errors.splice(0)") == []


def test_nothing_is_small_cut_overlapping_or_hidden_without_a_sign(engine, unplugged, filmed):
    """Each engine sees every screen both ways, in both languages. They share out the screens with large text."""
    scenes, second = [scene._asdict() for scene in filmed[1]], isinstance(engine, Chromium)
    faults = {}
    for size, language in zip((UPRIGHT, SIDEWAYS), ("it", "en") if second else ("en", "it"), strict=True):
        unplugged.turn(size).run("(language) => probe.speak(language)", language)
        for text, shown in ((100, scenes), (200, scenes[second::2])):
            faults |= {(size, text, name): found for name, found in unplugged.run(_SWEEP, shown, text).items()}
    assert len(scenes) > 50 and faults == {}


def test_every_size_of_hand_and_table_is_wholly_in_sight(engine, unplugged, filmed):
    """Upright in one engine and sideways in the other, by turns."""
    scenes = [scene._asdict() for scene in every_size(filmed[1])]
    for size, first in ((UPRIGHT, isinstance(engine, Chromium)), (SIDEWAYS, not isinstance(engine, Chromium))):
        assert unplugged.turn(size).run(_SWEEP, scenes[first::2], 100) == {}


@in_one_engine
def test_the_inspector_sees_a_spoilt_screen(unplugged, filmed):
    scene = next(scene for scene in filmed[1] if scene.name == "peppa for 3")
    spoil = """async (scene) => {
      await probe.stage(scene);
      document.querySelector(".fan").style.setProperty("--card", "14px");
      document.querySelector(".who").style.width = "9px";
      document.querySelector(".place").style.left = "110px";
      document.querySelector(".fan").style.minHeight = "900px";
      const faults = probe.faults(false).join();
      await probe.stage({ views: [], touches: [], trouble: "" }); // which throws those elements away
      return faults;
    }"""
    faults = unplugged.run(spoil, scene._asdict())
    assert all(kind in faults for kind in ("card of 14", "cut:", "overlap:", "out of sight", "no sign", "hard to"))


def test_axe_finds_nothing_on_any_screen(engine, unplugged, filmed):
    """Half of the screens in each engine."""
    if not (AXE.exists() or os.environ.get("TIVITTI_BROWSERS")):
        pytest.skip("needs `npm install` in build/page")
    unplugged.run(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    scenes = filmed[1][isinstance(engine, Chromium) :: 2]
    assert unplugged.run(_AXE, [scene._asdict() for scene in scenes]) == {}


def test_the_buzzer_has_one_place_and_most_of_the_screen_is_harmless(unplugged, filmed):
    measure = """async (scenes) => {
      const places = new Set();
      for (const scene of scenes) {
        await probe.stage(scene);
        const { x, y, width, height } = document.querySelector('[data-key="call"]').getBoundingClientRect();
        places.add([x, y, width, height].map(Math.round).join(" "));
      }
      return [...places];
    }"""
    scenes = [scene._asdict() for scene in filmed[1] if scene.name.startswith("tivitti")]
    for size in (UPRIGHT, SIDEWAYS):
        [place] = unplugged.turn(size).run(measure, scenes)
        width, height = map(int, place.split()[2:])
        assert 0.12 < width * height / size[0] / size[1] < 0.2


@pytest.mark.parametrize("game", ["tivitti", "peppa", "uomo_nero"])
def test_a_clumsy_thumb_sends_only_what_it_aimed_at(engine, unplugged, filmed, game):
    rng = Random(f"{game} {type(engine).__name__}")
    choices = [rng.random() for _ in range(400)]
    outcome = unplugged.run("(views, choices) => probe.blunder(views, choices)", filmed[0][game], choices)
    assert outcome["strays"] == [] and outcome["sent"] > 0


@in_one_engine
def test_every_mark_is_spoken_and_the_phone_says_what_it_cost(unplugged, filmed):
    words = """async (scene) => {
      await probe.stage(scene);
      const labels = probe.all("[aria-label]").map((each) => each.getAttribute("aria-label"));
      return [document.body.innerText, ...labels].join("|");
    }"""
    scenes = {scene.name: scene._asdict() for scene in filmed[1]}
    for name, expected in {
        "tivitti, caught": ["ti ha beccato!", "Quella carta si poteva giocare. Perdi il turno e prendi 3 carte."],
        "tivitti with four decks and the aid": ["Pesca, 1 carta, consigliata", "il 5 di denari"],
        "tivitti for 20, over": ["Vince Anna!", "Per te il 9º posto. Perdi 5 gettoni."],
        "peppa for 3": [", non si può giocare", ", ricevuta"],
        "peppa scivolosa": [", prende, totale", "−119"],
        "peppa, a cappotto": ["tutte le penalità", "Ultima presa", ", prende"],
        "uomo_nero, picking": ["Carta 3, spinta in su"],
        "uomo_nero, tempting": [", spinta in su", ", la carta da non tenere"],
        "no view offline": ["è stato chiuso", "sono stati spenti", "Wi-Fi"],
        "the podium": ["Il podio della serata"],
    }.items():
        said = unplugged.run(words, scenes[name])
        assert [each for each in expected if each not in said] == [], said
