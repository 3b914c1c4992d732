# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import INT32, UINT64, as_int, word
from purecuda.bindings._generated.nvvm.errors import check_status
from purecuda.bindings._libraries import libnvvm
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

    nvvmGetErrorString: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    result = as_int(result, INT32, "result")
    return decode(libnvvm.nvvmGetErrorString(result))


def version():
    """() -> tuple[int, int]

    nvvmVersion: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    major = INT32.cell()
    minor = INT32.cell()
    if _returned := libnvvm.nvvmVersion(major, minor):
        check_status(_returned, "nvvmVersion")
    return major[0], minor[0]


def ir_version():
    """() -> tuple[int, int, int, int]

    nvvmIRVersion: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    major_ir = INT32.cell()
    minor_ir = INT32.cell()
    major_dbg = INT32.cell()
    minor_dbg = INT32.cell()
    if _returned := libnvvm.nvvmIRVersion(major_ir, minor_ir, major_dbg, minor_dbg):
        check_status(_returned, "nvvmIRVersion")
    return major_ir[0], minor_ir[0], major_dbg[0], minor_dbg[0]


def llvm_version(arch):
    """(arch: Text) -> int

    nvvmLLVMVersion: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    arch = as_name(arch, "arch")
    major = INT32.cell()
    if _returned := libnvvm.nvvmLLVMVersion(arch, major):
        check_status(_returned, "nvvmLLVMVersion")
    return major[0]


def create_program():
    """() -> int

    nvvmCreateProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    prog = UINT64.cell()
    if _returned := libnvvm.nvvmCreateProgram(prog):
        check_status(_returned, "nvvmCreateProgram")
    return prog[0]


def destroy_program(prog):
    """(prog: Index) -> None

    nvvmDestroyProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    prog = UINT64.cell(handle_number(prog, "prog"))
    if _returned := libnvvm.nvvmDestroyProgram(prog):
        check_status(_returned, "nvvmDestroyProgram")


def add_module_to_program(prog, buffer, size, name):
    """(prog: Index, buffer: Pointer, size: Count, name: Text) -> None

    nvvmAddModuleToProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    size = as_int(size, UINT64, "size")
    buffer = as_pointer(buffer, "buffer", size)
    name = as_name(name, "name")
    if _returned := libnvvm.nvvmAddModuleToProgram(word(prog), buffer, word(size), name):
        check_status(_returned, "nvvmAddModuleToProgram")


def lazy_add_module_to_program(prog, buffer, size, name):
    """(prog: Index, buffer: Pointer, size: Count, name: Text) -> None

    nvvmLazyAddModuleToProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    size = as_int(size, UINT64, "size")
    buffer = as_pointer(buffer, "buffer", size)
    name = as_name(name, "name")
    if _returned := libnvvm.nvvmLazyAddModuleToProgram(word(prog), buffer, word(size), name):
        check_status(_returned, "nvvmLazyAddModuleToProgram")


def compile_program(prog, num_options, options):
    """(prog: Index, num_options: Count, options: Sequence[Text | Index] | Index) -> None

    nvvmCompileProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    num_options = as_int(num_options, INT32, "num_options")
    options = as_strings(options, "options", num_options, "num_options")
    if _returned := libnvvm.nvvmCompileProgram(word(prog), num_options, options):
        check_status(_returned, "nvvmCompileProgram")


def verify_program(prog, num_options, options):
    """(prog: Index, num_options: Count, options: Sequence[Text | Index] | Index) -> None

    nvvmVerifyProgram: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    num_options = as_int(num_options, INT32, "num_options")
    options = as_strings(options, "options", num_options, "num_options")
    if _returned := libnvvm.nvvmVerifyProgram(word(prog), num_options, options):
        check_status(_returned, "nvvmVerifyProgram")


def get_compiled_result_size(prog):
    """(prog: Index) -> int

    nvvmGetCompiledResultSize: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    buffer_size_ret = UINT64.cell()
    if _returned := libnvvm.nvvmGetCompiledResultSize(word(prog), buffer_size_ret):
        check_status(_returned, "nvvmGetCompiledResultSize")
    return buffer_size_ret[0]


def get_compiled_result(prog, buffer):
    """(prog: Index, buffer: Pointer) -> None

    nvvmGetCompiledResult: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    buffer = as_sized_output(buffer, "buffer", get_compiled_result_size(prog))
    if _returned := libnvvm.nvvmGetCompiledResult(word(prog), buffer):
        check_status(_returned, "nvvmGetCompiledResult")


def get_program_log_size(prog):
    """(prog: Index) -> int

    nvvmGetProgramLogSize: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    buffer_size_ret = UINT64.cell()
    if _returned := libnvvm.nvvmGetProgramLogSize(word(prog), buffer_size_ret):
        check_status(_returned, "nvvmGetProgramLogSize")
    return buffer_size_ret[0]


def get_program_log(prog, buffer):
    """(prog: Index, buffer: Pointer) -> None

    nvvmGetProgramLog: https://docs.nvidia.com/cuda/libnvvm-api/
    """
    if prog.__class__ is not int or not LOWEST_ADDRESS <= prog < 1 << 64:
        prog = handle_number(prog, "prog")
    buffer = as_sized_output(buffer, "buffer", get_program_log_size(prog))
    if _returned := libnvvm.nvvmGetProgramLog(word(prog), buffer):
        check_status(_returned, "nvvmGetProgramLog")
