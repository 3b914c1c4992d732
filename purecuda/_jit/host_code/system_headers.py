"""Tells the user's headers, which are read for host code, from the host's and from those of device libraries."""

from __future__ import annotations

import os
import platform
import re
from collections.abc import Sequence

from purecuda.bindings._libraries import NVRTC
from purecuda.core._compile.fingerprints import file_contents
from purecuda.core._compile.headers import c_library, tensor, toolkit
from purecuda.core._compile.headers.host import is_of_host

# What nvcc and the host's compiler define. They are replaced only in the user's files: if CUDA's headers saw __GNUC__,
# they would include the host's C++ library.
HOST_COMPILER_MACROS = {"__NVCC__": "1", "__CUDACC_RELAXED_CONSTEXPR__": "1"}
SIZE_MACROS: dict[str, str] = {}  # Those of them that give the sizes of types. Code can use these too.
if os.name == "nt":
    HOST_COMPILER_MACROS |= {"_WIN32": "1", "_WIN64": "1"}
else:
    HOST_COMPILER_MACROS |= dict.fromkeys(["__linux__", "__linux", "linux", "__gnu_linux__", "__ELF__"], "1")
    HOST_COMPILER_MACROS |= dict.fromkeys(["__unix__", "__unix", "unix"], "1")
    if platform.machine() == "x86_64":
        HOST_COMPILER_MACROS |= dict.fromkeys(["__x86_64", "__amd64__", "__amd64", "__SSE__", "__SSE2__"], "1")
    HOST_COMPILER_MACROS |= {
        "__GNUC__": "12",
        "__GNUG__": "12",
        "__GNUC_MINOR__": "0",
        "__GNUC_PATCHLEVEL__": "0",
        "__GLIBC__": "2",
        "_GNU_SOURCE": "1",
        "__GLIBCXX__": "20220819",
        "_GLIBCXX_RELEASE": "12",
        "_GLIBCXX_USE_DUAL_ABI": "1",
        f"__{platform.machine()}__": "1",
    }
    _SIZES = {"SHORT": 2, "INT": 4, "FLOAT": 4, "WCHAR_T": 4}
    _SIZES |= dict.fromkeys(["LONG", "LONG_LONG", "POINTER", "SIZE_T", "PTRDIFF_T", "DOUBLE"], 8)
    SIZE_MACROS |= {f"__SIZEOF_{name}__": str(size) for name, size in _SIZES.items()}
    SIZE_MACROS |= {"__WORDSIZE": "64", "__CHAR_BIT__": "8", "_LP64": "1"}
    HOST_COMPILER_MACROS |= {**SIZE_MACROS, "__SIZEOF_INT128__": "16"}
    # Left undefined, both sides of `__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__` would be 0, and so equal.
    HOST_COMPILER_MACROS |= dict.fromkeys(["__BYTE_ORDER__", "__BYTE_ORDER", "BYTE_ORDER"], "1234")
    HOST_COMPILER_MACROS |= dict.fromkeys(["__ORDER_LITTLE_ENDIAN__", "__LITTLE_ENDIAN", "LITTLE_ENDIAN"], "1234")
    HOST_COMPILER_MACROS |= dict.fromkeys(["__ORDER_BIG_ENDIAN__", "__BIG_ENDIAN", "BIG_ENDIAN"], "4321")

# These are device code throughout, and too large to read in Python.
CUTLASS = ("cute/", "cutlass/")
TEMPLATE_LIBRARIES = ("cub/", "thrust/", "cuda/", "cooperative_groups", "cuda_pipeline", "cuda_awbarrier", *CUTLASS)
TORCH = ("torch/", "ATen/", "c10/", "THC/", "TH/")
_NEVER_READ = (*CUTLASS, *TORCH, "cub/", "thrust/", "cuda/std/", "pybind11/", "Python.h", "numpy/")

_SYSTEM_FOLDERS = ("/usr/include", "/usr/local/include", f"/usr/include/{platform.machine()}-linux-gnu")
_DEFINITION = re.compile(r"^#define (.*)", re.MULTILINE)
_HALVES = ["__CUDA_BF16_H__", "__CUDA_BF16_TYPES_EXIST__", "__CUDA_FP16_H__", "__CUDA_FP16_TYPES_EXIST__"]
_GUARDS = {
    "cuda_fp16.h": ["__CUDA_FP16_H__", "__CUDA_FP16_TYPES_EXIST__"],
    "cuda_bf16.h": _HALVES,
    "mma.h": _HALVES,
    "cuda_fp8.h": _HALVES,
    "cuda_runtime_api.h": ["__CUDA_RUNTIME_API_H__"],
}
# The features of C++ that headers most often ask about, with the values of their macros.
_FEATURES = {"constexpr": 201603, "if_constexpr": 201606, "inline_variables": 201606, "concepts": 201907}
# On Linux the host's have 64 bits, while libcu++ and purecuda's stdint.h give them 16 and 32.
FAST_TYPES = [f"{sign}int_fast{bits}_t" for sign in ("", "u") for bits in (16, 32) if os.name != "nt"]
FAST_LIMITS = {  # Each with the limit that it equals.
    f"{kind}_FAST{bits}_{end}": f"{kind}64_{end}"
    for kind, end in [("INT", "MIN"), ("INT", "MAX"), ("UINT", "MAX")]
    for bits in (16, 32)
    if FAST_TYPES
}
FAST_NAMES = frozenset([*FAST_TYPES, *FAST_LIMITS])
IMPLICIT_C_HEADERS = ("math.h", "limits.h", "stddef.h")  # nvcc includes these, and more, in every source.


class Headers:
    """Finds the user's headers, and reads each only once."""

    def __init__(self, folders: Sequence[str]) -> None:
        self._folders = list(folders)
        self._of_user = [
            folder
            for folder in folders
            if not any(os.path.isfile(os.path.join(folder, each)) for each in (*toolkit.MARKERS, "sys/cdefs.h"))
        ]
        self.has_recoded = False  # Whether a header had line ends that NVRTC cannot read.
        self._texts: dict[str, str | None] = {}

    def users(self, name: str, beside: str | None, after: str | None = None) -> tuple[str, str, str] | None:
        """The path, real path and text of a header, or None if it is not one of the user's.

        `beside` is the file with a quoted #include, whose folder comes first. `after` is the one with an #include_next.
        """
        if name.startswith(_NEVER_READ) or "\0" in name:
            return None
        paths = [os.path.join(folder, name) for folder in self._of_user]
        if after in paths:
            paths = paths[paths.index(after) + 1 :]
        elif beside is not None and not after:
            paths.insert(0, os.path.join(os.path.dirname(beside), name))
        for path in [name] if os.path.isabs(name) else paths:
            if (text := self._text(path)) is not None:
                return path, os.path.realpath(path), text
        return None

    def _text(self, path: str) -> str | None:
        if path not in self._texts:
            self._texts[path] = None
            contents = file_contents(path)
            if contents is not None and b"\0" not in contents:  # UTF-16 is left to NVRTC, whose error gets advice.
                text = contents.decode("utf-8-sig", "surrogateescape").removesuffix("\x1a")
                text = text.replace("\r\n", "\n")
                self.has_recoded |= "\r" in text
                self._texts[path] = text.replace("\r", "\n")
        return self._texts[path]

    def all_folders(self) -> list[str]:
        return [*self._folders, *toolkit.folders()]

    def installed(self, name: str) -> str | None:
        """The path of a library's header."""
        paths = (os.path.join(folder, name) for folder in self.all_folders())
        return next(filter(os.path.isfile, paths), None)

    def is_the_systems(self, name: str) -> bool:
        """Whether only the host's compiler would find it, as with <zlib.h>."""
        return (
            not os.path.isabs(name)
            and not name.startswith(TEMPLATE_LIBRARIES)
            and system_path(name) is not None
            and not self.installed(name)
        )

    def exists(self, name: str, beside: str | None) -> bool:
        is_offered = name == tensor.NAME or is_of_host(name, with_libraries=False)
        return bool(self.users(name, beside) or self.installed(name) or is_offered or self.is_the_systems(name))


def system_path(name: str, folders: Sequence[str] = ()) -> str | None:
    """The real path of a header that the host's compiler finds by itself, or in one of the folders."""
    paths = (os.path.join(folder, name) for folder in filter(None, [*folders, *_SYSTEM_FOLDERS]))
    return next(map(os.path.realpath, filter(os.path.isfile, paths)), None)


def c_header(name: str) -> str | None:
    """Such as float.h, for both <float.h> and <cfloat>, if it is one of those that purecuda has for device code."""
    plain = name if name.endswith(".h") else f"{name[1:]}.h"
    return plain if name in c_library.headers() else None


def knows_the_drivers_version(header: str) -> bool:
    return header.startswith(("cuda.h", "cudaTypedefs.h", "cudaGL.h", "cupti", "cufile.h", *TORCH))


def macros_of(header: str) -> list[str]:
    """The macros of a library's header that conditions commonly ask about."""
    if plain := c_header(header):
        return _DEFINITION.findall(c_library.headers()[plain])
    if header.startswith(("cub/", "thrust/")):
        release = "300000" if NVRTC.version() >= 13000 else "200800"
        return [f"CUB_VERSION {release}", f"THRUST_VERSION {release}"]
    if knows_the_drivers_version(header):
        return [f"CUDA_VERSION {NVRTC.version()}"]
    return _GUARDS.get(header, [])


def predefined(arch: str, std: str | None) -> list[str]:
    """A guess at NVRTC's own macros. A wrong one costs another compilation, and never changes the code."""
    version, number = NVRTC.version(), re.sub(r"\D", "", arch) or "75"
    year = {"03": "199711", "11": "201103", "14": "201402", "20": "202002"}.get((std or "")[-2:], "201703")
    return [
        *(f"{name} 1" for name in ["__CUDACC__", "__CUDACC_RTC__", "__LP64__", "__NVCC_DIAG_PRAGMA_SUPPORT__"]),
        *("__CUDA_RUNTIME_H__", "__DRIVER_TYPES_H__", "__VECTOR_TYPES_H__", "NULL", "assert", "__has_include"),
        *("__host__", "__device__", "__global__", "__forceinline__", "__EXCEPTIONS 1", "__GXX_RTTI 1"),
        *("__has_cpp_attribute(name) 1", "__has_feature(name) 1", "__has_builtin(name) 0"),
        *(f"__cpp_{name} {since}L" for name, since in _FEATURES.items() if since <= int(year)),
        f"__cplusplus {year}L",
        f"__CUDA_ARCH__ {number}0",
        f"__CUDA_ARCH_LIST__ {number}0",
        *([f"__CUDA_ARCH_FEAT_SM{number}_ALL 1"] if arch.endswith("a") else []),
        f"__CUDACC_VER_MAJOR__ {version // 1000}",
        f"__CUDACC_VER_MINOR__ {version % 1000 // 10}",
        f"CUDART_VERSION {version}",
        *(each for header in IMPLICIT_C_HEADERS for each in macros_of(header)),
    ]
