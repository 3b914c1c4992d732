"""nvJitLink, which also links LTO IR, and needs no GPU."""

from __future__ import annotations

import contextlib
import os
from typing import TYPE_CHECKING, Any

from purecuda.bindings import nvjitlink
from purecuda.bindings._libraries import NVJITLINK, NVRTC, dotted
from purecuda.core._base.text import c_text
from purecuda.core._compile.backends import OwnedByLibrary
from purecuda.core._compile.backends.linking import LinkingBackend
from purecuda.core._compile.linker_options import architecture_number
from purecuda.core.typing import CompilerBackendType
from purecuda.errors import CUDAError

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from purecuda.core._compile.linker_options import LinkerOptions
    from purecuda.core._compile.object_code import ObjectCode

INCREMENTAL_SINCE, _LTOIR_OUTPUT_SINCE = 13020, 13030
# Earlier versions of nvJitLink get an incremental link of LTO IR wrong when they take it from their cache.
_CACHES_INCREMENTAL_LTO_SINCE = 13060
_LEVELS = {"-O1": "-Xptxas=-O1", "-O2": "-Xptxas=-O2", "-O3": "-O3", "-O4": "-O3"}


class nvJitLinkError(nvjitlink.nvJitLinkError, CUDAError):  # type: ignore[misc]
    """The bindings' error as a CUDAError too, so that one `except` catches both linkers'. It pickles as the former."""

    def __reduce__(self) -> tuple[Any, ...]:
        return nvjitlink.nvJitLinkError, (self.status,), {"args": self.args}


nvJitLinkError.__module__ = nvjitlink.__name__


def _require(version: int, feature: str) -> None:
    if NVJITLINK.version() < version:
        found = dotted(NVJITLINK.version())
        raise RuntimeError(f"{feature} needs nvJitLink {dotted(version)}, and the one at {NVJITLINK.path} is {found}")


class NvJitLinkBackend(LinkingBackend):
    kind = CompilerBackendType.NVJITLINK
    targets = ("cubin", "ptx", "ltoir")

    def __init__(self, codes: Sequence[ObjectCode], options: LinkerOptions) -> None:
        super().__init__(options.name)
        self._code_types = {code.code_type for code in codes}
        self._optimizes, self._incremental = options.link_time_optimization, options.incremental
        self._is_complete = False
        self._names: list[bytes] = []
        flags = self._flags(options)
        with self._explained(f"Its options were {' '.join(flags)}."):
            self._native = OwnedByLibrary(nvjitlink.create(len(flags), flags), nvjitlink.destroy, what="Linker")
        self._add_all(codes)

    def _flags(self, options: LinkerOptions) -> list[str]:
        arch, *flags = map(os.fsdecode, options.as_bytes())
        if not options.ptx:
            if self._code_types <= {"ptx", "cubin"} and "-lto" in flags:  # With no LTO IR to optimise it would fail.
                flags.remove("-lto")
            number = architecture_number(arch.partition("=")[2])  # The driver's linker takes more spellings.
            if number and ("-lto" not in flags or not arch.startswith("-arch=compute_")):
                arch = f"-arch=sm_{number}"
        # The driver's linker takes every level, with debug or without. nvJitLink takes 0, and 3 without.
        level = next((flag for flag in flags if flag in _LEVELS), None)
        if level and (options.debug or level != "-O3"):
            flags.remove(level)
            flags += [] if options.debug else [_LEVELS[level]]
        if options.incremental:
            _require(INCREMENTAL_SINCE, "incremental linking")
            if "-lto" in flags and not options.no_cache and NVJITLINK.version() < _CACHES_INCREMENTAL_LTO_SINCE:
                flags.append("-no-cache")
        return [arch, *flags]

    def _add(self, code: ObjectCode, source: bytes, is_path: bool, name: str) -> None:
        kind = getattr(nvjitlink.InputType, code.code_type.upper())
        # nvJitLink keeps the pointer to a name, and reads it again for a later error's message.
        self._names.append(label := source if is_path else c_text(name, "the ObjectCode's name"))
        with self._explained(f"Adding {code._describe()}."):
            if is_path:
                nvjitlink.add_file(self.address, kind, label)
            else:
                nvjitlink.add_data(self.address, kind, source, len(source), label)

    def _link(self, target: str) -> bytes:
        if target == "ptx" and self._incremental:
            raise ValueError("an incremental link cannot give 'ptx'")
        if target == "ltoir":
            if not self._optimizes:
                raise ValueError("'ltoir' output needs link_time_optimization=True")
            if self._code_types & {"ptx", "cubin"}:
                raise ValueError("'ltoir' output would lack the 'ptx' and 'cubin' inputs, which hold no LTO IR")
            _require(_LTOIR_OUTPUT_SINCE, "'ltoir' output")
        if not self._is_complete:
            with self._explained():
                nvjitlink.complete(self.address)
            self._is_complete = True
        with self._explained("A link gives 'ptx' with link_time_optimization=True and ptx=True, and else 'cubin'."):
            return self._read(
                getattr(nvjitlink, f"get_linked_{target}_size"), getattr(nvjitlink, f"get_linked_{target}")
            )

    @contextlib.contextmanager
    def _explained(self, detail: str = "") -> Iterator[None]:
        """Keeps the logs, and adds the error log to an error."""
        try:
            yield
        except nvjitlink.nvJitLinkError as cause:
            self._keep_logs()
            if NVRTC.loaded and NVRTC.version() > NVJITLINK.version():
                detail += f" nvJitLink {dotted(NVJITLINK.version())} cannot link code from a later NVRTC: upgrade it."
            error = nvJitLinkError(cause.status)
            error.args = ("\n".join(filter(None, [str(cause), detail.strip(), self.logs.error.strip()])),)
            raise error from None
        self._keep_logs()

    def _keep_logs(self) -> None:
        if hasattr(self, "_native"):
            self.logs.info = self._read_log(nvjitlink.get_info_log_size, nvjitlink.get_info_log)
            self.logs.error = self._read_log(nvjitlink.get_error_log_size, nvjitlink.get_error_log)
