"""Chooses the version that a stand-in claims, so that the installed packages' requirements still hold."""

from __future__ import annotations

import importlib.metadata
import operator
import re
from collections.abc import Iterable

from purecuda.bindings._libraries import RUNTIME
from purecuda.compat import _release
from purecuda.compat._switch import Refusal
from purecuda.compat._switch.package import Package
from purecuda.compat._switch.stand_ins import StandIn

_CLAUSE = re.compile(r"(~=|===?|!=|<=?|>=?)\s*v?(\d+(?:\.\d+)*)(\.\*)?")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}
# What NVIDIA's packages require. Clients rely on getting these through them.
_REQUIRES = {"bindings": ("cuda-pathfinder",), "core": ("cuda-pathfinder", "numpy")}


def choose(package: Package, major: int | None) -> StandIn:
    """The stand-in has the version that purecuda follows, or the installed one if another package pins that.

    `major` is the value of `--cuda`.
    """
    try:
        major = major or _release.chosen_major()
    except RuntimeError as error:
        raise Refusal(error) from None
    present = [each.partition("+")[0] for each in (package.stand_in, package.original) if each]
    majors = [13]
    if package.part == "bindings":
        # The environment's programs are written for the major version that it has.
        installed = [each for each in map(_release.major_of, present) if each in (12, 13)]
        majors = [major] if major else [installed[0] if installed else _release.toolkit_major(), 13, 12]
    candidates = []
    for each in majors:
        candidates.append(_release.own_version(package.part, each))
        candidates += [old for old in present if package.part == "core" or _release.major_of(old) == each]
    wanted = requirements(package.name)
    version = next((each for each in candidates if not unmet(wanted, each)), candidates[0])
    return StandIn(package.part, version, tuple(filter(_is_installed, _REQUIRES[package.part])))


def requirements(name: str) -> list[tuple[str, str]]:
    """Who requires the package, and with which specifier. Extras are left out, as `pip check` leaves them."""
    pattern = re.compile(name.replace("-", "[-_.]") + r"(?![\w.-])\s*(?:\[.*?\])?([^;]*)(.*)", re.IGNORECASE)
    found = set()
    for distribution in importlib.metadata.distributions():
        try:
            needs = distribution.requires or ()
        except FileNotFoundError:  # Python 3.15 raises it for a .dist-info folder with no METADATA, as after Ctrl-C.
            continue
        for match in filter(None, map(pattern.match, needs)):
            owner = distribution.metadata["Name"]
            if not re.search(r"\bextra\b", match[2]) and not re.fullmatch("cuda[-_.]core", owner):
                found.add((owner, match[1].strip(" ()")))
    return sorted(found)


def unmet(wanted: Iterable[tuple[str, str]], version: str) -> list[tuple[str, str]]:
    return [(owner, specifier) for owner, specifier in wanted if not allows(specifier, version)]


def allows(specifier: str, version: str) -> bool:
    """Only the numbers of the releases are compared, and not a suffix such as `rc1`."""
    ours = _numbers(re.split(r"[^\d.]", version)[0].rstrip("."))
    for sign, text, wildcard in _CLAUSE.findall(specifier):
        theirs, length = _numbers(text), text.count(".") + 1
        if wildcard:
            holds = (ours[:length] == theirs[:length]) != (sign == "!=")
        elif sign == "~=":
            holds = ours >= theirs and ours[: length - 1] == theirs[: length - 1]
        else:
            holds = _COMPARISONS.get(sign, operator.eq)(ours, theirs)
        if not holds:
            return False
    return True


def _numbers(release: str) -> tuple[int, ...]:
    return (*map(int, release.split(".")), 0, 0, 0, 0, 0)[:6]


def _is_installed(name: str) -> bool:
    return any(importlib.metadata.distributions(name=name))


def missing_runtime(bindings: StandIn) -> str | None:
    """The requirement that would install libcudart for this stand-in, or None if there is a libcudart."""
    if _release.first_major([RUNTIME]) is not None:
        return None
    major = _release.major_of(bindings.presents)
    return f"{RUNTIME.wheels[major]}=={major}.*"
