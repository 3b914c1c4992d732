"""Arguments for trials. What a kernel may write to is a copy, so no error or interrupt can leave an array changed."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from purecuda._jit.addresses import HIDING_ELEMENTS, has_address, is_array_for, points_to_pointers
from purecuda._jit.array import Array
from purecuda._jit.tuning.tables import table_in
from purecuda.core._device import Device
from purecuda.core._interop.arrays.description import ArrayDescription, Producer, is_instance
from purecuda.core._interop.arrays.readers import describe
from purecuda.core._interop.dlpack import CUDA
from purecuda.core._interop.element_types import BY_NAME, NAMES
from purecuda.core._interop.strides import dense_strides, extreme_offsets
from purecuda.core._memory.copy_bytes import copy_bytes
from purecuda.core._memory.pools import DeviceMemoryResource
from purecuda.core._stream import Stream
from purecuda.errors import CUDAOutOfMemoryError

if TYPE_CHECKING:
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._stream import NativeStream

_ALIGNMENT = 256  # A copy keeps its address modulo this, since kernels check alignment and their speed depends on it.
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
        self._arrays = {at: describe(value) for at, value in enumerate(values) if is_array_for(parameters[at], value)}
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

    def table_in(self, index: int, parameter: Parameter) -> str | None:
        """Searches an array whose type does not tell that it is a table, such as the data_ptr() of tensors as int64."""
        array = self._arrays.get(index)
        if array is None or not array._byte_count or not _may_hide_addresses(parameter, array):
            return None
        return table_in(*_span(array), self._stream)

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


def _may_hide_addresses(parameter: Parameter, array: ArrayDescription) -> bool:
    """A pointee that is itself a pointer shows in the type, which hidden_writes() has judged."""
    name = NAMES.get(array._element) if isinstance(array._element, (str, tuple)) else None
    return name in HIDING_ELEMENTS and parameter.element in HIDING_ELEMENTS and not points_to_pointers(parameter)


def _lent(array: ArrayDescription) -> ArrayDescription:
    lent = ArrayDescription()
    lent._become(array)
    lent._producer = _LENT
    return lent


def _span(array: ArrayDescription) -> tuple[int, int]:
    low, high = extreme_offsets(array._shape, array._strides or dense_strides(array._shape))
    return array._ptr + low * array._itemsize, array._ptr + (high + 1) * array._itemsize


def _overlapping(arrays: dict[int, ArrayDescription]) -> list[tuple[int, int, list[int]]]:
    """The runs of bytes that the arrays span, each with the arrays in it."""
    spans = [(*_span(array), index) for index, array in arrays.items() if array._byte_count]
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
        if parameter.writes and has_address(parameter, value):
            return "it is an address, which has no length"
        if points_to_pointers(parameter):
            return None if _POINTS_TO_CONST.match(parameter.spelling) else "it holds pointers that are not to const"
        if parameter.layout and parameter.layout[0] != "vector" and "uint64" in dict(parameter.layout[2]).values():
            return "its structs may hold pointers"
    elif hasattr(value, "_describe_contents"):
        if not is_instance(value, "purecuda.core.texture._objects", "TextureObject"):
            return f"a kernel can store through the {type(value).__name__}"
    elif has_address(parameter, value):
        return "it holds an address on the GPU"
    return None
