"""Linker, and the choice between nvJitLink and the driver's linker."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any

from purecuda._ffi.library import LibraryNotFoundError
from purecuda.bindings._libraries import NVJITLINK, NVRTC
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import driver_version
from purecuda.core._base.ownership import Closable
from purecuda.core._compile.backends import Backend
from purecuda.core._compile.backends.driver_linker import DriverBackend, beyond_the_driver
from purecuda.core._compile.linker_options import LinkerOptions
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core.typing import CompilerBackendType, ObjectCodeFormatType

if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.bindings.driver import CUlinkState

_OLDEST_NVJITLINK = 12030  # Earlier ones have no nvJitLinkVersion.


class Linker(Closable[Backend]):
    """Links PTX, cubins, LTO IR, fatbins, objects and libraries.

    Inputs that call each other must have been compiled with relocatable_device_code or link_time_optimization.
    nvJitLink serves where it is installed, and needs no GPU if the options name an `arch`. Otherwise the driver's
    linker serves, which needs a current context and takes no LTO IR.
    """

    __module__ = "purecuda.core"
    __slots__ = ("_as_handle", "_logs")

    def __init__(self, *object_codes: ObjectCode, options: LinkerOptions | dict[str, Any] | None = None) -> None:
        if not object_codes:
            raise ValueError("a Linker needs at least one ObjectCode")
        for position, code in enumerate(object_codes, 1):
            if not isinstance(code, ObjectCode):
                raise TypeError(f"input {position} of the Linker must be an ObjectCode; got {type(code).__name__}")
        self._owner = backend = start_link(object_codes, as_options(LinkerOptions, options))
        self._as_handle, self._logs = backend.as_handle, backend.logs

    def link(self, target_type: ObjectCodeFormatType | str) -> ObjectCode:
        """Link the inputs into a "cubin".

        With nvJitLink and link_time_optimization, LTO IR can also be linked into "ltoir", or with ptx=True into "ptx".
        """
        return self._open().build(str(target_type).lower())[0]

    def get_error_log(self) -> str:
        """The errors so far, which a failure's exception also carries."""
        return self._logs.error

    def get_info_log(self) -> str:
        """What the linker reported, which is little without verbose=True."""
        return self._logs.info

    @property
    def handle(self) -> int | CUlinkState:
        """nvJitLink's handle, which is an int, or the driver's CUlinkState. It is null once the linker is closed."""
        backend = self._owner
        handle: int | CUlinkState = self._as_handle(backend.address if backend else 0)
        return handle

    @classmethod
    def which_backend(cls) -> CompilerBackendType:
        """NVJITLINK if version 12.3 or later is installed and the driver can run its output, and else DRIVER."""
        return CompilerBackendType.NVJITLINK if nvjitlink_version() else CompilerBackendType.DRIVER


def _driver_version() -> int:
    try:
        return driver_version()
    except LibraryNotFoundError:
        return 0


@functools.cache
def nvjitlink_version() -> int:
    """0 if it is not to be used."""
    try:
        version = NVJITLINK.version()
    except LibraryNotFoundError:
        return 0
    return 0 if version < _OLDEST_NVJITLINK or 0 < _driver_version() // 1000 < version // 1000 else version


def start_link(codes: Sequence[ObjectCode], options: LinkerOptions) -> Backend:
    version, needs_nvjitlink = nvjitlink_version(), beyond_the_driver(codes, options)
    # A linker refuses code from a later compiler, and the nvJitLink that is found may be an old toolkit's.
    is_outdated = NVRTC.loaded and version < NVRTC.version() <= _driver_version()
    if version and (needs_nvjitlink or not is_outdated):
        from purecuda.core._compile.backends.nvjitlink import NvJitLinkBackend

        return NvJitLinkBackend(codes, options)
    if needs_nvjitlink:
        raise ValueError(
            f"{needs_nvjitlink} needs nvJitLink, and only the driver's linker is here. {NVJITLINK.advice}."
        )
    return DriverBackend(codes, options)
