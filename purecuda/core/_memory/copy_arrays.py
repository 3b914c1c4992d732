"""Copies between a buffer and another library's array."""

from __future__ import annotations

from purecuda import core
from purecuda._ffi.pointers import pin
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._interop.strides import is_dense
from purecuda.core._memory.allocation import Allocation, ask_capture
from purecuda.core._memory.copy import copy, copy_with_options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeAlias

    from typing_extensions import Buffer as BytesLike

    from purecuda.core._stream import NativeStream

    class _HasDLPack(Protocol):
        def __dlpack_device__(self) -> Any: ...

    class _HasCudaInterface(Protocol):
        @property
        def __cuda_array_interface__(self) -> Any: ...

    Array: TypeAlias = BytesLike | _HasDLPack | _HasCudaInterface


def copy_with_array(memory: Allocation, array: Any, stream: NativeStream, options: Any, *, into_array: bool) -> None:
    name = "dst" if into_array else "src"
    other, readonly, on_host = _memory_of(array, name, stream)
    if into_array and readonly:
        raise ValueError(f"dst is written to, but this {type(array).__name__} is read-only")
    target, source = (other, memory) if into_array else (memory, other)
    if options is None:
        copy(target, source, stream)
    else:
        copy_with_options(target, source, stream, options)
    # Nothing else would stop the caller from reading, changing or dropping the array too soon.
    if on_host and not ask_capture(stream)[1]:
        call(driver.cuStreamSynchronize, stream._address)


def _memory_of(array: Any, name: str, stream: NativeStream) -> tuple[Allocation, bool, bool]:
    """An array's bytes, whether they are read-only, and whether they are on the host."""
    if getattr(getattr(array, "dtype", None), "hasobject", False):
        raise TypeError(f"{name} holds Python objects, whose bytes cannot be copied")
    if hasattr(array, "__array_interface__"):  # The buffer protocol has no dates and no bfloat16.
        interface = array.__array_interface__
        if isinstance(interface.get("data"), tuple):
            memory, readonly, on_host = _memory_of_view(core.utils.StridedMemoryView.from_array_interface(array), name)
            return memory, readonly or "__ref" in interface, on_host  # A NumPy scalar describes a copy of itself.
    if hasattr(array, "__dlpack__") or hasattr(array, "__cuda_array_interface__"):
        view = array
        if not isinstance(view, core.utils.StridedMemoryView):
            view = core.utils.StridedMemoryView.from_any_interface(array, stream._address)
        return _memory_of_view(view, name)
    try:
        bytes_like = memoryview(array)
    except TypeError:
        raise TypeError(f"{name} must be a Buffer, an array or bytes-like; got {type(array).__name__}") from None
    if bytes_like.format.lstrip("@=<>!") == "O":
        raise TypeError(f"{name} holds Python objects, whose bytes cannot be copied")
    if not bytes_like.c_contiguous:
        raise _not_contiguous(name)
    pinned = pin(bytes_like, name)
    return Allocation(pinned.address, pinned.size, lender=pinned), bytes_like.readonly, True


def _memory_of_view(view: Any, name: str) -> tuple[Allocation, bool, bool]:
    if not is_dense(view.shape, view.strides):
        raise _not_contiguous(name)
    return Allocation(view.ptr, view.size * view._itemsize, lender=view), view.readonly, view._is_on_host


def _not_contiguous(name: str) -> ValueError:
    return ValueError(f"{name} is not contiguous in C order: make it so, or copy between two StridedMemoryViews")
