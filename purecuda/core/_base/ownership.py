"""Ownership. A `Native` is released when its last holder goes; a `Closable` is the holder that users see.

Python's reference count is the count of holders, and the finaliser, which Python runs once, is the only release. So no
race or exception can release twice or early. A call holds the Native in a local variable until the driver returns.
"""

from __future__ import annotations

import sys
from _thread import get_ident

from purecuda._ffi import process
from purecuda._ffi.cpython import hide_from_collector
from purecuda._ffi.interrupts import Reminder, finaliser, postponed
from purecuda._ffi.releaser import later, leave_to_thread
from purecuda._ffi.scalars import a_or_an, word
from purecuda.bindings._generated.driver.hot_constants import CUDA_ERROR_NOT_PERMITTED
from purecuda.bindings._support.graphs.kept import call_in
from purecuda.core._base import call as calls
from purecuda.core._base.contexts import NO_CONTEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Generic, SupportsInt, TypeVar

    from typing_extensions import Self

    from purecuda.core._base.contexts import NativeContext

    N = TypeVar("N")

    class _Holder(Generic[N]): ...

else:

    class _Holder:
        __slots__ = ()
        __class_getitem__ = classmethod(lambda cls, item: cls)  # Importing typing is slow.


# A Native is released only if its `_generation` equals `process.generation`, which a fork raises. These two values
# never equal it.
BORROWED = -1  # The handle is someone else's to release.
_RELEASING = -2  # Its release has begun.


def warn_unreleased(what: str, error: Exception) -> None:
    """Report a failed release. It is not raised, since the caller is a finaliser."""
    if getattr(getattr(error, "status", None), "name", None) == "CUDA_ERROR_DEINITIALIZED":
        return  # The driver has shut down, and took the resource with it.
    import warnings

    from purecuda.errors import CUDAWarning

    warnings.warn(f"releasing this {what} failed, so it may have leaked: {error}", CUDAWarning, stacklevel=3)


class Native:
    """A CUDA handle or address. A subclass takes it with `_adopt`, and gives it back in `_release`."""

    __slots__ = ("_address", "_context", "_generation", "_handle")
    _address: int
    _handle: Any  # The address as a 64-bit ctypes argument, for the raw functions in `hot`.
    _context: NativeContext
    _generation: int  # It is set last, so a half-built object releases nothing.
    _what = "resource"  # Its name in a warning.
    _calls_user = False  # Whether its release may call a user's code, which may take a lock.

    def _adopt(self, address: SupportsInt, context: NativeContext = NO_CONTEXT, *, borrowed: bool = False) -> None:
        self._address = int(address)
        self._handle = word(self._address)
        self._context = context
        self._generation = BORROWED if borrowed else process.generation

    def _release(self) -> None:
        """Runs at most once, on a thread that may call CUDA, with the context current and the capture mode relaxed."""
        raise NotImplementedError

    def _must_wait(self) -> bool:
        """True postpones the release, as for memory that is to be freed on a stream which is capturing."""
        return False

    def _matters_at_exit(self) -> bool:
        """The driver takes everything back when the process ends, so only a user's own clean-up can matter then."""
        return False

    def _try_release(self) -> bool:
        """False if it must be tried again later. Streams, events and pools' buffers have quicker versions."""
        if not calls.initialized:
            if self._calls_user and leave_to_thread():
                return False
            self._release_once()
            return True
        if status := self._context.probe():  # This is a CUDA callback's thread, or the handle went with its context.
            return status != CUDA_ERROR_NOT_PERMITTED
        if self._must_wait() or (self._calls_user and leave_to_thread()):
            return False
        call_in(self._context._address, self._release_once)
        return True

    def _release_once(self) -> None:
        self._generation = _RELEASING
        self._release()

    def _is_surely_unreleased(self) -> bool:
        """Whether an interrupted release can be repeated. A subclass that overrides `_try_release` must opt in."""
        return type(self)._try_release is Native._try_release and self._generation == process.generation

    def _postpone(self) -> None:
        waiting = [self]

        def attempt() -> bool:
            try:
                native = waiting.pop()  # Take it first, so that a retry after Ctrl-C cannot release it twice.
            except IndexError:
                return True
            try:
                if native._try_again():
                    return True
            except BaseException:
                if native._is_surely_unreleased():
                    waiting.append(native)
                raise
            waiting.append(native)
            return False

        later(attempt)

    def _try_again(self) -> bool:
        try:
            return self._try_release()
        except Exception as error:
            self._generation = _RELEASING  # First, since a warnings filter can make the next line raise.
            warn_unreleased(self._what, error)
            return True

    # `process` is an argument because the module's globals are cleared at exit, and the flags so that `try` is first.
    @finaliser
    def __del__(self, process: Any = process, has_begun: bool = False, must_wait: bool = False) -> object:
        try:
            if getattr(self, "_generation", None) == process.generation and (
                process.exiting is False or self._matters_at_exit()
            ):
                has_begun = True
                must_wait = not self._try_release()
            if must_wait:
                self._postpone()
        except Exception as error:
            warn_unreleased(self._what, error)
        except BaseException as interruption:
            postponed[get_ident()] = interruption
            # With `must_wait` set it may have been postponed already, and postponing it again would release it twice.
            is_ours = getattr(self, "_generation", None) == process.generation
            if not must_wait and (self._is_surely_unreleased() if has_begun else is_ours):
                self._postpone()
        return Reminder() if postponed else None


if "free-threading" in sys.version:
    from purecuda._ffi.unnested import unnested

    Native.__del__ = unnested(Native.__del__)  # type: ignore[method-assign,assignment]


class Owned(Native):
    """A handle that `destroy`, a wrapper of the bindings, releases. It holds `keep` until then.

    The garbage collector finalises the members of a cycle in any order, so a handle could go before something that
    needs it. This object is therefore hidden from the collector, and would leak if `keep` referred back to it.
    """

    __slots__ = ("_destroy", "_keep", "_what")

    def __init__(
        self,
        address: SupportsInt,
        destroy: Callable[[Any], Any],
        context: NativeContext = NO_CONTEXT,
        keep: object = None,
        what: str = "resource",
    ) -> None:
        self._destroy, self._keep, self._what = destroy, keep, what
        hide_from_collector(self)
        self._adopt(address, context)

    def _release(self) -> None:
        calls.call(self._destroy, self._address)


def unusable(holder: Closable[Any]) -> RuntimeError:
    """The error for using an object that is closed, or whose context has ended."""
    if holder._owner is None:
        return RuntimeError(f"{type(holder).__name__} has been closed and can no longer be used: create a new one")
    return RuntimeError(f"the context of this {type(holder).__name__} has been reset or destroyed: create a new one")


class Closable(_Holder["N"]):
    """Holds a Native until it is closed or dropped. It works in `with`, and is not copied."""

    __slots__ = ("__weakref__", "_owner")
    _owner: N | None

    def close(self) -> None:
        """Let go. It is released at once, or else when the last thing that uses it goes. Closing again does nothing."""
        self._owner = None

    @property
    def is_closed(self) -> bool:
        """Whether close() has been called."""
        return self._owner is None

    def _open(self) -> N:
        """The Native, for the caller to keep in a local variable while it uses the handle. Hot paths inline this."""
        owner = self._owner
        if owner is None or owner._context.ended:  # type: ignore[attr-defined]
            raise unusable(self)
        return owner

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: object, exc_val: object, exc_tb: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(
            f"{a_or_an(type(self).__name__)} belongs to this process and cannot be pickled or copied: "
            "create one where it is needed"
        )
