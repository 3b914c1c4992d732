"""Keeps builds between processes.

A hit must not load NVRTC, nor even search for it, which takes longer than the rest of a start. So the key holds what
decides which NVRTC a search would find, and an entry lists the files that it was made from, NVRTC among them.
"""

from __future__ import annotations

import marshal
import os
import sys

from purecuda._ffi.library import file_of
from purecuda._jit.request import Build, Request
from purecuda.bindings._libraries import DRIVER, NVRTC
from purecuda.bindings._libraries.finding import in_process, nvrtc_search_path
from purecuda.core._compile.disk_cache import FileStreamProgramCache
from purecuda.core._compile.fingerprints import digest, file_digest, file_stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.core._compile.cache import ProgramCacheResource

_SCHEME = b"purecuda jit 1"  # Raise it with any change in what a request compiles to, or in an entry's fields.
_MARSHAL_VERSION = 4
_SEARCH_VARIABLES = ("CONDA_PREFIX", "CUDA_HOME", "CUDA_PATH")
_SEARCH_FILES = ("/etc/ld.so.cache", "/usr/local/cuda/version.json")


def build_for(request: Request, arch: str, cache: ProgramCacheResource | bool) -> Build:
    store = _default_cache() if cache is True else None if cache is False else cache
    key = b"" if store is None else _key(request, arch)
    if store is not None and (entry := store.get(key)):
        fields, compiler, digests, stamps = marshal.loads(entry)
        if _is_current(digests, stamps) and _open_compiler() in (compiler, None):
            return Build(*fields)
    return _compile_and_store(request, arch, store, key)


def _compile_and_store(request: Request, arch: str, store: ProgramCacheResource | None, key: bytes) -> Build:
    from purecuda._jit.compiling import compile_request, program_options
    from purecuda.core._compile.flags import values_of
    from purecuda.core._compile.headers.dependencies import Dependencies

    options = program_options(request, arch)
    flags = options.as_bytes("nvrtc")
    if store is None or values_of(flags, "outputs") or values_of(flags, "precompiled"):
        return compile_request(request, options)
    files, compiler = Dependencies(request.source, request.file_name, flags), os.path.realpath(NVRTC.path)
    files.stamps[compiler] = file_stamp(compiler)
    if f"{os.sep}nvidia{os.sep}" not in compiler:  # The system's, which another can displace. A wheel comes first.
        files.digests.update({path: file_digest(path) for path in _SEARCH_FILES})
    build = compile_request(request, options)
    if files.is_complete and _is_current(files.digests, files.stamps):  # A header may have been saved meanwhile.
        try:
            store[key] = marshal.dumps((build.fields(), compiler, files.digests, files.stamps), _MARSHAL_VERSION)
        except OSError:
            pass  # A full or read-only disk only costs the next process its time.
    return build


def _default_cache() -> ProgramCacheResource | None:
    try:
        return FileStreamProgramCache()
    except OSError:
        return None


def _is_current(digests: dict[str, bytes | None], stamps: dict[str, tuple[int, int] | None]) -> bool:
    return all(file_stamp(path) == stamp for path, stamp in stamps.items()) and all(
        file_digest(path) == known for path, known in digests.items()
    )


def _key(request: Request, arch: str) -> bytes:
    if chosen := os.environ.get(NVRTC.variable):
        search: list[object] = [os.path.realpath(os.path.expanduser(chosen))]
    else:
        search = [DRIVER.toolkit_major(), *map(os.environ.get, _SEARCH_VARIABLES), nvrtc_search_path()]
    facts = request.file_name, request.kernel_name, request.options, arch, search, _wheels()
    return digest(_SCHEME, request.source, ascii(facts).encode())


def _wheels() -> list[tuple[str, list[str]]]:
    """NVIDIA's wheels on the path, which hold NVRTC and the headers. Their folders' names have their versions."""
    return [
        (folder, sorted(name for name in os.listdir(folder) if name.startswith("nvidia_cuda")))
        for folder in sys.path
        if os.path.isabs(folder) and os.path.isdir(os.path.join(folder, "nvidia"))
    ]


def _open_compiler() -> str | None:
    """An NVRTC that is in the process already, through us or another library, is the one that would compile."""
    if NVRTC.loaded:
        return os.path.realpath(NVRTC.path)
    handle = None if os.environ.get(NVRTC.variable) else in_process("nvrtc")
    return os.path.realpath(file_of(handle, NVRTC.anchor)) if handle else None
