"""jit converts a value exactly or refuses it, whatever the parameter's C++ type."""

import ctypes
import functools
import json
import math
import random
import struct
import tracemalloc

import numpy as np
import pytest

from purecuda import core
from purecuda.core._kernel.arguments import Rules
from purecuda.core._kernel.narrow_floats import encode
from purecuda.core._kernel.parameters import Parameter
from purecuda.core._kernel.pointees import check_elements
from purecuda.core._kernel.signatures.mangling import demangle, qualified_name
from purecuda.core._kernel.signatures.probes import compile_probed
from tests.core.jitted import jit
from tests.core.subject import download, driver, upload

ml = pytest.importorskip("ml_dtypes")
pytestmark = pytest.mark.ours

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("cuda_fp16", "cuda_bf16", "cuda_fp4", "cuComplex"))
DEFINITIONS = """
#define T int
#define N 4
namespace thrust { template <class V> struct alignas(2 * sizeof(V)) complex { V re, im; }; }
enum class Wide : long long { one = 1 };
enum class Small : unsigned char { one = 1 };
struct Pair { int i; float f; };
struct Gap { float a; float2 b; double c; };
struct Nested { Pair pairs[2]; const float *data; __half h; Small s; union { int i; float f; }; };
struct Shifted { float a; alignas(16) int b[4]; };
struct alignas(64) Line { float a[16]; };
struct Bits { unsigned a : 3, b : 4; };
struct __attribute__((packed)) Packed { char c; int i; };
struct Wrapper { float value; };
struct Point { float x, y, z; };
class Hidden { float value; };
struct Incomplete;
struct Empty {};
struct Maybe { template <class V, class = decltype(static_cast<float>(*(V *)0))> __device__ Maybe(V); int i; };
struct WithMaybe { int first; Maybe m; };
struct Derived : Empty { int i; double d; };
struct Flags { unsigned a : 3, b : 4; double d; };
struct Padded { float x, y, z, unused; };
"""
TYPES = """
bool; char; char16_t; wchar_t; int; long long; __int128; unsigned __int128; float; double; Wide; Small; __half;
__nv_bfloat16; __nv_fp8_e4m3; __nv_fp8_e5m2; __nv_fp8_e8m0; __nv_fp6_e2m3; __nv_fp6_e3m2; __nv_fp4_e2m1; float2; float3;
uchar4; longlong2; dim3; half2; __nv_bfloat162; __nv_fp8x2_e4m3; __nv_fp4x4_e2m1; cuComplex; cuDoubleComplex;
thrust::complex<float>; Pair; Gap; Nested; Shifted; Line; Bits; Packed; Wrapper; Hidden;
WithMaybe; Derived; Flags; Padded; void *; char *; float *;
const volatile float *__restrict__; float4 *; float3 *; int2 *; uint4 *; uchar4 *; half2 *; __nv_fp8x4_e4m3 *;
__nv_fp8_e8m0 *; __nv_fp4x2_e2m1 *; cuComplex *; thrust::complex<float> *; Wide *; Pair *; Point *; Line *; Packed *;
Hidden *; Incomplete *; float **; __int128 *; Rows; const Wide &
"""
TYPES = [each.strip() for each in TYPES.split(";")]
ADDRESS = 1 << 40


def probe(source, names, **options):
    def compile(text, expressions):
        program = core.Program(text, "c++", core.ProgramOptions(arch="sm_90", device_int128=True, **options))
        return program.compile("cubin", expressions), ""

    found = compile_probed(compile, source, names, options.get("std"))[2]
    # As they come back from a saved file.
    return [[Parameter(*json.loads(json.dumps(each.fields()))) for each in found[name][1]] for name in names]


@functools.cache
def parameters():
    kernels = "".join(f'extern "C" __global__ void k{index}({name} x) {{}}\n' for index, name in enumerate(TYPES))
    source = f"{HEADERS}{DEFINITIONS}typedef float (*Rows)[4];\n{kernels}"
    found = probe(source, [f"k{index}" for index in range(len(TYPES))])
    return {name: parameter for name, (parameter,) in zip(TYPES, found, strict=True)}


def packer_for(parameter, sample):
    """A function from a value to the parameter's bytes, by the packer's generated code."""
    packer = Rules("k", 0).packer([parameter], True, [sample])
    return lambda value: packer.fill([value])[1].raw[: parameter.size]


def passed(name, value):
    return packer_for(parameters()[name], value)(value)


def record(spelling, *values, align=True):
    scalar = np.zeros((), np.dtype(spelling, align=align))
    if values:
        scalar[()] = values
    return scalar[()]


def structure(*kinds, base=ctypes.Structure):
    return type("Record", (base,), {"_fields_": [(f"f{index}", kind) for index, kind in enumerate(kinds)]})


I32, F32, F64 = ctypes.c_int, ctypes.c_float, ctypes.c_double


@pytest.mark.parametrize(
    ("name", "value", "layout", "numbers"),
    [
        ("Wide", 2.0, "q", [2]),
        ("Wide", -(2**63), "q", [-(2**63)]),
        ("Wide", np.float32(-3), "q", [-3]),
        ("Small", 255, "B", [255]),
        ("char", ctypes.c_char(b"a"), "b", [97]),
        ("char16_t", 65535.0, "H", [65535]),
        ("int", ctypes.c_bool(True), "i", [1]),
        ("bool", ml.float8_e4m3fn(1), "?", [True]),
        ("char", ml.float8_e5m2(3), "b", [3]),
        ("__int128", -2, "2q", [-2, -1]),
        ("unsigned __int128", 2**127 + 1, "2Q", [1, 2**63]),
        ("float", ctypes.c_bool(True), "f", [1]),
        ("__nv_fp8_e4m3", 2, "B", [0x40]),
        ("__nv_fp8_e4m3", np.True_, "B", [0x38]),
        ("__nv_fp8_e4m3", ml.float8_e5m2(1), "B", [0x38]),
        ("__nv_fp8_e4m3", record("u1,", 0x38), "B", [0x38]),
        ("__nv_fp8_e8m0", 4, "B", [129]),
        ("__nv_fp4_e2m1", -6.0, "B", [0xF]),
        ("__nv_bfloat16", 1 + 2**-8 + 2**-40, "H", [0x3F81]),  # By way of a float it would round twice.
        ("float3", (1, 2.5, np.float64(3)), "3f", [1, 2.5, 3]),
        ("float3", np.arange(3), "3f", [0, 1, 2]),
        ("float3", (F64 * 3)(1, 2, 3), "3f", [1, 2, 3]),
        ("float3", structure(F32 * 3)((1, 2, 3)), "3f", [1, 2, 3]),
        ("uchar4", [1, 2.0, True, 255], "4B", [1, 2, 1, 255]),
        ("longlong2", (-1, 2**62), "2q", [-1, 2**62]),
        ("dim3", 5, "3I", [5, 1, 1]),
        ("dim3", (5, 6), "3I", [5, 6, 1]),
        ("half2", (1, 0.5), "2e", [1, 0.5]),
        ("half2", np.uint32(0x3C003C00), "2e", [1, 1]),
        ("__nv_bfloat162", (1.5, -2), "2H", [0x3FC0, 0xC000]),
        ("__nv_fp8x2_e4m3", (1, 2), "2B", [0x38, 0x40]),
        ("__nv_fp4x4_e2m1", (0.5, 1, 2, -6), "H", [0xF421]),
        ("float2", 1 + 2j, "2f", [1, 2]),
        ("float2", np.complex128(1 + 2j), "2f", [1, 2]),
        ("cuComplex", 2, "2f", [2, 0]),
        ("cuComplex", np.float64(2), "2f", [2, 0]),
        ("cuDoubleComplex", np.complex64(1 + 2j), "2d", [1, 2]),
        ("thrust::complex<float>", np.int64(3), "2f", [3, 0]),
        ("thrust::complex<float>", record("f4,f4", 1, 2), "2f", [1, 2]),
        ("Wrapper", np.float32(2), "f", [2]),
        ("float4 *", ADDRESS + 16, "Q", [ADDRESS + 16]),
        ("float3 *", ctypes.c_void_p(ADDRESS + 4), "Q", [ADDRESS + 4]),
        ("float4 *", ctypes.c_void_p(), "Q", [0]),
        ("Packed *", ADDRESS + 1, "Q", [ADDRESS + 1]),
        ("Incomplete *", ADDRESS + 1, "Q", [ADDRESS + 1]),
    ],
)
def test_values_are_converted(name, value, layout, numbers):
    assert passed(name, value) == struct.pack(layout, *numbers)


@pytest.mark.parametrize(
    ("name", "value", "error", "message"),
    [
        ("Wide", 2.5, TypeError, "float 2.5"),
        ("Wide", 2**63, OverflowError, "does not fit"),
        ("Wide", None, TypeError, "None was given"),
        ("Small", -1, OverflowError, "hold 0 to 255"),
        ("__int128", 2**127, OverflowError, "does not fit"),
        ("bool", ctypes.c_char(b"a"), TypeError, "a character"),
        ("__nv_fp8_e4m3", 465, OverflowError, "465 does not fit float8_e4m3fn"),
        ("__nv_fp8_e4m3", math.inf, OverflowError, "inf does not fit"),
        ("__nv_fp8_e4m3", np.uint8(0x38), TypeError, "a value or its bits"),
        pytest.param("__nv_bfloat16", 10**5000, OverflowError, "16610 bits", id="huge"),
        ("__nv_fp8_e8m0", 3.0, ValueError, "powers of two"),
        ("__nv_fp6_e2m3", math.nan, ValueError, "no NaN"),
        ("float3", (1, 2), TypeError, "a sequence of 2 was given: pass 3"),
        ("float3", (1, 2, "3"), TypeError, "a str was given for one of them"),
        ("float3", (1, 2, 1e39), OverflowError, "does not fit"),
        ("float3", 1.0, TypeError, "pass a tuple"),
        ("float3", np.ones((3, 1)), TypeError, "for one of them"),
        ("float3", record("i4,i4,i4"), TypeError, "int32 at byte 0, where the kernel reads float32"),
        ("float2", 1.0, TypeError, "pass a tuple"),
        ("float2", np.float64(1), TypeError, "float64 at byte 0"),
        ("float2", ctypes.c_void_p(ADDRESS), TypeError, "uint64 at byte 0"),
        ("uchar4", (1, 2, 3, 256), OverflowError, "hold 0 to 255"),
        ("uchar4", (1, 2, 3, 0.5), TypeError, "float 0.5"),
        ("dim3", (), TypeError, "a sequence of 0"),
        ("half2", np.float32(1), TypeError, "float32 at byte 0"),
        ("half2", 1j, TypeError, "pass a tuple"),
        ("__half", record([("x", ml.bfloat16)]), TypeError, "bfloat16 at byte 0"),
        ("Pair", record("f4,i4"), TypeError, "float32 at byte 0, where the kernel reads int32"),
        ("Pair", structure(F32, I32)(), TypeError, "float32 at byte 0"),
        ("Pair", record(">i4,>f4"), TypeError, "byte-swapped int32"),
        ("Pair", structure(I32, F32, base=ctypes.BigEndianStructure)(), TypeError, "byte-swapped int32"),
        ("Pair", np.complex64(1), TypeError, "float32 at byte 0"),
        ("Pair", (1, 2.0), TypeError, "a tuple cannot be passed"),
        ("Gap", structure(F32, F32, F32, F64)(), TypeError, "padding at byte 12"),
        ("Nested", record("i4,f4,f4,i4,u8,f2,u1,i4"), TypeError, "float32 at byte 8"),
        ("Shifted", record("4i4,4f4"), TypeError, "int32 at byte 0"),
        ("Packed", record("i4,i1", align=False), TypeError, "the middle of its int32"),
        ("Derived", record("f8,i4"), TypeError, "where the kernel reads"),
        ("WithMaybe", record("f4,i4"), TypeError, "float32 at byte 0"),
        ("Wrapper", np.int32(2), TypeError, "int32 at byte 0"),
        ("Hidden", np.int32(2), TypeError, "pass a ctypes.Structure"),
        ("float *", 0.0, TypeError, "a float was given"),
    ],
)
def test_values_are_refused(name, value, error, message):
    with pytest.raises(error, match=rf"argument 1 \(x\) of k: .*{message}"):
        passed(name, value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Pair", record("u4,f4", 1, 2)),
        ("Pair", record("8u1,")),
        ("Pair", np.void(b"12345678")),
        ("Pair", structure(F32, base=structure(I32))(1, 2)),
        ("Pair", structure(F64, base=ctypes.Union)(1)),
        ("Gap", structure(F32, I32, F32 * 2, F64)(1, 2, (3, 4), 5)),
        ("Gap", record("f4,f4,c8,f8")),
        ("Nested", structure(structure(I32, F32) * 2, ctypes.POINTER(F32), ctypes.c_ushort, ctypes.c_ubyte, F32)()),
        ("Shifted", record({"names": ["a", "b"], "formats": ["f4", "4i4"], "offsets": [0, 16]})),
        ("Line", record("16f4,")),
        ("Bits", record("u4,", 9)),
        ("Packed", record("i1,i4", 1, 2, align=False)),
        ("Hidden", structure(F32)(1)),
        ("Derived", record("i4,f8", 1, 2)),
        ("WithMaybe", record("i4,i4", 1, 2)),
        ("Flags", record("u4,f8", 1, 2)),
        (
            "Flags",
            type("Flags", (ctypes.Structure,), {"_fields_": [("a", I32, 3), ("b", I32, 4), ("d", F64)]})(1, 2, 3),
        ),
        ("Padded", record({"names": ["x", "y", "z"], "formats": ["f4"] * 3, "itemsize": 16})),
    ],
)
def test_records_that_may_be_right_are_passed(name, value):
    assert passed(name, value) == (value.tobytes() if isinstance(value, np.generic) else bytes(value))


@pytest.mark.parametrize(
    ("name", "good", "bad", "error"),
    [
        ("Pair", record("i4,f4"), record("f4,i4"), TypeError),
        ("float4 *", ADDRESS, ADDRESS + 4, ValueError),
        ("float4 *", np.uint64(ADDRESS), np.uint64(ADDRESS + 8), ValueError),
        ("Line *", ctypes.c_void_p(ADDRESS), ctypes.c_void_p(ADDRESS + 32), ValueError),
        ("Rows", driver.CUdeviceptr(ADDRESS + 4), driver.CUdeviceptr(ADDRESS + 2), ValueError),
        ("const volatile float *__restrict__", ADDRESS + 4, ADDRESS + 1, ValueError),
    ],
)
def test_each_value_is_checked_and_not_only_the_first(name, good, bad, error):
    pack = packer_for(parameters()[name], good)
    first = pack(good)
    with pytest.raises(error, match=r"aligned to \d+ bytes|at byte 0"):
        pack(bad)
    assert pack(good) == first


def test_no_scalar_of_any_type_is_passed_as_another_number():
    """Whatever is not refused must read back as the same value."""
    kinds = [np.dtype(code).type for code in "?bhilBHILefdFD"] + [
        ml.bfloat16,
        ml.float8_e5m2,
        ml.float4_e2m1fn,
        ml.int4,
    ]
    kinds += [
        bool,
        int,
        float,
        complex,
        ctypes.c_bool,
        ctypes.c_byte,
        ctypes.c_ubyte,
        ctypes.c_ulonglong,
        I32,
        F32,
        F64,
    ]
    readers = {"bool": "?", "char": "b", "char16_t": "H", "int": "i", "Wide": "q", "Small": "B", "float": "f"}
    readers |= {"double": "d", "__half": "e", "__nv_bfloat16": ml.bfloat16, "__nv_fp8_e4m3": ml.float8_e4m3fn}
    readers |= {"__nv_fp6_e3m2": ml.float6_e3m2fn, "cuComplex": "F", "thrust::complex<float>": "F", "float2": "F"}
    taken = 0
    for name, reader in readers.items():
        for value in [kind(number) for kind in kinds for number in (0, 1, 3)]:
            try:
                data = passed(name, value)
            except (TypeError, OverflowError):
                continue
            taken += 1
            assert complex(np.frombuffer(data, reader)[0]) == complex(getattr(value, "value", value)), (name, value)
    assert taken > 1000


NARROW = {
    "__nv_bfloat16": "bfloat16", "__nv_fp8_e4m3": "float8_e4m3fn", "__nv_fp8_e5m2": "float8_e5m2",
    "__nv_fp6_e2m3": "float6_e2m3fn", "__nv_fp6_e3m2": "float6_e3m2fn", "__nv_fp4_e2m1": "float4_e2m1fn",
}  # fmt: skip


def edges(name, nudge):
    """Values of the format, the ties between them, and the numbers beside those ties."""
    dtype, bits = np.dtype(getattr(ml, name)), ml.finfo(getattr(ml, name)).bits
    with np.errstate(invalid="ignore"):
        values = np.arange(1 << bits - 1, dtype=f"u{dtype.itemsize}").view(dtype).astype("f8")
    values = values[np.isfinite(values)]
    ties = ((values[1:] + values[:-1]) / 2)[:: 1 + len(values) // 500]
    numbers = np.concatenate([values[:200], values[-2:], ties, ties * (1 + nudge), ties * (1 - nudge)])
    return np.concatenate([numbers, -numbers])


@pytest.mark.parametrize("name", NARROW.values())
def test_narrow_floats_round_as_ml_dtypes_does(name):
    numbers = edges(name, 2**-12).astype("f4")
    expected = numbers.astype(getattr(ml, name))
    assert [encode(float(each), name) for each in numbers] == expected.view(f"u{expected.itemsize}").tolist()


@pytest.mark.gpu
@pytest.mark.parametrize("spelling", NARROW)
def test_narrow_floats_round_as_cuda_does(stream, spelling):
    numbers = edges(NARROW[spelling], 2**-40)
    body = f"for (int i = 0; i < n; i++) out[i] = {spelling}(in[i]);"
    convert = jit(f"{HEADERS}__global__ void convert({spelling} *out, const double *in, int n) {{ {body} }}")
    out = upload(bytes(len(numbers) * parameters()[spelling].size), stream)
    convert[1, 1, stream](out, upload(numbers.tobytes(), stream), len(numbers))
    assert download(out, stream) == b"".join(map(packer_for(parameters()[spelling], 0.0), numbers.tolist()))


ALIGNED_PAIR = np.dtype("i4,f4")
BFLOAT16, FLOAT4X2 = (4, 16, 1), (17, 4, 2)


@pytest.mark.parametrize(
    ("name", "taken", "refused"),
    [
        ("half2 *", ["<f2", np.dtype("f2"), (5, 32, 1), "|u1", "<V2", None], [BFLOAT16, np.dtype(ml.bfloat16), "<f4"]),
        ("float4 *", ["<f4", "<c8", "|u1", np.dtype("f4,f4")], ["<f8", "<f2", "<i4", ">f4", ALIGNED_PAIR]),
        ("float *", ["<f4", (2, 32, 4), np.dtype("f4,f4")], [">f4", np.dtype(">f4"), "<M8[s]", FLOAT4X2, ALIGNED_PAIR]),
        ("Rows", ["<f4", "|u1"], ["<f8", "<i4"]),
        ("int2 *", ["<i4", "<u4"], ["<i8", "<f4"]),
        ("uint4 *", ["<f2", "<f8", BFLOAT16], []),
        ("uchar4 *", ["|u1", "<u4"], []),
        ("__nv_fp8x4_e4m3 *", [(10, 8, 1), "|u1"], [(12, 8, 1), np.dtype(ml.float8_e5m2)]),
        ("__nv_fp8_e8m0 *", [(14, 8, 1), "|u1"], [(10, 8, 1)]),
        ("__nv_fp4x2_e2m1 *", [FLOAT4X2, "|u1"], [(10, 8, 1)]),
        ("cuComplex *", ["<c8", "<f4"], ["<c16", "<f8"]),
        ("thrust::complex<float> *", ["<c8", np.dtype("f4,f4")], ["<c16"]),
        ("Wide *", ["<i8", "<M8[s]"], ["<i4", "<f8"]),
        ("float **", ["<u8", "<i8"], ["<f4", "<f8"]),
        ("__int128 *", ["<u8"], ["<f8"]),
        ("Pair *", [ALIGNED_PAIR, "|V8", "<i8", "<f4"], [np.dtype("f4,i4"), np.dtype("i4,f4,i1")]),
        ("Point *", ["<f4", "<i4", np.dtype("3f4,")], ["<f8", np.dtype("f8,f4")]),
        ("Hidden *", ["<f8", np.dtype("i4,")], [ALIGNED_PAIR]),
        ("void *", ["<f8", ALIGNED_PAIR], []),
        ("char *", ["<f8", ALIGNED_PAIR], []),
        ("Incomplete *", ["<f8", ALIGNED_PAIR], []),
    ],
)
def test_elements_must_suit_the_pointee(name, taken, refused):
    for element in taken:
        check_elements(parameters()[name], element, Rules("k", 0), 0)
    for element in refused:
        with pytest.raises(TypeError, match="an array of"):
            check_elements(parameters()[name], element, Rules("k", 0), 0)
        if not parameters()[name].element:
            check_elements(parameters()[name], element, Rules("k"), 0)  # Core's launch takes it.


def test_offsets_and_alignments_are_the_compilers():
    """Random structs and every vector type. The compiler checks what was found, in a second compilation."""
    chance, source, kinds = random.Random(1), HEADERS, ["short", "int", "double", "float2", "int3", "__half", "void *"]
    for index in range(12):
        members = [f"{chance.choice(kinds)} m{i}[{chance.choice([1, 1, 2])}];" for i in range(chance.randint(1, 4))]
        source += f"struct S{index} {{ {' '.join(members)} int last; }};\n"
        kinds += [f"S{index}"] if index < 4 else []
    stems = ["float", "double", *(sign + stem for sign in ("", "u") for stem in ("char", "short", "int", "longlong"))]
    names = [f"S{index}" for index in range(12)] + [f"{stem}{lanes}" for stem in stems for lanes in (1, 2, 3)]
    names += ["float4", "short4", "uchar4", "dim3", "__half2", "__nv_fp8x4_e5m2", "__nv_fp6x2_e2m3", "__nv_fp4x4_e2m1"]
    source += "".join(f"__global__ void k{index}({name} *) {{}}\n" for index, name in enumerate(names))
    found = probe(source, [f"k{index}" for index in range(12)]) + probe(
        source, [f"k{i}" for i in range(12, len(names))]
    )
    for name, (pointer,) in zip(names, found, strict=True):
        form, size, numbers = pointer.layout
        assert form != "unplaced"
        source += f"static_assert(alignof({name}) == {pointer.alignment} && sizeof({name}) == {size});\n"
        if form == "struct":
            source += f"static_assert(__INTADDR__(&(({name} *)0)->last) == {numbers[-1][0]});\n"
    core.Program(source, "c++", core.ProgramOptions(arch="sm_90")).compile("cubin")


def test_a_type_that_cannot_be_looked_into_takes_no_plain_number():
    source = """template <class V> struct Broken { typename V::missing x; }; enum class Wide : long long {};
        __global__ void k(Broken<int> *p, Wide w, float f) {}"""
    ((pointer, wide, real),) = probe(source, ["k"])
    assert (pointer.kind, real.kind) == ("pointer", "float")
    for value in 2, 2.0:
        with pytest.raises(TypeError, match="did not tell what kind of type Wide is"):
            packer_for(wide, value)
    assert packer_for(wide, np.int64(2))(np.int64(2)) == struct.pack("q", 2)


def test_a_spelling_keeps_its_template_arguments():
    source = (
        "namespace n { template <class V, int R> struct Box { V *p; }; } __global__ void k(n::Box<const float, 2>) {}"
    )
    assert probe(source, ["k"])[0][0].spelling == "n::Box<const float, 2>"


@pytest.mark.parametrize(
    "symbol", [b"_ZN" + b"4part" * 30000 + b"Ev", b"_Z1f60000" + b"a" * 60000 + b"S_" * 30000], ids=["parts", "repeats"]
)
def test_a_name_that_spells_gigabytes_is_given_up_on(symbol):
    tracemalloc.start()
    try:
        assert demangle(symbol)[1] is None
        assert len(qualified_name(symbol)) <= len(symbol)
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


# The rest launches, on the stand-in or on a GPU.


@pytest.fixture
def echo(stream):
    """echo(declarations, type, size) is a function that gives the bytes that such a parameter received."""

    def make(declarations, name, size, **options):
        body = "memcpy(out, &value, sizeof value);"
        kernel = jit(
            f'{declarations}\nextern "C" __global__ void echo(char *out, {name} value) {{ {body} }}', **options
        )

        def received(value):
            out = upload(bytes(size), stream)
            kernel[1, 1, stream](out, value)
            return download(out, stream)

        assert kernel.log == ""
        return received

    return make


class Part:
    """An array that starts `offset` bytes into a buffer."""

    def __init__(self, buffer, offset, typestr):
        self.buffer, data = buffer, (int(buffer.handle) + offset, False)
        self.__cuda_array_interface__ = {"shape": (4,), "typestr": typestr, "data": data, "version": 3}


def test_a_slice_for_float4(echo, stream):
    received, buffer = echo("", "float4 *", 8), upload(bytes(64), stream)
    address = int(buffer.handle)
    for whole, sliced in (address + 16, address + 4), (Part(buffer, 16, "<f4"), Part(buffer, 4, "<f4")):
        assert received(whole) == struct.pack("Q", address + 16)
        with pytest.raises(ValueError, match=r"2 \(value\).*float4 \*, which must be aligned to 16 bytes"):
            received(sliced)


def test_other_elements_for_half2(echo, stream):
    received, buffer = echo("#include <cuda_fp16.h>", "half2 *", 8), upload(bytes(64), stream)
    assert received(Part(buffer, 0, "<f2")) == struct.pack("Q", int(buffer.handle))
    with pytest.raises(TypeError, match=r"half2 \*, and an array of float32"):
        received(Part(buffer, 0, "<f4"))


@pytest.mark.gpu
def test_tensors_for_vector_pointers(device):
    torch = pytest.importorskip("torch")
    add = jit("#include <cuda_fp16.h>\n__global__ void add(half2 *x, float4 *y) { *x += *x; y->w += 1; }")
    x, y = torch.ones(2, dtype=torch.float16, device="cuda"), torch.zeros(8, device="cuda")
    for _ in range(2):
        add[1, 1](x, y[4:])
        with pytest.raises(TypeError, match="an array of bfloat16"):
            add[1, 1](x.bfloat16(), y)
        with pytest.raises(ValueError, match="aligned to 16 bytes"):
            add[1, 1](x, y[1:])
    assert (x.tolist(), y.tolist()) == ([4, 4], [0] * 7 + [2])


@pytest.mark.parametrize("std", ["c++11", "c++14", "c++20"])
def test_a_float_for_an_enum_of_64_bits(echo, std):
    assert echo("enum Mode : long long { FAST };", "Mode", 8, std=std)(2.0) == struct.pack("q", 2)


@pytest.mark.parametrize("std", ["c++03", "c++11"])
def test_a_float_for_an_index_under_an_old_standard(echo, std):
    received = echo("typedef long long index_t;", "index_t", 8, std=std)
    assert received(500.0) == received(500) == struct.pack("q", 500)


def test_a_record_with_swapped_fields(echo):
    received = echo("struct Pair { int i; float f; };", "Pair", 8)
    assert received(record("i4,f4", 1, 2)) == received(structure(I32, F32)(1, 2)) == struct.pack("if", 1, 2)
    for swapped in record("f4,i4", 2, 1), structure(F32, I32)(2, 1):
        with pytest.raises(TypeError, match="float32 at byte 0, where the kernel reads int32"):
            received(swapped)


def test_a_tuple_for_float3(echo):
    assert echo("", "float3", 12)((1, 2.5, 3)) == struct.pack("3f", 1, 2.5, 3)


@pytest.mark.gpu
def test_lanes_and_complex_numbers_arrive_where_cuda_reads_them(stream):
    kernel = jit(
        HEADERS
        + """#include <cuda/std/complex>
        struct alignas(64) Line { float a[16]; };
        __global__ void k(float *out, __nv_fp4x4_e2m1 a, __nv_fp8x2_e5m2 b, __nv_fp6x2_e3m2 c, __nv_fp8_e8m0 d,
                          cuda::std::complex<double> e, cuComplex f, dim3 g, Line h, __nv_bfloat162 i) {
            float4 w(a); float2 x(b), y(c);
            float all[] = {w.x, w.y, w.z, w.w, x.x, x.y, y.x, y.y, float(d), float(e.real()), float(e.imag()),
                           cuCrealf(f), cuCimagf(f), float(g.y), float(g.z), h.a[15], i.x, i.y};
            memcpy(out, all, sizeof all);
        }"""
    )
    out, line = upload(bytes(72), stream), structure(F32 * 16)(tuple(range(16)))
    kernel[1, 1, stream](out, (0.5, 1, 3, -6), (2, -4), (7, 0.25), 8, 1 + 2j, 3, (4, 5), line, (6, 7))
    assert struct.unpack("18f", download(out, stream)) == (0.5, 1, 3, -6, 2, -4, 7, 0.25, 8, 1, 2, 3, 0, 5, 1, 15, 6, 7)
