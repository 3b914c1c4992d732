"""Compiles the device code of a source that NVRTC refuses, and explains the errors that come of what was left out."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from purecuda._jit.host_code.device_code import DeviceCode
from purecuda._jit.host_code.layouts_only import LayoutsOnly
from purecuda._jit.host_code.macros import UnreadableError
from purecuda._jit.host_code.rewriting import Rewriting
from purecuda._jit.host_code.undecided import UnknownMacroError, read_all_ways
from purecuda.core._kernel.signatures.mangling import demangle
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.nvrtc_options import NvrtcOptions
    from purecuda.core._compile.object_code import ObjectCode

    Compile: TypeAlias = Callable[[str, NvrtcOptions, dict[str, str]], tuple[ObjectCode, str]]

_MOST_ATTEMPTS = 4  # To correct the #if lines that ask about a library's macros. One more may go to int64_t.
_MISJUDGED = re.compile(r"error: division by zero\n.* (\d+) / 0 /\* purecuda \*/")
_ABOUT_INT64 = re.compile(r"(?:error: |argument types are).*(?:int(?:64|ptr|max)_t|\blong\b)")
_CLASH = re.compile(r'invalid redeclaration of type name "u?int')
_UNRESOLVED = re.compile(r"(?:Unresolved extern|Cannot take address of) function '(\w+)'")
_EXTERNAL_IN_PTX = re.compile(rb"^\.extern \.func\s+(?:\([^)]*\)\s*)?(?!(?:malloc|free|vprintf)\b)(\w+)", re.MULTILINE)
_ERROR = re.compile(r"error(?: #[\w-]+)?: (.*)\n(?:(.*)\n( *)\^)?")
_NO_MEMBER = re.compile(r'namespace "(std|thrust|torch|at|c10)" has no member (?:class )?"(\w+)"')
_OPAQUE_IN_USE = re.compile(r'(?:class "|extern function \'_ZNK?St\d+)(?:std::)?(vector|string|shared_ptr|unique_ptr)')
_OF_HOST = re.compile(r"^(?:std|thrust|torch|at|c10)::\w+")
_IN_CUTE = re.compile(r"cute[/\\][\w/\\]+\.hpp\(\d+\): (?:catastrophic )?error: (?!static assert)")
_HOST_CODE = "is host code, which jit leaves out. For device code to use it, mark it __device__."
_TEXTURE_REFERENCE = "is a texture reference, which CUDA 12 removed: pass the kernel a cudaTextureObject_t."
_OF_A_PROGRAM = "A Program takes device code only"


def compile_device_code(
    source: str,
    options: NvrtcOptions,
    names: Sequence[str],
    suffix: str,
    compile_text: Compile,
    refusal: NVRTCError | None,
    answers: dict[Place, bool],
    int64: str | None,
) -> tuple[ObjectCode, str]:
    """`refusal` is the error from compiling the source as it is, if that was tried. `answers` is added to."""
    attempts = 0
    # A launch with an int64 array asks for k<long long>, which must match the source's specialisations for int64_t.
    int64 = "long long" if any("long long" in name for name in names) else int64
    first_error = None
    while True:
        try:
            device = read_all_ways(partial(DeviceCode, source, options, [*names, suffix], answers, int64))
        except UnknownMacroError as problem:
            raise _with_advice(None, str(problem)) from None
        except UnreadableError as problem:
            raise _with_advice(refusal, f"jit could not leave out the host code of this source: {problem}.") from None
        if refusal and not (device.differs or answers or first_error):
            raise _with_advice(refusal, "")
        try:
            code, log = compile_text(device.source, _options_for(device, options), device.headers)
        except NVRTCError as error:
            attempts += 1
            wrong = _corrections(error, device)
            if wrong and attempts < _MOST_ATTEMPTS:
                answers |= wrong
                continue
            error = _with_advice(error, _advice(str(error), device, bool(wrong)))
            if wrong or first_error or not (device.other_int64 and _ABOUT_INT64.search(str(error))):
                # The error with long for int64_t is the useful one, unless CUDA's headers refuse that type.
                with_long, other = (error, first_error) if int64 == "long" else (first_error, error)
                raise (with_long if with_long and not _CLASH.search(str(with_long)) else other or error) from None
            int64, first_error = device.other_int64, error
            continue
        if code.code_type == "ptx" and not options.relocatable_device_code:
            # ptxas, which would refuse a call of a host function, has not run. This is the log that it would give.
            called = _EXTERNAL_IN_PTX.findall(code._for_driver()[0])
            unresolved = "".join(f"Unresolved extern function '{symbol.decode()}'\n" for symbol in called)
            if advice := _advice(unresolved, device, is_undecided=False):
                raise _with_advice(None, advice)
        return code, log


def compile_with_layouts_of_nvcc(
    source: str, options: NvrtcOptions, compile_text: Compile
) -> tuple[ObjectCode, str] | None:
    """Compiles the source as it is, except for its layouts. None means that it must be read as nvcc reads it."""
    answers: dict[Place, bool] = {}
    attempts = 0
    while True:
        try:
            edited = LayoutsOnly(source, options, answers)
            if not attempts and edited.needs_the_hosts_macros():
                return None
        except UnreadableError:
            return compile_text(source, options, {})
        if not edited.changes_layout:
            return compile_text(source, options, {})
        try:
            return compile_text(edited.source, _with_prelude(options, edited), edited.headers)
        except NVRTCError as error:
            attempts += 1
            if not (wrong := _corrections(error, edited)) or attempts == _MOST_ATTEMPTS:
                raise
            answers |= wrong


def _corrections(error: NVRTCError, rewriting: Rewriting) -> dict[Place, bool]:
    wrong = (rewriting.guesses[int(number)] for number in _MISJUDGED.findall(str(error)))
    return {place: not answer for place, answer in wrong}


def _with_prelude(options: NvrtcOptions, rewriting: Rewriting) -> NvrtcOptions:
    return options.replace(pre_include=[rewriting.prelude])  # It ends by including the user's pre_include headers.


def _options_for(device: DeviceCode, options: NvrtcOptions) -> NvrtcOptions:
    changed = _with_prelude(options, device)
    if device.needs_device_by_default:
        changed = changed.replace(device_as_default_execution_space=True)
    if device.uses_int128 and options.device_int128 is None:
        changed = changed.replace(device_int128=True)
    if device.needs_cpp20 and options.std is None:
        changed = changed.replace(std="c++20")
    return changed


def _with_advice(error: NVRTCError | None, advice: str) -> NVRTCError:
    from purecuda.bindings.nvrtc import nvrtcResult

    if error is None:
        return NVRTCError(advice, status=nvrtcResult.NVRTC_ERROR_COMPILATION)
    error.args = (f"{str(error).partition(_OF_A_PROGRAM)[0].rstrip()}\n{advice}".rstrip(), *error.args[1:])
    return error


def _advice(log: str, device: DeviceCode, is_undecided: bool) -> str:
    if is_undecided:
        return "jit could not follow the #if above, which asks about a library: move the kernel to a file of its own."
    names = [demangle(symbol.encode())[0] for symbol in _UNRESOLVED.findall(log)]
    lacking = dict.fromkeys(f"{namespace}::{name}" for namespace, name in _NO_MEMBER.findall(log))
    lacking |= dict.fromkeys(f"std::{name}" for name in _OPAQUE_IN_USE.findall(log))
    for message, line, indent in _ERROR.findall(log):
        lacking |= dict.fromkeys(_OF_HOST.findall(line[len(indent) :]) if "qualified name" in message else ())
        names += re.findall(r'"(?:[\w:<>]*::)?(\w+)[("<]', message) + re.findall(r"^\w+", line[len(indent) :])
    lines = [_about_host_code(names, device)]
    lines += [
        f"{name} belongs to a host library, which jit leaves out, so device code cannot use it." for name in lacking
    ]
    if device.uses_cutlass and _IN_CUTE.search(log):
        lines.append("An error within CuTe can mean that CUTLASS and CCCL do not match: try a newer CUTLASS.")
    if (
        not any(lines)
        and device.replaced
        and re.search("is undefined|must be a class or namespace|not a template", log)
    ):
        lines.append(f"jit left out these host headers: {', '.join(sorted(device.replaced))}.")
    return "\n".join(filter(None, lines))


def _about_host_code(names: list[str], device: DeviceCode) -> str:
    places = {name: place for name in names if (place := device.place_of(name))}
    return "\n".join(
        f"{name} at {place} {_TEXTURE_REFERENCE if device.is_texture_reference(name) else _HOST_CODE}"
        for name, place in places.items()
    )
