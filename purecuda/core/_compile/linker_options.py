"""LinkerOptions, and the nvJitLink flag that each of its fields stands for."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._compile.flags import bit, check, joined, repeated, single, spell, switch
from purecuda.core._device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.flags import Table


@dataclass
class LinkerOptions:
    """How a Linker links. A field left at None keeps the linker's default.

    The driver's linker takes the fields down to `lineinfo`, but for `time` and `ptx`. Of the others it refuses those
    that it cannot honour, and warns of those that are safe to ignore.

    Attributes:
        name: The name of the ObjectCode that is made.
        arch: The architecture, such as "sm_90". The default is the current device's.
        max_register_count: The most registers that a thread may use.
        time: Put the time of each phase in the info log.
        verbose: Put the details of each step in the info log.
        link_time_optimization: Optimise across the inputs, which LTO IR requires.
        ptx: Stop at PTX. It needs link_time_optimization, and inputs that are all LTO IR.
        optimization_level: From 0 to 4. With `debug`, nvJitLink does not optimise.
        debug: Keep information for a debugger.
        lineinfo: Keep source lines for profilers and compute-sanitizer.
        ftz: Treat denormal floats as zero.
        prec_div: Round float division as IEEE 754 does. False is quicker.
        prec_sqrt: Round float square roots as IEEE 754 does. False is quicker.
        fma: Fuse multiplications with additions.
        kernels_used: The kernels to keep, by a part of their names. The rest may be dropped.
        variables_used: The variables to keep, likewise.
        optimize_unused_variables: Drop the variables that no device code uses.
        ptxas_options: One or more flags for the assembler of PTX, such as "-v".
        split_compile: How many threads may optimise; 0 means one for each processor.
        split_compile_extended: The same for a finer split, with link_time_optimization. The code may be slower.
        no_cache: Bypass nvJitLink's cache of intermediate steps. The driver's linker has none to bypass.
        numba_debug: Deprecated: no linker has it. Set it in ProgramOptions.
        incremental: Allow references that a later link will resolve. It needs nvJitLink 13.2.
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

    def __post_init__(self) -> None:
        check(self, {"name": (single, ""), "arch": (single, ""), **_FLAGS})
        if self.numba_debug is not None:
            message = "linkers ignore numba_debug, which is deprecated in LinkerOptions: set it in ProgramOptions"
            warnings.warn(message, DeprecationWarning, stacklevel=3)

    def as_bytes(self, backend: str = "nvjitlink") -> list[bytes]:
        """The flags to give nvJitLinkCreate. `backend` must be "nvjitlink", since the driver's linker has no flags."""
        if str(backend).lower() != "nvjitlink":
            raise ValueError(f"as_bytes() only supports 'nvjitlink', the one linker with flags; got {backend!r}")
        if self.incremental and self.ptx:
            raise ValueError("incremental and ptx cannot both be set: an incremental link gives no PTX")
        (arch,) = single(f"sm_{Device().arch}" if self.arch is None else self.arch, "LinkerOptions.arch")
        return [b"-arch" + arch, *spell(self, _FLAGS)]


def architecture_number(arch: object) -> str | None:
    """The "90a" of "sm_90a", "compute_90a" or "90a"."""
    match = re.fullmatch(r"(?:sm_|compute_)?([0-9]{2,3}[af]?)", str(arch).lower())
    return match[1] if match else None


_FLAGS: Table = {
    "max_register_count": (single, "-maxrregcount"),
    "time": (switch, "-time"),
    "verbose": (switch, "-verbose"),
    "link_time_optimization": (switch, "-lto"),
    "incremental": (switch, "-r"),
    "ptx": (switch, "-ptx"),
    "optimization_level": (joined, "-O"),
    "debug": (switch, "-g"),
    "lineinfo": (switch, "-lineinfo"),
    "ftz": (bit, "-ftz"),
    "prec_div": (bit, "-prec-div"),
    "prec_sqrt": (bit, "-prec-sqrt"),
    "fma": (bit, "-fma"),
    "kernels_used": (repeated, "-kernels-used"),
    "variables_used": (repeated, "-variables-used"),
    "optimize_unused_variables": (switch, "-optimize-unused-variables"),
    "ptxas_options": (repeated, "-Xptxas"),
    "split_compile": (single, "-split-compile"),
    "split_compile_extended": (single, "-split-compile-extended"),
    "no_cache": (switch, "-no-cache"),
}


resolve_type_hints(globals(), LinkerOptions)
