"""CuPy's arrays. Their attributes are read directly, since __cuda_array_interface__ takes as long as a launch."""

from __future__ import annotations

from purecuda.core._interop.arrays.library import Library, Shortcut
from purecuda.core._interop.element_types import BY_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._interop.arrays.description import ArrayDescription


class CuPy(Library):
    def __init__(self, cupy: Any) -> None:
        self._cuda, self.plain_classes = cupy.cuda, (cupy.ndarray,)
        current = cupy.cuda.get_current_stream
        self.current_stream = lambda device_id: current(device_id).ptr
        self._elements = {cupy.dtype(name): element for name, element in BY_NAME.items() if hasattr(cupy, name)}

    def read(self, into: ArrayDescription, array: Any) -> bool:
        dtype = array.dtype
        itemsize, strides = dtype.itemsize, []
        for stride in array.strides:
            if stride % itemsize:
                return False
            strides.append(stride // itemsize)
        into._element, into._itemsize = self._elements.get(dtype, dtype), itemsize
        into._shape, into._strides = array.shape, tuple(strides)
        into._keeps = memory = array.data
        into._ptr, into._home_device = memory.ptr, memory.device_id
        into._device_type, into._device_id = array.__dlpack_device__()
        into._source, into._readonly, into._producer = array, False, self
        return True

    def shortcut(self, sample: Any, device_id: int, any_strides: bool) -> Shortcut | None:
        if not hasattr(sample, "_c_contiguous"):
            return None
        test = "{0}._c_contiguous and " * (not any_strides)
        test += f"{{0}}.dtype in {{1}} and ({{0}}_ := {{0}}.data).device_id == {device_id:d}"
        return Shortcut(test, "{0}_.ptr", "{0}.data", strides="{0}.strides", strides_are_bytes=True)

    def lasting_stream(self, device_id: int) -> tuple[int, object] | None:
        try:
            stream = self._cuda.get_current_stream(device_id)
        except RuntimeError:  # CuPy is imported, but cannot use this GPU.
            return None
        return (stream.ptr, stream) if self.keeps_alive(stream) else None

    def keeps_alive(self, stream: Any) -> bool:
        # Stream.from_external gives a Stream that only refers to someone else's.
        return type(stream) is self._cuda.Stream and getattr(stream, "_foreign_stream_ref", None) is None
