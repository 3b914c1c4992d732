"""Finding kernels' parameters in cubins, fatbins, PTX, mangled names and source."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from purecuda import core
from purecuda.bindings import nvfatbin
from purecuda.core._kernel.signatures.declarations import declared_kernels
from purecuda.core._kernel.signatures.image import ImageKernels
from purecuda.core._kernel.signatures.mangling import demangle
from tests.core.kernels import compiled, ptx
from tests.core.subject import call, driver

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]

SOURCE = """
struct Pair { int a, b; };
enum Mode { FAST };
typedef double real;
extern "C" __global__ void __launch_bounds__(256, (2))
plain(float a, const float *__restrict__ x, /* bytes, */ unsigned char *y, size_t n, Pair p, Mode m, real r, real *z) {}
namespace space { __global__ void mangled(real r, const real *x, real *y, int **rows, bool on, char c) {} }
extern "C" __global__ void nothing() {}
"""
MANGLED = b"_ZN5space7mangledEdPKdPdPPibc"


def described(code, symbol):
    parameters = ImageKernels(code.code, code._hints or ({}, {})).parameters(symbol)
    return [(each.name, each.kind, each.element, each.writes) for each in parameters]


def places(image, symbol):
    parameters = ImageKernels(image).parameters(symbol)
    return parameters if parameters is None else [(each.offset, each.size) for each in parameters]


def test_a_compilation_tells_types_and_names_which_survive_pickling_and_linking():
    code = compiled(SOURCE, relocatable_device_code=True)
    for each in code, pickle.loads(pickle.dumps(code)), core.Linker(code).link("cubin"):
        assert described(each, b"plain")[:7] == [
            ("a", "float", None, False),
            ("x", "pointer", "float32", False),
            ("y", "pointer", None, True),
            ("n", "unsigned", None, False),
            ("p", "struct", None, False),
            ("m", "integer", None, False),
            ("r", "float", None, False),
        ]
        assert described(each, b"plain")[7] == ("z", "pointer", None, True)
        assert described(each, b"nothing") == []


def test_a_bare_cubin_has_only_mangled_types():
    code = core.ObjectCode.from_cubin(compiled(SOURCE).code)
    assert set(described(code, b"plain")) == {("", None, None, False)}
    assert [each[1:] for each in described(code, MANGLED)] == [
        ("float", None, False),
        ("pointer", "float64", False),
        ("pointer", "float64", True),
        ("pointer", None, True),
        ("bool", None, False),
        ("integer", None, False),
    ]


@pytest.mark.needs_driver(12040)
def test_places_are_the_drivers():
    code = compiled()
    symbols = ImageKernels(code.code).symbols()
    assert len(symbols) > 10
    for symbol in symbols:
        handle, found = code.get_kernel(symbol).handle, places(code.code, symbol)
        assert found == [call(driver.cuKernelGetParamInfo, handle, index) for index in range(len(found))]
        assert driver.cuKernelGetParamInfo(handle, len(found))[0] != 0
        assert [size for _, size in places(ptx().encode(), symbol)] == [size for _, size in found]


@pytest.mark.parametrize("arch", ["sm_75", "sm_120"])
def test_large_parameters_on_old_and_new_architectures(arch):
    source = 'struct Big { char bytes[20000]; }; extern "C" __global__ void big(char, Big, int) {}'
    assert places(compiled(source, arch=arch).code, b"big") == [(0, 1), (1, 20000), (20004, 4)]


@pytest.mark.parametrize("compress", [False, True])
def test_fatbins(compress):
    def fatbin(*texts):
        flags = ["-compress-all" if compress else "-compress=false"]
        handle = nvfatbin.create(flags, len(flags))
        cubin = compiled(SOURCE, arch="sm_90").code
        nvfatbin.add_cubin(handle, cubin, len(cubin), "90", "a")
        for text in texts:
            nvfatbin.add_ptx(handle, text, len(text), "90", "b", "")
        image = bytearray(nvfatbin.size(handle))
        nvfatbin.get(handle, image)
        nvfatbin.destroy(handle)
        return bytes(image)

    text = ptx(SOURCE, arch="sm_90").encode()
    assert places(fatbin(text), b"plain") == (None if compress else places(text, b"plain"))
    assert places(fatbin(text.replace(b".f32 plain", b".f64 plain")), b"plain") is None


def test_handwritten_ptx():
    text = b"""// .entry gone(.param .u8 a)
        .entry k(.param.f32 a, /* (b) */ .param .u64 .ptr.global.align 16 b, .param .b32 c, .param .s16 d) {}
        .entry bare {}
        .entry rare(.param .texref t) {}"""
    image = ImageKernels(text)
    assert image.symbols() == [b"k", b"bare"]
    assert [(each.offset, each.kind) for each in image.parameters(b"k")] == [
        (0, "float"),
        (8, "pointer"),
        (16, None),
        (20, "integer"),
    ]


@pytest.mark.parametrize(
    ("symbol", "name", "types"),
    [
        ("_Z1fv", "f", ""),
        ("_ZL1fPVKiPKPf", "f", "const volatile int *; float *const *"),
        ("_Z1tIfEvPT_PKS0_N1n1VIS0_Li2EEE", "t", "float *; const float *; n::V<float, 2>"),
        ("_ZN1n1qEPNS_1VIiLi2EEEPKS1_", "q", "n::V<int, 2> *; const n::V<int, 2> *"),
        ("_Z1pIJi1SfEEviDpPT_", "p", "int; int *; S *; float *"),
        ("_Z1fPFfiEPA4_i", "f", "float (*)(int); int (*)[4]"),
        ("_Z1f1VILb1ELin3EES_ILb0ELi0EES0_", "f", "V<true, -3>; V<false, 0>; V<true, -3>"),
        ("_Z1fPN4cuda3std3__47complexIfEEP6__half", "f", "cuda::std::complex<float> *; __half *"),
        ("_Z1fIiEvDTplfp_fp_E", "f", None),
        ("_ZN8__main__1kB2v1B4cw51Ex", "k", None),
    ],
)
def test_mangled_names(symbol, name, types):
    found, spellings = demangle(symbol.encode())
    assert (found, spellings and "; ".join(spellings)) == (name, types or (types if types is None else []))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "__global__ static void k(int y[], unsigned, float const *const z = 0);",
            [("int *", "y"), ("unsigned", ""), ("float const *", "z")],
        ),
        ("__global__ void k(const int); __global__ void k(int n) {}", [("int", "n")]),
        ("#define float double\n__global__ void k(float *x, REAL y) {}", [("", "x"), ("", "y")]),
        ("#if A\n__global__ void k(int n) {}\n#else\n__global__ void k(float n) {}\n#endif", []),
        ("__global__ void k(\n#if A\nint n\n#else\nfloat n\n#endif\n) {}", []),
        ('// __global__ void k(int n)\nchar *s = "__global__ void k(int n)";', None),
    ],
)
def test_declarations(source, expected):
    assert declared_kernels(source, ["REAL=float"]).get("k") == expected


@settings(max_examples=25)
@given(st.data())
def test_a_damaged_image_or_name_raises_nothing(data):
    image = bytearray(compiled(SOURCE).code)
    for _ in range(8):
        image[data.draw(st.integers(4, len(image) - 1))] = data.draw(st.integers(0, 255))
    found = ImageKernels(bytes(image)).parameters(MANGLED)
    assert found is None or all(each.size >= 0 for each in found)
    assert isinstance(demangle(b"_Z" + data.draw(st.text("NEIJLSTPKFAD_p012fi", max_size=24)).encode())[0], str)
