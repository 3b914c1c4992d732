"""NVRTC's --minimal makes small kernels compile sooner, and changes nothing else."""

import pytest

import purecuda
from purecuda._jit import compiling
from purecuda.bindings._libraries import NVRTC
from tests.core.jitted import AXPY, SEVERAL

pytestmark = pytest.mark.ours
KERNEL = "__global__ void k(float *x) { %s; }"
CONDITIONAL = "__global__ void k(float *x) {\n#if %s\n*x = 1;\n#endif\n}"


def compiled(source, **options):
    module = purecuda.module(source, arch="sm_80", cache=False, **options)
    return module.cubin, module.log


@pytest.mark.parametrize(
    ("source", "options", "is_tried"),
    [
        (AXPY, {}, True),
        (SEVERAL, {"names": ["space::fill<float, 2>"]}, True),
        ("#include <cuda_bf16.h>\n" + KERNEL % "*x = hexp(__float2bfloat16(*x))", {}, True),
        (KERNEL % 'printf("%f", __shfl_xor_sync(~0, sinf(*x), 1)); atomicAdd(x, 1); assert(*x)', {}, True),
        (KERNEL % "*x = 1" + "\nint main() { return 0; }", {}, True),
        (KERNEL % "*x = sizeof(libraryPropertyType)", {}, True),  # --minimal lacks it.
        (KERNEL % "*x = tex1Dfetch<float>(1, 0)", {}, False),
        (CONDITIONAL % "defined(cudaStreamNonBlocking)", {}, False),
        (CONDITIONAL % "FLAG", {"define_macro": "FLAG=cudaStreamNonBlocking"}, False),
        ("#define JOIN(a, b) a##b\n" + CONDITIONAL % "JOIN(cu, daStreamNonBlocking)", {}, False),
    ],
)
def test_the_code_is_that_of_a_full_compilation(monkeypatch, source, options, is_tried):
    answers, ask = [], compiling.may_be_minimal
    monkeypatch.setattr(compiling, "may_be_minimal", lambda *given: answers.append(ask(*given)) or answers[-1])
    assert compiled(source, **options) == compiled(source, minimal=False, **options)
    assert answers[0] == (is_tried and NVRTC.version() >= 12040)
