"""The files that a compilation may read. NVRTC does not list them, so the sources are searched for includes."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from purecuda.core._compile.fingerprints import digest, file_contents, file_stamp
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers import c_library, toolkit

_NAME = rb'[ \t]*(?:"([^"\n]+)"|<([^>\n]+)>)'
_INCLUDE = re.compile(rb"include(?:_next)?(?:[ \t]*\()?" + _NAME)  # Also in __has_include, and after any comment.
_COMPUTED = re.compile(rb"^[ \t]*#[ \t]*include(?:_next)?\b(?!" + _NAME + rb")", re.MULTILINE)


class Dependencies:
    """Every file that an include could mean, whatever the conditions around it. Those that are absent count too.

    `digests` has the user's files, and `stamps` those of CUDA. The folders that purecuda adds are taken to change only
    as a whole. If an include of the user's is a macro, nobody can tell what it names, and `is_complete` is false.
    """

    def __init__(self, source: bytes, name: str, flags: Sequence[bytes]) -> None:
        self.digests: dict[str, bytes | None] = {}
        self.stamps: dict[str, tuple[int, int] | None] = {}
        self.is_complete = True
        self._folders = values_of(flags, "folders")
        self._of_cuda = {
            folder
            for folder in self._folders
            if any(os.path.isfile(os.path.join(folder, marker)) for marker in toolkit.MARKERS)
        }
        self._unresolved: set[str] = set()
        self._read: set[tuple[str, str]] = set()
        self._pending = [(source, os.path.dirname(name), False)]
        for header in values_of(flags, "headers"):
            self._seek(header, ["", os.path.dirname(name)], False)
        while self._pending:
            self._search(*self._pending.pop())
        if self._unresolved:
            self.stamps[c_library.__file__] = file_stamp(c_library.__file__)
            for folder in toolkit.folders():
                for header in [*toolkit.MARKERS, *sorted(self._unresolved)]:
                    self.stamps[os.path.join(folder, header)] = file_stamp(os.path.join(folder, header))

    def _search(self, text: bytes, folder: str, is_cudas: bool) -> None:
        text = text.replace(b"\\\r\n", b"").replace(b"\\\n", b"")
        if not is_cudas and _COMPUTED.search(text):
            self.is_complete = False
        for quoted, bracketed in _INCLUDE.findall(text):
            if b"\0" not in quoted + bracketed:
                self._seek(os.fsdecode(quoted or bracketed), [folder] if quoted else [], is_cudas)

    def _seek(self, header: str, beside: list[str], is_cudas: bool) -> None:
        places = [(folder, is_cudas) for folder in beside] + [(each, each in self._of_cuda) for each in self._folders]
        if not any([self._visit(os.path.join(folder, header), cudas) for folder, cudas in places]):
            self._unresolved.add(header)

    def _visit(self, path: str, is_cudas: bool) -> bool:
        """Whether the file exists."""
        table = self.stamps if is_cudas else self.digests
        if path not in table:
            contents = file_contents(path)
            if is_cudas:
                self.stamps[path] = file_stamp(path)
            else:
                self.digests[path] = None if contents is None else digest(contents)
            place = os.path.realpath(os.path.dirname(path)), os.path.basename(path)  # "../" can spell it without end.
            if contents is not None and place not in self._read:
                self._read.add(place)
                self._pending.append((contents, os.path.dirname(path), is_cudas))
        return table[path] is not None
