"""Reads what a relocatable cubin defines for other files, and what it expects of them."""

from __future__ import annotations

import struct
from typing import NamedTuple

from purecuda._ffi.images import elf_section, elf_section_count

_SYMBOL_TABLE, _PROTOTYPES = 2, 0x70000002
_GLOBAL, _FUNCTION = 1, 2
_MEMORY_SPACE, _DEVICE, _CONSTANT = 0xE0, 0x20, 0x80


class Symbol(NamedTuple):
    """`traits` are a variable's memory space and size, or a function's prototype. An unknown one is false."""

    name: bytes
    is_defined: bool = True
    is_weak: bool = False
    traits: tuple[int, int, bytes] = (0, 0, b"")


def device_variables_of(image: bytes) -> list[bytes]:
    """The names of all that it keeps in global memory, `static` variables and literals too."""
    return [each.name for each in symbols_of(image, with_locals=True) if each.is_defined and each.traits[0] == _DEVICE]


def symbols_of(image: bytes, with_locals: bool = False) -> list[Symbol]:
    """Leaves out the definition of no size that a link gives an `extern __shared__` array."""
    count, names = elf_section_count(image)
    sections = [elf_section(image, index) for index in range(count)]
    tables = {kind: (image[offset : offset + size], link) for _, kind, offset, size, link in sections}
    table, strings = tables.get(_SYMBOL_TABLE, (b"", 0))

    def text(offset: int) -> bytes:
        start = sections[strings][2] + offset
        return image[start : image.index(0, start)]

    # What follows a bar in a prototype is about registers, and may differ.
    prototypes = dict(struct.iter_unpack("<II", tables.get(_PROTOTYPES, (b"", 0))[0]))
    found = []
    for index, (label, info, flags, section, size) in enumerate(struct.iter_unpack("<IBBH8xQ", table)):
        if info & 15 == _FUNCTION:
            traits = 0, 0, text(prototypes[index]).partition(b"|")[0] if index in prototypes else b""
        elif 0 < section < count and not flags & _MEMORY_SPACE:  # After a full link, only the section tells it.
            is_constant = image.startswith(b".nv.constant", sections[names][2] + sections[section][0])
            traits = _CONSTANT if is_constant else _DEVICE, size, b""
        else:
            traits = flags & _MEMORY_SPACE, size, b""
        if (info >> 4 or with_locals) and (size or not section):
            found.append(Symbol(text(label), bool(section), info >> 4 != _GLOBAL, traits))
    return found
