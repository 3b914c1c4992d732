"""Where a cubin puts its kernels' parameters, and what a fatbin holds."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ELF, FATBIN = b"\x7fELF", b"\x50\xed\x55\xba"

# A function's section is a list of records: a format, a tag, and two bytes of value or of length.
_INFO = b".nv.info."
_WITH_LENGTH = 4
_PARAMETER, _PARAMETER_BYTES, _LARGE_PARAMETER = 0x17, 0x19, 0x45
_SYMBOL_TABLE, _KERNEL_FLAG = 2, 0x10


def _text(image: bytes, start: int) -> bytes:
    return image[start : image.index(0, start)]


def _sections(image: bytes) -> list[tuple[int, ...]]:
    """The name, type, flags, address, offset, size and link of each."""
    start, step, count = struct.unpack_from("<Q10xHH", image, 40)
    return [struct.unpack_from("<IIQQQQI", image, start + index * step) for index in range(count)]


def cubin_records(image: bytes) -> dict[bytes, bytes]:
    """Each kernel's records, by symbol."""
    sections = _sections(image)
    names = sections[struct.unpack_from("<H", image, 62)[0]][4]
    records, kernels = {}, []
    for name, kind, _, _, offset, size, link in sections:
        if image.startswith(_INFO, names + name):
            records[_text(image, names + name + len(_INFO))] = image[offset : offset + size]
        elif kind == _SYMBOL_TABLE:
            symbols = struct.iter_unpack("<IxB18x", image[offset : offset + size])
            kernels += [_text(image, sections[link][4] + label) for label, flags in symbols if flags & _KERNEL_FLAG]
    return {symbol: records[symbol] for symbol in kernels if symbol in records}


def record_layout(records: bytes) -> list[tuple[int, int]] | None:
    """The offset and size of each parameter. None unless they add up, as they may not in a later format."""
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


def fatbin_members(image: bytes) -> Iterator[bytes]:
    """The cubins and PTX that are not compressed."""
    at, size = struct.unpack_from("<HQ", image, 6)
    end = at + size
    while at < end:
        kind, header, size, inflated_size = struct.unpack_from("<H2xIQ40xQ", image, at)
        if header < 64:
            return
        if kind in (1, 2) and not inflated_size:
            yield image[at + header : at + header + size]
        at += header + size
