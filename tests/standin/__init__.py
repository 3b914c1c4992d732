"""Builds the stand-in libcuda, and controls it from tests."""

import ctypes
import hashlib
import os
import re
import subprocess
import tempfile
from pathlib import Path

from codegen.headers import include_dirs

_SOURCES = Path(__file__).resolve().parent
_CACHE = _SOURCES.parent.parent / "build" / "standin"
_KINDS = re.findall(r"KIND_(\w+)", (_SOURCES / "standin.h").read_text())


def build(version=13000):
    """The path of a libcuda.so.1 that reports `version` and exports only the symbols of that version."""
    header = next(folder / "cuda.h" for folder in include_dirs() if (folder / "cuda.h").exists())
    inputs = [Path(__file__), header, *sorted(_SOURCES.glob("*.[ch]"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
    library = _CACHE / f"{version}-{digest}" / "libcuda.so.1"
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and renamed, so that concurrent builders never load half a file.
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            _compile(Path(folder), header, version).replace(library)
    return library


def _compile(folder, header, version):
    def run(*command):
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if result.returncode:
            raise RuntimeError(f"building the stand-in driver failed:\n{result.stderr}")
        return result.stdout

    declarations = header.read_text(errors="replace")
    statuses = re.findall(r"^\s+(CUDA_SUCCESS|CUDA_ERROR_\w+)\s+=", declarations, re.MULTILINE)
    (folder / "statuses.inc").write_text("".join(f"STATUS({name})\n" for name in statuses))
    compiler = os.environ.get("CC", "cc")
    flags = ["-O1", "-fPIC", "-Wall", "-Wno-deprecated-declarations", f"-DSTANDIN_VERSION={version}"]
    run(compiler, "-c", *flags, "-I.", f"-I{header.parent}", *_SOURCES.glob("*.c"))

    objects = list(folder.glob("*.o"))
    defined = set(run("nm", "--defined-only", *objects).split())
    per_thread = set(re.findall(r"__CUDA_API_(PTSZ|PTDS)\((cu\w+)\)", declarations))
    aliases = [f"-Wl,--defsym={name}_{suffix.lower()}={name}" for suffix, name in per_thread if name in defined]
    linking = ["-shared", "-Wl,-soname,libcuda.so.1", "-Wl,-Bsymbolic", "-pthread", "-ldl"]
    run(compiler, "-o", "libcuda.so.1", *objects, *linking, *aliases)
    return folder / "libcuda.so.1"


class Controls:
    """Inspects and steers a stand-in that this process uses."""

    def __init__(self, path):
        self.library = ctypes.CDLL(str(path))

    def live(self, kind):
        """How many handles of a kind ("stream", "allocation", ...) exist."""
        return self.library.standin_live(_KINDS.index(kind.upper()))

    def calls(self, function):
        return self.library.standin_calls(function.encode())

    def fail(self, function, status):
        """Make the next call of a function return `status`."""
        self.library.standin_fail(function.encode(), int(status))

    def set_busy(self, busy):
        """Make queries report unfinished work."""
        ctypes.c_int.in_dll(self.library, "standin_busy").value = busy

    def set_attribute(self, attribute, value):
        self.library.standin_set_attribute(int(attribute), value)

    def reset(self):
        self.fail("", 0)
        self.set_busy(False)
        self.set_attribute(0, 0)
