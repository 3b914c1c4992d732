"""The compilers and linkers, one a file, behind the interface that Program and Linker use."""

from __future__ import annotations

from _thread import RLock

from purecuda.bindings._libraries import NVRTC, dotted
from purecuda.core._base.call import driver_version
from purecuda.core._base.contexts import NO_CONTEXT
from purecuda.core._base.ownership import Owned
from purecuda.core._base.text import log_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda.core._base.code_enums import CompilerBackendType, PCHStatusType
    from purecuda.core._compile.object_code import ObjectCode


class Logs:
    """What a back end has reported. It is a separate object, so a closed Linker still has its logs."""

    info = ""
    error = ""


class Backend:
    """One compilation or link, made from its input and options. Its handle is released when it is dropped."""

    kind: CompilerBackendType
    targets: tuple[str, ...]
    pch_status: PCHStatusType | None = None
    _context = NO_CONTEXT  # Closable checks its owner's context, and a compiler has none.
    _native: Owned

    def __init__(self, name: str) -> None:
        self.name = name
        self.logs = Logs()
        self._lock = RLock()

    @property
    def address(self) -> int:
        return self._native._address

    @staticmethod
    def as_handle(address: int) -> Any:
        """A handle as this library's bindings give it."""
        return address

    def check_target(self, target: str) -> None:
        if target not in self.targets:
            made = ", ".join(map(repr, self.targets))
            raise ValueError(f"Unsupported target_type={target!r} for {self.kind.value}, which makes {made}")

    def build(self, target: str, name_expressions: Sequence[str | bytes] = ()) -> tuple[ObjectCode, str]:
        """The code, and the log of making it. Threads take turns."""
        self.check_target(target)
        with self._lock:
            return self._build(target, name_expressions), self.logs.info

    def _build(self, target: str, name_expressions: Sequence[str | bytes]) -> ObjectCode:
        raise NotImplementedError

    def _read(self, get_size: Callable[[int], int], get: Callable[[int, Any], None]) -> bytes:
        """An output of a library whose bindings raise."""
        output = bytearray(get_size(self.address))
        if output:
            get(self.address, output)
        return bytes(output)

    def _read_log(self, get_size: Callable[[int], int], get: Callable[[int, Any], None]) -> str:
        return log_text(self._read(get_size, get).rstrip(b"\0"))


class OwnedByLibrary(Owned):
    """A handle of a library whose bindings raise, and return no status."""

    __slots__ = ()

    def _release(self) -> None:
        self._destroy(self._address)


def add_to_message(error: Exception, text: str) -> None:
    if text.strip():
        error.args = (f"{error}\n{text.rstrip()}",)


def warn_if_driver_is_older() -> None:
    try:
        driver = driver_version()
    except RuntimeError:  # With no driver here, the PTX is meant for another machine.
        return
    if 0 < driver < NVRTC.version():
        import warnings

        ours, theirs = dotted(NVRTC.version()), dotted(driver)
        message = f"a driver for CUDA {theirs} cannot load PTX from NVRTC {ours}: compile to 'cubin' to run it here"
        warnings.warn(message, RuntimeWarning, stacklevel=3)
