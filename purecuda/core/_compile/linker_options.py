"""LinkerOptions, and the CUjit_option that each of its fields stands for."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from purecuda._ffi.scalars import UINT32, as_int

# CUjit_option
_NUMBERS = {"max_register_count": 0, "optimization_level": 7}
_SWITCHES = {"debug": 11, "verbose": 12, "lineinfo": 13, "link_time_optimization": 20}
_TARGET = 9
_CACHE_MODE = 14
_TARGET_BASES = {"": 0, "a": 0x10000, "f": 0x20000}

_REFUSED_IF_SET = ("time", "ptxas_options", "split_compile", "split_compile_extended")
_REFUSED_IF_TRUE = ("ptx", "incremental")
_IGNORED = (
    "ftz",
    "prec_div",
    "prec_sqrt",
    "fma",
    "kernels_used",
    "variables_used",
    "optimize_unused_variables",
    "numba_debug",
)


@dataclass
class LinkerOptions:
    """How a Linker links. `arch` defaults to the current context's.

    The driver's linker takes name, arch, max_register_count, optimization_level, verbose, debug, lineinfo and
    no_cache. The other fields are nvJitLink's: the Linker refuses them, or warns where ignoring them is safe.
    """

    __module__ = "purecuda.core"  # The name that pickles use.

    name: str | None = "<default linker>"
    arch: str | None = None
    max_register_count: int | None = None
    time: bool | None = None
    verbose: bool | None = None
    link_time_optimization: bool | None = None
    ptx: bool | None = None
    optimization_level: int | None = None
    debug: bool | None = None
    lineinfo: bool | None = None
    ftz: bool | None = None
    prec_div: bool | None = None
    prec_sqrt: bool | None = None
    fma: bool | None = None
    kernels_used: str | Sequence[str] | None = None
    variables_used: str | Sequence[str] | None = None
    optimize_unused_variables: bool | None = None
    ptxas_options: str | Sequence[str] | None = None
    split_compile: int | None = None
    split_compile_extended: int | None = None
    no_cache: bool | None = None
    numba_debug: bool | None = None
    incremental: bool | None = None


def jit_options(options: LinkerOptions) -> dict[int, int]:
    """The values to give cuLinkCreate, by CUjit_option."""
    refused = [name for name in _REFUSED_IF_SET if getattr(options, name) is not None]
    refused += [name for name in _REFUSED_IF_TRUE if getattr(options, name)]
    if refused:
        raise ValueError(f"{', '.join(refused)}: not supported by the driver's linker, only by nvJitLink")
    for name in _IGNORED:
        if getattr(options, name) is not None:
            warnings.warn(f"the driver's linker ignores the option {name}", DeprecationWarning, stacklevel=3)

    values = {option: 1 for name, option in _SWITCHES.items() if getattr(options, name)}
    for name, option in _NUMBERS.items():
        if (value := getattr(options, name)) is not None:
            values[option] = as_int(value, UINT32, f"LinkerOptions.{name}")
    if options.arch is not None:
        values[_TARGET] = _target(options.arch)
    if options.no_cache:
        values[_CACHE_MODE] = 0
    return values


def _target(arch: object) -> int:
    match = re.fullmatch(r"(?:sm_|compute_)?([0-9]{2,3})([af]?)", str(arch).lower())
    if match is None:
        raise ValueError(f"LinkerOptions.arch must look like 'sm_90' or 'sm_90a'; got {arch!r}")
    return int(match[1]) + _TARGET_BASES[match[2]]
