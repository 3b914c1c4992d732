"""Linker, on the driver's cuLink functions."""

from __future__ import annotations

import ctypes
import threading
from typing import TYPE_CHECKING, Any

from purecuda._ffi.scalars import word
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda
from purecuda.core._base.arguments import as_options
from purecuda.core._base.resource import Resource
from purecuda.core._base.text import c_text, log_text
from purecuda.core._compile.image import ERROR_LOG, ERROR_LOG_SIZE
from purecuda.core._compile.linker_options import LinkerOptions, jit_options
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._context import context_error, initialize
from purecuda.core.typing import CompilerBackendType, ObjectCodeFormatType

if TYPE_CHECKING:
    from purecuda.bindings.driver import CUlinkState

_INPUT_TYPES = {"cubin": 0, "ptx": 1, "fatbin": 2, "object": 3, "library": 4}  # CUjitInputType
_INFO_LOG, _INFO_LOG_SIZE = 3, 4  # CUjit_option
_LOG_SIZE = 1 << 20


class Linker(Resource):
    """Links PTX, cubins, fatbins, objects and libraries into one cubin. It needs a current context.

    Inputs that call each other must have been compiled with relocatable_device_code=True.
    """

    __slots__ = ("_cubin", "_error_log", "_info_log", "_lock", "_name", "_options")

    def __init__(self, *object_codes: ObjectCode, options: LinkerOptions | None = None) -> None:
        if not object_codes:
            raise ValueError("a Linker needs at least one ObjectCode")
        for position, code in enumerate(object_codes, 1):
            if not isinstance(code, ObjectCode):
                raise TypeError(f"input {position} of the Linker must be an ObjectCode; got {type(code).__name__}")
            if code.code_type not in _INPUT_TYPES:
                raise ValueError(f"input {position} is {code.code_type}, which needs nvJitLink: compile it to 'ptx'")
        options = as_options(LinkerOptions, options)
        self._name = options.name
        self._cubin: bytes | None = None
        self._lock = threading.RLock()
        self._info_log = ctypes.create_string_buffer(_LOG_SIZE)
        self._error_log = ctypes.create_string_buffer(_LOG_SIZE)
        values = {
            _INFO_LOG: ctypes.addressof(self._info_log),
            _INFO_LOG_SIZE: _LOG_SIZE - 1,
            ERROR_LOG: ctypes.addressof(self._error_log),
            ERROR_LOG_SIZE: _LOG_SIZE - 1,
            **jit_options(options),
        }
        # The driver writes to these arrays until the state is destroyed.
        self._options = (ctypes.c_int * len(values))(*values), (ctypes.c_void_p * len(values))(*values.values())
        initialize()
        state = ctypes.c_uint64()
        if status := libcuda.cuLinkCreate(len(values), *self._options, ctypes.byref(state)):
            raise context_error(status, "cuLinkCreate")
        self._adopt(state)
        try:
            for position, code in enumerate(object_codes, 1):
                self._add(state, code, position)
        except BaseException:
            self.close()
            raise

    def _add(self, state: object, code: ObjectCode, position: int) -> None:
        source, is_path = code._for_driver()
        kind = _INPUT_TYPES[code.code_type]
        if is_path:
            call, status = "cuLinkAddFile", libcuda.cuLinkAddFile(state, kind, source, 0, None, None)
        else:
            name = c_text(code.name or f"input {position}", "the ObjectCode's name")
            call = "cuLinkAddData"
            status = libcuda.cuLinkAddData(state, kind, source, word(len(source)), name, 0, None, None)
        if status:
            raise driver_error(status, call, f"Adding {code._describe()}.\n{self.get_error_log()}".rstrip())

    def link(self, target_type: ObjectCodeFormatType | str) -> ObjectCode:
        """Link the inputs. `target_type` must be "cubin"."""
        if target_type != "cubin":
            raise ValueError(f"target_type must be 'cubin', all that the driver's linker makes; got {target_type!r}")
        with self._lock:
            state = self._open_handle()
            if self._cubin is None:
                image, size = ctypes.c_void_p(), ctypes.c_size_t()
                if status := libcuda.cuLinkComplete(state, ctypes.byref(image), ctypes.byref(size)):
                    raise driver_error(status, "cuLinkComplete", self.get_error_log())
                self._cubin = ctypes.string_at(image, size.value)
        return ObjectCode.from_cubin(self._cubin, name=self._name or "")

    def get_error_log(self) -> str:
        return log_text(self._error_log.value)

    def get_info_log(self) -> str:
        """What the linker reported, which is little without verbose=True."""
        return log_text(self._info_log.value)

    @property
    def handle(self) -> CUlinkState:
        """The CUlinkState, which is null once the linker is closed."""
        from purecuda.bindings.driver import CUlinkState

        state: Any = self._handle
        return CUlinkState(0 if state is None else state.value)

    @classmethod
    def which_backend(cls) -> CompilerBackendType:
        return CompilerBackendType.DRIVER

    def _release(self, handle: object) -> None:
        with self._lock:  # Waits for a link in another thread.
            if status := libcuda.cuLinkDestroy(handle):
                raise driver_error(status, "cuLinkDestroy")
