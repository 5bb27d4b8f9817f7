"""The direction of the imports."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = {path.relative_to(ROOT).with_suffix("").parts: path for path in sorted((ROOT / "game").rglob("*.py"))}

LAYERS = ["rules", "bots", "record", "table", "catalogue", "storage", "match", "inspection", "ui", "cli", "__main__"]
LEAVES = {"locales", "assets", "_registry"}  # they may know the rules, and anything above the rules may know them
PURE = {"collections", "dataclasses", "enum", "functools", "itertools", "typing"}
NETWORK = {"socket", "socketserver", "ssl", "http", "urllib", "urllib3", "requests", "httpx", "aiohttp", "asyncio"}
NETWORK |= {"ftplib", "smtplib", "poplib", "imaplib", "telnetlib", "xmlrpc", "webbrowser", "websockets"}


def nodes(module):
    return ast.walk(ast.parse(SOURCES[module].read_text(encoding="utf-8")))


def imports(module):
    """Each imported name as a list of parts, those inside functions too."""
    for node in nodes(module):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = [*(module[: -node.level] if node.level else ()), *filter(None, (node.module or "").split("."))]
            yield from ([*package, alias.name] for alias in node.names)


def known_to(layer):
    if layer in LEAVES:
        return {layer, "rules"}
    if layer in ("rules", "__init__"):
        return {layer, "_registry", "catalogue"}
    return {*LAYERS[: LAYERS.index(layer) + 1], *LEAVES, "__version__"}


def offences(is_wrong):
    return [
        (".".join(module), ".".join(name)) for module in SOURCES for name in imports(module) if is_wrong(module, name)
    ]


def test_each_layer_knows_only_those_below_it():
    assert {module[1] for module in SOURCES} <= {*LAYERS, *LEAVES, "__init__"}
    assert offences(lambda module, name: name[0] == "game" and name[1] not in known_to(module[1])) == []


def test_the_rules_have_no_clock_chance_or_files():
    assert offences(lambda module, name: module[1] == "rules" and name[0] not in {"game", *PURE}) == []
    names = {getattr(node, "id", None) for module in SOURCES if module[1] == "rules" for node in nodes(module)}
    assert not names & {"open", "print", "input"}


def test_only_the_interface_knows_pygame():
    assert offences(lambda module, name: name[0] == "pygame" and module[1] != "ui") == []


def test_tables_know_the_time_only_from_their_caller():
    assert offences(lambda module, name: module[1] == "table" and name[0] in ("time", "datetime")) == []


def test_nothing_can_reach_a_network():
    assert offences(lambda module, name: name[0] in NETWORK) == []


@pytest.mark.parametrize("module", [module for module in SOURCES if module[1] == "bots"], ids=".".join)
def test_computer_players_never_take_a_state(module):
    annotations = [node.annotation for node in nodes(module) if isinstance(node, ast.arg) and node.annotation]
    words = {word for each in annotations for word in re.findall(r"\w+", ast.unparse(each))}
    assert "State" not in words
