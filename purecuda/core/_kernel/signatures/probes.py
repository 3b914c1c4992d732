"""Has the compiler tell the parameter types of kernels, in the compilation that makes their code."""

from __future__ import annotations

from purecuda.core._kernel.signatures import NO_HINTS
from purecuda.core._kernel.signatures.image import ImageKernels
from purecuda.core._kernel.signatures.mangling import probed_types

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

# The mangled name of purecuda_probe<decltype(kernel)> spells the kernel's type, even if that is extern "C".
_PROBE = "\n\n#if __cplusplus >= 201402L\ntemplate <class> __device__ char purecuda_probe;\n#endif\n"
_WITHOUT_VARIABLE_TEMPLATES = ("c++03", "c++11")


def compile_probed(
    compile: Compile, source: str, names: Sequence[str], std: str | None
) -> tuple[ObjectCode, str, Probed]:
    """The code, the log, and what was learnt of each kernel. A name is an expression, such as "scale<float>"."""
    probes = (
        {} if std in _WITHOUT_VARIABLE_TEMPLATES else {name: f"&purecuda_probe<decltype({name})>" for name in names}
    )
    code, log = compile(source + _PROBE, [*names, *probes.values()])
    kernels = ImageKernels(code._for_driver()[0], code._hints or NO_HINTS)
    found: Probed = {}
    for name in names:
        symbol = code._symbol(name)[1]
        found[name] = (
            symbol,
            kernels.parameters(symbol, probed_types(code._symbol(probes[name])[1]) if probes else None),
        )
    return code, log, found
