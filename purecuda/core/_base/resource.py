"""Ownership: releasing a native resource once, and only in the process that made it."""

from __future__ import annotations

from ctypes import PYFUNCTYPE, py_object, pythonapi

from purecuda._ffi import process
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import libcuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from typing_extensions import Self

_DEINITIALIZED = 4

# The collector finalises the members of a garbage cycle in any order, so a stream could go before a buffer that must
# be freed on it. An object that it does not see goes only after its last holder. It must be in no cycle itself.
hide_from_collector = PYFUNCTYPE(None, py_object)(("PyObject_GC_UnTrack", pythonapi))


def closed_error(resource: object) -> RuntimeError:
    return RuntimeError(f"{type(resource).__name__} has been closed and can no longer be used: create a new one")


def warn_unreleased(what: str, error: Exception) -> None:
    """Report a failed release. It is not raised, since the caller may be a finaliser or may be handling an error."""
    if getattr(error, "status", None) == _DEINITIALIZED:
        return  # The driver has shut down, and took the resource with it.
    import warnings

    from purecuda.errors import CUDAWarning

    warnings.warn(f"releasing this {what} failed, so it may have leaked: {error}", CUDAWarning, stacklevel=3)


class Closable:
    """Works in `with`, and is not copied. `_handle` is None once it is closed."""

    __slots__ = ("__weakref__", "_handle")
    _handle: Any

    def close(self) -> None:
        self._handle = None

    @property
    def is_closed(self) -> bool:
        return self._handle is None

    def _open_handle(self) -> Any:
        handle = self._handle
        if handle is None:
            raise closed_error(self)
        return handle

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: object, exc_val: object, exc_tb: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"a {type(self).__name__} belongs to this process and cannot be pickled or copied: "
            "create one where it is needed"
        )


class Resource(Closable):
    """Owns its handle, which a subclass takes with `_adopt` and gives up in `_release`."""

    # `_claim` is a list of the generation that made the handle. Popping it is atomic, so one closer wins a race.
    __slots__ = ("_claim",)
    _claim: list[int]

    def _adopt(self, handle: object) -> None:
        self._claim = [process.generation]
        self._handle = handle

    def _release(self, handle: Any) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Release the resource. Closing it again does nothing."""
        handle = self._handle
        try:
            generation = self._claim.pop()
        except IndexError:
            return
        self._handle = None
        if generation == process.generation:
            try:
                self._release(handle)
            except Exception as error:
                warn_unreleased(type(self).__name__, error)

    # The default argument outlives this module's globals at shutdown.
    def __del__(self, process: Any = process) -> None:
        try:
            if not self._claim or process.exiting is not False:
                return
        except AttributeError:  # Half-built.
            return
        try:
            self.close()
        except Exception as error:
            warn_unreleased(type(self).__name__, error)


class Owned(Resource):
    """A native handle that several objects share. The driver function `destroy` gets it when the last one lets go."""

    __slots__ = ("_destroy",)

    def __init__(self, handle: object, destroy: str) -> None:
        self._destroy = destroy
        self._adopt(handle)
        hide_from_collector(self)

    def _release(self, handle: object) -> None:
        if status := getattr(libcuda, self._destroy)(handle):
            raise driver_error(status, self._destroy)
