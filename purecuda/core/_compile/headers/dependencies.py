"""The files that a compilation may read. NVRTC does not list them, so the sources are searched for includes."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from purecuda.core._base.cpp_text import without_comments
from purecuda.core._compile.fingerprints import digest, file_contents
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.headers import c_library, tensor, toolkit
from purecuda.core._compile.headers.computed_includes import HEADER_NAME, Macros
from purecuda.core._compile.watched import FIRST_INCLUDE_FOLDER, SOURCE_FOLDER, WORKING_FOLDER, WatchedFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.watched import Place, Wheels

# Directives inside a comment or a raw string match too. That only adds files to watch, and excluding them is slow.
_DIRECTIVE = r"(?:\n|\*/)[ \t\f\v\ufeff]*(?:#|%:|\?\?=)\s*(?:(include_next|include|embed|define|if|elif)\b(.*)|/\*)"
# What __has_include is asked, directly or through a macro of its own.
_QUESTION = rf"\(\s*({HEADER_NAME.pattern})\s*\)|__has_include(?:_next)?\s*\(\s*(\w+(?:\([^()]*\))?)\s*\)"
_MOST_ROUNDS = 8  # How deep to follow an `#include MACRO` whose header has another.
# OwnHeaders skips these large headers. The second list counts only in CUDA's include folder, since a user's file
# may have such a name. That folder is not skipped as a whole, because under conda it has other packages' headers too.
_LIBRARIES = ("cub/", "cuda/", "thrust/", "cute/", "cutlass/")
_OF_THE_TOOLKIT = ("cuda_", "cuda.h", "cooperative_groups", "curand", "mma.h")


class Dependencies(WatchedFiles):
    """Every file that an include could mean, whatever the conditions around it.

    The folders that purecuda adds are taken to change only as a whole. An include that names a macro is followed
    through each definition of that macro. Where that cannot be done `is_complete` is false, and nothing may be cached.
    `inputs` are the paths of more files that go into the code, of which those that end in .cu are searched too.
    """

    def __init__(self, source: bytes, name: str, flags: Sequence[bytes], inputs: Sequence[str], wheels: Wheels) -> None:
        folders = values_of(flags, "folders")
        super().__init__(name, folders, inputs, wheels)
        self._include_roots = range(FIRST_INCLUDE_FOLDER, FIRST_INCLUDE_FOLDER + len(folders))
        self._of_cuda = {
            root
            for root in self._include_roots
            if any(os.path.isfile(self.path((root, marker))) for marker in toolkit.MARKERS)
        }
        self._macros = Macros(values_of(flags, "macros"))
        self._computed: set[tuple[str, Place]] = set()  # What follows the word include, and its file's folder.
        self._unresolved: set[str] = set()
        self._read: set[tuple[str, str]] = set()
        self._pending = [(source, (SOURCE_FOLDER, ""))]
        for header in values_of(flags, "headers"):
            self._seek(header, [(WORKING_FOLDER, ""), (SOURCE_FOLDER, "")])
        for root, path in enumerate(inputs, self._include_roots.stop):
            self._visit((root, os.path.basename(path)), is_source=path.endswith(".cu"))
        self.is_complete = self._follow_all()
        if self._unresolved:
            for folder in toolkit.folders():
                for header in [*toolkit.MARKERS, *sorted(self._unresolved)]:
                    self.watch_installed(os.path.join(folder, header))

    def _follow_all(self) -> bool:
        for _ in range(_MOST_ROUNDS):
            while self._pending:
                self._search(*self._pending.pop())
            # A header that one of these leads to may define the macros of another.
            followed = [self._follow_computed(operand, folder) for operand, folder in sorted(self._computed)]
            if not self._pending:
                return all(followed)
        return False

    def _search(self, contents: bytes, folder: Place) -> None:
        text = "\n" + contents.decode("utf-8", "surrogateescape").replace("\r\n", "\n").replace("\\\n", "")
        self._search_text(text, folder)

    def _search_text(self, text: str, folder: Place) -> None:
        directives = re.findall(_DIRECTIVE, text) if any(sign in text for sign in ("#", "%:", "??=")) else []
        if ("", "") in directives:  # A comment stands between a # and its directive.
            directives = re.findall(_DIRECTIVE, without_comments(text))
        for directive, line in filter(any, directives):
            rest = without_comments(line) if "/*" in line or "//" in line else line
            if directive == "define":
                self._macros.define(rest)
            if directive in ("define", "if", "elif"):
                operands = [name or macro for name, macro in re.findall(_QUESTION, rest)] if "(" in rest else []
            else:
                operands = [rest.strip()]
            for operand in operands:
                if name := HEADER_NAME.match(operand):
                    self._seek_written(name[0], folder)
                elif folder[0] not in self._of_cuda:
                    self._computed.add((operand, folder))

    def _follow_computed(self, operand: str, folder: Place) -> bool:
        names = self._macros.header_names(operand)
        if not names:
            return names is not None
        # If no file has the name, it may contain a macro of the compiler or of CUDA's headers, which we cannot expand.
        return any([self._seek_written(name, folder) or _is_offered(name[1:-1]) for name in sorted(names)])

    def _seek_written(self, name: str, folder: Place) -> bool:
        return self._seek(name[1:-1], [folder] if name[0] == '"' else [])

    def _seek(self, header: str, beside: list[Place]) -> bool:
        folders = [*beside, *((root, "") for root in self._include_roots)]
        is_found = any([self._visit((root, os.path.join(folder, header))) for root, folder in folders])
        if not is_found:
            self._unresolved.add(header)
        return is_found

    def _visit(self, place: Place, is_source: bool = True) -> bool:
        """Whether the file exists."""
        table = self.stamps if place[0] in self._of_cuda else self.digests
        if place not in table:
            path = self.path(place)
            contents = file_contents(path)
            if place[0] in self._of_cuda:
                self.stamps[place] = self.stamp(place)
            else:
                self.digests[place] = None if contents is None else digest(contents)
            if contents is not None and is_source:
                file = os.path.realpath(os.path.dirname(path)), os.path.basename(path)  # Or "../" could loop for ever.
                if file not in self._read:
                    self._read.add(file)
                    self._pending.append((contents, (place[0], os.path.dirname(place[1]))))
        return table[place] is not None


class OwnHeaders(Dependencies):
    """The `texts` of a source and of the user's own headers. It loads no NVRTC, so it can serve a cache hit."""

    def __init__(self, source: bytes, name: str, flags: Sequence[bytes]) -> None:
        self.texts: list[str] = []
        self.beside_their_includers: set[str] = set()  # The names that were found in the including file's folder.
        super().__init__(source, name, flags, (), {})

    def _search(self, contents: bytes, folder: Place) -> None:
        self.texts.append(contents.decode("utf-8-sig", "surrogateescape"))
        super()._search(contents, folder)

    def _seek(self, header: str, beside: list[Place]) -> bool:
        """Reads only the file that the compiler would. None counts as missing, since that would load NVRTC."""
        for root, folder in [*beside, *((root, "") for root in self._include_roots)]:
            is_skipped = header.startswith(_LIBRARIES + _OF_THE_TOOLKIT if root in self._of_cuda else _LIBRARIES)
            if not is_skipped and self._visit((root, os.path.join(folder, header))):
                if (root, folder) in beside:
                    self.beside_their_includers.add(header)
                break
        return True


def _is_offered(header: str) -> bool:
    """Whether it is one of CUDA's headers, or of those that purecuda supplies."""
    return header in (*c_library.headers(), tensor.NAME) or any(
        os.path.isfile(os.path.join(folder, header)) for folder in toolkit.folders()
    )
