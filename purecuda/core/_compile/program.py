"""Program: source code, compiled by NVRTC or, if it is PTX, by the driver."""

from __future__ import annotations

import dataclasses
import os
import threading
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from purecuda.bindings._libraries import DRIVER, NVRTC, dotted
from purecuda.core._base.arguments import as_options
from purecuda.core._base.resource import Resource
from purecuda.core._base.text import c_text, source_text
from purecuda.core._compile.linker import Linker
from purecuda.core._compile.linker_options import LinkerOptions
from purecuda.core._compile.nvrtc import NvrtcProgram
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._compile.program_options import ProgramOptions
from purecuda.core.typing import CompilerBackendType, ObjectCodeFormatType, PCHStatusType, SourceCodeType

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

    from purecuda.bindings.driver import CUlinkState
    from purecuda.bindings.nvrtc import nvrtcProgram


class Program(Resource):
    """Source code to compile: `code_type` is "c++" or "ptx".

    C++ needs NVRTC, but no GPU if the options name an `arch`. PTX needs a current context.
    """

    __slots__ = ("_compiler", "_lock", "_name", "_options", "_pch_status", "_source")

    def __init__(self, code: str, code_type: SourceCodeType | str, options: ProgramOptions | None = None) -> None:
        language = str(code_type).lower()
        if language not in ("c++", "ptx"):
            raise RuntimeError(f"Unsupported code_type={code_type!r}: purecuda compiles 'c++' and 'ptx'")
        self._source = source_text(code)
        self._options = options = as_options(ProgramOptions, options)
        if options.extra_sources is not None:
            raise ValueError(f"extra_sources is for NVVM IR, and not supported with {language!r}: link with a Linker")
        self._name = c_text(options.name or "", "ProgramOptions.name")
        self._pch_status: PCHStatusType | None = None
        self._lock = threading.RLock()
        self._compiler: NvrtcProgram | Linker
        if language == "c++":
            options.as_bytes("nvrtc")  # To refuse bad ones early. They are read again by each compilation.
            self._compiler = NvrtcProgram(self._source, self._name)
        else:
            ptx = ObjectCode.from_ptx(self._source, name=options.name or "")
            self._compiler = Linker(ptx, options=_linker_options(options))
        self._adopt(True)

    def compile(
        self,
        target_type: ObjectCodeFormatType | str,
        name_expressions: Iterable[str | bytes] = (),
        logs: SupportsWrite[str] | None = None,
    ) -> ObjectCode:
        """Compile to "cubin" or, from C++, to "ptx" or "ltoir".

        `name_expressions` are C++ names, such as "scale<float>", to instantiate and to offer through get_kernel().
        The compiler's warnings are written to `logs`. An error raises NVRTCError with the whole log.
        """
        target = str(target_type).lower()
        if logs is not None and not hasattr(logs, "write"):
            raise TypeError(f"logs must have a write method, as sys.stderr does; got {type(logs).__name__}")
        with self._lock:
            self._open_handle()
            if isinstance(self._compiler, Linker):
                code, log = self._compiler.link(target), self._compiler.get_info_log()
            elif target in ("cubin", "ptx", "ltoir"):
                code, log = self._compile_cxx(self._compiler, target, _listed(name_expressions))
            else:
                raise ValueError(f"Unsupported target_type={target_type!r}: NVRTC makes 'cubin', 'ptx' and 'ltoir'")
        if logs is not None and log:
            logs.write(log)
        if target == "ptx":
            _warn_if_driver_is_older()
        return code

    def _compile_cxx(self, program: NvrtcProgram, target: str, names: list[Any]) -> tuple[ObjectCode, str]:
        expressions = [c_text(name, "each of name_expressions") for name in names]
        flags = self._options.as_bytes("nvrtc")
        if program.was_compiled and expressions:  # NVRTC takes them only before the first compilation.
            program = self._start_again()
        program.compile(flags, expressions)
        if self._options.pch or self._options.create_pch:
            if program.grow_pch_heap():
                program = self._start_again()
                program.compile(flags, expressions)
            self._pch_status = program.pch_status()
        symbols = {name: program.lowered_name(text) for name, text in zip(names, expressions, strict=True)}
        return ObjectCode._wrap(program.output(target.upper()), target, os.fsdecode(self._name), symbols), program.log()

    def _start_again(self) -> NvrtcProgram:
        self._compiler = program = NvrtcProgram(self._source, self._name)
        return program

    @property
    def backend(self) -> CompilerBackendType:
        return CompilerBackendType.DRIVER if isinstance(self._compiler, Linker) else CompilerBackendType.NVRTC

    @property
    def pch_status(self) -> PCHStatusType | None:
        """Whether the latest compilation wrote a precompiled header; None if the options ask for none."""
        return self._pch_status

    @property
    def handle(self) -> nvrtcProgram | CUlinkState:
        """The backend's handle, which is null once the program is closed."""
        if isinstance(self._compiler, Linker):
            return self._compiler.handle
        from purecuda.bindings.nvrtc import nvrtcProgram

        return nvrtcProgram(0 if self.is_closed else self._compiler.address)

    def _release(self, handle: object) -> None:
        with self._lock:  # Waits for a compilation in another thread.
            self._compiler.close()

    def __repr__(self) -> str:
        return f"<Program backend={self.backend.value!r}>"


def _listed(names: Iterable[str | bytes] | None) -> list[Any]:
    if isinstance(names, (str, bytes)):
        return [names]
    if names is not None and not isinstance(names, Iterable):
        raise TypeError(f"name_expressions must be a list of strings; got {type(names).__name__}")
    return list(names or ())


def _linker_options(options: ProgramOptions) -> LinkerOptions:
    shared = (field.name for field in dataclasses.fields(LinkerOptions) if hasattr(options, field.name))
    return LinkerOptions(**{name: getattr(options, name) for name in shared})


def _warn_if_driver_is_older() -> None:
    try:
        driver = DRIVER.version()
    except RuntimeError:  # With no driver here, the PTX is meant for another machine.
        return
    if 0 < driver < NVRTC.version():
        ours, theirs = dotted(NVRTC.version()), dotted(driver)
        message = f"a driver for CUDA {theirs} cannot load PTX from NVRTC {ours}: compile to 'cubin' to run it here"
        warnings.warn(message, RuntimeWarning, stacklevel=3)
