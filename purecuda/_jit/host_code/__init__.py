"""Compiles a source for jit. Every compilation that jit makes goes through compile_source()."""

from __future__ import annotations

import io
from collections.abc import Sequence

from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._compile.program import Program
from purecuda.core._compile.program_options import ProgramOptions


def compile_source(
    source: str,
    options: ProgramOptions,
    name_expressions: Sequence[str] = (),
    suffix: str = "",
    target: str | None = None,
) -> tuple[ObjectCode, str]:
    """The code and the log. `suffix` is jit's own text, which follows the source and is compiled as it is."""
    log = io.StringIO()
    target = target or ("ptx" if str(options.arch).startswith("compute_") else "cubin")
    with Program(source + suffix, "c++", options) as program:
        code = program.compile(target, name_expressions, log)
    return code, log.getvalue()
