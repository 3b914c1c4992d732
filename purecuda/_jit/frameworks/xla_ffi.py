"""A handler for XLA's foreign function interface, in ctypes. The structs are those of jaxlib's xla/ffi/api/c_api.h."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Generator
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    addressof,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint32,
    c_void_p,
    sizeof,
    string_at,
)
from operator import attrgetter
from pathlib import Path
from typing import Any

KNOWN_VERSIONS = (0, 1), (0, 2), (0, 3), (0, 4)  # Those of JAX 0.6 to 0.11, in which all that is used here is alike.
_METADATA = 1
_CANCELLED, _INVALID_ARGUMENT, _INTERNAL = 1, 3, 13


def _struct(name: str, /, **fields: Any) -> Any:
    head = [("struct_size", c_size_t), ("extension_start", c_void_p)]
    return type(name, (Structure,), {"_fields_": [*head, *fields.items()]})


class _Extension(Structure):
    _fields_ = (("struct_size", c_size_t), ("type", c_int), ("next", c_void_p), ("metadata", c_void_p))


class _Span(Structure):
    _fields_ = (("ptr", c_void_p), ("len", c_size_t))


Version = _struct("XLA_FFI_Api_Version", major_version=c_int, minor_version=c_int)
ErrorRequest = _struct("XLA_FFI_Error_Create_Args", message=c_char_p, errc=c_int)
StreamRequest = _struct("XLA_FFI_Stream_Get_Args", ctx=c_void_p, stream=c_void_p)
Buffer = _struct("XLA_FFI_Buffer", dtype=c_int, data=c_void_p)
Arguments = _struct("XLA_FFI_Args", size=c_int64, types=c_void_p, args=POINTER(POINTER(Buffer)))
Results = _struct("XLA_FFI_Rets", size=c_int64, types=c_void_p, rets=POINTER(POINTER(Buffer)))
Attributes = _struct("XLA_FFI_Attrs", size=c_int64, types=c_void_p, names=c_void_p, attrs=POINTER(POINTER(_Span)))
_Function = CFUNCTYPE(c_void_p, c_void_p)  # Each takes one struct, and gives an error or null.
Api = _struct(
    "XLA_FFI_Api",
    api_version=Version,
    internal_api=c_void_p,
    XLA_FFI_Error_Create=_Function,
    unused=c_void_p * 3,
    XLA_FFI_Stream_Get=_Function,
)
Frame = _struct(
    "XLA_FFI_CallFrame", api=POINTER(Api), ctx=c_void_p, stage=c_int, args=Arguments, rets=Results, attrs=Attributes
)


class Metadata(Structure):
    _fields_ = (("struct_size", c_size_t), ("api_version", Version), ("traits", c_uint32))


class _XlaError(Exception):
    """Holds the address of an error that XLA made, which the handler hands back."""


def version_in(include_dir: str) -> tuple[int, int]:
    """The version of jaxlib's interface. It is checked early, as the handler cannot safely refuse an unknown one."""
    header = Path(include_dir, "xla", "ffi", "api", "c_api.h").read_text("utf-8")
    version = tuple(map(int, re.findall(r"^#define XLA_FFI_API_M(?:AJ|IN)OR (\d+)", header, re.MULTILINE)))
    if version not in KNOWN_VERSIONS:
        first, last, found = (".".join(map(str, each)) for each in (KNOWN_VERSIONS[0], KNOWN_VERSIONS[-1], version))
        raise RuntimeError(
            f"this JAX has version {found or '?'} of XLA's foreign function interface, and purecuda knows {first} to "
            f"{last}: upgrade purecuda, or install an earlier JAX"
        )
    return version


def stream_of(frame: Any) -> int:
    request = StreamRequest(sizeof(StreamRequest), None, frame.ctx)
    if error := frame.api[0].XLA_FFI_Stream_Get(addressof(request)):
        raise _XlaError(error)
    return request.stream or 0


def handler(version: tuple[int, int], run: Callable[[bytes, int, list[int]], None]) -> Any:
    """The C function. `run` gets the call's one attribute, the stream, and the addresses of operands and results."""
    apis: list[Any] = [None]  # XLA's one table of functions. Its first call does not always bring it.

    def handle(frame: Any) -> None:
        if frame.api:
            apis[0] = frame.api[0]
        if (start := frame.extension_start) and (extension := _Extension.from_address(start)).type == _METADATA:
            metadata = Metadata.from_address(extension.metadata)
            # Claim no traits, so XLA keeps the call out of its CUDA graphs. Those cannot hold a wait or a tuning.
            metadata.api_version, metadata.traits = Version(sizeof(Version), None, *version), 0
            return
        arguments, results, text = frame.args, frame.rets, frame.attrs.attrs[0][0]
        buffers = arguments.args[: arguments.size] + results.rets[: results.size]
        run(string_at(text.ptr, text.len), stream_of(frame), [buffer[0].data or 0 for buffer in buffers])

    def serve() -> Generator[int | None, int, None]:
        answer: int | None = None
        while True:
            try:
                while True:
                    handle(Frame.from_address((yield answer)))
                    answer = None
            except GeneratorExit:
                raise
            except BaseException as error:
                answer = _as_xla_error(error, apis[0])

    class Handler(threading.local):
        """Calling it resumes this thread's generator, and runs no other Python.

        A Ctrl-C that is pending when XLA calls is raised at the first instruction. In a function that is before any
        `try`, and ctypes would then give XLA a random address for an error. A generator resumes inside its `try`.
        """

        def __init__(self) -> None:
            self.send = serve().send
            self.send(None)  # type: ignore[arg-type]

        __call__ = property(attrgetter("send"))

    return _Function(Handler())


def _as_xla_error(error: BaseException, api: Any) -> int | None:
    if isinstance(error, _XlaError):
        return int(error.args[0])
    if api is None:
        return None
    is_bad_input = isinstance(error, (ArithmeticError, IndexError, TypeError, ValueError))
    code = _INVALID_ARGUMENT if is_bad_input else _INTERNAL if isinstance(error, Exception) else _CANCELLED
    message = f"{type(error).__name__}: {error}".encode("utf-8", "backslashreplace")
    request = ErrorRequest(sizeof(ErrorRequest), None, message, code)
    return int(api.XLA_FFI_Error_Create(addressof(request)))
