import os
import runpy
from pathlib import Path

import run
from game import phones
from game.table.thinker import keep_to_one_core

keep_to_one_core()

# No test listens anywhere but on loopback, nor does a Python that it starts.
GUARD = Path(__file__).parent / "fixtures" / "loopback"
runpy.run_path(str(GUARD / "sitecustomize.py"))
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(GUARD), os.environ.get("PYTHONPATH")]))
# Before the window's modules import it, so that whoever presses Phones finds this network and no other.
phones.home_addresses = lambda worked="": ["127.0.0.1"]

os.environ.update(run.pins())  # for the tests that build the wheel
