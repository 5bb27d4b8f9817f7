"""The public API of `game`, as griffe reads it. At a release, store it with `python -m tests.released_api .`"""

import gzip
import json
import sys
from pathlib import Path

import griffe

STORED = Path(__file__).parent / "fixtures" / "released-api.json.gz"


def read_api(checkout):
    return griffe.load("game", search_paths=[checkout], try_relative_path=False, allow_inspection=False)


def dump(api):
    """Without the prose, the values and this machine's paths, none of which is promised."""

    def pruned(fields):
        if isinstance(fields.get("kind"), str):
            for key in ("docstring", "value", "git_info", "source_link", "endlineno", "analysis"):
                fields.pop(key, None)
            fields |= {"annotation": None} if "annotation" in fields else {}
            fields |= {"filepath": f"{fields['name']}.py"} if "filepath" in fields else {}
        return fields

    text = json.dumps(json.loads(api.as_json(), object_hook=pruned), separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)


def breaks(stored, checkout):
    """What a program written against the stored API would miss in this checkout."""
    released = griffe.Module.from_json(gzip.decompress(stored).decode())
    collection = griffe.ModulesCollection()  # where imported names and base classes are looked up
    collection.set_member("game", released)
    found = griffe.find_breaking_changes(released, read_api(checkout))
    return [
        f"{each.obj.path}: {each.kind.value} {getattr(each.old_value or each.new_value, 'name', '')}".strip()
        for each in found
        if each.kind is not griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT
        and each.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
    ]


if __name__ == "__main__":
    STORED.write_bytes(dump(read_api(Path(sys.argv[1]))))
