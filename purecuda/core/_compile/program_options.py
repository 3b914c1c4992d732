"""ProgramOptions, and the NVRTC flags that each of its fields stands for."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from purecuda.core._base.text import c_text
from purecuda.core._device import Device
from purecuda.core.typing import CompilerBackendType, ObjectCodeFormatType

_Path: TypeAlias = str | os.PathLike[str]
_Macro: TypeAlias = str | tuple[str, str]

_DEFAULT_NAME = "default_program"


@dataclass(repr=False)
class ProgramOptions:
    """How a Program is compiled. A field left at None adds no flag, so NVRTC's own default applies.

    `arch` is "sm_90" for machine code or "compute_90" for PTX, and defaults to the current device's.
    The flags are described at https://docs.nvidia.com/cuda/nvrtc/#supported-compile-options.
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
    define_macro: _Macro | Sequence[_Macro] | None = None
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

    def __post_init__(self) -> None:
        if self.name is None:
            self.name = _DEFAULT_NAME
        if self.arch is None:
            self.arch = f"sm_{Device().arch}"

    def as_bytes(
        self, backend: CompilerBackendType | str, target_type: ObjectCodeFormatType | str | None = None
    ) -> list[bytes]:
        """The flags to give nvrtcCompileProgram. They are the same for every target type."""
        if str(backend).lower() != "nvrtc":
            raise ValueError(f"backend must be 'nvrtc', the only compiler that purecuda drives; got {backend!r}")
        flags = []
        for field, (spell, flag) in _FLAGS.items():
            value = getattr(self, field)
            if value is not None:
                flags += [flag.encode() + tail for tail in spell(value, f"ProgramOptions.{field}")]
        return flags

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return f"ProgramOptions({', '.join(f'{name}={value!r}' for name, value in values if value is not None)})"


# Each function below gives what follows the flag, once for every time that the flag is passed.


def _truth(value: object, name: str) -> bool:
    if isinstance(value, (str, bytes)):  # "false" would count as true.
        raise TypeError(f"{name} must be True, False or None; got {value!r}")
    return bool(value)


def _switch(value: object, name: str) -> list[bytes]:
    return [b""] if _truth(value, name) else []


def _boolean(value: object, name: str) -> list[bytes]:
    return [b"=true" if _truth(value, name) else b"=false"]


def _single(value: Any, name: str) -> list[bytes]:
    if hasattr(value, "__index__"):
        value = str(operator.index(value))
    return [b"=" + c_text(value, name)]


def _repeated(value: object, name: str) -> list[bytes]:
    several = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    return [tail for item in (value if several else [value]) for tail in _single(item, name)]  # type: ignore[attr-defined]


def _is_definition(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(isinstance(part, str) for part in value)


def _macros(value: Any, name: str) -> list[bytes]:
    # A tuple of plain strings is one (name, value) pair; read as a list, a slip in it would go unnoticed.
    several = isinstance(value, list) or (isinstance(value, tuple) and any(isinstance(item, tuple) for item in value))
    tails = []
    for macro in value if several else [value]:
        if not isinstance(macro, str) and not _is_definition(macro):
            raise RuntimeError(
                f"{name} takes 'NAME', 'NAME=value', a pair of strings such as ('N', '4'), or a list of these; "
                f"got {macro!r}"
            )
        tails += _single(macro if isinstance(macro, str) else "=".join(macro), name)
    return tails


def _header_cache(value: object, name: str) -> list[bytes]:
    if not _truth(value, name):
        return []
    cache = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return _single(os.path.join(cache, "purecuda", "nvrtc-headers"), name)


# extra_sources and use_libdevice belong to NVVM, so they have no flag.
_FLAGS: dict[str, tuple[Callable[[Any, str], list[bytes]], str]] = {
    "arch": (_single, "-arch"),
    "relocatable_device_code": (_boolean, "--relocatable-device-code"),
    "extensible_whole_program": (_switch, "--extensible-whole-program"),
    "debug": (_switch, "--device-debug"),
    "lineinfo": (_switch, "--generate-line-info"),
    "device_code_optimize": (_switch, "--dopt=on"),
    "ptxas_options": (_repeated, "--ptxas-options"),
    "max_register_count": (_single, "--maxrregcount"),
    "ftz": (_boolean, "--ftz"),
    "prec_sqrt": (_boolean, "--prec-sqrt"),
    "prec_div": (_boolean, "--prec-div"),
    "fma": (_boolean, "--fmad"),
    "use_fast_math": (_switch, "--use_fast_math"),
    "extra_device_vectorization": (_switch, "--extra-device-vectorization"),
    "link_time_optimization": (_switch, "--dlink-time-opt"),
    "gen_opt_lto": (_switch, "--gen-opt-lto"),
    "define_macro": (_macros, "--define-macro"),
    "undefine_macro": (_repeated, "--undefine-macro"),
    "include_path": (_repeated, "--include-path"),
    "use_bundled_headers": (_header_cache, "--use-bundled-headers"),
    "pre_include": (_repeated, "--pre-include"),
    "no_source_include": (_switch, "--no-source-include"),
    "std": (_single, "--std"),
    "builtin_move_forward": (_boolean, "--builtin-move-forward"),
    "builtin_initializer_list": (_boolean, "--builtin-initializer-list"),
    "disable_warnings": (_switch, "--disable-warnings"),
    "restrict": (_switch, "--restrict"),
    "device_as_default_execution_space": (_switch, "--device-as-default-execution-space"),
    "device_int128": (_switch, "--device-int128"),
    "device_float128": (_switch, "--device-float128"),
    "optimization_info": (_single, "--optimization-info"),
    "no_display_error_number": (_switch, "--no-display-error-number"),
    "diag_error": (_repeated, "--diag-error"),
    "diag_suppress": (_repeated, "--diag-suppress"),
    "diag_warn": (_repeated, "--diag-warn"),
    "brief_diagnostics": (_boolean, "--brief-diagnostics"),
    "time": (_single, "--time"),
    "split_compile": (_single, "--split-compile"),
    "fdevice_syntax_only": (_switch, "--fdevice-syntax-only"),
    "minimal": (_switch, "--minimal"),
    "no_cache": (_switch, "--no-cache"),
    "fdevice_time_trace": (_single, "--fdevice-time-trace"),
    "frandom_seed": (_single, "--frandom-seed"),
    "ofast_compile": (_single, "--Ofast-compile"),
    "pch": (_switch, "--pch"),
    "create_pch": (_single, "--create-pch"),
    "use_pch": (_single, "--use-pch"),
    "pch_dir": (_single, "--pch-dir"),
    "pch_verbose": (_boolean, "--pch-verbose"),
    "pch_messages": (_boolean, "--pch-messages"),
    "instantiate_templates_in_pch": (_boolean, "--instantiate-templates-in-pch"),
    "numba_debug": (_switch, "--numba-debug"),
}
