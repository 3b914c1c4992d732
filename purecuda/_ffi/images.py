"""Refuses a damaged cubin or fatbin. A loader is told no length, and follows the offsets in it wherever they lead."""

from __future__ import annotations

from struct import error as FormatError
from struct import unpack_from

_SECTION_HEADER, _FATBIN_ENTRY = 64, 16
_STRING_TABLE = 3


def check_binary(image: bytes, name: str) -> None:
    is_elf = image.startswith(b"\x7fELF")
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
    if len(image) < 64:
        return 64
    segments, sections, _, _, segment_size, segment_count, section_size, section_count = unpack_from(
        "<QQI5H", image, 32
    )
    return int(max(64, segments + segment_size * segment_count, sections + section_size * section_count))


def _fatbin_size(image: bytes) -> int:
    return max(16, _number(image, 6, 2) + _number(image, 8, 8))


def _sections_are_in_place(image: bytes) -> bool:
    """Added bytes shift the table of sections, and then the entry for their names no longer describes such a table."""
    table, count, names = _number(image, 40, 8), _number(image, 60, 2), _number(image, 62, 2)
    if not count or not 0 < names < 0xFFFF:  # It has no names, or more sections than the header can count.
        return True
    try:
        kind, _, _, start, size = unpack_from("<IQQQQ", image, table + _SECTION_HEADER * names + 4)
    except FormatError:
        return False
    return bool(kind == _STRING_TABLE and start + size <= len(image) and image[start : start + 1] == b"\0")


def _entries_are_in_place(image: bytes, size: int) -> bool:
    """Each entry says where the next begins, and the last ends where the header says."""
    at = _number(image, 6, 2)
    while at < size:
        header, payload = _number(image, at + 4, 4), _number(image, at + 8, 8)
        if header < _FATBIN_ENTRY:
            return False
        at += header + payload
    # Each conversion pushes one more byte past the end.
    return at == size and not (len(image) > size and len(image) - size == image.count(b"\r\n") == image.count(b"\n"))
