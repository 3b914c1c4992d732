"""What nvcc lets device code take from the host's headers, one name at a time.

Only the names that device code spells are defined. libcu++ has most of those in std, and takes a second to read.
"""

from __future__ import annotations

import functools
import os
import re

from purecuda._jit.host_code.system_headers import SIZE_MACROS
from purecuda.bindings._libraries import NVRTC
from purecuda.core._base.text import log_text
from purecuda.core._compile.fingerprints import file_contents
from purecuda.core._compile.headers import c_library

_BUILT_INTO_NVRTC = ("move", "forward", "initializer_list")
_QUESTIONS = """
same base_of void null_pointer integral floating_point array enum union class function pointer lvalue_reference
rvalue_reference reference member_pointer fundamental arithmetic scalar object compound const volatile trivial pod empty
trivially_copyable standard_layout polymorphic abstract final aggregate signed unsigned constant_evaluated invocable
invocable_r (?:nothrow_)?convertible (?:nothrow_)?swappable
(?:trivially_|nothrow_)?(?:(?:default_|copy_|move_)?constructible|(?:copy_|move_)?assignable|destructible)
"""
_TRAITS = re.compile(
    rf"(?:is_(?:{'|'.join(_QUESTIONS.split())})|conjunction|disjunction|negation|alignment_of|extent|rank)(?:_v)?"
    r"|(?:(?:add|remove)_(?:cv|const|volatile|pointer)|add_[lr]value_reference|remove_(?:reference|cvref|extent)"
    r"|remove_all_extents|make_(?:un)?signed|enable_if|conditional|decay|common_type|underlying_type|invoke_result"
    r"|result_of|aligned_storage|type_identity)(?:_t)?|void_t|(?:integral|bool)_constant|(?:true|false)_type"
)
_OF_LIBCUXX = {
    "limits": "float_round_style",
    "utility": """pair make_pair swap exchange declval as_const integer_sequence index_sequence make_integer_sequence
        make_index_sequence index_sequence_for""",
    "tuple": """tuple make_tuple tie get apply tuple_size tuple_size_v tuple_element tuple_element_t tuple_cat ignore
        forward_as_tuple""",
    "array": "array",
    "bit": """bit_cast popcount countl_zero countr_zero countl_one countr_one has_single_bit bit_ceil bit_floor
        bit_width rotl rotr""",
    "functional": """plus minus multiplies divides modulus negate equal_to not_equal_to less greater less_equal
        greater_equal logical_and logical_or logical_not bit_and bit_or bit_xor invoke""",
    "iterator": """iterator_traits begin end size data distance next prev advance random_access_iterator_tag
        forward_iterator_tag input_iterator_tag output_iterator_tag bidirectional_iterator_tag""",
    "numeric": "gcd lcm",
    "cstddef": "byte max_align_t",
    "ratio": "ratio",
    "span": "span",
    "optional": "optional nullopt",
    "concepts": "same_as integral floating_point signed_integral unsigned_integral convertible_to derived_from",
}
_COMPARISONS = {
    "min": """template <class T> __device__ constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T, class F> __device__ constexpr const T &min(const T &a, const T &b, F f) { return f(b, a) ? b : a; }
template <class T> __device__ constexpr T min(::std::initializer_list<T> all) {
    T best = *all.begin(); for (const T &each : all) if (each < best) best = each; return best; }""",
    "max": """template <class T> __device__ constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class F> __device__ constexpr const T &max(const T &a, const T &b, F f) { return f(a, b) ? b : a; }
template <class T> __device__ constexpr T max(::std::initializer_list<T> all) {
    T best = *all.begin(); for (const T &each : all) if (best < each) best = each; return best; }""",
    "clamp": """template <class T> __device__ constexpr const T &clamp(const T &x, const T &low, const T &high) {
    return x < low ? low : high < x ? high : x; }""",
}
_ITERATOR = """template <class Tag, class T, class Distance = ptrdiff_t, class Pointer = T *, class Reference = T &>
struct iterator {
    typedef Tag iterator_category; typedef T value_type; typedef Distance difference_type;
    typedef Pointer pointer; typedef Reference reference;
};"""
# cuda::std::complex is aligned more strictly than std::complex, which would move the fields of a struct. This class
# has the members that are constexpr in C++17, which are those that nvcc lets device code call.
_COMPLEX = """
#ifndef PURECUDA_STD_COMPLEX
#define PURECUDA_STD_COMPLEX
template <class T> class complex {
    T parts[2];
public:
    typedef T value_type;
    __device__ constexpr complex(T real = T(), T imag = T()) : parts{real, imag} {}
    __device__ constexpr T real() const { return parts[0]; }
    __device__ constexpr T imag() const { return parts[1]; }
};
#endif
"""
_CLASSES = {"iterator": _ITERATOR, "complex": _COMPLEX}
# Thrust's headers mostly need the host's library. These names mean in Thrust what they do in libcu++.
_THRUST_AS_STD = {*_OF_LIBCUXX["tuple"].split(), *_OF_LIBCUXX["functional"].split(), "pair", "make_pair", "swap"}
_OF_COMPLEX = "complex abs arg norm conj polar proj exp log log10 pow sqrt sin cos tan sinh cosh tanh"
_OF_THRUST = {"maximum": "functional.h", "minimum": "functional.h", **dict.fromkeys(_OF_COMPLEX.split(), "complex.h")}
# <thrust/complex.h> needs the host's library only to print, and to convert to std::complex.
_FOR_THRUSTS_COMPLEX = {
    "thrust/detail/complex/stream.h": "",
    "complex": f"#include <cmath>\nnamespace std {{ {_COMPLEX} }}",
    "sstream": "".join(f"namespace std {{ template <class, class> class basic_{each}stream; }}" for each in "io"),
}
_FOR_THRUST_2 = {  # The real header includes <iterator>.
    "thrust/type_traits/is_trivially_relocatable.h": "#pragma once\nTHRUST_NAMESPACE_BEGIN "
    "template <class> struct proclaim_trivially_relocatable; THRUST_NAMESPACE_END"
}
_HOST_FUNCTION = re.compile(r"\b_CCCL_HOST\b(?!\s+THRUST_STD_COMPLEX_DEVICE)|^(?=std::basic_ostream)", re.MULTILINE)
# Device code cannot use these, but a struct that kernels share with the host may have one. Each is given the size that
# it has in the libraries of GCC and Microsoft, so that the other fields stay in place, and nothing that can be called.
_OPAQUE = """{head} class alignas(8) {name} {{
    char purecuda_bytes[{size}];
public:
    template <class... A> __device__ {name}(A...);
    __device__ {name}(const {name} &);
    __device__ {name} &operator=(const {name} &);
    __device__ ~{name}();
}};"""
OPAQUE_CLASSES = {
    name: f"namespace std {{ {_OPAQUE.format(head=head, name=name, size=size)} {more} }}"
    for name, head, size, more in [
        ("vector", "template <class T>", 24, "template <> class vector<bool>;"),
        ("string", "", 32, ""),
        ("shared_ptr", "template <class T>", 16, ""),
        ("unique_ptr", "template <class T>", 8, ""),
    ]
}

_C_CONSTANTS = {
    "EXIT_SUCCESS": "0",
    "EXIT_FAILURE": "1",
    "EOF": "(-1)",
    "RAND_MAX": "0x7fff" if os.name == "nt" else "0x7fffffff",
    "CLOCKS_PER_SEC": "1000L" if os.name == "nt" else "1000000L",
}
# These have the same values in glibc on x86-64 and Arm.
_OF_LINUX = """
BUFSIZ=8192 FILENAME_MAX=4096 FOPEN_MAX=16 TMP_MAX=238328 SEEK_SET=0 SEEK_CUR=1 SEEK_END=2 PATH_MAX=4096 NAME_MAX=255
LINE_MAX=2048 HOST_NAME_MAX=64 IOV_MAX=1024 PIPE_BUF=4096 MB_LEN_MAX=16 FD_SETSIZE=1024 TIME_UTC=1 SSIZE_MAX=LONG_MAX
LONG_LONG_MAX=LLONG_MAX LONG_LONG_MIN=LLONG_MIN ULONG_LONG_MAX=ULLONG_MAX LONG_BIT=64 WORD_BIT=32
CHAR_WIDTH=8 SCHAR_WIDTH=8 UCHAR_WIDTH=8 SHRT_WIDTH=16 USHRT_WIDTH=16 INT_WIDTH=32 UINT_WIDTH=32 LONG_WIDTH=64
ULONG_WIDTH=64 LLONG_WIDTH=64 ULLONG_WIDTH=64 FP_NAN=0 FP_INFINITE=1 FP_ZERO=2 FP_SUBNORMAL=3 FP_NORMAL=4
MATH_ERRNO=1 MATH_ERREXCEPT=2 __FLT_EVAL_METHOD__=0
"""
if os.name != "nt":
    _C_CONSTANTS.update(re.findall(r"(\w+)=(\w+)", _OF_LINUX))
_NUMBERS_OF_LIBRARIES = {
    "unsigned char": "npy_bool npy_uint8 GLubyte Npp8u",
    "short": "npy_int16 Npp16s",
    "unsigned short": "npy_uint16 Npp16u",
    "int": "npy_int32 GLint Npp32s",
    "unsigned int": "npy_uint32 GLuint Npp32u",
    "ptrdiff_t": "Py_ssize_t npy_intp npy_int64",
    "size_t": "npy_uintp npy_uint64",
    "float": "npy_float npy_float32 GLfloat Npp32f",
    "double": "npy_double npy_float64 Npp64f",
}
TYPES_AND_MACROS = {
    "uint": "typedef unsigned int uint;",
    "ushort": "typedef unsigned short ushort;",
    "ulong": "typedef unsigned long ulong;",
    "u_char": "typedef unsigned char u_char;",
    "u_short": "typedef unsigned short u_short;",
    "u_int": "typedef unsigned int u_int;",
    "u_long": "typedef unsigned long u_long;",
    "u_int8_t": "typedef unsigned char u_int8_t;",
    "u_int16_t": "typedef unsigned short u_int16_t;",
    "u_int32_t": "typedef unsigned int u_int32_t;",
    "u_int64_t": "typedef size_t u_int64_t;",
    "ssize_t": "typedef ptrdiff_t ssize_t;",
    "off_t": "typedef long off_t;",
    "time_t": "typedef ptrdiff_t time_t;",
    "float_t": "typedef float float_t;",
    "double_t": "typedef double double_t;",
    "FILE": "struct FILE;",
    "__extension__": "#define __extension__",
    **{name: f"#define {name} {value}" for name, value in (_C_CONSTANTS | SIZE_MACROS).items()},
    # glibc has M_PIf and M_PIl beside M_PI.
    **{
        name + suffix: f"#define {name}{suffix} {value}{suffix}"
        for name, value in c_library.MATH_CONSTANTS.items()
        for suffix in "fl"
        if name.startswith("M_")
    },
    "MAXFLOAT": "#define MAXFLOAT 3.4028234663852886e+38f",
    **{f"__int{bits}_t": f"typedef {name} __int{bits}_t;" for bits, name in ((32, "int"), (64, "ptrdiff_t"))},
    **{f"__uint{bits}_t": f"typedef {name} __uint{bits}_t;" for bits, name in ((32, "unsigned"), (64, "size_t"))},
    **{f"__builtin_{name}": f"#define __builtin_{name}() INFINITY" for name in ("inff", "huge_valf")},
    **{f"__builtin_{name}": f"#define __builtin_{name}() HUGE_VAL" for name in ("inf", "huge_val")},
    "__INT_MAX__": "#define __INT_MAX__ INT_MAX",
    **{f"__{name}__": f"#define __{name}__ {value}" for name, value in c_library.float_limits().items()},
    "cuuint32_t": "typedef unsigned int cuuint32_t;",
    "cuuint64_t": "typedef size_t cuuint64_t;",
    **{name: f"typedef unsigned long long {name};" for name in ("CUdeviceptr", "CUtexObject", "CUsurfObject")},
    "CUtensorMap": "typedef struct alignas(__CUDACC_VER_MAJOR__ < 13 ? 64 : 128) CUtensorMap_st "
    "{ unsigned long long opaque[16]; } CUtensorMap;",
    "cufftReal": "typedef float cufftReal;",
    "cufftDoubleReal": "typedef double cufftDoubleReal;",
    "cufftComplex": "typedef float2 cufftComplex;",
    "cufftDoubleComplex": "typedef double2 cufftDoubleComplex;",
    "cufftHandle": "typedef int cufftHandle;",
    **{name: f"typedef {kind} {name};" for kind, names in _NUMBERS_OF_LIBRARIES.items() for name in names.split()},
}
# The handles of the host's libraries are pointers, which a struct that kernels share with the host may hold.
_HANDLE = re.compile(
    r"(?:cublas|cudnn|cusparse|cusolver)\w*(?:Handle|Descr|Descriptor)_t|curandGenerator_t|ncclComm_t"
    r"|CU(?:context|module|function|stream|event|array)"
)


def type_or_macro(name: str) -> str:
    """The text that defines a name of the host's headers outside any namespace. It is empty for an unknown one."""
    return f"typedef struct purecuda_{name} *{name};" if _HANDLE.fullmatch(name) else TYPES_AND_MACROS.get(name, "")


@functools.cache
def _libcuxx_headers() -> dict[str, str]:
    return {name: header for header, names in _OF_LIBCUXX.items() for name in names.split()}


def headers_for_thrusts_complex(path: str) -> dict[str, str]:
    """Headers in memory that let NVRTC compile this thrust/complex.h, which up to CCCL 3.0 has host functions."""
    text = _HOST_FUNCTION.sub("__device__ ", log_text(file_contents(path) or b""))
    headers = {**_FOR_THRUSTS_COMPLEX, "thrust/complex.h": text}
    return headers | (_FOR_THRUST_2 if NVRTC.version() < 13000 else {})


def is_of_complex(name: str) -> bool:
    return _OF_THRUST.get(name) == "complex.h"


def definition(namespace: str, name: str) -> str | None:
    """Text that defines std::name or thrust::name; None if device code cannot have it."""
    if namespace not in ("std", "thrust"):
        return None
    if name in _COMPARISONS:
        return f"namespace {namespace} {{ {_COMPARISONS[name]} }}"
    if namespace == "thrust":
        if name in _OF_THRUST:
            return f"#include <thrust/{_OF_THRUST[name]}>"
        if name not in _THRUST_AS_STD:
            return None
    elif name in _BUILT_INTO_NVRTC:
        return ""
    elif name in c_library.names_in_std():
        return f"namespace std {{ using ::{name}; }}"
    elif name in _CLASSES:
        return f"namespace std {{ {_CLASSES[name]} }}"
    elif name == "numbers":
        return "#include <cuda/std/numbers>\nnamespace std { namespace numbers = ::cuda::std::numbers; }"
    elif name == "numeric_limits":  # A class of its own, since users specialise it.
        own = "template <class T> struct numeric_limits : ::cuda::std::numeric_limits<T> {};"
        return f"#include <cuda/std/limits>\nnamespace std {{ {own} }}"
    header = "type_traits" if _TRAITS.fullmatch(name) else _libcuxx_headers().get(name)
    return header and f"#include <cuda/std/{header}>\nnamespace {namespace} {{ using ::cuda::std::{name}; }}"
