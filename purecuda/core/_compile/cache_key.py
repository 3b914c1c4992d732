"""The keys under which compiled code is cached."""

from __future__ import annotations

import os
from collections.abc import Sequence

from purecuda.core._base.arguments import as_options
from purecuda.core._compile.fingerprints import digest
from purecuda.core._compile.languages import LANGUAGES, Language
from purecuda.core._compile.program_options import ProgramOptions

_SCHEME = b"purecuda program 2"


def make_program_cache_key(
    *,
    code: str | bytes,
    code_type: str,
    options: ProgramOptions,
    target_type: str,
    name_expressions: Sequence[str | bytes | bytearray] = (),
    extra_digest: bytes | None = None,
) -> bytes:
    """32 bytes that change with the source, the options, the target and the compiler's version.

    Options that name files to read need an `extra_digest` that changes with those files: include_path, pre_include,
    pch, use_pch, pch_dir, a name with a directory, and for NVVM use_libdevice. Without one they raise ValueError, as
    options that write files always do, since a hit would not write them: create_pch, time and fdevice_time_trace.

    If the source includes a header through macros that cannot be followed, each call gives a new key.
    """
    language, target = LANGUAGES.get(str(code_type).lower()), str(target_type).lower()
    if language is None:
        raise ValueError(f"code_type must be 'c++', 'nvvm' or 'ptx'; got {code_type!r}")
    if target not in language.targets:
        raise ValueError(f"target_type must be one of {language.targets} for {language.name!r}; got {target_type!r}")
    source, options = language.source(code), as_options(ProgramOptions, options)
    language.check(options)
    names = list(name_expressions) if language.name == "c++" else []
    if wrong := [type(name).__name__ for name in names if not isinstance(name, (str, bytes))]:
        raise TypeError(f"each of name_expressions must be a str or bytes; got {wrong[0]}")
    if not isinstance(extra_digest, (bytes, bytearray, memoryview, type(None))):
        raise TypeError(f"extra_digest must be bytes or None; got {type(extra_digest).__name__}")
    extra = None if extra_digest is None else bytes(extra_digest)
    key = key_for(language, source, options, target, options.name, sorted(map(repr, names)), extra)
    return key or os.urandom(32)


def key_for(
    language: Language,
    source: bytes,
    options: ProgramOptions,
    target: str,
    name: str | None,
    expressions: Sequence[str] = (),
    extra_digest: bytes | None = None,
) -> bytes | None:
    """None if the code must not be cached, since what it is made from cannot be told."""
    if effects := language.side_effects(options):
        raise ValueError(f"{', '.join(effects)} cannot be cached: a hit would skip the side effect of writing a file")
    if extra_digest is None and (unseen := language.unseen_inputs(options)):
        raise ValueError(
            f"with {', '.join(unseen)} the compiler reads files that a key does not cover. Give make_program_cache_key "
            "an extra_digest of their contents, or use purecuda.jit, which follows headers itself"
        )
    identity = language.identity(source, options, target)
    facts = language.name, target, str(name), list(expressions), extra_digest, identity
    return None if identity is None else digest(_SCHEME, source, ascii(facts).encode())
