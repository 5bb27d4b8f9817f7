"""The direction of the imports."""

import ast
import re
import sys
from collections.abc import ValuesView
from dataclasses import is_dataclass
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from random import Random

import grimp
import pytest
from importlinter.cli import lint_imports

from game.catalogue import find_game
from game.match import Match
from game.record import GAMES
from tests.positions import seats

ROOT = Path(__file__).parents[1]
SOURCES = {path.relative_to(ROOT).with_suffix("").parts: path for path in sorted((ROOT / "game").rglob("*.py"))}

PURE = {"collections", "dataclasses", "enum", "functools", "itertools", "typing"}
NETWORK = {"socket", "socketserver", "ssl", "http", "urllib", "urllib3", "requests", "httpx", "aiohttp", "asyncio"}
NETWORK |= {"ftplib", "smtplib", "poplib", "imaplib", "telnetlib", "xmlrpc", "webbrowser", "websockets"}


@cache
def nodes(module):
    return list(ast.walk(ast.parse(SOURCES[module].read_text(encoding="utf-8"))))


def imports(module):
    """Each imported name as a list of parts, those inside functions too."""
    for node in nodes(module):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = [*(module[: -node.level] if node.level else ()), *filter(None, (node.module or "").split("."))]
            yield from ([*package, alias.name] for alias in node.names)


def offences(is_wrong):
    return [
        (".".join(module), ".".join(name)) for module in SOURCES for name in imports(module) if is_wrong(module, name)
    ]


def test_the_contracts_of_import_linter_hold():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_there_is_no_import_circle_even_inside_functions_or_for_types():
    graph = grimp.build_graph("game", cache_dir=None)
    imported = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imported).static_order())) > 150


def test_no_module_hides_behind_an_underscore():
    modules = [path.relative_to(ROOT) for top in ("game", "build") for path in (ROOT / top).rglob("*.py")]
    ours = [path for path in modules if "node_modules" not in path.parts]
    assert len(ours) > 200
    assert [path for path in ours if any(re.match(r"_(?!_(init|main)__\.py$)", part) for part in path.parts)] == []


def test_no_two_folders_of_the_window_import_each_other():
    """Stricter than the contracts: a folder's own files count apart from the folders under it."""
    graph = grimp.build_graph("game", cache_dir=None)
    folder = {".".join(parts).removesuffix(".__init__"): ".".join(parts[:-1]) for parts in SOURCES}
    links = {
        (folder[module], folder[imported]): f"{module} imports {imported}"
        for module in graph.find_descendants("game.ui")
        for imported in graph.find_modules_directly_imported_by(module)
    }
    assert [link for (one, other), link in links.items() if one != other and (other, one) in links] == []


def test_no_module_is_found_by_a_string():
    assert offences(lambda module, name: name[0] == "importlib" and name[-1] in ("importlib", "import_module")) == []


def test_the_rules_have_no_clock_chance_or_files():
    assert offences(lambda module, name: module[1] == "rules" and name[0] not in {"game", *PURE}) == []
    names = {getattr(node, "id", None) for module in SOURCES if module[1] == "rules" for node in nodes(module)}
    assert not names & {"open", "print", "input"}


def test_tables_know_the_time_only_from_their_caller():
    assert offences(lambda module, name: module[1] in ("table", "match") and name[0] in ("time", "datetime")) == []


def test_nothing_can_connect_to_a_network_and_only_the_phones_server_can_listen():
    assert offences(lambda module, name: name[0] in NETWORK) == [("game.phones.server.listener", "socket")]
    attributes = [node for node in nodes(("game", "phones", "server", "listener")) if isinstance(node, ast.Attribute)]
    assert {node.attr for node in attributes if getattr(node.value, "id", "") == "socket"} == {"create_server"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_computer_players_are_never_handed_a_state(game, level):
    """Whatever its annotations say: every value that reaches a function of `game.bots` from outside is searched."""
    handed = []

    def watch(frame, event, _):
        if event == "call" and _in_bots(frame) and not _in_bots(frame.f_back):
            handed.extend(frame.f_locals.values())

    record = find_game(game).new_record(seats(*[level] * 4), **({"passing": "none"} if game == "peppa" else {}))
    match = Match.of(record, rng=Random(0))
    sys.setprofile(watch)
    try:
        while len(record.log) < 3:
            match.tick(1)
        find_game(game).table.suggest(record.state, "medium", 0)
    finally:
        sys.setprofile(None)
    assert any(type(value).__name__ == "View" for value in handed)
    assert not any(_holds(value, (type(record.state), type(record), find_game(game).table)) for value in handed)


def _in_bots(frame):
    return frame.f_globals.get("__name__", "").startswith("game.bots")


def _holds(value, kinds):
    if isinstance(value, kinds):
        return True
    parts = vars(value).values() if is_dataclass(value) and hasattr(value, "__dict__") else value
    return isinstance(parts, tuple | list | ValuesView) and any(_holds(part, kinds) for part in parts)
