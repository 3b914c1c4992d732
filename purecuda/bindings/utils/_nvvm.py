"""Asks NVVM which options it knows."""

from __future__ import annotations

from purecuda.bindings import nvvm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_EMPTY_MODULE = """
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
!nvvmir.version = !{!0}
!0 = !{i32 %d, i32 %d, i32 %d, i32 %d}
"""


def check_nvvm_compiler_options(options: Sequence[str]) -> bool:
    """Whether the installed NVVM takes all of `options`, such as `["-arch=compute_90", "-g"]`, together."""
    module = (_EMPTY_MODULE % nvvm.ir_version()).encode()
    program = nvvm.create_program()
    try:
        nvvm.add_module_to_program(program, module, len(module), "empty.ll")
        nvvm.compile_program(program, len(options), options)
    except nvvm.nvvmError as error:
        if error.status != nvvm.Result.ERROR_INVALID_OPTION:
            raise
        return False
    finally:
        nvvm.destroy_program(program)
    return True
