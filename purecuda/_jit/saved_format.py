"""The file that save() writes. Every later release must open it, so a change of meaning needs a new version.

| Bytes | Hold |
| 13 | the signature, which has line ends so that a copy in text mode is noticed |
| 4 | the format's version, little-endian as the other numbers are |
| 8 | the length of the contents |
| 32 | their BLAKE2b digest |
| the rest | the contents: a line of JSON, and then the cubin and the PTX of each build |

The JSON has "kernel", which is null for a module, and "builds". These have the fields of Build and Entry, with the
lengths of "cubin" and "ptx" in place of the code. "templates", if it is there, has the fields of each Declaration.
"""

from __future__ import annotations

import json
import re
import struct
from collections.abc import Sequence
from typing import Any

from purecuda._jit.build import Build
from purecuda.core._compile.fingerprints import digest

SIGNATURE = b"\x89purecuda\r\n\x1a\n"
_RECODED = re.compile(rb"[^ -~]*\??purecuda[\r\n]+\x1a")  # The signature after a change of encoding or of line ends.
_VERSION = 1
_HEADER = struct.Struct("<13sIQ32s")
_CODE = ("cubin", "ptx")


def encode(builds: Sequence[Build], kernel: str | None, templates: Sequence[Any] = ()) -> bytes:
    fields = [build.fields() for build in builds]
    index: dict[str, Any] = {
        "kernel": kernel,
        "builds": [each | {name: len(each[name]) for name in _CODE} for each in fields],
    }
    if templates:
        index["templates"] = templates
    contents = b"".join([json.dumps(index).encode(), b"\n", *(each[name] for each in fields for name in _CODE)])
    return _HEADER.pack(SIGNATURE, _VERSION, len(contents), digest(contents)) + contents


def check_signature(start: bytes, label: str) -> None:
    if start.startswith(SIGNATURE):
        return
    if not start or SIGNATURE.startswith(start):
        raise ValueError(f"{label} is damaged: it is cut short at {len(start)} bytes. Copy or save it again.")
    if _RECODED.match(start.replace(b"\0", b"")):
        raise ValueError(f"{label} is damaged: it was copied as text. Copy it as binary, and tell Git that it is.")
    if start.startswith(b"version https://git-lfs"):
        raise ValueError(f"{label} only points to a file in Git LFS: fetch that with `git lfs pull`")
    raise ValueError(
        f"{label} was not written by purecuda's save(). For source use purecuda.module(Path(...)), and for a cubin, "
        "a fatbin or PTX, purecuda.core.ObjectCode."
    )


def decode(data: bytes, label: str) -> tuple[list[Build], str | None, list[Any]]:
    """The builds, the kernel's name unless it is a module, and the templates."""
    check_signature(data[: _HEADER.size], label)
    if len(data) < _HEADER.size:
        raise ValueError(f"{label} is damaged: it is cut short at {len(data)} bytes. Copy or save it again.")
    _, version, length, checksum = _HEADER.unpack_from(data)
    if version > _VERSION:
        raise ValueError(
            f"{label} is of format {version}, newer than the {_VERSION} that this purecuda reads: upgrade it"
        )
    contents = data[_HEADER.size :]
    if len(contents) != length:
        raise ValueError(
            f"{label} is damaged: it has {len(data)} bytes of {_HEADER.size + length}. Copy or save it again."
        )
    if version < 1 or digest(contents) != checksum:
        raise ValueError(f"{label} is damaged: its checksum does not match. Copy or save it again.")
    try:
        return _read(contents)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError(f"{label} is damaged: its list of kernels cannot be read") from error


def _read(contents: bytes) -> tuple[list[Build], str | None, list[Any]]:
    at = contents.index(b"\n") + 1
    index: dict[str, Any] = json.loads(contents[:at])
    for fields in index["builds"]:
        for name in _CODE:
            fields[name], at = contents[at : at + fields[name]], at + fields[name]
    builds = [Build(**fields) for fields in index["builds"]]
    if at != len(contents) or not builds:
        raise ValueError("the lengths do not add up")
    return builds, index["kernel"], index.get("templates", [])
