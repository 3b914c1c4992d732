"""Reads each kernel's resources from what ptxas and the linker report."""

from __future__ import annotations

import re
from collections.abc import Sequence

_ASKED = re.compile(rb"(?:--ptxas-options|-Xptxas)\b.*[=, ](?:-v|--verbose)\b|-v$")
_REPORT_LINE = re.compile(r"^(?:ptxas +(?:info +:|\. )| +\d+ bytes stack frame).*\n?", re.MULTILINE)
_ASSEMBLED = re.compile(r"Function properties for (\S+)\n(.*\n.*Used \d+ registers.*)")
_LINKED = r"Function properties for '(\S+)':\n(.*)"

Resources = tuple[int, int, int, int, int]  # In the order of KernelResources.


def is_asked_for(flags: Sequence[bytes]) -> bool:
    """Whether the user asked for the report, which otherwise is kept out of the log."""
    return any(map(_ASKED.match, flags))


def without_report(log: str) -> str:
    log = _REPORT_LINE.sub("", log)
    return log if log.strip() else ""


def _count(what: str, report: str) -> int:
    return max(map(int, re.findall(rf"(\d+) {what}", report)), default=0)


def of_assembler(log: str) -> dict[str, Resources]:
    """The resources of each kernel in ptxas's report, by symbol."""
    return {
        symbol: (
            _count("registers", report),
            _count("bytes spill stores", report),
            _count("bytes spill loads", report),
            _count("bytes (?:stack frame|cumulative stack size)", report),
            _count("bytes smem", report),
        )
        for symbol, report in _ASSEMBLED.findall(log)
    }


def after_link(assembled: dict[str, Resources], log: str) -> dict[str, Resources]:
    """The linker adds what a kernel's callees use, and says nothing of spills unless it ran ptxas."""
    resources = assembled | of_assembler(log)
    for symbol, report in re.findall(_LINKED, log):
        _, stores, loads, *_ = resources.get(symbol, (0, 0, 0))
        resources[symbol] = (
            _count("registers", report),
            stores,
            loads,
            _count("stack", report),
            _count("bytes smem", report),
        )
    return resources
