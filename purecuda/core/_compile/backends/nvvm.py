"""libNVVM, which compiles NVVM IR."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from purecuda._ffi.library import pathfinder
from purecuda.bindings import nvvm
from purecuda.bindings._libraries import NVVM
from purecuda.core._base.text import c_text, source_text
from purecuda.core._compile.backends import Backend, OwnedByLibrary, add_to_message
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core.typing import CompilerBackendType

if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._compile.program_options import ProgramOptions


class NvvmBackend(Backend):
    kind = CompilerBackendType.NVVM
    targets = ("ptx", "ltoir")

    def __init__(self, source: bytes, options: ProgramOptions) -> None:
        super().__init__(os.fsdecode(c_text(options.name or "", "ProgramOptions.name")))
        self._options = options
        self._lacks_libdevice = bool(options.use_libdevice)
        self._native = OwnedByLibrary(nvvm.create_program(), nvvm.destroy_program, what="Program")
        for name, code in [(self.name, source), *(options.extra_sources or ())]:
            module = source_text(code) if isinstance(code, str) else bytes(code)
            nvvm.add_module_to_program(self.address, module, len(module), name)

    def _build(self, target: str, name_expressions: Sequence[str | bytes]) -> ObjectCode:
        flags = [os.fsdecode(flag) for flag in self._options.as_bytes("nvvm", target)]
        try:
            nvvm.verify_program(self.address, len(flags), flags)
            if self._lacks_libdevice:
                libdevice = _libdevice().read_bytes()
                nvvm.lazy_add_module_to_program(self.address, libdevice, len(libdevice), "libdevice")
                self._lacks_libdevice = False
            nvvm.compile_program(self.address, len(flags), flags)
        except nvvm.nvvmError as error:
            add_to_message(error, self._log())
            raise
        self.logs.info = self._log()
        code = self._read(nvvm.get_compiled_result_size, nvvm.get_compiled_result)
        return ObjectCode._init(code, target, name=self.name)

    def _log(self) -> str:
        return self._read_log(nvvm.get_program_log_size, nvvm.get_program_log)


def _libdevice() -> Path:
    """The one that came with this libNVVM, if there is one."""
    for folder in list(Path(NVVM.path).resolve().parents)[1:3]:
        for place in "libdevice", "nvvm/libdevice":
            if (path := folder / place / "libdevice.10.bc").is_file():
                return path
    if find := getattr(pathfinder(), "find_bitcode_lib", None):
        return Path(find("device"))
    raise RuntimeError(f"use_libdevice needs libdevice.10.bc, which is not beside {NVVM.path}. {NVVM.advice}.")
