"""The aliases, protocols and enums in purecuda.core's signatures. An enum's string is accepted in its place."""

from __future__ import annotations

from typing import Protocol, TypeAlias

from purecuda.bindings.driver import CUdeviceptr
from purecuda.core._string_enum import StringEnum

__all__ = [
    "CompilerBackendType",
    "DevicePointerType",
    "GraphConditionalType",
    "IsStreamType",
    "ObjectCodeFormatType",
    "PCHStatusType",
    "SourceCodeType",
]

DevicePointerType: TypeAlias = CUdeviceptr | int | None


class IsStreamType(Protocol):
    """A stream of any library."""

    def __cuda_stream__(self) -> tuple[int, int]:
        """The protocol's version, 0, and the stream's address."""


class SourceCodeType(StringEnum):
    """What a Program is written in."""

    CXX = "c++"
    PTX = "ptx"
    NVVM = "nvvm"


class ObjectCodeFormatType(StringEnum):
    """What an ObjectCode holds."""

    PTX = "ptx"
    CUBIN = "cubin"
    LTOIR = "ltoir"
    FATBIN = "fatbin"
    OBJECT = "object"
    LIBRARY = "library"


class CompilerBackendType(StringEnum):
    """The library that compiles a Program or runs a Linker."""

    NVRTC = "NVRTC"
    NVVM = "NVVM"
    NVJITLINK = "nvJitLink"
    DRIVER = "driver"


class PCHStatusType(StringEnum):
    """Whether a compilation wrote its precompiled header."""

    CREATED = "created"
    NOT_ATTEMPTED = "not_attempted"
    FAILED = "failed"


class GraphConditionalType(StringEnum):
    """The kinds of conditional node."""

    IF = "if"
    WHILE = "while"
    SWITCH = "switch"
