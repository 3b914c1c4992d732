"""Compiles a request: finds its kernels, has the compiler tell their parameter types, and links what needs it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from purecuda._jit import kernel_names, reports
from purecuda._jit.build import Build, Entry, means
from purecuda._jit.host_code import SourceFiles, compile_source
from purecuda._jit.minimal import may_be_minimal
from purecuda._jit.precompiled import Precompiler
from purecuda._jit.request import Request
from purecuda._jit.variables import users_of_variables
from purecuda.bindings import nvrtc
from purecuda.bindings._libraries import NVRTC
from purecuda.core._base.call import call
from purecuda.core._compile.flags import values_of, verbatim
from purecuda.core._compile.nvrtc_options import CHECKED, NvrtcOptions
from purecuda.core._kernel.signatures import NO_HINTS
from purecuda.core._kernel.signatures.image import ImageKernels
from purecuda.core._kernel.signatures.probes import compile_probed
from purecuda.errors import CUDAError, NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._compile.watched import Wheels
    from purecuda.core._kernel.parameters import Parameter

_NAME_EXPRESSIONS = "__nv_name_map"  # The file that NVRTC's log names for an error in a name expression.
# Patterns that a plain compilation does not need are left as text, since compiling them all takes a millisecond.
_REFUSED_NAME = r'(?:nv_mangled_name |Input name expression was: ")([^"\n]*)'
_NEEDS_DEVICE_RUNTIME = (
    r"device-side kernel launch|requires separate compilation|Unresolved extern function '_*cuda"
    r'|identifier "cuda[A-Z]\w+" is undefined'
)
_EXTERNAL = rb"(?m)^\.extern \.(?:func|global|const|entry)\b(?!.*\b(?:vprintf|malloc|free|__assertfail)$)"
_RELOCATABLE = b"-rdc=true -dc -ewp --relocatable-device-code=true --device-c --extensible-whole-program"
_HEADERS_OF_TYPES = {
    "__half": "cuda_fp16.h",
    "__nv_bfloat16": "cuda_bf16.h",
    "__nv_fp8": "cuda_fp8.h",
    "cuda::std::complex": "cuda/std/complex",
}
_OF_DEVICE_RUNTIME = b"cuda_device_runtime"
_NO_CACHE_SINCE = 12090
_MOST_NESTED_COMMENTS = 100  # NVRTC quotes the line for each /* in a comment, which can make a log of gigabytes.


def _architecture(arch: str) -> str:
    """What to compile for. `arch` is the user's, or "native_90" for a device."""
    if not arch.startswith("native_"):
        return arch
    number, known = int(arch.removeprefix("native_")), call(nvrtc.nvrtcGetSupportedArchs)
    if number not in known and number > min(known):  # The driver can finish PTX for a GPU that NVRTC predates.
        return f"compute_{max(each for each in known if each < number)}"
    return f"sm_{number}{'a' * (number >= 90)}"  # With the instructions that only this architecture has, such as wgmma.


def _refused(names: Sequence[str], error: NVRTCError) -> set[str]:
    """The name expressions that NVRTC refused, such as `log`, which is also the name of a function of CUDA's."""
    quoted = {"".join(each.split()) for each in re.findall(_REFUSED_NAME, str(error))}
    return {name for name in names if "".join(name.split()) in quoted} or set(names)


def _check_other_fields(fields: dict[str, object]) -> None:
    """Refuses a field that ProgramOptions lacks, or that is only for NVVM, as Program would."""
    from purecuda.core._base.arguments import as_options
    from purecuda.core._compile.languages import Cxx
    from purecuda.core._compile.program_options import ProgramOptions

    Cxx().check(as_options(ProgramOptions, fields))


class Compilation:
    """The making of one build. `_code`, `_log` and `_kernels` are those of the latest compilation that succeeded."""

    _code: ObjectCode
    _log: str
    _kernels: dict[str, tuple[bytes, Sequence[Parameter] | None]]  # The symbol and the parameters, by name.

    def __init__(self, request: Request, arch: str, wheels: Wheels) -> None:
        self._request, self._source = request, request.text
        self._fields = {**request.options, "name": request.file_name, "arch": _architecture(str(arch))}
        self._optimizes_link = bool(self._fields.pop("link_time_optimization", None))
        if self._optimizes_link and not request.inputs:
            raise ValueError("link_time_optimization is for code that is linked, and without link= jit does not link")
        if request.inputs:
            self._fields["relocatable_device_code"] = True
        if not self._fields.keys() <= CHECKED.keys():
            _check_other_fields(self._fields)
        flags = NvrtcOptions(**self._fields).flags
        self._keeps_report = reports.is_asked_for(flags)
        self._files: SourceFiles | None = None
        if not values_of(flags, "outputs") and not values_of(flags, "precompiled"):
            self._files = SourceFiles(request.source, request.file_name, flags, request.input_paths, wheels)
        self._precompiler = Precompiler(self._source, self._files)
        self._int64: str | None = None  # The type of int64_t, if the linked files have to agree on one.

    def build(self, names: Sequence[str], is_module: bool) -> Build:
        try:
            build = self._attempt(names, is_module)
        except NVRTCError as error:
            from purecuda._jit.diagnostics import explain

            explain(error, self._request)
            raise
        except CUDAError as error:
            if not (linked := self._with_one_int64(error, names, is_module)):
                raise
            build = linked
        # If a header was saved during the compilation, the build may be of either version and must not be cached.
        if (files := self._files) is not None and files.is_complete and not files.is_edited():
            build.files = files.record()
        return build

    def _attempt(self, names: Sequence[str], is_module: bool) -> Build:
        with self._precompiler:
            self._compile_module(names) if is_module else self._compile_kernel(names[0] if names else None)
        return self._finish(is_module)

    def _with_one_int64(self, error: CUDAError, names: Sequence[str], is_module: bool) -> Build | None:
        """Tries a failed link again. int64_t is long for nvcc and long long for NVRTC, and symbols tell them apart."""
        from contextlib import suppress

        from purecuda._jit.linking import may_be_about_int64

        for int64 in ("long", "long long") if self._request.inputs and may_be_about_int64(error) else ():
            self._int64 = int64
            with suppress(CUDAError, NVRTCError):
                return self._attempt(names, is_module)
        return None

    def _compile_kernel(self, wanted: str | None) -> None:
        declared = [] if wanted else kernel_names.declared(self._source)
        guess = wanted or (declared[0].name if len(declared) == 1 and not declared[0].template else None)
        cause = self._try([guess]) if guess else None
        if guess and not cause:
            return
        if wanted and (full := kernel_names.in_full(wanted, self._source)) and not self._try([full]):
            self._kernels = {wanted: self._kernels[full]}
            return
        # Macros, conditions and headers hide kernels from a search of the text, so the compiled code is asked.
        self._compile([])
        found = self._unnamed(self._code)
        choice = list(found) if wanted is None else [name for name in found if means(wanted, name)]
        if len(choice) != 1:
            raise ValueError(kernel_names.no_single_kernel(wanted, sorted(found), self._source, cause)) from cause
        if choice[0].endswith(")") or self._try(choice):  # An overload has no name of its own.
            self._kernels = {choice[0]: found[choice[0]]}
        if wanted:
            self._kernels = {wanted: self._kernels[choice[0]]}

    def _compile_module(self, instances: Sequence[str]) -> None:
        names = list(dict.fromkeys([*kernel_names.surely_defined(kernel_names.declared(self._source)), *instances]))
        refused: set[str] = set()
        in_full: dict[str, str] = {}
        if cause := self._try(names):
            refused = _refused(names, cause)
            in_full = {name: kernel_names.in_full(name, self._source) or name for name in instances if name in refused}
            names = list(dict.fromkeys([*(name for name in names if name not in refused), *in_full.values()]))
            if cause := self._try(names):
                wrong = min(_refused(names, cause))
                raise ValueError(kernel_names.no_single_kernel(wrong, [], self._source, cause)) from cause
        # Kernels that macros or headers define were found only now. The compiler tells the parameter types of those
        # that it is given by name, so the source is compiled again with theirs.
        hidden = [name for name in self._unnamed(self._code) if not name.endswith(")") and name not in refused]
        if hidden and (cause := self._try([*names, *hidden])):
            self._try([*names, *sorted(set(hidden) - _refused(hidden, cause))])
        self._kernels |= {name: self._kernels[full] for name, full in in_full.items()}

    def _try(self, names: list[str]) -> NVRTCError | None:
        """Compile with these name expressions. An error that is only about one of them is returned, not raised."""
        try:
            self._compile(names)
        except NVRTCError as error:
            from purecuda._jit.diagnostics import has_other_errors

            if _NAME_EXPRESSIONS not in str(error) or has_other_errors(str(error), _NAME_EXPRESSIONS):
                raise
            return error
        return None

    def _compile(self, names: list[str]) -> None:
        # A template need not include the headers of the types that its arrays may have.
        headers = [header for word, header in _HEADERS_OF_TYPES.items() if any(word in name for name in names)]
        source = self._source + "".join(f"\n\n#include <{each}>" for each in headers if each not in self._source)
        try:
            self._code, self._log, found = compile_probed(self._run, source, names, self._fields.get("std"))
        except NVRTCError as error:
            is_chosen = self._fields.get("relocatable_device_code") is not None
            if is_chosen or not re.search(_NEEDS_DEVICE_RUNTIME, str(error)):
                raise
        else:
            self._kernels = dict(found)
            return
        self._fields["relocatable_device_code"] = True
        self._compile(names)

    def _run(self, text: str, expressions: list[str]) -> tuple[ObjectCode, str]:
        suffix = text[len(self._source) :]
        if self._int64:
            return compile_source(self._source, self._options(), expressions, suffix, int64=self._int64)
        options = self._options()
        if options.minimal is None and may_be_minimal(text, expressions, options.flags):
            try:
                return self._precompiler.compile(options.replace(minimal=True), expressions, suffix)
            except NVRTCError:
                self._fields["minimal"] = False
        return self._precompiler.compile(options, expressions, suffix)

    def _options(self) -> NvrtcOptions:
        """Adds -v, for ptxas to report resources, and no_cache, since a hit in NVRTC's own cache has no report."""
        fields = {"no_cache": NVRTC.version() >= _NO_CACHE_SINCE or None, **self._fields}
        given = fields.get("ptxas_options") or []
        fields["ptxas_options"] = [*([given] if isinstance(given, str) else given), *["-v"] * (not self._keeps_report)]
        if self._source.count("/*") - self._source.count("*/") > _MOST_NESTED_COMMENTS:
            fields["extra_flags"] = [*verbatim(fields.get("extra_flags"), "extra_flags"), "--diag-suppress=9"]
        return NvrtcOptions(**fields)

    def _unnamed(self, code: ObjectCode) -> dict[str, tuple[bytes, Sequence[Parameter] | None]]:
        """The kernels of the code that were not compiled by name. Overloads are told apart by their parameters."""
        image = ImageKernels(code._for_driver()[0], code._hints or NO_HINTS)
        names = {each: kernel_names.of_symbol(each) for each in image.symbols() if _OF_DEVICE_RUNTIME not in each}
        counts, named = Counter(names.values()), {symbol for symbol, _ in self._kernels.values()}
        found: dict[str, tuple[bytes, Sequence[Parameter] | None]] = {}
        for symbol, name in sorted(names.items()):
            if symbol not in named:
                parameters = image.parameters(symbol)
                if counts[name] > 1:
                    name += f"({', '.join(each.spelling or f'<{each.size} bytes>' for each in parameters or ())})"
                found[symbol.decode() if name in found else name] = symbol, parameters
        return found

    def _finish(self, is_module: bool) -> Build:
        code, ptx, arch = self._code, self._code._ptx.rstrip(b"\0"), self._fields["arch"]
        resources = reports.of_assembler(self._log)
        log = self._log if self._keeps_report else reports.without_report(self._log)
        is_relocatable = not set(_RELOCATABLE.split()).isdisjoint(self._options().flags)
        if is_linked := bool(self._request.inputs or (is_relocatable and re.search(_EXTERNAL, ptx))):
            from purecuda._jit.linking import link

            expressions = list(self._kernels) if self._optimizes_link else None
            code, report = link(code, self._request, self._fields, expressions, self._files, self._int64)
            resources = reports.after_link(resources, report)
            image = ImageKernels(code.code, code._hints or NO_HINTS)
            # The parameters of a kernel from a linked file are known only after the link.
            for name, (symbol, parameters) in self._kernels.items():
                self._kernels[name] = symbol, image.parameters(symbol) if parameters is None else parameters
        if is_module:
            self._kernels |= self._unnamed(code)
        users, entries = users_of_variables(ptx), []
        for name, (symbol, parameters) in self._kernels.items():
            if parameters is None:
                raise ValueError(f"{name} is not a kernel that this source defines")
            uses_variables = symbol in users or bool(self._request.inputs)
            fields = [parameter.fields() for parameter in parameters]
            entries.append(
                Entry(name, symbol.decode(), fields, uses_variables, resources.get(symbol.decode())).fields()
            )
        cubin = code.code if code.code_type == "cubin" else b""
        return Build(arch, cubin, ptx, entries, log, NVRTC.version(), is_linked)
