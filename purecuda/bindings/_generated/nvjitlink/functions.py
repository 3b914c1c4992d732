# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.pointers import as_path, as_pointer
from purecuda._ffi.scalars import INT32, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.nvjitlink.errors import check_status
from purecuda.bindings._libraries import libnvjitlink
from purecuda.bindings._support.raising import LOWEST_ADDRESS, as_name, as_sized_output, as_strings, handle_number


def create(num_options, options):
    """(num_options: Count, options: Sequence[Text | Index] | Index) -> int

    nvJitLinkCreate: https://docs.nvidia.com/cuda/nvjitlink/
    """
    num_options = as_int(num_options, UINT32, "num_options")
    handle = UINT64.cell()
    options = as_strings(options, "options", num_options, "num_options")
    if _returned := libnvjitlink.nvJitLinkCreate(handle, num_options, options):
        check_status(_returned, "nvJitLinkCreate")
    return handle[0]


def destroy(handle):
    """(handle: Index) -> None

    nvJitLinkDestroy: https://docs.nvidia.com/cuda/nvjitlink/
    """
    handle = UINT64.cell(handle_number(handle, "handle"))
    if _returned := libnvjitlink.nvJitLinkDestroy(handle):
        check_status(_returned, "nvJitLinkDestroy")


def add_data(handle, input_type, data, size, name):
    """(handle: Index, input_type: Count, data: Pointer, size: Count, name: Text) -> None

    nvJitLinkAddData: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    input_type = as_int(input_type, INT32, "input_type")
    size = as_int(size, UINT64, "size")
    data = as_pointer(data, "data", size)
    name = as_name(name, "name")
    if _returned := libnvjitlink.nvJitLinkAddData(word(handle), input_type, data, word(size), name):
        check_status(_returned, "nvJitLinkAddData")


def add_file(handle, input_type, file_name):
    """(handle: Index, input_type: Count, file_name: Text | PathLike[str]) -> None

    nvJitLinkAddFile: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    input_type = as_int(input_type, INT32, "input_type")
    file_name = as_path(file_name, "file_name")
    if _returned := libnvjitlink.nvJitLinkAddFile(word(handle), input_type, file_name):
        check_status(_returned, "nvJitLinkAddFile")


def complete(handle):
    """(handle: Index) -> None

    nvJitLinkComplete: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    if _returned := libnvjitlink.nvJitLinkComplete(word(handle)):
        check_status(_returned, "nvJitLinkComplete")


def get_linked_cubin_size(handle):
    """(handle: Index) -> int

    nvJitLinkGetLinkedCubinSize: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvjitlink.nvJitLinkGetLinkedCubinSize(word(handle), size):
        check_status(_returned, "nvJitLinkGetLinkedCubinSize")
    return size[0]


def get_linked_cubin(handle, cubin):
    """(handle: Index, cubin: Pointer) -> None

    nvJitLinkGetLinkedCubin: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    cubin = as_sized_output(cubin, "cubin", get_linked_cubin_size(handle))
    if _returned := libnvjitlink.nvJitLinkGetLinkedCubin(word(handle), cubin):
        check_status(_returned, "nvJitLinkGetLinkedCubin")


def get_linked_ptx_size(handle):
    """(handle: Index) -> int

    nvJitLinkGetLinkedPtxSize: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvjitlink.nvJitLinkGetLinkedPtxSize(word(handle), size):
        check_status(_returned, "nvJitLinkGetLinkedPtxSize")
    return size[0]


def get_linked_ptx(handle, ptx):
    """(handle: Index, ptx: Pointer) -> None

    nvJitLinkGetLinkedPtx: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    ptx = as_sized_output(ptx, "ptx", get_linked_ptx_size(handle))
    if _returned := libnvjitlink.nvJitLinkGetLinkedPtx(word(handle), ptx):
        check_status(_returned, "nvJitLinkGetLinkedPtx")


def get_linked_ltoir_size(handle):
    """(handle: Index) -> int

    nvJitLinkGetLinkedLTOIRSize: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvjitlink.nvJitLinkGetLinkedLTOIRSize(word(handle), size):
        check_status(_returned, "nvJitLinkGetLinkedLTOIRSize")
    return size[0]


def get_linked_ltoir(handle, ltoir):
    """(handle: Index, ltoir: Pointer) -> None

    nvJitLinkGetLinkedLTOIR: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    ltoir = as_sized_output(ltoir, "ltoir", get_linked_ltoir_size(handle))
    if _returned := libnvjitlink.nvJitLinkGetLinkedLTOIR(word(handle), ltoir):
        check_status(_returned, "nvJitLinkGetLinkedLTOIR")


def get_error_log_size(handle):
    """(handle: Index) -> int

    nvJitLinkGetErrorLogSize: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvjitlink.nvJitLinkGetErrorLogSize(word(handle), size):
        check_status(_returned, "nvJitLinkGetErrorLogSize")
    return size[0]


def get_error_log(handle, log):
    """(handle: Index, log: Pointer) -> None

    nvJitLinkGetErrorLog: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    log = as_sized_output(log, "log", get_error_log_size(handle))
    if _returned := libnvjitlink.nvJitLinkGetErrorLog(word(handle), log):
        check_status(_returned, "nvJitLinkGetErrorLog")


def get_info_log_size(handle):
    """(handle: Index) -> int

    nvJitLinkGetInfoLogSize: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    size = UINT64.cell()
    if _returned := libnvjitlink.nvJitLinkGetInfoLogSize(word(handle), size):
        check_status(_returned, "nvJitLinkGetInfoLogSize")
    return size[0]


def get_info_log(handle, log):
    """(handle: Index, log: Pointer) -> None

    nvJitLinkGetInfoLog: https://docs.nvidia.com/cuda/nvjitlink/
    """
    if handle.__class__ is not int or not LOWEST_ADDRESS <= handle < 1 << 64:
        handle = handle_number(handle, "handle")
    log = as_sized_output(log, "log", get_info_log_size(handle))
    if _returned := libnvjitlink.nvJitLinkGetInfoLog(word(handle), log):
        check_status(_returned, "nvJitLinkGetInfoLog")


def version():
    """() -> tuple[int, int]

    nvJitLinkVersion: https://docs.nvidia.com/cuda/nvjitlink/
    """
    major = UINT32.cell()
    minor = UINT32.cell()
    if _returned := libnvjitlink.nvJitLinkVersion(major, minor):
        check_status(_returned, "nvJitLinkVersion")
    return major[0], minor[0]
