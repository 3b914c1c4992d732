"""Builds libraries whose every function hands its arguments to a Python hook.

They are compiled against the real headers, so the C compiler vouches for each prototype and symbol.
"""

import ctypes
import re
import sys
from functools import cache

from codegen.headers import include_dirs
from codegen.parse import STAND_INS, parse
from tests.standins import build_library

HEADERS = {
    "driver": ["vdpau/vdpau.h", "cuda.h", "cudaProfiler.h", "cudaGL.h", "cudaEGL.h", "cudaVDPAU.h"],
    "runtime": [
        "cuda_runtime_api.h",
        "cuda_profiler_api.h",
        "GL/gl.h",  # On Arm and Windows, the next one does not include it.
        "cuda_gl_interop.h",
        "cuda_egl_interop.h",
        "cuda_vdpau_interop.h",
    ],
    "cufile": ["cufile.h"],
}
DRIVER_FILE = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
SONAMES = {"driver": DRIVER_FILE, "runtime": "libcudart.so", "cufile": "libcufile.so.0"}
VERSIONS = {"driver": "CUDA_VERSION", "runtime": "CUDART_VERSION", "cufile": "1200"}
HOOK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.POINTER(ctypes.c_void_p))


@cache
def api(library, major=13, per_thread=False):
    defines = ["CUDA_API_PER_THREAD_DEFAULT_STREAM"] if per_thread else []
    return parse(HEADERS[library], major=major, defines=defines)


def spell(ctype):
    const = "const " if ctype.const else ""
    if ctype.typedefs:
        return const + ctype.typedefs[0]
    if ctype.kind == "pointer":
        return f"{spell(ctype.target)} *{const}"
    if ctype.kind == "record":
        return f"{const}{'union' if ctype.tag == 'cudaLaunchAttributeValue' else 'struct'} {ctype.tag}"
    return const + {"enum": f"enum {ctype.tag}", "void": "void"}.get(ctype.kind, ctype.tag)


def _plain_outputs(function):
    """With no hook, each output that is a number, handle or text gets a harmless value. The survey relies on that."""
    for index, param in enumerate(function.params):
        target = param.name not in ("kernelParams", "extra") and param.type.target
        if target and not param.type.typedefs and not target.const and target.kind in ("int", "enum", "pointer"):
            is_text = target.target and target.target.kind == "char"
            yield f"if (a{index}) *a{index} = {'(void *)&empty' if is_text else int(target.kind == 'enum')};"


def _definition(function):
    params = ", ".join(f"{spell(param.type)} a{index}" for index, param in enumerate(function.params)) or "void"
    addresses = "".join(f"(void *)&a{index}, " for index in range(len(function.params)))
    call = f'record("{function.name}", (void *[]){{{addresses}&result}})'
    result = spell(function.result)
    body = f"return {call};" if function.result.kind == "enum" else f"{call}; return result;"
    if "ssize_t" in function.result.typedefs:  # The hook gives errno.
        body = f"extern int *__errno_location(void); int error = {call}; *__errno_location() = error; return result;"
    if "GetVersion" not in function.name:
        body = f"if (!hook) {{ {''.join(_plain_outputs(function))} }} {body}"
    if function.name == "cuGetProcAddress":
        body = f"if (!hook) return !(*a1 = look_up(a0, a2)); {body}"
    if function.result.kind == "void":
        return f"void {function.name}({params}) {{ int result; {call}; }}"
    return f"{result} {function.name}({params}) {{ {result} result = {{0}}; {body} }}"


def _look_up(functions):
    """The peer asks for entry points by base name and CUDA version: the newest names go with the newest versions."""
    typedefs = (include_dirs()[0] / "cudaTypedefs.h").read_text()
    families = {}
    for symbol in sorted({function.symbol for function in functions.values()}):
        families.setdefault(re.sub(r"(_v\d)?(_pt..)?$", "", symbol), []).append(symbol)
    lines = []
    for base, names in families.items():
        twin = "_pt.." if "_pt" in names[0] else ""
        versions = sorted({int(version) for version in re.findall(rf"PFN_{base}_v(\d+){twin}\)", typedefs)})
        for name, version in reversed(list(zip(names, [0, *versions[len(versions) - len(names) + 1 :]], strict=True))):
            lines.append(f'if (!__builtin_strcmp(name, "{base}") && version >= {version}) return {name};')
    return "static void *look_up(const char *name, int version) {\n" + "\n".join(lines) + "\nreturn 0; }"


def build(library, major=13, per_thread=False, oldest=False):
    """Return the path of a recording library. `oldest` leaves out the newer twins that came during CUDA 12."""
    functions = {
        name: function
        for name, function in api(library, major, per_thread).functions.items()
        if not name.startswith("make_") and not (oldest and re.search(r"_v\d$|^cuGetProcAddress", name))
    }
    if library == "cufile":  # Its header includes the driver's.
        functions = {name: function for name, function in functions.items() if name.startswith("cuFile")}
    functions.pop("cuGetProcAddress_v2_ptsz", None)  # Inline in the header, which also renames the real one to it.
    lines = ["#define CUDA_API_PER_THREAD_DEFAULT_STREAM"] if per_thread else []
    lines += [*(f"#include <{header}>" for header in HEADERS[library]), "#undef cuGetProcAddress_v2"]
    lines += [
        "int (*hook)(const char *, void **);",
        "static const char empty;",
        "static int record(const char *name, void **args) {",
        # Versions must be right before any hook is set: the loader asks for them.
        'if (!hook && __builtin_strstr(name, "GetVersion"))',
        f"*(*(int **)args[0]) = {VERSIONS[library]};",
        "return hook ? hook(name, args) : 0; }",
    ]
    lines += [_look_up(functions)] if "cuGetProcAddress" in functions else []
    source = "\n".join([*lines, *map(_definition, functions.values())])

    def write(folder):
        (folder / "library.c").write_text(source)
        return ["library.c", f"-I{STAND_INS}"]

    return build_library(SONAMES[library], [], write, variant=source, major=major, flags=("-w", "-nostdinc"))
