"""Which release of NVIDIA's packages the alias presents: 12.9 with a CUDA 12 toolkit, and otherwise the latest."""

from __future__ import annotations

import os
import sys

from purecuda._ffi.lazy import submodule
from purecuda.compat._cuda12.changes import VERSION as _VERSION_12

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from purecuda._ffi.library import Library

VARIABLE = "PURECUDA_CUDA_MAJOR"
# A stand-in's `__init__.py` begins with this and a version. That file is written last, so it marks a whole stand-in.
HEADING = "# This is not NVIDIA's package, but purecuda's stand-in for its version "

_decided: dict[str, int] = {}


def major() -> int:
    """12 or 13. It is decided once, when a program first asks for something that differs between the two."""
    if not _decided:
        stand_in = stand_in_version("bindings")
        _decided.setdefault("major", chosen_major() or (major_of(stand_in) if stand_in else toolkit_major()))
    return _decided["major"]


def version(package: str) -> str:
    """`__version__` of "bindings" or "core". In a switched environment it agrees with the package's metadata."""
    stand_in = stand_in_version(package)
    if package == "core":
        return stand_in or own_version(package, 13)
    return stand_in if stand_in and major_of(stand_in) == major() else own_version(package, major())


def own_version(package: str, cuda: int) -> str:
    return _VERSION_12 if (package, cuda) == ("bindings", 12) else str(submodule("purecuda", package).__version__)


def chosen_major() -> int | None:
    text = os.environ.get(VARIABLE, "").strip()
    if text not in ("", "12", "13"):
        raise RuntimeError(f"{VARIABLE} is {text!r}. Set it to 12 or 13, or unset it.")
    return int(text) if text else None


def toolkit_major() -> int:
    """The major version of the libcudart or NVRTC that purecuda would load, or else the one that suits the driver."""
    from purecuda.bindings._libraries import DRIVER, NVRTC, RUNTIME, finding

    toolkit = RUNTIME, NVRTC
    if given := first_major([each for each in toolkit if each.loaded or os.environ.get(each.variable)]):
        return given
    files = [item for library in toolkit for item in library.files.get(sys.platform, {}).items()]
    for find in finding.already_open, finding.in_a_wheel:
        if majors := {cuda for cuda, file in files if find(file)}:
            return majors.pop() if len(majors) == 1 else DRIVER.toolkit_major()
    # Pathfinder's search starts a process, which a host that sets PURECUDA_LIBCUDA may forbid.
    return first_major(() if os.environ.get(DRIVER.variable) else toolkit) or DRIVER.toolkit_major()


def first_major(libraries: Iterable[Library]) -> int | None:
    """The major version of the first of these that can be opened."""
    for library in libraries:
        try:
            # Unlike load(), this leaves the program free to choose another file through the library's variable.
            version = library.version() if library.loaded else library.read_version(library._open())
        except RuntimeError:
            continue  # The first call into the library will say what is wrong with it.
        return 12 if version // 1000 == 12 else 13
    return None


def stand_in_version(package: str) -> str | None:
    """The version of the stand-in that `import cuda.<package>` would find without the alias, if it finds one."""
    init = init_file(package)
    return version_in(init) if init else None


def init_file(package: str) -> str | None:
    """The `__init__.py` that `import cuda.<package>` would run without the alias, if it is a file on disk."""
    folders = getattr(sys.modules.get("cuda"), "__path__", ())
    return next(filter(os.path.isfile, (os.path.join(folder, package, "__init__.py") for folder in folders)), None)


def version_in(path: str | os.PathLike[str]) -> str | None:
    with open(path, "rb") as file:
        line = file.readline(200).decode(errors="replace")
    return line.removeprefix(HEADING).strip() if line.startswith(HEADING) else None


def major_of(version: str) -> int:
    return int(version.partition(".")[0])
