"""Compiles a source for jit, without its host code if it has any. Every compilation of jit's goes through here.

A source is first compiled as it is, unless that is sure to fail, so code that NVRTC accepts keeps its meaning. The
exceptions are a type that NVRTC would lay out unlike nvcc, a condition about a macro of the C library, and a link that
needs nvcc's int64_t.
"""

from __future__ import annotations

import os
from collections.abc import Sequence

from purecuda._jit.host_code.source_files import SourceFiles as SourceFiles
from purecuda.core._base.text import source_text
from purecuda.core._compile.backends import warn_if_driver_is_older
from purecuda.core._compile.backends.nvrtc import NvrtcBackend
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers import c_library
from purecuda.core._compile.headers.host import is_of_host
from purecuda.core._compile.headers.unconditional import absent_headers
from purecuda.core._compile.nvrtc_options import NvrtcOptions
from purecuda.core._compile.object_code import ObjectCode
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda._jit.host_code.preprocessor import Place


def compile_source(
    source: str,
    options: NvrtcOptions,
    name_expressions: Sequence[str] = (),
    suffix: str = "",
    answers: dict[Place, bool] | None = None,
    files: SourceFiles | None = None,
    target: str | None = None,
    int64: str | None = None,
) -> tuple[ObjectCode, str]:
    """The code and the log. `suffix` is text that jit appends to the source, and is never searched for host code.

    `answers` collects NVRTC's corrections of misjudged #if lines, so that the next compilation need not repeat them.
    `files` are the source's, if the caller has read them already. `int64` is the type that a link needs for int64_t.
    """
    target = target or ("ptx" if str(options.arch).startswith("compute_") else "cubin")

    def compile_text(text: str, options: NvrtcOptions, headers: dict[str, str]) -> tuple[ObjectCode, str]:
        backend = NvrtcBackend(source_text(text + suffix), options)
        backend.own_headers = headers
        result = backend.build(target, name_expressions)
        if target == "ptx":
            warn_if_driver_is_older()
        return result

    refusal = None
    if int64 != "long" and not _is_sure_to_fail(source, options):
        try:
            if not (files or _files_of(source, options)).may_differ_from_nvcc():
                return compile_text(source, options, {})
            from purecuda._jit.host_code.retrying import compile_with_layouts_of_nvcc

            if result := compile_with_layouts_of_nvcc(source, options, compile_text):
                return result
        except NVRTCError as error:
            refusal = error
    from purecuda._jit.host_code.retrying import compile_device_code

    return compile_device_code(
        source, options, name_expressions, suffix, compile_text, refusal, {} if answers is None else answers, int64
    )


def _files_of(source: str, options: NvrtcOptions) -> SourceFiles:
    name = os.fsdecode(options.name or "")
    return SourceFiles(source.encode("utf-8", "surrogateescape"), name, options.flags, (), {})


def _is_sure_to_fail(source: str, options: NvrtcOptions) -> bool:
    """Whether it includes, outside any #if, a host header that NVRTC will not find, or CuTe, which needs an option."""
    if "include" not in source:
        return False
    name, folders = os.fsdecode(options.name or ""), values_of(options.flags, "folders")
    may_need_the_option = "cute/" in source and not options.device_as_default_execution_space
    if may_need_the_option and "cute/tensor.hpp" in absent_headers(source, name, []):
        return True
    return any(
        header not in c_library.headers() and (is_of_host(header, with_libraries=False) or header.startswith("torch/"))
        for header in absent_headers(source, name, folders)
    )
