"""The driver's cuLink functions, which link PTX and machine code in a context."""

from __future__ import annotations

import ctypes
import mmap
import warnings
from typing import TYPE_CHECKING, Any

from purecuda._ffi.scalars import UINT32, as_int
from purecuda.bindings import driver
from purecuda.bindings.driver import CUjit_option, CUjitInputType
from purecuda.core._base.call import call, driver_error, initialize
from purecuda.core._base.ownership import Owned
from purecuda.core._base.text import c_text, log_text
from purecuda.core._compile.backends.linking import LinkingBackend
from purecuda.core._compile.linker_options import architecture_number
from purecuda.core.typing import CompilerBackendType

if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._compile.linker_options import LinkerOptions
    from purecuda.core._compile.object_code import ObjectCode

_INPUT_TYPES = {
    "cubin": CUjitInputType.CU_JIT_INPUT_CUBIN,
    "ptx": CUjitInputType.CU_JIT_INPUT_PTX,
    "fatbin": CUjitInputType.CU_JIT_INPUT_FATBINARY,
    "object": CUjitInputType.CU_JIT_INPUT_OBJECT,
    "library": CUjitInputType.CU_JIT_INPUT_LIBRARY,
}
_NUMBERS = {
    "max_register_count": CUjit_option.CU_JIT_MAX_REGISTERS,
    "optimization_level": CUjit_option.CU_JIT_OPTIMIZATION_LEVEL,
}
_SWITCHES = {
    "debug": CUjit_option.CU_JIT_GENERATE_DEBUG_INFO,
    "verbose": CUjit_option.CU_JIT_LOG_VERBOSE,
    "lineinfo": CUjit_option.CU_JIT_GENERATE_LINE_INFO,
    "link_time_optimization": CUjit_option.CU_JIT_LTO,
}
_REFUSED_IF_SET = ("time", "ptxas_options", "split_compile", "split_compile_extended")
_REFUSED_IF_TRUE = ("ptx", "incremental")
# no_cache is not among them, since the driver's linker keeps nothing between links.
_IGNORED = ("ftz", "prec_div", "prec_sqrt", "fma", "kernels_used", "variables_used", "optimize_unused_variables")
_LOG_SIZE = 1 << 20


def beyond_the_driver(codes: Sequence[ObjectCode], options: LinkerOptions) -> str:
    """The part of this link that needs nvJitLink, worded for a message. It is empty if the driver can do all."""
    for position, code in enumerate(codes, 1):
        if code.code_type not in _INPUT_TYPES:
            return f"input {position} is {code.code_type}, which"
    refused = [name for name in _REFUSED_IF_SET if getattr(options, name) is not None]
    refused += [name for name in _REFUSED_IF_TRUE if getattr(options, name)]
    return f"setting {', '.join(refused)}" if refused else ""


class DriverBackend(LinkingBackend):
    kind = CompilerBackendType.DRIVER
    targets = ("cubin",)

    def __init__(self, codes: Sequence[ObjectCode], options: LinkerOptions) -> None:
        super().__init__(options.name)
        # The logs are mmaps, which take memory only for the pages that are written.
        self._info_log, self._error_log = (mmap.mmap(-1, _LOG_SIZE, access=mmap.ACCESS_COPY) for _ in range(2))
        values = {
            CUjit_option.CU_JIT_INFO_LOG_BUFFER: self._info_log,
            CUjit_option.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: _LOG_SIZE - 1,
            CUjit_option.CU_JIT_ERROR_LOG_BUFFER: self._error_log,
            CUjit_option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: _LOG_SIZE - 1,
            **_jit_options(options),
        }
        initialize()
        self._state = call(driver.cuLinkCreate, len(values), list(values), list(values.values()))
        self._native = Owned(self._state, driver.cuLinkDestroy, what="Linker")
        self._add_all(codes)

    @staticmethod
    def as_handle(address: int) -> driver.CUlinkState:
        return driver.CUlinkState(address)

    def _add(self, code: ObjectCode, source: bytes, is_path: bool, name: str) -> None:
        kind = _INPUT_TYPES[code.code_type]
        if is_path:
            (status,) = driver.cuLinkAddFile(self._state, kind, source, 0, None, None)
        else:
            label = c_text(name, "the ObjectCode's name")
            (status,) = driver.cuLinkAddData(self._state, kind, source, len(source), label, 0, None, None)
        self._check(status, "cuLinkAddFile" if is_path else "cuLinkAddData", f"Adding {code._describe()}.\n")

    def _link(self, target: str) -> bytes:
        status, image, size = driver.cuLinkComplete(self._state)
        self._check(status, "cuLinkComplete")
        return ctypes.string_at(image, size)

    def _check(self, status: driver.CUresult, function: str, detail: str = "") -> None:
        self.logs.info, self.logs.error = (
            log_text(log[: log.find(b"\0")]) for log in (self._info_log, self._error_log)
        )
        if status:
            raise driver_error(status, function, (detail + self.logs.error).rstrip())


def _jit_options(options: LinkerOptions) -> dict[CUjit_option, Any]:
    for name in _IGNORED:
        if getattr(options, name) is not None:
            warnings.warn(f"the driver's linker ignores the option {name}", DeprecationWarning, stacklevel=5)
    values: dict[CUjit_option, Any] = {option: 1 for name, option in _SWITCHES.items() if getattr(options, name)}
    for name, option in _NUMBERS.items():
        if (value := getattr(options, name)) is not None:
            values[option] = as_int(value, UINT32, f"LinkerOptions.{name}")
    if options.arch is not None:
        if (number := architecture_number(options.arch)) is None:
            raise ValueError(f"LinkerOptions.arch must look like 'sm_90' or 'sm_90a'; got {options.arch!r}")
        target = getattr(driver.CUjit_target, f"CU_TARGET_COMPUTE_{number.upper()}", int(number.rstrip("af")))
        if type(target) is int and not number.isdigit():  # Only a plain sm_NN has NN as its value.
            raise ValueError(f"LinkerOptions.arch is {options.arch!r}, which the driver's linker has no name for")
        values[CUjit_option.CU_JIT_TARGET] = target
    return values
