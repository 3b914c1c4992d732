"""One nvrtcProgram, and the calls on it."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from purecuda._ffi.scalars import word
from purecuda.bindings._check import nvrtc_error
from purecuda.bindings._libraries import NVRTC, libnvrtc
from purecuda.core._base.resource import Resource
from purecuda.core._base.text import log_text
from purecuda.core.typing import PCHStatusType

_PCH_OUTCOMES = {0: PCHStatusType.CREATED, 13: PCHStatusType.NOT_ATTEMPTED}  # By nvrtcResult.
_PCH_HEAP_EXHAUSTED = 14


def _call(name: str, *arguments: object) -> None:
    if status := getattr(libnvrtc, name)(*arguments):
        raise nvrtc_error(status, name)


class NvrtcProgram(Resource):
    __slots__ = ("address", "was_compiled")

    def __init__(self, source: bytes, name: bytes) -> None:
        program = ctypes.c_uint64()
        _call("nvrtcCreateProgram", ctypes.byref(program), source, name, 0, None, None)
        self._adopt(program)
        self.address = program.value
        self.was_compiled = False

    def compile(self, flags: Sequence[bytes], name_expressions: Sequence[bytes]) -> None:
        program = self._open_handle()
        self.was_compiled = True
        for expression in name_expressions:
            _call("nvrtcAddNameExpression", program, expression)
        if status := libnvrtc.nvrtcCompileProgram(program, len(flags), (ctypes.c_char_p * len(flags))(*flags)):
            log = self.log()
            if "\ufeff" in log:  # Invisible in the lines that the log quotes.
                log += "NVRTC rejects the byte-order mark that a file above starts with: save it as plain UTF-8."
            raise nvrtc_error(status, "nvrtcCompileProgram", log)

    def output(self, kind: str) -> bytes:
        """`kind` is PTX, CUBIN, LTOIR or ProgramLog."""
        size = ctypes.c_size_t()
        _call(f"nvrtcGet{kind}Size", self._handle, ctypes.byref(size))
        output = ctypes.create_string_buffer(size.value)
        if size.value:
            _call(f"nvrtcGet{kind}", self._handle, output)
        return output.raw

    def log(self) -> str:
        return log_text(self.output("ProgramLog").rstrip(b"\0"))

    def lowered_name(self, expression: bytes) -> bytes:
        name = ctypes.c_char_p()
        _call("nvrtcGetLoweredName", self._handle, expression, ctypes.byref(name))
        return name.value or b""

    def pch_status(self) -> PCHStatusType | None:
        if not NVRTC.has("nvrtcGetPCHCreateStatus"):
            return None
        return _PCH_OUTCOMES.get(libnvrtc.nvrtcGetPCHCreateStatus(self._handle), PCHStatusType.FAILED)

    def grow_pch_heap(self) -> bool:
        """If the precompiled header did not fit NVRTC's heap, enlarge that and return True."""
        if self.pch_status() is None or libnvrtc.nvrtcGetPCHCreateStatus(self._handle) != _PCH_HEAP_EXHAUSTED:
            return False
        size = ctypes.c_size_t()
        _call("nvrtcGetPCHHeapSizeRequired", self._handle, ctypes.byref(size))
        _call("nvrtcSetPCHHeapSize", word(size.value))
        return True

    def _release(self, handle: Any) -> None:
        _call("nvrtcDestroyProgram", ctypes.byref(handle))
