"""C++'s rule that a function of <cmath> works in double if it is given integers or a mix of types.

NVRTC has only the overloads for float and for double, so sqrt(2) is ambiguous there and fmin(x, 1) is a float.
"""

from __future__ import annotations

from collections.abc import Container, Iterator

_BY_ARGUMENTS = {
    1: """acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs floor ilogb lgamma llrint
        llround log log10 log1p log2 logb lrint lround nearbyint rint round sin sinh sqrt tan tanh tgamma trunc isfinite
        isinf isnan signbit""",
    2: "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder",
    3: "fma",
}
_NUMBERS = [
    *("bool", "char", "float", "double"),
    *(f"{sign} {width}" for sign in ("signed", "unsigned") for width in ("char", "short", "int", "long", "long long")),
]
_TRAIT = "namespace purecuda { template <class> struct number {};\n" + "".join(
    f"template <> struct number<{each}> {{ typedef double type; }};\n" for each in _NUMBERS
)

# NVRTC has a pow(float, int) that gives a float, where nvcc gives a double. It would win against any overload added
# here, so calls of pow are rewritten to purecuda::pow. NVRTC's isnan and its like give an int, and nvcc's a bool.
PREFIXES = {"pow": "::purecuda::", **dict.fromkeys(["isfinite", "isinf", "isnan", "signbit"], "!!")}
_POW = """namespace purecuda {
template <class A, class B> struct result { typedef double type; };
template <> struct result<float, float> { typedef float type; };
template <class A, class B, class = typename number<A>::type, class = typename number<B>::type,
          class R = typename result<A, B>::type>
__device__ inline R power(A a, B b, int) { return ::pow(R(a), R(b)); }
template <class A, class B> __device__ inline auto power(A a, B b, long) -> decltype(pow(a, b)) { return pow(a, b); }
template <class A, class B> __device__ inline auto pow(A a, B b) -> decltype(power(a, b, 0)) { return power(a, b, 0); }
}"""


def overloads(used: Container[str]) -> Iterator[str]:
    """The text for those of the functions that are used."""
    for count, names in _BY_ARGUMENTS.items():
        for name in filter(used.__contains__, names.split()):
            types = "ABC"[:count]
            checks = ", ".join(f"class {each}, class = typename purecuda::number<{each}>::type" for each in types)
            parameters = ", ".join(f"{each} {each.lower()}" for each in types)
            call = f"{name}({', '.join(f'double({each.lower()})' for each in types)})"
            result = f"decltype({name}({', '.join(['0.0'] * count)}))"
            yield _TRAIT + "}"
            yield f"template <{checks}> __device__ inline {result} {name}({parameters}) {{ return {call}; }}"
            if name == "pow":
                yield _POW
    for name in filter(used.__contains__, ("ldexp", "scalbn")):  # The second argument stays an int.
        yield _TRAIT + "}"
        check = "class A, class = typename purecuda::number<A>::type"
        yield f"template <{check}> __device__ inline double {name}(A a, int b) {{ return {name}(double(a), b); }}"
