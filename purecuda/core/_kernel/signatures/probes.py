"""Has the compiler tell the parameter types of kernels, in the compilation that makes their code.

The mangled name of `purecuda_probe<F>` spells the function type F, even for a kernel that is extern "C". A second probe
spells that type with each parameter replaced by a description of it, which `descriptions` reads.
"""

from __future__ import annotations

import re

from purecuda.core._kernel.signatures import NO_HINTS
from purecuda.core._kernel.signatures.c_types import is_known
from purecuda.core._kernel.signatures.declarations import declared_kernels
from purecuda.core._kernel.signatures.descriptions import refine
from purecuda.core._kernel.signatures.image import ImageKernels
from purecuda.core._kernel.signatures.mangling import probed_types
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._kernel.parameters import Parameter

    # Compiles a source with these name expressions, and gives the code and the log.
    Compile: TypeAlias = Callable[[str, list[str]], tuple[ObjectCode, str]]
    # By a kernel's name: its symbol, and its parameters, or None if the code defines no such kernel.
    Probed: TypeAlias = dict[str, tuple[bytes, tuple[Parameter, ...] | None]]

# It is never defined, so it adds nothing to the code.
_PROBE = "\n\ntemplate <class> __global__ void purecuda_probe();\n"
_FILE = "purecuda_descriptions"  # What the compiler calls the text below.
# The compiler first looks for a few members in a struct, and for more only if it finds all of those, which saves time.
# Each element of an array counts as one member.
_FEW_MEMBERS, _MOST_MEMBERS = 8, 64
_WORD = re.compile(r"\w+")
_TEMPLATE_PARAMETER = re.compile(r"\b(?:class|typename)\s+(\w+)\s*[,>]")

# Each $ becomes "purecuda_", which keeps the names clear of the source's macros.
#
# C++ cannot list a struct's members, but it can initialise them: in `T{$any<T, 0>(), $any<T, 1>(), ...}`, each $any
# is converted to the type of one member. That instantiates $note, whose friend function then returns the type.
# If a member's constructor is a template, the compiler tries several types for it. The extra ones are recorded under
# spare keys, which show that the member's type is unsure, and the list of members then stops before that member.
_DESCRIPTIONS = """#line 1 "$descriptions"
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1301
template <int, int, class...> struct $class {};
template <class $T, class = void> struct $of { typedef void $is; };
template <class $T, bool> struct $members { typedef $class<sizeof($T), alignof($T)> $is; };
template <class $T, int> struct $sort { typedef $T $is; };
template <class $T> struct $sort<$T, 1> { typedef __underlying_type($T) $is; };
template <class $T> struct $sort<$T, 2> : $members<$T, false> {};
template <class $T> struct $sort<$T *, 0> { typedef unsigned long long $is; };
template <class $T> struct $sort<$T *__restrict__, 0> : $sort<$T *, 0> {};
template <class $T, class $U> struct $sort<$T $U::*, 0> : $members<$T $U::*, false> {};
template <class $T> struct $sized : $sort<$T, __is_enum($T) + 2 * __is_union($T) + 3 * __is_class($T)> {};
template <class $T, decltype(sizeof 0) $N> struct $sized<$T[$N]> : $sized<$T> {};
template <> struct $sort<char, 0> { typedef signed char $is; };
template <> struct $sort<char, 4> { typedef unsigned char $is; };
template <> struct $sized<char> : $sort<char, 4 * (char(-1) > 0)> {};
template <class $T> struct $of<$T, decltype(void(sizeof($T)))> : $sized<$T> {};
template <class $T> struct $bare : $of<$T> {};
template <class $T> struct $bare<volatile $T> : $of<$T> {};
template <class $T> struct $parameter : $of<$T> {};
template <class $T> struct $parameter<$T *> { typedef typename $bare<$T>::$is *$is; };
template <class $T> struct $parameter<const $T *> { typedef const typename $bare<$T>::$is *$is; };
template <class $T> struct $parameter<$T *__restrict__> : $parameter<$T *> {};
template <class $T> struct $parameter<$T &> : $parameter<$T *> {};
namespace purecuda { template <class, int> class Tensor; }
template <class $T, int $N> struct $parameter<purecuda::Tensor<$T, $N> > : $parameter<$T *> {};
template <class> struct $described { typedef void $is; };
template <class... $T> struct $described<void($T...)> { typedef void $is(typename $parameter<$T>::$is...); };
#if __cplusplus < 201402L
template <class $T> struct $sort<$T, 3> : $members<$T, false> {};
#else
template <class $T> struct $sort<$T, 3> : $members<$T, __is_aggregate($T)> {};
template <class $T, int $N> struct $key { friend __device__ auto $recall($key); typedef $key<$T, $N + 1000> $spare; };
template <class $K, class $U, class = void> struct $note { friend __device__ auto $recall($K) { return ($U *)0; } };
template <class $K, class $U> struct $note<$K, $U, decltype(void($recall($K())))> : $note<typename $K::$spare, $U> {};
template <class $K, class = void> struct $if_unused { typedef void $is; };
template <class $K> struct $if_unused<$K, decltype(void($recall($K())))> {};
template <class $K> __device__ typename $if_unused<typename $K::$spare>::$is $if_sure($K, decltype($recall($K())) = 0);
template <class $T, int $N> struct $any {
    template <class $U, int = sizeof($note<$key<$T, $N>, $U>)> __device__ operator $U() const;
};
template <class $T, int... $N> __device__ decltype($T{$any<$T, $N>()...}, (void *)0) $fill(int);
template <class, int...> __device__ int $fill(...);
template <class $T, class> struct $search { typedef void $is; };
template <class $T> struct $search<$T, void *> { typedef decltype(void($fill<$T, MOST>(0))) $is; };
template <class $T> __device__ typename $of<$T>::$is $member($T *);
template <class $T, class, class... $U> struct $gather { typedef $class<sizeof($T), alignof($T), $U...> $is; };
template <class $T, class... $U> struct $gather<$T, decltype($if_sure($key<$T, sizeof...($U)>())), $U...>
    : $gather<$T, void, $U..., decltype($member($recall($key<$T, sizeof...($U)>())))> {};
template <class $T> struct $members<$T, true> : $gather<$T, typename $search<$T, decltype($fill<$T, FEW>(0))>::$is> {};
#endif
NAMED
#pragma nv_diagnostic pop
"""
_NAMED = "struct {0}; template <> struct $sort<{0}, 3> {{ typedef {0} $is; }};\n"
_DESCRIPTIONS = (
    _DESCRIPTIONS.replace("FEW", ", ".join(map(str, range(_FEW_MEMBERS))))
    .replace("MOST", ", ".join(map(str, range(_MOST_MEMBERS))))
    .replace("NAMED", "".join(map(_NAMED.format, ("__half", "__half2", "__nv_bfloat16", "__nv_bfloat162"))))
    .replace("$", "purecuda_")
)


def compile_probed(
    compile: Compile, source: str, names: Sequence[str], std: str | None
) -> tuple[ObjectCode, str, Probed]:
    """The code, the log, and what was learnt of each kernel. A name is an expression, such as "scale<float>"."""
    if std == "c++03":
        return _compile_without_decltype(compile, source, names)
    spelled = {name: [f"decltype({name})"] for name in names}
    if _seem_known(source, names):  # Descriptions would add 6% to a small kernel's compilation.
        _, _, found = result = _compile(compile, source + _PROBE, spelled)
        if all(is_known(each.spelling) for _, parameters in found.values() for each in parameters or ()):
            return result
    described = {name: [kind, f"purecuda_described<{kind} >::purecuda_is"] for name, (kind,) in spelled.items()}
    try:
        return _compile(compile, source + _PROBE + _DESCRIPTIONS, described)
    except NVRTCError as error:
        if _FILE not in str(error):
            raise
    # Some valid types cannot be looked into, such as a pointer to a template that would not instantiate.
    return _compile(compile, source + _PROBE, spelled)


def _seem_known(source: str, names: Sequence[str]) -> bool:
    """Guesses from the text whether all parameters have types that we know by name. A wrong guess only costs time."""
    declared, placeholders = declared_kernels(source), set(_TEMPLATE_PARAMETER.findall(source))
    for name in names:
        function, _, arguments = name.removesuffix(">").partition("<")
        parameters = declared.get(function.rpartition("::")[2].strip())
        if parameters is None:
            return False
        types = [kind for kind, _ in parameters if not (arguments and placeholders.intersection(_WORD.findall(kind)))]
        types += [each.strip() for each in arguments.split(",") if not re.fullmatch(r"[\s\d-]*|\s*(true|false)", each)]
        if not all(map(is_known, types)):
            return False
    return True


def _compile_without_decltype(compile: Compile, source: str, names: Sequence[str]) -> tuple[ObjectCode, str, Probed]:
    """C++03 has no decltype, so the kernel's type is copied from its declaration for the compiler to resolve."""
    declared = {name: [spelling for spelling, _ in each] for name, each in declared_kernels(source).items()}
    types = {name: [f"void({', '.join(declared[name])})"] if all(declared.get(name) or [""]) else [] for name in names}
    try:
        return _compile(compile, source + _PROBE, types)
    except NVRTCError as error:
        if "purecuda_probe" not in str(error):  # The probe fails for a type that is only visible in its namespace.
            raise
    return _compile(compile, source, {name: [] for name in names})


def _compile(compile: Compile, text: str, types: dict[str, list[str]]) -> tuple[ObjectCode, str, Probed]:
    """`types` has the function types to ask for: that of the kernel, then that of its descriptions."""
    probes = {name: [f"&purecuda_probe<{each} >" for each in asked] for name, asked in types.items()}
    code, log = compile(text, [*probes, *dict.fromkeys(each for asked in probes.values() for each in asked)])
    kernels = ImageKernels(code._for_driver()[0], code._hints or NO_HINTS)
    found: Probed = {}
    for name, asked in probes.items():
        spellings, descriptions, *_ = [*(probed_types(code._symbol(each)[1]) for each in asked), None, None]
        symbol = code._symbol(name)[1]
        parameters = kernels.parameters(symbol, spellings)
        if parameters and descriptions and len(parameters) == len(descriptions):
            for parameter, description in zip(parameters, descriptions, strict=True):
                refine(parameter, description)
        found[name] = symbol, parameters
    return code, log, found
