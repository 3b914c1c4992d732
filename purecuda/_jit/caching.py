"""Keeps builds, in this process and between processes.

Finding and loading NVRTC takes longer than the rest of a start, so a hit must do neither. The key therefore holds the
wheels and environment variables that decide which NVRTC would be found, and an entry lists the files that it was made
from, with NVRTC among them. The key holds no folder's name, so that a checkout or an environment can move.

An entry is a marshalled list of a few versions of one build, for checkouts whose headers differ and for processes with
different compilers. A version has the code, the PTX, the log, the kernels' types, and a record of its files.
"""

from __future__ import annotations

import marshal
import os
import sys
from _thread import RLock
from functools import cache, lru_cache

from purecuda._ffi.library import file_of
from purecuda._jit.build import Build
from purecuda.bindings._libraries import DRIVER, NVRTC
from purecuda.bindings._libraries.finding import in_process, nvrtc_search_path
from purecuda.core._base.text import ascii_alias
from purecuda.core._compile.disk_cache import FileStreamProgramCache
from purecuda.core._compile.fingerprints import digest, file_digest
from purecuda.core._compile.flags import repeated, values_of, verbatim
from purecuda.core._compile.headers import tensor
from purecuda.core._compile.user_folder import user_cache_folder
from purecuda.core._compile.watched import WatchedFiles, installed_wheels, real_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from purecuda._jit.request import Request
    from purecuda.core._compile.cache import ProgramCacheResource

    Version: TypeAlias = dict[str, Any]

_SCHEME = b"purecuda jit 3"  # Raise it with any change in what a request compiles to, or in an entry's fields.
_MARSHAL_VERSION = 4
_VERSIONS_KEPT = 4
_SEARCH_VARIABLES = ("CONDA_PREFIX", "CUDA_HOME", "CUDA_PATH")
_SEARCH_FILES = ("/etc/ld.so.cache", "/usr/local/cuda/version.json")
_OWN_FOLDERS = ("_jit", "_jit/host_code", "core/_compile/headers", "core/_kernel/signatures")

_searched_with: list[object] = []  # The wheels and variables with which this process found NVRTC, if it searched.


class _Recent:
    """The latest build of one request. Holding the request keeps its cache alive, whose id() is part of the key."""

    def __init__(self) -> None:
        self.lock = RLock()
        self.build: Build | None = None
        self.request: Request | None = None


@lru_cache(maxsize=256)
def _recent(identity: object, names: tuple[str, ...], is_module: bool, arch: str) -> _Recent:
    return _Recent()


def build_for(request: Request, names: tuple[str, ...], is_module: bool, arch: str) -> Build:
    """The build of the named kernel or the only one; or for a module, of all kernels and the named instances."""
    recent = _Recent() if request.cache is False else _recent(request.identity, names, is_module, arch)
    with recent.lock:
        if recent.build is not None and recent.build.is_current():
            return recent.build
        stored = _Stored(request, names, is_module, arch)
        if build := stored.build():
            recent.build, recent.request = build, request
            return build
        from purecuda._jit.compiling import Compilation

        build = Compilation(request, arch, stored.wheels).build(names, is_module)
        stored.add(build)
        recent.build, recent.request = build, request
    if build.log:
        from purecuda._jit.diagnostics import show_warnings

        show_warnings(build.log, request)
    return build


class _Stored:
    """One entry of a cache, with its versions."""

    def __init__(self, request: Request, names: tuple[str, ...], is_module: bool, arch: str) -> None:
        self._store = _store_for(request.cache)
        self._versions: list[Version] = []
        options = dict(request.options)
        folders = [os.fsdecode(tail[1:]) for tail in repeated(options.pop("include_path", None), "include_path")]
        folders += values_of(verbatim(options.get("extra_flags"), "extra_flags"), "folders")
        self.wheels = installed_wheels()
        self._files = WatchedFiles(request.file_name, folders, request.input_paths, self.wheels)
        inputs = [
            (kind, os.path.basename(each) if isinstance(each, str) else digest(each)) for kind, each in request.inputs
        ]
        what = os.path.basename(request.file_name), options, len(folders), inputs, names, is_module, arch
        self._search = [*_search_facts(), *self.wheels.values()]
        self._key = digest(
            _SCHEME, request.source, ascii((what, self._search, own_files(*_OWN_FOLDERS), tensor.TEXT)).encode()
        )
        if self._store is not None and (entry := self._store.get(self._key)):
            self._versions = marshal.loads(entry)

    def build(self) -> Build | None:
        """The version whose files are unchanged, and which came from the NVRTC that this process has or would find."""
        compiler = _open_compiler()
        versions = [each for each in self._versions if self._is_current(each)]
        if compiler is None:
            for version in versions:
                if version["search"] is not None and version["search"] == _search_files(self._files, version):
                    return self._restore(version)
            compiler, _searched_with[:] = real_path(NVRTC.path), self._search
        for version in versions:
            if self._files.installed_place(compiler) == version["compiler"]:
                build = self._restore(version)
                if _searched_with == self._search and version["search"] != _search_files(self._files, version):
                    self.add(build)  # Record that a search finds this NVRTC, so the next process need not load it.
                return build
        return None

    def _is_current(self, version: Version) -> bool:
        files = self._files
        files.digests, files.stamps = version["digests"], version["stamps"]
        in_place = all(os.path.abspath(files.roots[index]) == version["roots"][index] for index in version["in_code"])
        return in_place and files.is_current()

    def _restore(self, version: Version) -> Build:
        build = Build(**version["build"])
        build.files = files = self._files
        files.digests, files.stamps = version["digests"], version["stamps"]
        if build.log and os.path.isabs(files.roots[1]):
            build.log = build.log.replace(version["roots"][1] + os.sep, files.roots[1] + os.sep)
        return build

    def add(self, build: Build) -> None:
        if self._store is None or (files := build.files) is None:
            return
        files.watch_installed(compiler := real_path(NVRTC.path))
        roots = list(map(os.path.abspath, files.roots))
        version: Version = {
            "build": build.fields(),
            "compiler": files.installed_place(compiler),
            "digests": files.digests,
            "stamps": files.stamps,
            "roots": roots,
            # Line information and __FILE__ put folders' names in the code, which is wrong once they have moved.
            "in_code": [index for index, root in enumerate(roots) if _is_in(build, root)],
        }
        version["search"] = _search_files(files, version) if _searched_with == self._search else None
        others = [
            each
            for each in self._versions
            if any(each[key] != version[key] for key in ("compiler", "digests", "roots"))
        ]
        try:
            self._store[self._key] = marshal.dumps([version, *others][:_VERSIONS_KEPT], _MARSHAL_VERSION)
        except OSError:
            pass  # A full or read-only disk only costs the next process its time.


def _is_in(build: Build, folder: str) -> bool:
    spellings = {folder}
    if os.name == "nt":  # NVRTC may have had the short name, and writes the separators in several ways.
        spellings = {each.replace("\\", sep) for each in (folder, ascii_alias(folder)) for sep in ("\\", "\\\\", "/")}
    return any(
        name in build.cubin or name in build.ptx or ", ".join(map(str, name)).encode() in build.ptx
        for name in map(os.fsencode, spellings)
    )


def _store_for(chosen: ProgramCacheResource | bool) -> ProgramCacheResource | None:
    if chosen is not True:
        return None if chosen is False else chosen
    try:
        return _default_store(os.path.abspath(user_cache_folder("program-cache")))
    except OSError:
        return None


@lru_cache(maxsize=1)
def _default_store(folder: str) -> ProgramCacheResource:
    """The object is reused, since each new one measures the whole folder at its first write."""
    return FileStreamProgramCache(folder)


def _search_facts() -> list[object]:
    """What decides which NVRTC a search finds, beside the wheels."""
    if chosen := os.environ.get(NVRTC.variable):
        return [os.path.realpath(os.path.expanduser(chosen)).replace(real_path(sys.prefix), "\0")]
    paths = [*map(os.environ.get, _SEARCH_VARIABLES), nvrtc_search_path()]
    return [DRIVER.toolkit_major(), *(path and path.replace(sys.prefix, "\0") for path in paths)]


def _search_files(files: WatchedFiles, version: Version) -> list[bytes | None]:
    """Digests of the files that change when another NVRTC is installed on the system. A wheel's NVRTC needs none."""
    return [] if files.is_of_a_wheel(version["compiler"]) else list(map(file_digest, _SEARCH_FILES))


@cache
def own_files(*folders: str) -> list[tuple[str, int]]:
    """The sizes of the files in these folders of purecuda. They go into the cache's key, so that an upgrade misses."""
    package = os.path.dirname(os.path.dirname(__file__))
    paths = filter(os.path.isdir, (os.path.join(package, folder) for folder in folders))
    return sorted(
        (file.name, file.stat().st_size) for each in paths for file in os.scandir(each) if file.name.endswith(".py")
    )


def _open_compiler() -> str | None:
    """An NVRTC that is in the process already, through us or another library, is the one that would compile."""
    if NVRTC.loaded:
        return real_path(NVRTC.path)
    handle = None if os.environ.get(NVRTC.variable) else in_process("nvrtc")
    return os.path.realpath(file_of(handle, NVRTC.anchor)) if handle else None
