"""Program: source code, compiled by NVRTC, NVVM or, if it is PTX, a linker."""

from __future__ import annotations

from collections.abc import Iterable

from purecuda.core._base.arguments import as_options
from purecuda.core._base.code_enums import CompilerBackendType, ObjectCodeFormatType, PCHStatusType, SourceCodeType
from purecuda.core._base.ownership import Closable
from purecuda.core._compile.backends import Backend, warn_if_driver_is_older
from purecuda.core._compile.languages import LANGUAGES
from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._compile.program_options import ProgramOptions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _typeshed import SupportsWrite

    from purecuda.bindings.driver import CUlinkState
    from purecuda.bindings.nvrtc import nvrtcProgram
    from purecuda.core._compile.cache import ProgramCacheResource


class Program(Closable[Backend]):
    """Source code to compile: `code_type` is "c++", "nvvm" or "ptx". NVVM IR may be text or bitcode.

    No GPU is needed if the options name an `arch`, except for PTX where nvJitLink is not installed.
    """

    __module__ = "purecuda.core"
    __slots__ = ("_as_handle", "_kind", "_language", "_options", "_pch_status", "_source")

    def __init__(
        self,
        code: str | bytes | bytearray,
        code_type: SourceCodeType | str,
        options: ProgramOptions | dict[str, Any] | None = None,
    ) -> None:
        language = LANGUAGES.get(str(code_type).lower())
        if language is None:
            raise RuntimeError(f"Unsupported code_type={code_type!r}: purecuda compiles 'c++', 'nvvm' and 'ptx'")
        self._language, self._source = language, language.source(code)
        self._options = as_options(ProgramOptions, options)
        self._pch_status: PCHStatusType | None = None
        language.check(self._options)
        self._owner = backend = language.start(self._source, self._options)
        self._as_handle, self._kind = backend.as_handle, backend.kind

    def compile(
        self,
        target_type: ObjectCodeFormatType | str,
        name_expressions: Iterable[str | bytes] = (),
        logs: SupportsWrite[str] | None = None,
        *,
        cache: ProgramCacheResource | None = None,
    ) -> ObjectCode:
        """Compile C++ to "cubin", "ptx" or "ltoir"; NVVM IR to "ptx" or "ltoir"; or PTX to "cubin".

        `name_expressions` are C++ names, such as "scale<float>", to instantiate and to offer through get_kernel().
        The compiler's warnings are written to `logs`, and an error's exception has the whole log.

        With a `cache`, code that was compiled before is taken from it, and nothing is logged. Only the code is
        stored, so it refuses name expressions, and the options for which make_program_cache_key needs an extra_digest.
        """
        backend, target, names = self._open(), str(target_type).lower(), _listed(name_expressions)
        if logs is not None and not hasattr(logs, "write"):
            raise TypeError(f"logs must have a write method, as sys.stderr does; got {type(logs).__name__}")
        backend.check_target(target)
        key = None if cache is None else self._key(cache, backend, target, names)
        if cache is not None and key and (cached := cache.get(key)) is not None:
            code, log, self._pch_status = ObjectCode._init(cached, target, name=backend.name), "", None
            code._hints = self._language.hints(self._source, self._options)
        else:
            code, log = backend.build(target, names)
            self._pch_status = backend.pch_status
            # The key changes if a header was saved during the compilation.
            if cache is not None and key and key == self._key(cache, backend, target, names):
                cache[key] = code
        if logs is not None and log:
            logs.write(log)
        if target == "ptx" and backend.kind is CompilerBackendType.NVRTC:
            warn_if_driver_is_older()
        return code

    def _key(self, cache: object, backend: Backend, target: str, names: list[Any]) -> bytes | None:
        from purecuda.core._compile.cache import ProgramCacheResource
        from purecuda.core._compile.cache_key import key_for

        if not isinstance(cache, ProgramCacheResource):
            raise TypeError(f"cache must be a ProgramCacheResource or None; got {type(cache).__name__}")
        if names and backend.kind is CompilerBackendType.NVRTC:
            raise ValueError(
                "a cache does not keep the mangled names of name_expressions: use purecuda.jit, which does"
            )
        return key_for(self._language, self._source, self._options, target, name=backend.name)

    @property
    def backend(self) -> CompilerBackendType:
        """The library that compiles it."""
        return self._kind

    @property
    def pch_status(self) -> PCHStatusType | None:
        """Whether the latest compilation wrote a precompiled header; None if the options ask for none."""
        return self._pch_status

    @property
    def handle(self) -> nvrtcProgram | CUlinkState | int:
        """The backend's handle, which for NVVM and nvJitLink is an int. It is null once the program is closed."""
        backend = self._owner
        handle: nvrtcProgram | CUlinkState | int = self._as_handle(backend.address if backend else 0)
        return handle

    def __repr__(self) -> str:
        return f"<Program backend={self.backend.value!r}>"


def _listed(names: Iterable[str | bytes] | None) -> list[Any]:
    if isinstance(names, (str, bytes)):
        return [names]
    if names is not None and not isinstance(names, Iterable):
        raise TypeError(f"name_expressions must be a list of strings; got {type(names).__name__}")
    return list(names or ())
