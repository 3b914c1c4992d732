# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvfatbin.errors import check_status
from purecuda.bindings._libraries import libnvfatbin
from purecuda.bindings._support.raising import (
    LOWEST_ADDRESS,
    as_name,
    as_sized_output,
    as_strings,
    decode,
    handle_number,
)


def get_error_string(result):
    """(result: Count) -> str

    nvFatbinGetErrorString: https://docs.nvidia.com/cuda/nvfatbin/
    """
    result = as_int(result, INT32, "result")
    return decode(libnvfatbin.nvFatbinGetErrorString(result))


def create(options, options_count):
    """(options: Sequence[Text | Index] | Index, options_count: Count) -> int

    nvFatbinCreate: https://docs.nvidia.com/cuda/nvfatbin/
    """
    options_count = as_int(options_count, UINT64, "options_count")
    handle = UINT64.cell()
    options = as_strings(options, "options", options_count, "options_count")
    if _returned := libnvfatbin.nvFatbinCreate(handle, options, word(options_count)):
        check_status(_returned, "nvFatbinCreate")
    return handle[0]


def destroy(handle):
    """(handle: Index) -> None

    nvFatbinDestroy: https://docs.nvidia.com/cuda/nvfatbin/
    """
    handle = UINT64.cell(handle_number(handle, "handle"))
    if _returned := libnvfatbin.nvFatbinDestroy(handle):
        check_status(_returned, "nvFatbinDestroy")


def add_ptx(handle, code, size, arch, identifier, options_cmd_line):
    """(handle: Index, code: Pointer, size: Count, arch: Text, identifier: Text, options_cmd_line: Text) -> None

    nvFatbinAddPTX: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    arch = as_name(arch, "arch")
    identifier = as_name(identifier, "identifier")
    options_cmd_line = as_name(options_cmd_line, "options_cmd_line")
    if _returned := libnvfatbin.nvFatbinAddPTX(word(handle), code, word(size), arch, identifier, options_cmd_line):
        check_status(_returned, "nvFatbinAddPTX")


def add_cubin(handle, code, size, arch, identifier):
    """(handle: Index, code: Pointer, size: Count, arch: Text, identifier: Text) -> None

    nvFatbinAddCubin: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    arch = as_name(arch, "arch")
    identifier = as_name(identifier, "identifier")
    if _returned := libnvfatbin.nvFatbinAddCubin(word(handle), code, word(size), arch, identifier):
        check_status(_returned, "nvFatbinAddCubin")


def add_ltoir(handle, code, size, arch, identifier, options_cmd_line):
    """(handle: Index, code: Pointer, size: Count, arch: Text, identifier: Text, options_cmd_line: Text) -> None

    nvFatbinAddLTOIR: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    arch = as_name(arch, "arch")
    identifier = as_name(identifier, "identifier")
    options_cmd_line = as_name(options_cmd_line, "options_cmd_line")
    if _returned := libnvfatbin.nvFatbinAddLTOIR(word(handle), code, word(size), arch, identifier, options_cmd_line):
        check_status(_returned, "nvFatbinAddLTOIR")


def add_index(handle, code, size, identifier):
    """(handle: Index, code: Pointer, size: Count, identifier: Text) -> None

    nvFatbinAddIndex: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    identifier = as_name(identifier, "identifier")
    if _returned := libnvfatbin.nvFatbinAddIndex(word(handle), code, word(size), identifier):
        check_status(_returned, "nvFatbinAddIndex")


def add_reloc(handle, code, size):
    """(handle: Index, code: Pointer, size: Count) -> None

    nvFatbinAddReloc: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    if _returned := libnvfatbin.nvFatbinAddReloc(word(handle), code, word(size)):
        check_status(_returned, "nvFatbinAddReloc")


def add_tile_ir(handle, code, size, identifier, options_cmd_line):
    """(handle: Index, code: Pointer, size: Count, identifier: Text, options_cmd_line: Text) -> None

    nvFatbinAddTileIR: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = as_int(size, UINT64, "size")
    code = as_pointer(code, "code", size)
    identifier = as_name(identifier, "identifier")
    options_cmd_line = as_name(options_cmd_line, "options_cmd_line")
    if _returned := libnvfatbin.nvFatbinAddTileIR(word(handle), code, word(size), identifier, options_cmd_line):
        check_status(_returned, "nvFatbinAddTileIR")


def size(handle):
    """(handle: Index) -> int

    nvFatbinSize: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvfatbin.nvFatbinSize(word(handle), size):
        check_status(_returned, "nvFatbinSize")
    return size[0]


def get(handle, buffer):
    """(handle: Index, buffer: Pointer) -> None

    nvFatbinGet: https://docs.nvidia.com/cuda/nvfatbin/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    buffer = as_sized_output(buffer, "buffer", size(handle))
    if _returned := libnvfatbin.nvFatbinGet(word(handle), buffer):
        check_status(_returned, "nvFatbinGet")


def version():
    """() -> tuple[int, int]

    nvFatbinVersion: https://docs.nvidia.com/cuda/nvfatbin/
    """
    major = UINT32.cell()
    minor = UINT32.cell()
    if _returned := libnvfatbin.nvFatbinVersion(major, minor):
        check_status(_returned, "nvFatbinVersion")
    return major[0], minor[0]
