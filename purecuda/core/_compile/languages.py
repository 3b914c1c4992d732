"""What differs between the kinds of source: which back end compiles each, and what decides its output."""

from __future__ import annotations

import os
import warnings

from purecuda.bindings._libraries import NVRTC, NVVM
from purecuda.core._base.call import driver_version
from purecuda.core._base.text import log_text, source_text
from purecuda.core._compile.flags import values_of
from purecuda.core._compile.object_code import ObjectCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._libraries import ToolkitLibrary
    from purecuda.core._compile.backends import Backend
    from purecuda.core._compile.linker_options import LinkerOptions
    from purecuda.core._compile.program_options import ProgramOptions
    from purecuda.core._kernel.signatures import Hints


def _build_of(compiler: ToolkitLibrary) -> tuple[int, int]:
    """The version and the file's size. Builds of one version differ, and NVVM's version never changes."""
    return compiler.version(), os.path.getsize(compiler.path)


class Language:
    name: str
    targets: tuple[str, ...]

    def source(self, code: object) -> bytes:
        return source_text(code)

    def check(self, options: ProgramOptions) -> None:
        if options.extra_sources is not None:
            raise ValueError(f"extra_sources is for NVVM IR, and not supported with {self.name!r}: link with a Linker")

    def start(self, source: bytes, options: ProgramOptions) -> Backend:
        raise NotImplementedError

    def hints(self, source: bytes, options: ProgramOptions) -> Hints | None:
        """What the source alone says of its kernels' parameters."""
        return None

    def identity(self, source: bytes, options: ProgramOptions, target: str) -> object:
        """Plain data that, with the source, decides the output. None if not all of that can be known."""
        raise NotImplementedError

    def unseen_inputs(self, options: ProgramOptions) -> list[str]:
        """The options that name files to read."""
        return []

    def side_effects(self, options: ProgramOptions) -> list[str]:
        """The options that have files written."""
        return []


class Cxx(Language):
    name = "c++"
    targets = ("cubin", "ptx", "ltoir")

    def start(self, source: bytes, options: ProgramOptions) -> Backend:
        from purecuda.core._compile.backends.nvrtc import NvrtcBackend

        return NvrtcBackend(source, options)

    def hints(self, source: bytes, options: ProgramOptions) -> Hints:
        from purecuda.core._kernel.signatures.declarations import declared_kernels

        return {}, declared_kernels(log_text(source), values_of(options.as_bytes("nvrtc"), "macros"))

    def identity(self, source: bytes, options: ProgramOptions, target: str) -> object:
        from purecuda.core._compile.headers import tensor
        from purecuda.core._compile.headers.dependencies import Dependencies
        from purecuda.core._compile.watched import installed_wheels

        flags, files = options.as_bytes("nvrtc"), None
        if not self.unseen_inputs(options):  # Otherwise the caller's `extra_digest` covers the headers.
            found = Dependencies(source, options.name or "", flags, (), installed_wheels())
            if not found.is_complete:
                return None
            files = found.digests, found.stamps, found.stamps and list(found.wheels.values())
        return _build_of(NVRTC), flags, files, tensor.TEXT

    def unseen_inputs(self, options: ProgramOptions) -> list[str]:
        names = [
            name for name in ("include_path", "pre_include", "pch", "use_pch", "pch_dir") if getattr(options, name)
        ]
        flags = options.as_bytes("nvrtc")
        if not names and any(values_of(flags, kind) for kind in ("folders", "headers", "precompiled")):
            names.append("extra_flags")
        return names + ["a name with a directory"] * bool(os.path.dirname(options.name or ""))

    def side_effects(self, options: ProgramOptions) -> list[str]:
        names = [name for name in ("create_pch", "time", "fdevice_time_trace") if getattr(options, name) is not None]
        return names or ["extra_flags"] * bool(values_of(options.as_bytes("nvrtc"), "outputs"))


class NvvmIr(Language):
    name = "nvvm"
    targets = ("ptx", "ltoir")

    def source(self, code: object) -> bytes:
        if not isinstance(code, (str, bytes, bytearray)):
            raise TypeError(f"NVVM IR code must be a str, bytes or bytearray; got {type(code).__name__}")
        return source_text(code) if isinstance(code, str) else bytes(code)

    def check(self, options: ProgramOptions) -> None:
        pass

    def start(self, source: bytes, options: ProgramOptions) -> Backend:
        from purecuda.core._compile.backends.nvvm import NvvmBackend

        return NvvmBackend(source, options)

    def identity(self, source: bytes, options: ProgramOptions, target: str) -> object:
        modules = [(name, self.source(code)) for name, code in options.extra_sources or ()]
        return _build_of(NVVM), options.as_bytes("nvvm", target), modules, bool(options.use_libdevice)

    def unseen_inputs(self, options: ProgramOptions) -> list[str]:
        return ["use_libdevice"] * bool(options.use_libdevice)


class Ptx(Language):
    name = "ptx"
    targets = ("cubin", "ptx")

    def check(self, options: ProgramOptions) -> None:
        super().check(options)
        if options.extra_flags:
            raise ValueError("extra_flags is for NVRTC and NVVM, and PTX goes to a linker: use ptxas_options")

    def start(self, source: bytes, options: ProgramOptions) -> Backend:
        from purecuda.core._compile.linker import start_link

        if options.numba_debug:
            warnings.warn("numba_debug is ignored for PTX, which goes to a linker", UserWarning, stacklevel=3)
        backend = start_link([ObjectCode.from_ptx(source, name=options.name or "")], self._linker_options(options))
        backend.targets = tuple(target for target in backend.targets if target in self.targets)
        return backend

    def hints(self, source: bytes, options: ProgramOptions) -> Hints:
        from purecuda.core._kernel.signatures.ptx import parameter_kinds

        return parameter_kinds(source, has_comments=True), {}

    def identity(self, source: bytes, options: ProgramOptions, target: str) -> object:
        from purecuda.core._compile.linker import nvjitlink_version

        flags = [flag for flag in self._linker_options(options).as_bytes() if flag != b"-no-cache"]
        return nvjitlink_version() or ("driver", driver_version()), flags

    @staticmethod
    def _linker_options(options: ProgramOptions) -> LinkerOptions:
        from purecuda.core._compile.linker_options import LinkerOptions

        shared = (name for name in LinkerOptions.__dataclass_fields__ if hasattr(options, name))
        values = {name: getattr(options, name) for name in shared}
        return LinkerOptions(**{**values, "numba_debug": None, "time": None if options.time is None else True})


LANGUAGES = {language.name: language for language in (Cxx(), NvvmIr(), Ptx())}
