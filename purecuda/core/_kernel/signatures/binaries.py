"""Where a cubin puts its kernels' parameters."""

from __future__ import annotations

import struct

from purecuda._ffi.images import elf_section, elf_section_count

# A function's section is a list of records: a format, a tag, and two bytes of value or of length.
_INFO = b".nv.info."
_WITH_LENGTH = 4
_PARAMETER, _PARAMETER_BYTES, _LARGE_PARAMETER = 0x17, 0x19, 0x45
_SYMBOL_TABLE, _KERNEL_FLAG = 2, 0x10


def _text(image: bytes, start: int) -> bytes:
    return image[start : image.index(0, start)]


def cubin_records(image: bytes) -> dict[bytes, bytes]:
    """Each kernel's records, by symbol."""
    count, names_index = elf_section_count(image)
    sections = [elf_section(image, index) for index in range(count)]
    names = sections[names_index][2]
    records, kernels = {}, []
    for name, kind, offset, size, link in sections:
        if image.startswith(_INFO, names + name):
            records[_text(image, names + name + len(_INFO))] = image[offset : offset + size]
        elif kind == _SYMBOL_TABLE:
            symbols = struct.iter_unpack("<IxB18x", image[offset : offset + size])
            kernels += [_text(image, sections[link][2] + label) for label, flags in symbols if flags & _KERNEL_FLAG]
    return {symbol: records[symbol] for symbol in kernels if symbol in records}


def record_layout(records: bytes) -> list[tuple[int, int]] | None:
    """The offset and size of each parameter. None if they disagree with the total size, as in a newer format."""
    places, total, at = {}, 0, 0
    while at < len(records):
        form, tag, value = struct.unpack_from("<BBH", records, at)
        if tag in (_PARAMETER, _LARGE_PARAMETER):
            index, offset, packed = struct.unpack_from("<HHI", records, at + 8)
            places[index] = offset, packed >> 18 if tag == _PARAMETER else packed & 0xFFFF
        elif tag == _PARAMETER_BYTES:
            total = value
        at += 4 + (value if form == _WITH_LENGTH else 0)
    layout = [places[index] for index in range(len(places))]
    return layout if total == (sum(layout[-1]) if layout else 0) else None
