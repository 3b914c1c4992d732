"""The enums of core.typing that a compilation needs. They live apart because importing typing is slow."""

from purecuda.core._base.string_enum import StringEnum


class SourceCodeType(StringEnum):
    """What a Program is written in."""

    __module__ = "purecuda.core.typing"
    CXX = "c++"
    PTX = "ptx"
    NVVM = "nvvm"


class ObjectCodeFormatType(StringEnum):
    """What an ObjectCode holds."""

    __module__ = "purecuda.core.typing"
    PTX = "ptx"
    CUBIN = "cubin"
    LTOIR = "ltoir"
    FATBIN = "fatbin"
    OBJECT = "object"
    LIBRARY = "library"


class CompilerBackendType(StringEnum):
    """The library that compiles a Program or runs a Linker."""

    __module__ = "purecuda.core.typing"
    NVRTC = "NVRTC"
    NVVM = "NVVM"
    NVJITLINK = "nvJitLink"
    DRIVER = "driver"


class PCHStatusType(StringEnum):
    """Whether a compilation wrote its precompiled header."""

    __module__ = "purecuda.core.typing"
    CREATED = "created"
    NOT_ATTEMPTED = "not_attempted"
    FAILED = "failed"
