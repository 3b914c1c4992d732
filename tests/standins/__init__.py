"""Libraries that stand in for NVIDIA's, compiled against the real headers, and the one routine that builds them."""

import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

from codegen.headers import include_dirs

_CACHE = Path(__file__).resolve().parents[2] / "build" / "standins"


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
            shared = ["-shared", "-fPIC", f"-Wl,-Bsymbolic,-soname,{soname}", "-Wno-deprecated-declarations"]
            paths = ["-I.", *(f"-I{include}" for include in includes)]
            command = [os.environ.get("CC", "cc"), *shared, *write(Path(folder)), *flags, *paths, "-o", soname]
            result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if result.returncode:
                raise RuntimeError(f"building the stand-in {soname} failed:\n{result.stderr}")
            Path(folder, soname).replace(library)
    return library
