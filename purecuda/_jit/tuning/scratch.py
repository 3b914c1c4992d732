"""Arguments for trials. What a kernel may write to is a copy, so no error or interrupt can leave an array changed."""

from __future__ import annotations

import ctypes
import re
import struct
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from purecuda._jit.array import Array
from purecuda.core._device import Device
from purecuda.core._interop.arrays.description import ArrayDescription, Producer, is_instance
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.dlpack import CUDA
from purecuda.core._interop.element_types import BY_NAME
from purecuda.core._interop.pointers import Place
from purecuda.core._interop.strides import dense_strides, extreme_offsets
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._memory.pools import DeviceMemoryResource
from purecuda.core._stream import Stream
from purecuda.errors import CUDAOutOfMemoryError

if TYPE_CHECKING:
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._stream import NativeStream

_ALIGNMENT = 256  # A copy keeps its address modulo this, since kernels check alignment and their speed depends on it.
_BYTES_SEARCHED = 256  # A table of addresses shows what it is in its first entries.
_POINTS_TO_CONST = re.compile(r"(?:[\w:]*Tensor<)?const ")


class _Lent(Producer):
    """Marks a trial's arrays as needing no ordering and no hold.

    The tuner does both once for all trials. If each trial did, its waits would count as the kernel's time.
    """

    _is_foreign = False

    @property
    def _frees_in_order(self) -> bool:
        return True

    @property
    def _can_be_held(self) -> bool:
        return False  # Or a graph of trials would keep the user's arrays for a while after it.


_LENT = _Lent()


class Scratch:
    """Each of `sets` has the arguments for one launch. `originals` are the user's arrays, which trials only read.

    Arrays that overlap share one copy, so the kernel sees them overlap as they do. The arguments have been checked.
    """

    def __init__(
        self, parameters: Sequence[Parameter], values: Sequence[Any], unprotected: Collection[str], stream: NativeStream
    ) -> None:
        self._values, self._stream = values, stream
        self._arrays = {at: describe(value) for at, value in enumerate(values) if _is_array(parameters[at], value)}
        contents = [value._describe_contents() for value in values if hasattr(value, "_describe_contents")]
        self.originals = [*self._arrays.values(), *contents]
        written = {at for at in self._arrays if parameters[at].writes and parameters[at].name not in unprotected}
        self._runs = [run for run in _overlapping(self._arrays) if written.intersection(run[2])]
        self.bytes_in_a_set = sum(end - start for start, end, _ in self._runs)
        self.sets: list[list[Any]] = []
        self._copies: list[tuple[Array, int, int, int]] = []  # Each with its first byte, the original's, and the size.
        resource = Device(stream._context._device_id).memory_resource
        self._pool = resource if isinstance(resource, DeviceMemoryResource) else None
        self._reserved_before = self._pool.attributes.reserved_mem_current if self._pool else 0

    def starts_with_addresses(self, index: int, parameter: Parameter) -> bool:
        """Whether an input is a table that its type does not give away, such as the data_ptr() of tensors as int64.

        An array that is not const is not searched, since a new one may hold anything.
        """
        array = self._arrays.get(index)
        if array is None or not array._byte_count or parameter.writes or not _may_hide_addresses(parameter):
            return False
        _, high = extreme_offsets(array._shape, array._strides or dense_strides(array._shape))
        words = (ctypes.c_uint64 * (min((high + 1) * array._itemsize, _BYTES_SEARCHED) // 8))()
        if words:
            copy_bytes(ctypes.addressof(words), array._ptr, ctypes.sizeof(words), self._stream)
            Stream._of(self._stream).sync()
        return any(map(_is_device_address, words))

    def add_set(self) -> None:
        lent = {index: _lent(array) for index, array in self._arrays.items()}
        try:
            for start, end, members in self._runs:
                self._move(start, end, [lent[index] for index in members])
        except CUDAOutOfMemoryError:
            self.give_back()
            raise
        self.sets.append([lent.get(index, value) for index, value in enumerate(self._values)])

    def _move(self, start: int, end: int, arrays: list[ArrayDescription]) -> None:
        copy = Array._on(self._stream, (end - start + _ALIGNMENT,), BY_NAME["uint8"])
        first = copy._owner._address + (start - copy._owner._address) % _ALIGNMENT
        self._copies.append((copy, first, start, end - start))
        for array in arrays:
            array._ptr += first - start
            array._device_type, array._home_device = CUDA, self._stream._context._device_id

    def reset(self) -> None:
        """Comes before each trial. A counter that went on from the last one could index past the end of an array."""
        for _, target, source, size in self._copies:
            copy_bytes(target, source, size, self._stream)

    def close(self) -> None:
        """Frees the copies in the stream's order. After an error, the traceback would otherwise keep them alive."""
        self._copies.clear()

    def give_back(self) -> None:
        """Frees the copies and trims the pool, which would otherwise keep their memory from PyTorch and JAX."""
        self.close()
        Stream._of(self._stream).sync()
        if self._pool is not None:
            self._pool.trim(self._reserved_before)


def _is_array(parameter: Parameter, value: Any) -> bool:
    return parameter.kind in ("pointer", "tensor") and not is_instance(value, "numpy", "generic") and is_array(value)


def _may_hide_addresses(parameter: Parameter) -> bool:
    """A pointee that is itself a pointer shows in the type, which hidden_writes() has judged."""
    return parameter.element in (None, "int64", "uint64") and not _points_to_pointers(parameter)


def _points_to_pointers(parameter: Parameter) -> bool:
    return parameter.spelling.count("*") > (parameter.kind == "pointer")


def _lent(array: ArrayDescription) -> ArrayDescription:
    lent = ArrayDescription()
    lent._become(array)
    lent._producer = _LENT
    return lent


def _overlapping(arrays: dict[int, ArrayDescription]) -> list[tuple[int, int, list[int]]]:
    """The runs of bytes that the arrays span, each with the arrays in it."""
    spans = []
    for index, array in arrays.items():
        if array._byte_count:
            low, high = extreme_offsets(array._shape, array._strides or dense_strides(array._shape))
            spans.append((array._ptr + low * array._itemsize, array._ptr + (high + 1) * array._itemsize, index))
    runs: list[tuple[int, int, list[int]]] = []
    for start, end, index in sorted(spans):
        if runs and start < runs[-1][1]:
            runs[-1] = runs[-1][0], max(end, runs[-1][1]), [*runs[-1][2], index]
        else:
            runs.append((start, end, [index]))
    return runs


def hidden_writes(parameter: Parameter, value: Any) -> str | None:
    """Why the kernel might write through this argument to memory that a trial cannot copy. None if it cannot."""
    if value is None:
        return None
    if parameter.kind in ("pointer", "tensor"):
        if parameter.writes and not _is_array(parameter, value) and value:
            return "it is an address, which has no length"
        if _points_to_pointers(parameter):
            return None if _POINTS_TO_CONST.match(parameter.spelling) else "it holds pointers that are not to const"
        if parameter.layout and parameter.layout[0] != "vector" and "uint64" in dict(parameter.layout[2]).values():
            return "its structs may hold pointers"
    elif hasattr(value, "_describe_contents"):
        if not is_instance(value, "purecuda.core.texture._objects", "TextureObject"):
            return f"a kernel can store through the {type(value).__name__}"
    elif parameter.size >= 8 and parameter.kind != "float" and any(map(_is_device_address, _words(value))):
        return "it holds an address on the GPU"
    return None


def _words(value: Any) -> list[int]:
    if isinstance(value, int):
        return [value]
    if isinstance(value, (tuple, list)):
        return [word for lane in value for word in _words(lane)]
    if not isinstance(value, (ctypes.Structure, ctypes.Union, ctypes._SimpleCData)) and not hasattr(value, "tobytes"):
        return []
    data = value.tobytes() if hasattr(value, "tobytes") else bytes(value)
    return [word for (word,) in struct.iter_unpack("Q", data[: len(data) // 8 * 8])]


def _is_device_address(word: int) -> bool:
    return 2**32 <= word < 2**57 and Place(word).is_device_accessible
