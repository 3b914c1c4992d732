"""Links a source's code with what the user names, and with the device runtime."""

from __future__ import annotations

import os
import re
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any

from purecuda._jit.duplicates import refuse_conflicts, refuse_printed_conflicts
from purecuda._jit.host_code import compile_source
from purecuda._jit.kernel_names import of_symbol
from purecuda._jit.placement import context_on
from purecuda._jit.request import read_source
from purecuda.bindings._libraries import NVJITLINK, NVRTC
from purecuda.bindings._libraries.versions import install_command
from purecuda.core._compile.backends import add_to_message
from purecuda.core._compile.headers import toolkit
from purecuda.core._compile.linker import Linker, nvjitlink_version
from purecuda.core._compile.linker_options import LinkerOptions
from purecuda.core._compile.nvrtc_options import NvrtcOptions
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._device import Device
from purecuda.core._kernel.signatures.mangling import demangle
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from purecuda._jit.request import Request
    from purecuda.core._compile.watched import WatchedFiles

_SHARED_OPTIONS = ("arch", "debug", "lineinfo", "max_register_count")
_OPTIONS_OF_LTO = ("ftz", "prec_div", "prec_sqrt", "fma")
_UNDEFINED = re.compile(r"Undefined reference to '(\w+)'")
_RUNTIME_FILES = ("lib/libcudadevrt.a", "lib64/libcudadevrt.a", "lib/x64/cudadevrt.lib", "lib/cudadevrt.lib")


def link(
    code: ObjectCode,
    request: Request,
    fields: dict[str, Any],
    optimized: list[str] | None,
    files: WatchedFiles | None,
    int64: str | None,
) -> tuple[ObjectCode, str]:
    """The linked cubin, and the linker's report.

    `fields` are those of ProgramOptions. With link-time optimisation the source is compiled again to LTO IR, and
    `optimized` has the names of its kernels; otherwise it is None. The installed files that are used go into `files`.
    `int64` is the type of int64_t in all the sources, or None to leave each its own.
    """
    if fields["arch"].startswith("compute_"):
        raise ValueError(f"this source must be linked, which gives machine code: choose an arch, not {fields['arch']}")
    codes, calls_runtime = [code], b"cudaCDP" in code._ptx or b") cuda" in code._ptx
    listed = [code]  # The inputs in the forms whose symbols are easiest to read.
    is_mixed = optimized is not None and any(kind != "c++" for kind, _ in request.inputs)
    if optimized is not None:
        codes = [_compile(request.text, request.file_name, fields, optimized, int64)]
    for kind, given in dict.fromkeys(request.inputs):
        if isinstance(given, str):
            os.stat(given)  # This raises an error that names a missing file. The linker's own error may not.
        if isinstance(given, str) and kind == "c++":
            text = read_source(given).decode("utf-8", "surrogateescape")
            codes.append(_compile(text, given, fields, None if optimized is None else [], int64))
            listed.append(_compile(text, given, fields, None, int64) if is_mixed else codes[-1])
        else:
            codes.append(ObjectCode._init(given, kind, name=os.path.basename(given) if isinstance(given, str) else ""))
            listed.append(codes[-1])
    # If all inputs are sources that are optimised together, the linker itself refuses a second definition.
    is_checked = (optimized is not None and not is_mixed) or refuse_conflicts(listed, fields["arch"])
    is_named = any("cudadevrt" in os.path.basename(path) for path in request.input_paths)
    runtime = None if is_named else _device_runtime()
    if runtime:  # The linker takes from it only what is called.
        codes.append(ObjectCode.from_library(runtime))
    elif calls_runtime and not is_named:
        command = install_command(NVRTC, NVRTC.version() // 1000)
        raise FileNotFoundError(f"the source calls the device runtime, libcudadevrt.a: install it with `{command}`")
    options = {name: fields.get(name) for name in _SHARED_OPTIONS}
    if any(each.code_type == "ltoir" for each in codes):
        options |= {"link_time_optimization": True, **{name: fields.get(name) for name in _OPTIONS_OF_LTO}}
    if not is_checked:
        refuse_printed_conflicts(codes, LinkerOptions(**options))
    try:
        with _context_for_the_driver(), Linker(*codes, options=LinkerOptions(verbose=True, **options)) as linker:
            linked = linker.link("cubin")
    except CUDAError as error:
        add_to_message(error, _advice(error, has_compiled_input=any(kind != "c++" for kind, _ in request.inputs)))
        raise
    if files is not None:
        for path in filter(None, [runtime, os.path.realpath(NVJITLINK.path) if NVJITLINK.loaded else None]):
            files.watch_installed(path)
    return linked, linker.get_info_log()


def may_be_about_int64(error: CUDAError) -> bool:
    """Whether the link lacks a function whose parameters have a long or long long, or cannot be read."""
    lists = [demangle(each.encode())[1] for each in _UNDEFINED.findall(str(error)) if each.startswith("_Z")]
    return os.name != "nt" and any(types is None or "long" in "".join(types) for types in lists)


def _advice(error: CUDAError, has_compiled_input: bool) -> str:
    if "LTO_NOT_ENABLED" in str(error) or "nvvm input without LTO" in str(error):  # The second is nvJitLink 12's.
        return "That file holds LTO IR: pass link_time_optimization=True."
    missing = dict.fromkeys(of_symbol(each.encode()) for each in _UNDEFINED.findall(str(error)))
    if not missing:
        return ""
    advice = f"Define {', '.join(missing)}, or give the file that does to link=."
    if has_compiled_input:
        advice += " A compiled file offers its definitions only if it was built with nvcc's -rdc=true."
    if may_be_about_int64(error):
        advice += (
            " If the prototype has int64_t or its like, that may be long in one file and long long in another: write "
            "long long in both."
        )
    return advice


def _compile(
    source: str, name: str, fields: dict[str, Any], optimized: list[str] | None, int64: str | None
) -> ObjectCode:
    options = NvrtcOptions(**{**fields, "name": name, "link_time_optimization": optimized is not None or None})
    target = None if optimized is None else "ltoir"
    return compile_source(source, options, optimized or (), target=target, int64=int64)[0]


def _device_runtime() -> str | None:
    """The path of libcudadevrt.a. It is sought beside CUDA's headers, which are of NVRTC's major version."""
    paths = (os.path.join(os.path.dirname(folder), file) for folder in toolkit.folders() for file in _RUNTIME_FILES)
    return next(filter(os.path.isfile, paths), None)


def _context_for_the_driver() -> AbstractContextManager[object]:
    """The driver links where nvJitLink is missing or older than NVRTC, and needs a context for that."""
    if nvjitlink_version() >= NVRTC.version():
        return nullcontext()
    try:
        return context_on(Device().device_id)._current()
    except RuntimeError as error:
        if nvjitlink_version():
            return nullcontext()
        raise RuntimeError(
            f"this source must be linked, which needs a GPU or nvJitLink. {NVJITLINK.advice}."
        ) from error
