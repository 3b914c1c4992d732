"""Libraries that stand in for NVIDIA's, compiled against the real headers, and the one routine that builds them."""

import hashlib
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from codegen.headers import include_dirs

_CACHE = Path(__file__).resolve().parents[2] / "build" / "standins" / f"{sys.platform}-{platform.machine()}"
COMPILER = os.environ.get("CC", "cc")
if sys.platform == "win32":
    # A static libgcc and libwinpthread, since Python does not look for a library's dependencies on the PATH. The macro
    # gives printf the formats of C99.
    _SHARED = ("-shared", "-static", "-Wl,--export-all-symbols", "-D__USE_MINGW_ANSI_STDIO")
else:
    _SHARED = ("-shared", "-fPIC", "-Wl,-Bsymbolic")


def header(name, major=13):
    return next(folder / name for folder in include_dirs(major) if (folder / name).exists())


def build_library(soname, inputs, write, *, variant="", major=13, flags=()):
    """The path of a shared library, which is built unless it exists for these `inputs` (files) and this `variant`.

    `write(folder)` may put generated files in the build folder. It returns the sources, and any flags that name those
    files. It runs only when the library has to be built.
    """
    includes = include_dirs(major)
    content = [
        Path(__file__).read_bytes(),
        *(path.read_bytes() for path in inputs),
        repr((variant, major, flags)).encode(),
    ]
    library = _CACHE / hashlib.sha256(b"".join(content)).hexdigest()[:16] / soname
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and renamed, so that concurrent builders never load half a file.
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            shared = [*_SHARED, f"-Wl,-soname,{soname}", "-Wno-deprecated-declarations"]
            paths = ["-I.", *(f"-I{include}" for include in includes)]
            command = [COMPILER, *shared, *write(Path(folder)), *flags, *paths, "-o", soname]
            result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if result.returncode:
                raise RuntimeError(f"building the stand-in {soname} failed:\n{result.stderr}")
            if not library.exists():  # Windows refuses to replace a library that another process has loaded.
                Path(folder, soname).replace(library)
    return library


def compile_library(folder, source, name="libfake.so", flags=()):
    """A small library from C `source`, for one test."""
    path = folder / name
    command = [COMPILER, *_SHARED, *flags, "-pthread", "-xc", "-", "-o", path]
    subprocess.run(command, input=source, text=True, check=True)
    return path
