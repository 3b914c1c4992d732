"""Compiles the device code of a source that NVRTC refuses, and explains the errors that come of what was left out."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Sequence

from purecuda._jit.host_code.macros import UnreadableError
from purecuda._jit.host_code.rewriting import DeviceCode
from purecuda.core._kernel.signatures.mangling import demangle
from purecuda.errors import NVRTCError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from purecuda._jit.host_code.preprocessor import Place
    from purecuda.core._compile.object_code import ObjectCode
    from purecuda.core._compile.program_options import ProgramOptions

    Compile: TypeAlias = Callable[[str, ProgramOptions, dict[str, str]], tuple[ObjectCode, str]]

_MOST_ATTEMPTS = 3  # More than one only if conditions ask about a library's macros.
_MISJUDGED = re.compile(r"error: division by zero\n.* (\d+) / 0 /\* purecuda \*/")
_UNRESOLVED = re.compile(r"(?:Unresolved extern|Cannot take address of) function '(\w+)'")
_EXTERNAL_IN_PTX = re.compile(rb"^\.extern \.func\s+(?:\([^)]*\)\s*)?(?!(?:malloc|free|vprintf)\b)(\w+)", re.MULTILINE)
_ERROR = re.compile(r"error(?: #[\w-]+)?: (.*)\n(?:(.*)\n( *)\^)?")
_NO_MEMBER = re.compile(r'namespace "(std|thrust|torch|at|c10)" has no member (?:class )?"(\w+)"')
_OF_HOST = re.compile(r"^(?:std|thrust|torch|at|c10)::\w+")
_IN_CUTE = re.compile(r"cute[/\\][\w/\\]+\.hpp\(\d+\): (?:catastrophic )?error: (?!static assert)")
_OF_A_PROGRAM = "A Program takes device code only"


def compile_device_code(
    source: str, options: ProgramOptions, references: Sequence[str], compile_text: Compile, refusal: NVRTCError | None
) -> tuple[ObjectCode, str]:
    """`refusal` is the error from compiling the source as it is, if that was tried."""
    answers: dict[Place, bool] = {}
    attempts = 0
    while True:
        try:
            device = DeviceCode(source, options, references, answers)
        except UnreadableError as problem:
            raise _with_advice(refusal, f"jit could not leave out the host code of this source: {problem}.") from None
        if refusal and not device.differs and not answers:
            raise _with_advice(refusal, "")
        try:
            code, log = compile_text(device.source, _options_for(device, options), device.headers)
        except NVRTCError as error:
            attempts += 1
            wrong = [device.guesses[int(number)] for number in _MISJUDGED.findall(str(error))]
            if not wrong or attempts == _MOST_ATTEMPTS:
                raise _with_advice(error, _advice(str(error), device, bool(wrong))) from None
            answers |= {place: not answer for place, answer in wrong}
            continue
        if code.code_type == "ptx" and not options.relocatable_device_code:  # No assembler has looked for these yet.
            called = [demangle(symbol)[0] for symbol in _EXTERNAL_IN_PTX.findall(code._for_driver()[0])]
            if advice := _about_host_code(called, device):
                raise _with_advice(None, advice)
        return code, log


def _options_for(device: DeviceCode, options: ProgramOptions) -> ProgramOptions:
    changed = copy.copy(options)
    changed.pre_include = [device.prelude]  # It includes the user's own.
    if device.uses_cutlass:  # CUTLASS leaves many functions unmarked.
        changed.device_as_default_execution_space = True
    if device.uses_int128 and options.device_int128 is None:
        changed.device_int128 = True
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
    for message, line, indent in _ERROR.findall(log):
        lacking |= dict.fromkeys(_OF_HOST.findall(line[len(indent) :]) if "qualified name" in message else ())
        names += re.findall(r'"(?:[\w:<>]*::)?(\w+)[("<]', message) + re.findall(r"^\w+", line[len(indent) :])
    lines = [_about_host_code(names, device)]
    lines += [f"{name} is of a host library, which jit leaves out, so device code cannot use it." for name in lacking]
    if device.uses_cutlass and _IN_CUTE.search(log):
        lines.append("An error within CuTe can mean that CUTLASS and CCCL do not match: try a newer CUTLASS.")
    if (
        not any(lines)
        and device.replaced
        and re.search("is undefined|must be a class or namespace|not a template", log)
    ):
        lines.append(f"jit left out these headers as the host's: {', '.join(sorted(device.replaced))}.")
    return "\n".join(filter(None, lines))


def _about_host_code(names: list[str], device: DeviceCode) -> str:
    places = {name: place for name in names if (place := device.place_of(name))}
    return "\n".join(
        f"{name} at {place} is host code, which jit leaves out. For device code to use it, mark it __device__."
        for name, place in places.items()
    )
