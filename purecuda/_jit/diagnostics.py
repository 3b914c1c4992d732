"""Shows the compiler's errors and warnings at the line of the Python file that holds the source."""

from __future__ import annotations

import re
import warnings

from purecuda._ffi.bounded import make_room
from purecuda._jit.request import STRING_NAME
from purecuda.errors import CUDAWarning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda._jit.request import Request

_IN_STRING = re.compile(rf"^{re.escape(STRING_NAME)}\((\d+)\)", re.MULTILINE)
_ERROR = re.compile(r"^(\S.*?)\(\d+\): (?:catastrophic )?error", re.MULTILINE)
# Errors in the name expressions and the probes that jit adds to a source, with the lines that they quote.
_IN_OUR_TEXT = re.compile(r"^(?:__nv_name_map|purecuda_descriptions)\(\d+\): error.*\n(?: .*\n)*\n?", re.MULTILINE)
_WARNING = re.compile(r"^(?:(\S.*?)\((\d+)\): warning|ptxas warning *)( #\d+-D)?: (.*(?:\n .*)*)", re.MULTILINE)
_ABOUT_UNUSED = re.compile(r"was (?:declared but never referenced|set but never used)")
_ADVICE = {
    r"not supported on \.target 'sm_(9\d|1\d\d)'": "If only this architecture has it, write arch='sm_{}a', or no arch.",
    r"(?:Unresolved extern|Cannot take address of) function": "Define it, or give the file that does to link=.",
}
_NEIGHBOURS, _MOST_SHOWN, _MOST_SOUGHT, _MOST_REMEMBERED = 8, 10, 200, 1000

_shown: dict[Any, Any] = {}  # Python's record of the warnings that it has shown.


def has_other_errors(log: str, file: str) -> bool:
    return any(each != file for each in _ERROR.findall(log))


def explain(error: Exception, request: Request) -> None:
    """Put the Python file's lines in the message, add advice, and drop the errors that only follow from the user's."""
    message = str(error)
    if _ERROR.search(without_ours := _IN_OUR_TEXT.sub("", message)):
        message = without_ours
    message = in_python_terms(message, request)
    advice = [text.format(*found.groups()) for sign, text in _ADVICE.items() if (found := re.search(sign, message))]
    error.args = ("\n".join([message.rstrip(), *advice]),)


def in_python_terms(log: str, request: Request) -> str:
    """The log with the Python file and line in place of source.cu and its line."""
    if request.caller is None:
        return log
    file, call_line = request.caller
    places: dict[str, str] = {}
    lines = request.text.split("\n")

    def place(match: re.Match[str]) -> str:
        if match[1] not in places:
            line = _python_line(file, call_line, lines, int(match[1])) if len(places) < _MOST_SOUGHT else None
            places[match[1]] = f"{file}({line})" if line else f"{file}({call_line}), in line {match[1]} of the source"
        return places[match[1]]

    return _IN_STRING.sub(place, log)


def show_warnings(log: str, request: Request) -> None:
    """Issue the log's warnings, except those about unused names, which host code or another kernel may need."""
    make_room(_shown, _MOST_REMEMBERED)
    found = [each for each in _WARNING.findall(log) if not _ABOUT_UNUSED.search(each[3])]
    for file, number, code, text in found[:_MOST_SHOWN]:
        line, message = int(number or 0), f"the CUDA compiler warns{code and f' ({code.strip()})'}: {text}"
        if request.caller is not None and file in (STRING_NAME, ""):
            file, line = (
                request.caller[0],
                _python_line(*request.caller, request.text.split("\n"), line) or request.caller[1],
            )
        warnings.warn_explicit(message, CUDAWarning, file or request.file_name, line, "purecuda", _shown)


def _python_line(file: str, call_line: int, lines: list[str], number: int) -> int | None:
    """Where the calling file has this line of the source: the match with most neighbours, then the nearest."""
    import linecache

    linecache.checkcache(file)
    python = linecache.getlines(file)
    if not 0 < number <= len(lines) or not (wanted := lines[number - 1].strip()):
        return None

    def rank(at: int) -> tuple[int, int]:
        steps = range(max(-_NEIGHBOURS, -at, 1 - number), min(_NEIGHBOURS, len(python) - at, len(lines) - number + 1))
        return sum(lines[number - 1 + step].strip() in python[at + step] for step in steps), -abs(at + 1 - call_line)

    matches = [at for at, line in enumerate(python) if wanted in line]
    if not matches:
        return None
    # A short line such as "}" is in any file, and counts only among its neighbours.
    best = max(matches, key=rank)
    return best + 1 if len(wanted) > _NEIGHBOURS or rank(best)[0] >= min(3, len(lines)) else None
