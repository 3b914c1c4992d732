"""NVRTC, which compiles CUDA C++."""

from __future__ import annotations

import os

from purecuda.bindings import nvrtc
from purecuda.bindings._check import nvrtc_error
from purecuda.bindings._libraries import NVRTC, dotted
from purecuda.core._base.call import call
from purecuda.core._base.code_enums import CompilerBackendType, PCHStatusType
from purecuda.core._base.ownership import Owned
from purecuda.core._base.text import c_text, log_text
from purecuda.core._compile.backends import Backend, code_page
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._kernel.signatures.declarations import declared_kernels
from purecuda.core._kernel.signatures.ptx import parameter_kinds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._compile.nvrtc_options import NvrtcOptions
    from purecuda.core._compile.program_options import ProgramOptions

_BUNDLED_HEADERS_SINCE = 13030


class NvrtcBackend(Backend):
    kind = CompilerBackendType.NVRTC
    targets = ("cubin", "ptx", "ltoir")

    def __init__(self, source: bytes, options: ProgramOptions | NvrtcOptions) -> None:
        super().__init__(os.fsdecode(c_text(options.name or "", "ProgramOptions.name")))
        options.as_bytes("nvrtc")  # This refuses bad options early. Each compilation reads them again.
        self._source, self._options = source, options
        self.own_headers: dict[str, str] = {}  # From jit: headers that exist only in memory.
        self._start({})

    @staticmethod
    def as_handle(address: int) -> nvrtc.nvrtcProgram:
        return nvrtc.nvrtcProgram(address)

    def _start(self, headers: dict[str, str]) -> None:
        """NVRTC takes headers only for a new program, and name expressions only before its first compilation."""
        name = code_page.program_name(self.name)
        texts = [text.encode("utf-8", "surrogateescape") for text in headers.values()]
        self._program = call(nvrtc.nvrtcCreateProgram, self._source, name, len(texts), texts, list(headers))
        self._native = Owned(self._program, nvrtc.nvrtcDestroyProgram, what="Program")
        self._headers, self._was_compiled = headers, False

    def _build(self, target: str, name_expressions: Sequence[str | bytes]) -> ObjectCode:
        options, flags = self._options, self._options.as_bytes("nvrtc")
        expressions = [c_text(name, "each of name_expressions") for name in name_expressions]
        if options.use_bundled_headers and NVRTC.version() < _BUNDLED_HEADERS_SINCE:
            raise _no_bundled_headers()
        flags = self._compile_finding_headers(flags, expressions)
        if (options.pch or options.create_pch) and NVRTC.has("nvrtcGetPCHCreateStatus"):
            self._finish_precompiled_header(flags, expressions)
        symbols = {
            name: call(nvrtc.nvrtcGetLoweredName, self._program, expression)
            for name, expression in zip(name_expressions, expressions, strict=True)
        }
        code = ObjectCode._init(self._output(target.upper()), target, name=self.name, symbol_mapping=symbols)
        text = "\n".join([*self.own_headers.values(), log_text(self._source)])
        declared = declared_kernels(text, values_of(flags, "macros"))
        code._ptx = self._output("PTX")
        code._hints = parameter_kinds(code._ptx), declared
        return code

    def _compile_finding_headers(self, flags: list[bytes], expressions: list[bytes]) -> list[bytes]:
        """Our headers are offered only once one is missing, so they cannot change a source that needs none of them."""
        needs_headers = bool(self.own_headers) or self._is_sure_to_miss_one(flags)
        if not needs_headers and not (status := self._compile(flags, expressions, {})):
            return flags
        if needs_headers or "not open source file" in self.logs.info:
            from purecuda.core._compile.headers import c_library, dependencies, toolkit

            own = dependencies.OwnHeaders(self._source, self.name, flags)
            headers = c_library.headers_for(values_of(flags, "folders"), own.beside_their_includers)
            headers |= self.own_headers
            flags = flags + [b"--include-path=" + os.fsencode(folder) for folder in toolkit.folders()]
            status = self._compile(flags, expressions, headers)
        if status:
            from purecuda.core._compile.headers import advice

            raise nvrtc_error(status, "nvrtcCompileProgram", self.logs.info + advice.for_log(self.logs.info))
        return flags

    def _is_sure_to_miss_one(self, flags: list[bytes]) -> bool:
        if b"include" not in self._source or any(flag.startswith(b"--use-bundled-headers") for flag in flags):
            return False
        from purecuda.core._compile.headers.unconditional import absent_headers

        return any(absent_headers(log_text(self._source), self.name, values_of(flags, "folders")))

    def _compile(
        self, flags: list[bytes], expressions: list[bytes], headers: dict[str, str], afresh: bool = False
    ) -> nvrtc.nvrtcResult:
        if afresh or headers != self._headers or (self._was_compiled and expressions):
            self._start(headers)
        self._was_compiled = True
        for expression in expressions:
            call(nvrtc.nvrtcAddNameExpression, self._program, expression)
        spelled = code_page.flags(flags, self.name)
        (status,) = nvrtc.nvrtcCompileProgram(self._program, len(spelled), spelled)
        self.logs.info = log_text(code_page.log(self._output("ProgramLog").rstrip(b"\0"), flags, self.name))
        return status

    def _finish_precompiled_header(self, flags: list[bytes], expressions: list[bytes]) -> None:
        """If it did not fit NVRTC's heap, enlarge that and compile again."""
        results = nvrtc.nvrtcResult
        (outcome,) = nvrtc.nvrtcGetPCHCreateStatus(self._program)
        if outcome == results.NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED:
            call(nvrtc.nvrtcSetPCHHeapSize, call(nvrtc.nvrtcGetPCHHeapSizeRequired, self._program))
            if status := self._compile(flags, expressions, self._headers, afresh=True):
                raise nvrtc_error(status, "nvrtcCompileProgram", self.logs.info)
            (outcome,) = nvrtc.nvrtcGetPCHCreateStatus(self._program)
        self.pch_status = {
            results.NVRTC_SUCCESS: PCHStatusType.CREATED,
            results.NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: PCHStatusType.NOT_ATTEMPTED,
        }.get(outcome, PCHStatusType.FAILED)

    def _output(self, kind: str) -> bytes:
        """`kind` is PTX, CUBIN, LTOIR or ProgramLog."""
        get_size, get = getattr(nvrtc, f"nvrtcGet{kind}Size"), getattr(nvrtc, f"nvrtcGet{kind}")
        return self._read(lambda program: call(get_size, program), lambda program, out: call(get, program, out))


def _no_bundled_headers() -> Exception:
    from purecuda.errors import NVRTCError

    return NVRTCError(
        f"use_bundled_headers needs NVRTC {dotted(_BUNDLED_HEADERS_SINCE)} or later, and this one is "
        f"{dotted(NVRTC.version())}. Leave it out: the headers that are installed are found without it.",
        status=nvrtc.nvrtcResult.NVRTC_ERROR_INVALID_OPTION,
    )
