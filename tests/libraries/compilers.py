"""Programs that call every function of NVVM, nvJitLink and nvFatbin, well and badly, and note each outcome."""

from functools import cache
from pathlib import Path

from cuda.pathfinder import find_bitcode_lib

from purecuda import MissingFunctionError

IR = b"""
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
%s
!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
"""
KERNEL_IR = IR % (
    b"declare i32 @seven()\n"
    b"define void @k(i32* %p) { %v = call i32 @seven()\n store i32 %v, i32* %p\n ret void }\n"
    b'!nvvm.annotations = !{!1}\n!1 = !{void (i32*)* @k, !"kernel", i32 1}'
)
LIBDEVICE_USER_IR = KERNEL_IR.replace(b"@seven()", b"@__nv_clz(i32)", 1).replace(b"@seven()", b"@__nv_clz(i32 7)")
SEVEN_IR = IR % b"define i32 @seven() { ret i32 7 }"
PTX = b".version 8.0\n.target sm_90\n.address_size 64\n.visible .entry k() { ret; }\n\0"
GUARD = b"\xaa" * 16


class Transcript:
    """Calls a module's functions by name. `notes` has what each returned or raised, and `called` their names."""

    def __init__(self, module):
        self.module, self.notes, self.called, self.missing = module, [], set(), set()

    def __call__(self, name, *arguments):
        self.called.add(name)
        try:
            result = getattr(self.module, name)(*arguments)
        except Exception as error:
            if isinstance(error, MissingFunctionError):
                self.missing.add(name)
                return None
            if not hasattr(error, "status"):
                raise
            self.notes.append((name, type(error).__name__, error.status, str(error)))
            return None
        self.notes.append((name, "a handle" if name.startswith("create") else result))
        return result

    def fetch(self, name, handle, size_name=None):
        """An output, into a buffer with a margin that shows if the library writes more than it reported."""
        size = self(size_name or f"{name}_size", handle) or 0
        buffer = bytearray(size) + GUARD
        self(name, handle, buffer)
        assert buffer[size:].endswith(GUARD if size else GUARD[1:]), name
        self.notes.append((name, bytes(buffer[:size])))
        return bytes(buffer[:size])


@cache
def lto_ir(nvvm):
    run = Transcript(nvvm)
    program = nvvm.create_program()
    for module in KERNEL_IR, SEVEN_IR:
        nvvm.add_module_to_program(program, module, len(module), "m")
    nvvm.compile_program(program, 2, ["-arch=compute_90", "-gen-lto"])
    return run.fetch("get_compiled_result", program)


def use_nvvm(run, **_):
    run("version"), run("ir_version"), run("get_error_string", 4), run("get_error_string", 77)
    program = run("create_program")
    run("compile_program", program, 0, [])
    run("add_module_to_program", program, LIBDEVICE_USER_IR, len(LIBDEVICE_USER_IR), "kérnel")
    run("add_module_to_program", program, None, 3, "none")
    libdevice = bytearray(Path(find_bitcode_lib("device")).read_bytes())
    run("lazy_add_module_to_program", program, libdevice, len(libdevice), "libdevice")
    run("compile_program", program, 2, ("-arch=compute_90", b"-opt=3", "-not-counted"))
    ptx = run.fetch("get_compiled_result", program)
    run("add_module_to_program", program, SEVEN_IR, len(SEVEN_IR), "again")
    run("verify_program", program, 0, 0)
    run("compile_program", program, 1, ["-no-such-option"])
    run.fetch("get_program_log", program)
    run("destroy_program", program), run("destroy_program", 0)
    broken = run("create_program")
    run("add_module_to_program", broken, b"no IR at all", 12, "broken")
    run("verify_program", broken, 1, ["-arch=compute_90"])
    log = run.fetch("get_program_log", broken)
    run("destroy_program", broken)
    run("llvm_version", "compute_90"), run("llvm_version", "compute_1")
    assert b".entry k" in ptx and b"broken" in log


def link(nvjitlink, options, kind, code, output="get_linked_cubin"):
    run = Transcript(nvjitlink)
    handle = nvjitlink.create(len(options), options)
    nvjitlink.add_data(handle, kind, code, len(code), "code")
    nvjitlink.complete(handle)
    return run.fetch(output, handle)


def use_nvjitlink(run, nvvm, folder, **_):
    kinds = run.module.InputType
    run("version"), run("create", 1, ["-no-such-option"]), run("create", 0, 0), run("destroy", 0)
    (folder / "é k.ptx").write_bytes(PTX)
    handle = run("create", 1, ["-arch=sm_90"])
    run.fetch("get_linked_cubin", handle)
    run("add_file", handle, kinds.PTX, str(folder / "é k.ptx"))
    run("complete", handle)
    assert run.fetch("get_linked_cubin", handle).startswith(b"\x7fELF")
    run.fetch("get_info_log", handle), run.fetch("get_error_log", handle), run.fetch("get_linked_ptx", handle)
    run("destroy", handle)
    for option, output in ("-ptx", "get_linked_ptx"), ("-O3", "get_linked_ltoir"):
        handle = run("create", 3, ["-arch=sm_90", "-lto", option])
        run("add_data", handle, kinds.LTOIR, lto_ir(nvvm), len(lto_ir(nvvm)), "lto")
        run("complete", handle)
        assert run.fetch(output, handle) or output in run.missing
        run("destroy", handle)
    handle = run("create", 1, ["-arch=sm_90"])
    run("add_data", handle, kinds.PTX, PTX.replace(b"ret", b"bad"), len(PTX), "bad.ptx")
    assert b"bad" in run.fetch("get_error_log", handle)
    run("destroy", handle)


def use_nvfatbin(run, nvvm, nvjitlink, **_):
    cubin = link(nvjitlink, ["-arch=sm_90"], nvjitlink.InputType.PTX, PTX)
    run("version"), run("get_error_string", 0), run("get_error_string", 4), run("create", ["-no-such-option"], 1)
    handle = run("create", ["-compress=false"], 1)
    run("add_ptx", handle, PTX, len(PTX), "90", "ptx é", "-O3")
    run("add_ptx", handle, PTX, len(PTX), "80", "for another GPU", "")
    run("add_cubin", handle, cubin, len(cubin), "90", "cubin")
    run("add_ltoir", handle, lto_ir(nvvm), len(lto_ir(nvvm)), "90", "lto", "")
    run("add_index", handle, bytes(64), 64, "no index")
    run("add_reloc", handle, cubin, len(cubin))
    fatbin = run.fetch("get", handle, "size")
    assert cubin in fatbin and "ptx é".encode() in fatbin
    run("add_tile_ir", handle, bytes(64), 64, "no tile IR", "")
    run("destroy", handle), run("destroy", 0)


PROGRAMS = {"nvvm": use_nvvm, "nvjitlink": use_nvjitlink, "nvfatbin": use_nvfatbin}


def transcript(package, name, folder):
    modules = {each: __import__(f"{package}.bindings.{each}", fromlist=[each]) for each in PROGRAMS}
    run = Transcript(modules[name])
    PROGRAMS[name](run, folder=folder, **modules)
    return run
