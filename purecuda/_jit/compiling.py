"""Compiles a request, and has the compiler tell the kernel's parameter types."""

from __future__ import annotations

from purecuda._jit.host_code import compile_source
from purecuda._jit.request import Build, Request
from purecuda.bindings import nvrtc
from purecuda.core._base.arguments import as_options
from purecuda.core._base.call import call
from purecuda.core._compile.program_options import ProgramOptions
from purecuda.core._kernel.signatures.declarations import declared_kernels
from purecuda.core._kernel.signatures.image import ImageKernels
from purecuda.core._kernel.signatures.mangling import qualified_name
from purecuda.core._kernel.signatures.probes import compile_probed
from purecuda.errors import NVRTCError

_NAME_EXPRESSIONS = "__nv_name_map"  # The file that NVRTC blames for a bad one.


def program_options(request: Request, arch: str) -> ProgramOptions:
    if request.options.get("link_time_optimization"):
        raise ValueError("link_time_optimization makes code for a Linker, and jit does not link: use a Program")
    if not request.options.get("arch"):
        number, known = int(arch.removeprefix("sm_")), call(nvrtc.nvrtcGetSupportedArchs)
        if number not in known and number > min(known):  # The driver can finish PTX for a GPU that NVRTC predates.
            arch = f"compute_{max(each for each in known if each < number)}"
    return as_options(ProgramOptions, {**request.options, "name": request.file_name, "arch": arch})


def compile_request(request: Request, options: ProgramOptions) -> Build:
    source = request.source.decode("utf-8", "surrogateescape")
    declared = list(declared_kernels(source))
    cause = None
    if guess := request.kernel_name or (declared[0] if len(declared) == 1 else None):
        try:
            return _compile_kernel(source, options, guess)
        except NVRTCError as error:
            if _NAME_EXPRESSIONS not in str(error):
                raise
            cause = error
    # Macros, namespaces and headers hide kernels from a search of the text, so the compiled code is asked.
    names = sorted(map(qualified_name, ImageKernels(compile_source(source, options)[0]._for_driver()[0]).symbols()))
    if request.kernel_name is None and len(names) == 1:
        return _compile_kernel(source, options, names[0])
    raise ValueError(_no_single_kernel(request.kernel_name, names, declared)) from cause


def _compile_kernel(source: str, options: ProgramOptions, name: str) -> Build:
    code, log, found = compile_probed(
        lambda text, names: compile_source(text, options, names), source, [name], options.std
    )
    image, (symbol, parameters) = code._for_driver()[0], found[name]
    if parameters is None:
        raise ValueError(f"{name} is not a kernel that this source defines")
    return Build(image, code.code_type, symbol, name, [parameter.fields() for parameter in parameters], log)


def _no_single_kernel(wanted: str | None, names: list[str], declared: list[str]) -> str:
    if wanted is None and len(names) > 1:
        return f"the source has {len(names)} kernels, {', '.join(names)}: choose one with name="
    problem = "the source has no kernel to run" if wanted is None else f"name={wanted!r} is not exactly one kernel"
    found = f" Its kernels are {', '.join(names)}." if names else ""
    templates = [each for each in declared if not any(name.rpartition("::")[2].startswith(each) for name in names)]
    if templates:
        return f"{problem}.{found} A template needs its arguments, as in name='{templates[0]}<float>'."
    return f"{problem}.{found or ' Declare one with __global__.'}"
