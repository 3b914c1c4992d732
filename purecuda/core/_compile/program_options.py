"""ProgramOptions, and the flags of NVVM that its fields stand for."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._compile.flags import bit, check, choice, single, spell, switch, verbatim
from purecuda.core._compile.nvrtc_options import CHECKED, NVRTC_FLAGS
from purecuda.core._device import Device
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._base.code_enums import CompilerBackendType, ObjectCodeFormatType
    from purecuda.core._compile.flags import Table

_Path = str | os.PathLike[str]
_Macro = str | tuple[str, str | float | None]

_DEFAULT_NAME = "default_program"


@dataclass(repr=False)
class ProgramOptions:
    """How a Program is compiled. A field left at None adds no flag, so the compiler's own default applies.

    NVVM takes name, arch, debug, device_code_optimize, ftz, prec_sqrt, prec_div, fma and the last four. PTX takes the
    fields that LinkerOptions also has. NVRTC's flags are listed at https://docs.nvidia.com/cuda/nvrtc/.

    Attributes:
        name: The source's file name in messages, and the ObjectCode's name. Quoted includes are sought in its folder.
        arch: "sm_90" for machine code, or "compute_90" for PTX alone. The default is the current device's.
        relocatable_device_code: Make code that a Linker can join with other code.
        extensible_whole_program: Compile as one whole, but leave calls of the device runtime to a Linker.
        debug: Keep information for a debugger. It turns optimisation off, unless device_code_optimize is set.
        lineinfo: Keep source lines for profilers and compute-sanitizer.
        device_code_optimize: Optimise even with debug.
        ptxas_options: One or more flags for the assembler of PTX, such as "-v".
        max_register_count: The most registers that a thread may use.
        ftz: Treat denormal floats as zero.
        prec_sqrt: Round float square roots as IEEE 754 does. False is quicker.
        prec_div: Round float division as IEEE 754 does. False is quicker.
        fma: Fuse multiplications with additions.
        use_fast_math: Choose the quick form of the four above, and of functions such as sinf.
        extra_device_vectorization: Try harder to vectorise loads and stores.
        link_time_optimization: Make LTO IR, for the target "ltoir", in place of PTX and machine code.
        gen_opt_lto: Optimise the LTO IR before it is written.
        define_macro: "NAME", "NAME=value", a pair such as ("NAME", "value"), a list of these, or a dict. A value may
            also be a number.
        undefine_macro: One or more macros to remove.
        include_path: One or more folders of headers, which come before CUDA's own.
        use_bundled_headers: Have NVRTC unpack the headers that it carries in purecuda's cache folder. It needs 13.3.
        pre_include: One or more headers to read before the source.
        no_source_include: Do not seek quoted includes beside the file that includes them.
        std: The language, such as "c++20".
        builtin_move_forward: Whether std::move and std::forward exist without a header.
        builtin_initializer_list: Whether std::initializer_list exists without a header.
        disable_warnings: Report no warnings.
        restrict: Promise that no two pointer parameters of a kernel overlap.
        device_as_default_execution_space: Read unmarked functions and variables as __device__.
        device_int128: Allow __int128.
        optimization_info: The optimisation to report on in the log: "inline".
        no_display_error_number: Leave the numbers out of warnings.
        diag_error: The numbers of diagnostics to make errors.
        diag_suppress: The numbers of diagnostics to hide.
        diag_warn: The numbers of diagnostics to make warnings.
        brief_diagnostics: Do not quote the source's line in a diagnostic.
        time: A CSV file to which the time of each phase is added.
        split_compile: How many threads may optimise; 0 means one for each processor.
        fdevice_syntax_only: Check the source, and make no usable code.
        minimal: Compile sooner by leaving out textures, surfaces and the device runtime.
        no_cache: Bypass the compiler's own cache. It has no bearing on `Program.compile(cache=)`.
        fdevice_time_trace: A JSON file for a timeline of the compilation.
        device_float128: Allow __float128, on architectures that have it.
        frandom_seed: The seed of the names that the compiler makes up, for output that repeats.
        ofast_compile: How much of the code's speed to give up for a quicker compilation: "0", "min", "mid" or "max".
        pch: Make and use precompiled headers automatically. This and the next six need NVRTC 12.8.
        create_pch: The file to write a precompiled header to.
        use_pch: The precompiled header to start from.
        pch_dir: The folder of precompiled headers.
        pch_verbose: Log why a precompiled header could not be used.
        pch_messages: Log when one is made or used.
        instantiate_templates_in_pch: Instantiate templates before one is written.
        extra_sources: For NVVM, more modules as (name, source) pairs. A source is IR as text, or bitcode.
        use_libdevice: For NVVM, link the mathematical functions of libdevice.
        numba_debug: Lay out debug information as Numba needs it. Older compilers refuse it.
        extra_flags: One or more flags that NVRTC or NVVM gets as they are, after all others. Only purecuda has it.
    """

    __module__ = "purecuda.core"  # The name that pickles use.

    name: str | None = _DEFAULT_NAME
    arch: str | None = None
    relocatable_device_code: bool | None = None
    extensible_whole_program: bool | None = None
    debug: bool | None = None
    lineinfo: bool | None = None
    device_code_optimize: bool | None = None
    ptxas_options: str | Sequence[str] | None = None
    max_register_count: int | None = None
    ftz: bool | None = None
    prec_sqrt: bool | None = None
    prec_div: bool | None = None
    fma: bool | None = None
    use_fast_math: bool | None = None
    extra_device_vectorization: bool | None = None
    link_time_optimization: bool | None = None
    gen_opt_lto: bool | None = None
    define_macro: _Macro | Sequence[_Macro] | Mapping[str, str | float | None] | None = None
    undefine_macro: str | Sequence[str] | None = None
    include_path: _Path | Sequence[_Path] | None = None
    use_bundled_headers: bool | None = None
    pre_include: _Path | Sequence[_Path] | None = None
    no_source_include: bool | None = None
    std: str | None = None
    builtin_move_forward: bool | None = None
    builtin_initializer_list: bool | None = None
    disable_warnings: bool | None = None
    restrict: bool | None = None
    device_as_default_execution_space: bool | None = None
    device_int128: bool | None = None
    optimization_info: str | None = None
    no_display_error_number: bool | None = None
    diag_error: int | Sequence[int] | None = None
    diag_suppress: int | Sequence[int] | None = None
    diag_warn: int | Sequence[int] | None = None
    brief_diagnostics: bool | None = None
    time: _Path | None = None
    split_compile: int | None = None
    fdevice_syntax_only: bool | None = None
    minimal: bool | None = None
    no_cache: bool | None = None
    fdevice_time_trace: _Path | None = None
    device_float128: bool | None = None
    frandom_seed: str | None = None
    ofast_compile: str | None = None
    pch: bool | None = None
    create_pch: _Path | None = None
    use_pch: _Path | None = None
    pch_dir: _Path | None = None
    pch_verbose: bool | None = None
    pch_messages: bool | None = None
    instantiate_templates_in_pch: bool | None = None
    extra_sources: Sequence[tuple[str, str | bytes | bytearray]] | None = None
    use_libdevice: bool | None = None
    numba_debug: bool | None = None
    extra_flags: str | Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.name is None:
            self.name = _DEFAULT_NAME
        if self.arch is None:
            self.arch = f"sm_{Device().arch}"
        if self.extra_sources is not None:
            _check_extra_sources(self.extra_sources)
        check(self, CHECKED)

    def as_bytes(
        self, backend: CompilerBackendType | str, target_type: ObjectCodeFormatType | str | None = None
    ) -> list[bytes]:
        """The flags for "nvrtc" or "nvvm". Only NVVM's depend on the target type."""
        compiler = str(backend).lower()
        if compiler == "nvrtc":
            return spell(self, NVRTC_FLAGS)
        if compiler != "nvvm":
            raise ValueError(f"backend must be 'nvrtc' or 'nvvm'; got {backend!r}")
        passed = {*_NVVM_FLAGS, "link_time_optimization"}  # The target type says that.
        if refused := [name for name, row in NVRTC_FLAGS.items() if name not in passed and spell(self, {name: row})]:
            raise CUDAError(f"these options are NVRTC's, and not supported by NVVM backend: {', '.join(refused)}")
        return spell(self, _NVVM_FLAGS) + [b"-gen-lto"] * (str(target_type).lower() == "ltoir")

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return f"ProgramOptions({', '.join(f'{name}={value!r}' for name, value in values if value is not None)})"


def _check_extra_sources(sources: object) -> None:
    if not isinstance(sources, Sequence):
        raise TypeError(f"extra_sources must be a sequence of (name, source) pairs; got {type(sources).__name__}")
    for index, pair in enumerate(sources):
        match pair:
            case (str(name), str() | bytes() | bytearray() as source):
                if not source:
                    raise ValueError(f"the source of {name!r}, at index {index} of extra_sources, cannot be empty")
            case _:
                raise TypeError(
                    f"extra_sources[{index}] must be a 2-tuple of a name, which is a str, and a source, which is a "
                    f"str, bytes or bytearray; got {pair!r:.80}"
                )


def _virtual_architecture(value: object, name: str) -> list[bytes]:
    return [tail.replace(b"=sm_", b"=compute_") for tail in single(value, name)]


_NVVM_FLAGS: Table = {
    "arch": (_virtual_architecture, "-arch"),
    "debug": (switch, "-g"),
    "numba_debug": (switch, "-numba-debug"),
    "device_code_optimize": (choice(b"=3", b"=0"), "-opt"),
    "ftz": (bit, "-ftz"),
    "prec_sqrt": (bit, "-prec-sqrt"),
    "prec_div": (bit, "-prec-div"),
    "fma": (bit, "-fma"),
    "extra_flags": (verbatim, ""),
}


resolve_type_hints(globals(), ProgramOptions)
