"""Recognises the macros that a library which jit leaves out may define. Their values are unknown."""

from __future__ import annotations

import functools
import os
import re

from purecuda._jit.host_code.installed_macros import installed_macros
from purecuda._jit.host_code.system_headers import SIZE_MACROS, TORCH, Headers
from purecuda.core._compile.headers.host import is_of_host

# In these lists each word is a regular expression, in which * stands for the rest of a name.
# nvcc includes much of the C and C++ libraries in every source, and any header of C++ can bring in more.
_ALWAYS = """
__GLIBC* _GLIBCXX* __GNU_LIBRARY__ __GNUC_PREREQ __GXX_(ABI|WEAK|EXP)* __GCC_[A-Z]* __VERSION__ __cpp_lib_*
_POSIX* _XOPEN_* _(GNU|DEFAULT|ISOC..|LARGEFILE(64)?)_SOURCE __USE_(GNU|MISC|POSIX|XOPEN|ISOC)* __STDC_(IEC|ISO)_*
__(U?INT|LONG|SHRT|SCHAR|SIZE|PTRDIFF|WCHAR|LDBL|FLT..)*_(MAX|MIN|WIDTH|TYPE|DIG)__ __ATOMIC_* __FLT_EVAL_METHOD__
_(ALLOCA|ASSERT|CTYPE|ENDIAN|FEATURES|MATH|STDDEF|STDIO|STDLIB|STRINGS?|TIME|SYS_TYPES)_H
(PATH|NAME|LINE|HOST_NAME|IOV|SSIZE|FILENAME|FOPEN|TMP|MB_LEN|MB_CUR|WCHAR|U?LONG_LONG)_(MAX|MIN) (LONG|WORD)_BIT
([SU]?CHAR|U?SHRT|U?INT|U?L?LONG)_WIDTH BUFSIZ PIPE_BUF SEEK_(SET|CUR|END) std(in|out|err) errno alloca
(hto[bl]e|[bl]e)(16|32|64)(toh)? HUGE_VALL SNAN[FL]?
CLOCK_(REALTIME|MONOTONIC|PROCESS|THREAD|BOOTTIME)* TIME_UTC FD_(SET|CLR|ISSET|ZERO|SETSIZE) PTHREAD_*
FP_(NAN|INFINITE|ZERO|SUBNORMAL|NORMAL|ILOGB0|ILOGBNAN) MATH_ERR(NO|EXCEPT) math_errhandling LC_(ALL|CTYPE|NUMERIC)
E(DOM|RANGE|ILSEQ|INVAL|NOMEM|NOENT|AGAIN|INTR|IO|PERM|EXIST|BUSY|ACCES|FAULT|NOSYS|NOSPC|NOTSUP|OVERFLOW|TIMEDOUT)
RAND_MAX EOF EXIT_(SUCCESS|FAILURE) CLOCKS_PER_SEC MAXFLOAT M_(E|PI(_[24])?|[12]_PI|LN2|LN10|LOG(2|10)E|SQRT(1_)?2)[fl]
"""
# What GCC and nvcc define, and NVRTC does not.
_OF_COMPILER = """
__(DBL|LDBL|FLT\\d+X?|DEC\\d*|SIG_ATOMIC|WINT|SIZEOF|CHAR(16|32))_*__ __U?INT(\\d+|MAX)_C __FLT_(HAS|IS|RADIX)_*
__(BIGGEST_ALIGNMENT|FINITE_MATH_ONLY|FLOAT_WORD_ORDER|NO_INLINE|STDC_UTF_..|STDCPP_THREADS|MMX|FXSR|SSE2?_MATH|PI[CE])__
__GNUC_* __ARM_* _PSTL_* __glibcxx* __cpp_(runtime_arrays|rvalue_reference|template_auto)
CUDA_DOUBLE_MATH_FUNCTIONS ATOMIC_(*_LOCK_FREE|FLAG_INIT|VAR_INIT)
"""
_IN_EVERY_SOURCE = "assert.h ctype.h limits.h math.h stdio.h stdlib.h string.h time.h"
_PYTHON = "P[Yy]_* SIZEOF_*"
# The macros of the headers whose names start so, with those of the libraries that they include.
_OF_HEADERS = {
    TORCH: f"(TORCH|AT|C10|CAFFE2|PYBIND11|CUBLAS|CUDNN|CUSOLVER|CUSPARSE|NCCL)_* {_PYTHON}",
    ("torch/extension.h", "ATen/ATen.h"): "(CUB|THRUST)_VERSION LDBL_*",
    ("Python.h",): _PYTHON,
    ("pybind11/",): f"PYBIND11_* {_PYTHON}",
    ("numpy/",): f"NPY_* {_PYTHON}",
    ("mpi.h",): "(MPI|OMPI|MPICH)_* OPEN_MPI MPICH",
    ("GL/", "GLFW/"): "GL(X|U|UT|EW|FW)?_*",
    ("cuda.h",): "CU_* CUDA_(ARRAY3D|COOPERATIVE_LAUNCH|EXTERNAL)_* CUDA_CB __cuda_cuda_h__",
    ("cufft",): "_?CUFFT*",
    ("cusolver",): "(CUSOLVER|CUBLAS|CUSPARSE)*",
    ("npp",): "NPP_*",
    ("nvtx3/", "nvToolsExt"): "NVTX_*",
    ("unistd.h",): "_(SC|PC|CS)_* STD(IN|OUT|ERR)_FILENO [RWXF]_OK _UNISTD_H",
    ("fcntl.h",): "O_(RD|WR|CREAT|EXCL|TRUNC|APPEND|NO|D?SYNC|DIRECT|CLOEXEC|LARGEFILE)* F_[GS]ET* POSIX_FADV_*",
    ("sys/mman.h",): "MAP_(SHARED|PRIVATE|FIXED|ANON|FAILED|HUGE|LOCKED|NORESERVE|POPULATE)* (PROT|MADV|MCL)_*",
    ("sys/stat.h",): "S_I[FSRWX]*",
    ("sys/param.h",): "MAXPATHLEN NBBY EXEC_PAGESIZE HZ roundup howmany powerof2",
    ("sys/user.h",): "PAGE_(SIZE|SHIFT|MASK)",
    ("sys/socket.h", "netinet/", "arpa/", "netdb.h"): "(AF|PF|SO|SOL|SOCK|IPPROTO|INADDR)_* (hton|ntoh)[sl]",
    ("sys/syscall.h", "syscall.h"): "(SYS|__NR)_*",
    ("signal.h", "csignal"): "SIG(_DFL|_IGN|INT|TERM|KILL|SEGV|ABRT|FPE|ILL|BUS|HUP|PIPE|ALRM|TRAP|USR.) SA_*",
    ("fenv.h", "cfenv"): "FE_*",
    ("dlfcn.h",): "RTLD_*",
    ("byteswap.h",): "bswap_*",
    ("float.h", "cfloat"): "LDBL_* DECIMAL_DIG",
}
_WITH_HALVES = (*TORCH, "cublas", "cusolver", "cusparse", "nccl")  # These include cuda_fp16.h and cuda_bf16.h.
_OF_HALVES = "__CUDA_(FP|BF)16_(H|TYPES_EXIST)__"
_OF_NVIDIA = re.compile(r"^(?:cu(?!da)|nv|nccl)[a-z]*")  # The others of its libraries put their names before macros.
# Whatever its library, a name like these is a version if a condition needs its value. NVRTC knows CUDA's.
_LIKE_A_VERSION = re.compile(r"(?!_|CUDA(?:RT)?_)(?:\w+_)?(?:NUM)?VER(?:SION|NUM)?(?:_\w+)?")
# The user's switches, and the macros of other compilers, systems and GPUs. Libraries define these only elsewhere.
_NEVER = re.compile(
    r"[N_]?DEBUG|_*WIN(?:32|64|DOWS)_*|ARG_MAX"
    r"|(?:\w*_)?(?:(?:HIP|ROC)(?:BLAS|BLASLT|CUB|FFT|PRIM|RAND|SOLVER|SPARSE|THRUST|WMMA)"
    r"|HIP(?:CC|RT|RTC)?|ROCM|MUSA(?:RT)?|CLANG|MSVC)(?:_\w*)?"
    # Installed headers define these only for C, other machines or other compilers; or NVRTC knows the answer.
    r"|is(?:finite|inf|nan|normal|alnum|alpha|digit|lower|print|space|upper)|to(?:lower|upper)|signbit|fpclassify"
    r"|(?:f|sn?)?printf|static_assert|_Static_assert|FP_FAST_FMA[FL]?|WORDS_BIGENDIAN|CU_UUID_HAS_BEEN_DEFINED"
    r"|__(?:attribute__|extension__|(?:always_)?inline|restrict|has_\w+|THROW)"
)


class LibraryMacros:
    """The macros that the headers which were included so far may define.

    A header that is on this machine is read, once a name needs that. The lists serve where it is not.
    """

    def __init__(self) -> None:
        self._lists: set[str] = set()
        self._names: set[str] = set()  # The headers to read.
        self._folders: tuple[str, ...] = ()
        self._has_library = False

    def start_as_nvcc(self, headers: Headers) -> None:
        self._folders = tuple(headers.all_folders())
        if os.name != "nt":
            self._lists.update([_ALWAYS, _OF_COMPILER])
            self._names.update(_IN_EVERY_SOURCE.split())

    def include(self, header: str, headers: Headers) -> None:
        lists = [names for starts, names in _OF_HEADERS.items() if header.startswith(starts)]
        if is_of_host(header, with_libraries=False):
            self._lists.update([] if os.name == "nt" else lists)
        elif is_of_host(header):
            self._lists.update(lists or [f"{name.upper()}*" for name in _OF_NVIDIA.findall(header)])
            self._lists.update([_OF_HALVES] if header.startswith(_WITH_HALVES) else [])
            self._has_library = True
        elif headers.is_the_systems(header):
            self._has_library = True
        elif not header.startswith(("thrust/", "cub/")):
            return
        self._names.add(header)

    def may_define(self, name: str, is_compared: bool) -> bool:
        """`is_compared` says that a condition needs its value. One that is only tested may be a user's flag."""
        return not _NEVER.fullmatch(name) and bool(
            any(_pattern(names).fullmatch(name) for names in self._lists)
            or (is_compared and self._has_library and _LIKE_A_VERSION.fullmatch(name))
            or (self._names and name in installed_macros(frozenset(self._names), self._folders))
        )


def is_of_c_library(name: str) -> bool:
    return name in SIZE_MACROS or (os.name != "nt" and _pattern(_ALWAYS).fullmatch(name) is not None)


@functools.lru_cache(maxsize=64)
def _pattern(names: str) -> re.Pattern[str]:
    return re.compile("|".join(names.replace("*", r"\w*").split()))
