"""`python -m tests.released.record NAME` pins the checked-out purecuda as the release NAME, in a folder beside this."""

import base64
import inspect
import json
import os
import pickle
import sys
from pathlib import Path

from tests.standins import driver as standin
from tests.standins import nvml as nvml_standin

HERE = Path(__file__).parent


def standins():
    return {"PURECUDA_LIBCUDA": str(standin.build()), "PURECUDA_LIBNVML": str(nvml_standin.build())}


def write(path, table):
    """One entry a line."""
    lines = (f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'))}" for key, value in sorted(table.items()))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def record(folder):
    from tests.released.samples import contents, samples
    from tests.released.surface import describe, describe_class, exports

    found = samples()
    names = {name: describe_class(value) if inspect.isclass(value) else describe(value) for name, value in exports()}
    # Programs also use the members of classes that they are handed and never name.
    handed = {key: describe_class(type(value)) for key, value in found.items() if key.startswith(("core ", "system "))}
    pickles = {
        key: [base64.b64encode(pickle.dumps(value, 4)).decode(), contents(value)] for key, value in found.items()
    }
    folder.mkdir()
    write(folder / "names.json", names)
    write(folder / "members.json", handed)
    write(folder / "pickles.json", pickles)


if __name__ == "__main__":
    os.environ.update(standins())
    record(HERE / sys.argv[1])
