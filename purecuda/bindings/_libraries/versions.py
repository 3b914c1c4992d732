"""Words what to do about a library that is missing, or too old for a call."""

from __future__ import annotations

import os
import sys

from purecuda._ffi.library import MissingFunctionError, dotted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._libraries import Driver, ToolkitLibrary


def install_command(library: ToolkitLibrary, major: int) -> str:
    return f'pip install "purecuda[{library.extra}{major}]"'


def how_to_install(library: ToolkitLibrary, major: int) -> str:
    if sys.platform == "win32" and "win32" not in library.files:
        return "It exists only for Linux: use that"
    other = " (for a CUDA 12 driver, put 12 for 13)" if major == 13 else ""
    return f"Install it with `{install_command(library, major)}`{other}"


def missing_from_driver(driver: Driver, name: str, param: str, since: int | None, oldest: int) -> MissingFunctionError:
    if driver.is_stub():
        return MissingFunctionError(
            f"{name} is missing from {driver.path}, which is the CUDA toolkit's stub, meant only for linking. "
            "Take its folder out of LD_LIBRARY_PATH, and install the NVIDIA driver if there is none."
        )
    version = driver.version()
    if not param and version >= (since or oldest):
        return MissingFunctionError(
            f"{name} is missing from {driver.title} at {driver.path}, although its version, {dotted(version)}, "
            "should have it. Some functions come only with a later build, or only on other platforms."
        )
    needed = f"CUDA {dotted(since)} or later" if since else "a later version"
    return MissingFunctionError(f"{_too_old(driver, name, param, needed)} Upgrade the driver.")


def missing_from_toolkit(library: ToolkitLibrary, name: str, param: str, major: int) -> MissingFunctionError:
    return MissingFunctionError(f"{_too_old(library, name, param, 'a later version')} {_upgrade(library, major)}")


def missing_from_runtime(runtime: ToolkitLibrary, driver: Driver, name: str, param: str) -> MissingFunctionError:
    since, major = runtime.table("since").SINCE.get(name), driver.toolkit_major()
    text = _too_old(runtime, name, param, f"CUDA {dotted(since)} or later" if since else "a later version")
    if not (since and driver.loaded and 0 < driver.version() < since):
        return MissingFunctionError(f"{text} {_upgrade(runtime, major)}")
    text += f" The driver supports only CUDA {dotted(driver.version())}, so upgrade the driver"
    if name in runtime.table("symbols").TWINS:
        return MissingFunctionError(f"{text}, which then serves the call by itself.")
    return MissingFunctionError(f"{text} first. Then, for libcudart: {_upgrade(runtime, since // 1000)}")


def _too_old(library: Driver | ToolkitLibrary, name: str, param: str, needed: str) -> str:
    call = f"{name} with {param}" if param else name
    return f"{call} needs {needed}, but {library.title} at {library.path} is version {dotted(library.version())}."


def _upgrade(library: ToolkitLibrary, major: int) -> str:
    """`major` is the CUDA that the driver can run, and so the one that will be loaded once it is installed."""
    upgrade = f'`pip install --upgrade "{library.wheels[major]}<{major + 1}"`'
    if os.environ.get(library.variable):
        text = f"Set {library.variable} to a later one, or unset it and do {upgrade}."
    else:
        text = f"Upgrade it with {upgrade}, unless another package, such as PyTorch, pins it."
    if major == 12:
        text += f" What is new in CUDA 13 needs a later driver, and then `{install_command(library, 13)}`."
    return text
