"""The flags of NVRTC that the fields of ProgramOptions stand for."""

from __future__ import annotations

from purecuda.core._compile.flags import boolean, check, macros, repeated, single, spell, switch, truth, verbatim
from purecuda.core._compile.user_folder import user_cache_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._compile.flags import Table


def _header_cache(value: object, name: str) -> list[bytes]:
    return single(user_cache_folder("nvrtc-headers"), name) if truth(value, name) else []


def _level(value: object, name: str) -> list[bytes]:
    return [tail for tail in single(value, name) if tail != b"="]  # NVRTC aborts the process if the level is empty.


# extra_sources and use_libdevice are no flags.
NVRTC_FLAGS: Table = {
    "arch": (single, "-arch"),
    "relocatable_device_code": (boolean, "--relocatable-device-code"),
    "extensible_whole_program": (switch, "--extensible-whole-program"),
    "debug": (switch, "--device-debug"),
    "lineinfo": (switch, "--generate-line-info"),
    "device_code_optimize": (switch, "--dopt=on"),
    "ptxas_options": (repeated, "--ptxas-options"),
    "max_register_count": (single, "--maxrregcount"),
    "ftz": (boolean, "--ftz"),
    "prec_sqrt": (boolean, "--prec-sqrt"),
    "prec_div": (boolean, "--prec-div"),
    "fma": (boolean, "--fmad"),
    "use_fast_math": (switch, "--use_fast_math"),
    "extra_device_vectorization": (switch, "--extra-device-vectorization"),
    "link_time_optimization": (switch, "--dlink-time-opt"),
    "gen_opt_lto": (switch, "--gen-opt-lto"),
    "define_macro": (macros, "--define-macro"),
    "undefine_macro": (repeated, "--undefine-macro"),
    "include_path": (repeated, "--include-path"),
    "use_bundled_headers": (_header_cache, "--use-bundled-headers"),
    "pre_include": (repeated, "--pre-include"),
    "no_source_include": (switch, "--no-source-include"),
    "std": (single, "--std"),
    "builtin_move_forward": (boolean, "--builtin-move-forward"),
    "builtin_initializer_list": (boolean, "--builtin-initializer-list"),
    "disable_warnings": (switch, "--disable-warnings"),
    "restrict": (switch, "--restrict"),
    "device_as_default_execution_space": (switch, "--device-as-default-execution-space"),
    "device_int128": (switch, "--device-int128"),
    "device_float128": (switch, "--device-float128"),
    "optimization_info": (single, "--optimization-info"),
    "no_display_error_number": (switch, "--no-display-error-number"),
    "diag_error": (repeated, "--diag-error"),
    "diag_suppress": (repeated, "--diag-suppress"),
    "diag_warn": (repeated, "--diag-warn"),
    "brief_diagnostics": (boolean, "--brief-diagnostics"),
    "time": (single, "--time"),
    "split_compile": (single, "--split-compile"),
    "fdevice_syntax_only": (switch, "--fdevice-syntax-only"),
    "minimal": (switch, "--minimal"),
    "no_cache": (switch, "--no-cache"),
    "fdevice_time_trace": (single, "--fdevice-time-trace"),
    "frandom_seed": (single, "--frandom-seed"),
    "ofast_compile": (_level, "--Ofast-compile"),
    "pch": (switch, "--pch"),
    "create_pch": (single, "--create-pch"),
    "use_pch": (single, "--use-pch"),
    "pch_dir": (single, "--pch-dir"),
    "pch_verbose": (boolean, "--pch-verbose"),
    "pch_messages": (boolean, "--pch-messages"),
    "instantiate_templates_in_pch": (boolean, "--instantiate-templates-in-pch"),
    "numba_debug": (switch, "--numba-debug"),
    "extra_flags": (verbatim, ""),
}
CHECKED: Table = {**NVRTC_FLAGS, "name": (single, ""), "use_bundled_headers": (switch, "")}  # This makes no folder.


class NvrtcOptions:
    """Fields of ProgramOptions, and their `flags`. They never change once they are made.

    jit uses these, since importing dataclasses for a ProgramOptions would add 8% to a first compilation.
    """

    def __init__(self, **fields: Any) -> None:
        self._fields = fields
        vars(self).update(dict.fromkeys(CHECKED), **fields)
        check(self, CHECKED, "ProgramOptions")
        self.flags = spell(self, NVRTC_FLAGS)

    def replace(self, **fields: Any) -> NvrtcOptions:
        return NvrtcOptions(**self._fields | fields)

    def as_bytes(self, backend: str) -> list[bytes]:
        return self.flags

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Any: ...
