"""Reads the headers of a cubin, which is an ELF file, and of a fatbin."""

from __future__ import annotations

from struct import error as FormatError
from struct import unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ELF_HEADER, _FATBIN_HEADER = 64, 16
_STRING_TABLE = 3
_SHORTEST_ENTRY, _ENTRY_WITH_COMPRESSION = 16, 64  # The sizes of a fatbin entry's header.
_PTX_ENTRY, _CUBIN_ENTRY = 1, 2


def elf_section(image: bytes, index: int) -> tuple[int, int, int, int, int]:
    """A section's name offset, type, offset, size and link. Raises struct.error if the image is too short."""
    table, step = unpack_from("<Q10xH", image, 40)
    return unpack_from("<II16xQQI", image, table + index * step)


def elf_section_count(image: bytes) -> tuple[int, int]:
    """The number of sections, and the index of the one that holds their names."""
    return unpack_from("<HH", image, 60)


def fatbin_members(image: bytes) -> Iterator[bytes]:
    """The cubins and PTX that are not compressed."""
    for at, header, size in _fatbin_entries(image):
        if header < _ENTRY_WITH_COMPRESSION:
            return
        kind, inflated_size = unpack_from("<H54xQ", image, at)
        if kind in (_PTX_ENTRY, _CUBIN_ENTRY) and not inflated_size:
            yield image[at + header : at + header + size]


def check_binary(image: bytes, name: str) -> None:
    """Refuse a damaged cubin or fatbin. CUDA's loaders are given no length, so a bad offset would crash them."""
    is_elf = image[1:4] == b"ELF"
    size = _elf_size(image) if is_elf else _fatbin_size(image)
    if len(image) >= size and (_sections_are_in_place(image) if is_elf else _entries_are_in_place(image, size)):
        return
    # A line feed within the header shifts the sizes too, so such a file can also seem short.
    if image.count(b"\r\n") == image.count(b"\n") > 0:
        raise ValueError(f"{name} is damaged: its line ends were converted to CRLF, as by Git or a transfer as text")
    if len(image) < size:
        raise ValueError(f"{name} holds {len(image)} bytes, but the call needs {size}: it is cut short")
    raise ValueError(f"{name} is damaged: its parts are not where its header says")


def _number(image: bytes, start: int, size: int) -> int:
    return int.from_bytes(image[start : start + size], "little")


def _elf_size(image: bytes) -> int:
    if len(image) < _ELF_HEADER:
        return _ELF_HEADER
    segments, sections, segment_size, segment_count, section_size, section_count = unpack_from("<QQ6x4H", image, 32)
    return int(max(_ELF_HEADER, segments + segment_size * segment_count, sections + section_size * section_count))


def _fatbin_size(image: bytes) -> int:
    return max(_FATBIN_HEADER, _number(image, 6, 2) + _number(image, 8, 8))


def _fatbin_entries(image: bytes) -> Iterator[tuple[int, int, int]]:
    """Each entry's offset, and the sizes of its header and its payload, which say where the next begins."""
    at, end = _number(image, 6, 2), _fatbin_size(image)
    while at < end and (header := _number(image, at + 4, 4)) >= _SHORTEST_ENTRY:
        size = _number(image, at + 8, 8)
        yield at, header, size
        at += header + size


def _sections_are_in_place(image: bytes) -> bool:
    """Whether the entry for the section names describes a string table. Inserted bytes shift it so that it does not."""
    count, names = elf_section_count(image)
    if not count or not 0 < names < 0xFFFF:  # It has no names, or more sections than the header can count.
        return True
    try:
        _, kind, start, size, _ = elf_section(image, names)
    except (FormatError, OverflowError):
        return False
    return kind == _STRING_TABLE and start + size <= len(image) and image[start : start + 1] == b"\0"


def _entries_are_in_place(image: bytes, size: int) -> bool:
    """Whether the last entry ends where the header says."""
    end = max(map(sum, _fatbin_entries(image)), default=_number(image, 6, 2))
    # Each line end that was converted to CRLF adds one byte past the end.
    return end == size and not (len(image) > size and len(image) - size == image.count(b"\r\n") == image.count(b"\n"))
