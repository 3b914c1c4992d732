"""The headers that NVRTC is sure to miss, so that a compilation which could only fail need not be tried."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence

from purecuda.core._base.cpp_text import without_comments

_DIRECTIVE = r"(?m)^[ \t]*#[ \t]*(?:include[ \t]*<([^<>\n\0]+)>|(if|endif))"


def absent_headers(source: str, name: str, folders: Sequence[str]) -> Iterator[str]:
    """Those that the source includes in angle brackets outside any #if, and that none of the user's folders has."""
    depth = 0
    for header, condition in re.findall(_DIRECTIVE, without_comments(source, keep_strings=False).replace("\\\n", "")):
        depth += (condition == "if") - (condition == "endif")
        paths = (os.path.join(folder, header) for folder in [*folders, os.path.dirname(name)])
        if header and not depth and not any(map(os.path.isfile, paths)):
            yield header
