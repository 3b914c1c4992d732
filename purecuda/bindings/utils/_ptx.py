"""Which PTX version a text has, and which CUDA release first loaded that version."""

from __future__ import annotations

# For each PTX major version, the first CUDA release of its minor versions 0, 1, 2 and so on.
_FIRST_RELEASES = {
    1: (1000, 1010, 2000, 2010, 2020),
    2: (3000, 3010, 3020, 4000),
    3: (4010, 5000, 5050),
    4: (6000, 6050, 7000, 7050),
    5: (8000,),
    6: (9000, 9010, 9020, 10000, 10010, 10020),
    7: (11000, 11010, 11020, 11030, 11040, 11050, 11060, 11070, 11080),
    8: (12000, 12010, 12020, 12030, 12040, 12050, 12070, 12080, 12090),
    9: (13000, 13010, 13020, 13030, 13040, 13050),
}
_RELEASE_OF = {
    f"{major}.{minor}": release for major, releases in _FIRST_RELEASES.items() for minor, release in enumerate(releases)
}

# Comments are matched too, so that a version mentioned inside one is passed over.
_COMMENT_OR_VERSION = r"//[^\r\n]*|/\*.*?(?:\*/|\Z)|\.version\s+([0-9]+\.[0-9]+)"


def get_ptx_ver(ptx: str | bytes | bytearray | memoryview) -> str:
    """The version in the text's `.version` directive, such as "8.8". Raises ValueError if it has none."""
    import re

    if not isinstance(ptx, str | bytes | bytearray | memoryview):
        raise TypeError(f"ptx must be the PTX itself, as str or bytes, not {type(ptx).__name__}")
    text = ptx if isinstance(ptx, str) else bytes(ptx).decode(errors="replace")
    for match in re.finditer(_COMMENT_OR_VERSION, text, re.DOTALL):
        if match[1]:
            return match[1]
    raise ValueError("No .version directive in this text, so it is not PTX (or not in UTF-8)")


def get_minimal_required_cuda_ver_from_ptx_ver(ptx_version: str) -> int:
    """The oldest CUDA release that loads a PTX version: 12090, for 12.9, from "8.8"."""
    if ptx_version not in _RELEASE_OF:
        raise ValueError(
            f"Unknown PTX version {ptx_version!r}: expected a string from '1.0' to {next(reversed(_RELEASE_OF))!r}"
        )
    return _RELEASE_OF[ptx_version]
