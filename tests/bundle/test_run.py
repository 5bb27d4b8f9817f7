"""A fresh machine: `build/run.py`, the pins, the workflow, and where tests may listen."""

import json
import re
import subprocess
import sys
import tomllib
import venv
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests.ui.sitting import Sitting, game_in_progress

PINS = [Requirement(line) for line in run.CONSTRAINTS.read_text().splitlines() if not line.startswith("#")]


def pins_on(python):
    return [pin for pin in PINS if not pin.marker or pin.marker.evaluate({"python_version": python})]


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """The steps that are taken, in a real environment into which nothing is installed."""
    taken = []

    def prepare(command, variables=None):
        taken.append((command[2], variables))
        if command[2] == "venv":
            venv.create(run.VENV, clear="--clear" in command, symlinks=sys.platform != "win32")

    monkeypatch.setattr(run, "PYTHON", tmp_path / run.PYTHON.relative_to(run.VENV))
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "prepare", prepare)
    return taken


def upgrade():
    config = run.VENV / "pyvenv.cfg"
    config.write_bytes(re.sub(rb"version = 3\.\d+", b"version = 3.1", config.read_bytes()))


def remove():
    run.PYTHON.unlink()


def spoil():
    remove()
    run.PYTHON.touch()


@pytest.mark.parametrize("change", [upgrade, remove, spoil])
def test_the_environment_is_rebuilt_once_when_its_python_has_changed(steps, change):
    for extras in ("test", "test", ""):
        run.install(extras)
    assert [name for name, _ in steps] == ["venv", "pip"]
    change()
    for extras in ("", "", "test"):
        run.install(extras)
    assert [name for name, _ in steps[2:]] == ["venv", "pip", "pip"]


@pytest.mark.parametrize("extras", sorted({extras for extras, _ in run.TASKS.values() if extras}))
def test_every_tool_is_installed_by_the_pins(steps, extras):
    run.install(extras)
    assert all(run.CONSTRAINTS.as_uri() in steps[-1][1][name] for name in ("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"))


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("after connection broken by 'NewConnectionError()'\nNo matching distribution found for numpy", "internet"),
        ("ERROR: No matching distribution found for numpy==2.4.6", "version of Python"),
        ("error: subprocess-exited-with-error", "version of Python"),
        ("ERROR: ResolutionImpossible: for help visit", "constraints.txt"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Error: [Errno 13] Permission denied: '.venv'", "not yours"),
        ("after connection broken by 'SSLError(CERTIFICATE_VERIFY_FAILED)'", "certificate"),
        ("not created successfully because ensurepip is not available", "python3-venv"),
        ("something else", "above"),
    ],
)
def test_a_failed_step_names_its_cause(said, cause, capsys):
    with pytest.raises(SystemExit) as failure:
        run.prepare([sys.executable, "-c", f"raise SystemExit({said!r})"])
    assert cause in str(failure.value).splitlines()[-1]
    assert capsys.readouterr() == ("", f"{said}\n")


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_python_has_one_exact_pin_of_each_package(python):
    assert sorted(pin.name for pin in pins_on(python)) == sorted({pin.name for pin in PINS})
    assert all(re.fullmatch(r"==[\d.]+", str(pin.specifier)) for pin in PINS)


def test_python_3_15_gets_a_numpy_that_has_wheels_for_it():
    assert "2.4.6" not in next(pin for pin in pins_on("3.15") if pin.name == "numpy").specifier


def test_all_that_the_tools_need_is_pinned():
    settings = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = settings["project"]["optional-dependencies"]
    wanted = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
    wanted += [line for extra in run.TASKS["install"][0].split(",") for line in extras[extra]]
    installed, needed = {canonicalize_name(each.name): each for each in metadata.distributions()}, set()
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        if name not in needed and (not requirement.marker or requirement.marker.evaluate({"extra": ""})):
            needed.add(name)
            wanted += (name in installed and installed[name].requires) or []
    assert needed - {pin.name for pin in PINS} == set()


def test_all_that_the_pages_checks_need_is_pinned():
    folder = run.ROOT / "build" / "page"
    package = json.loads((folder / "package.json").read_text())
    pins = package["devDependencies"] | package["overrides"]
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in pins.values())
    # npm writes this list when it has finished installing.
    for listing in folder.glob("node_modules/.package-lock.json"):
        installed = {path.rpartition("node_modules/")[2] for path in json.loads(listing.read_text())["packages"]}
        assert installed - {re.sub(r"@\d+$", "", name) for name in pins} == set()


def test_the_workflows_container_does_not_take_the_runners_python():
    workflow = (run.ROOT / ".github" / "workflows" / "executables.yml").read_text()
    assert re.search(r"AGENT_TOOLSDIRECTORY=\$\(mktemp -d.*GITHUB_ENV.*\s+- uses: actions/setup-python", workflow)


# These only announce a bind, as a socket does beforehand, so nothing would listen even without the guard.
@pytest.mark.parametrize("address", ["", "0.0.0.0", "::", "192.168.1.5", "laptop.local"])
def test_no_test_can_listen_beyond_loopback(address):
    with pytest.raises(RuntimeError, match="only on loopback"):
        sys.audit("socket.bind", None, (address, 0))


def test_nor_can_a_program_that_it_starts():
    announce = "import sys; sys.audit('socket.bind', None, ('', 0))"
    assert "only on loopback" in subprocess.run([sys.executable, "-c", announce], capture_output=True, text=True).stderr


def test_whoever_presses_phones_is_on_loopback(tmp_path):
    sitting = Sitting(tmp_path).sit(game_in_progress("tivitti", "human human", 1))
    sitting.click("button:pause", "button:phones")
    if "phones" not in sitting.probe:
        sitting.click("button:continue")  # past the word about the firewall
    assert sitting.probe["phones"].startswith("http://127.0.0.1:")
    sitting.click("button:phones_off")
