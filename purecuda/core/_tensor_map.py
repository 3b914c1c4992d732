"""Tensor maps: what the copy engine of Hopper and later GPUs needs to move tiles of an array."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from purecuda.bindings import driver
from purecuda.core._base.arguments import as_integer, as_options
from purecuda.core._base.call import call
from purecuda.core._base.contexts import current_context, primary_context
from purecuda.core._base.type_hints import resolve_type_hints
from purecuda.core._device import Device
from purecuda.core._interop.element_types import NAMES, dlpack_type
from purecuda.core.utils._view import StridedMemoryView

_MOST_AXES, _LONGEST_BOX, _ALIGNMENT = 5, 256, 16


class TensorMapDataType(IntEnum):
    """The type of an element as the copy engine sees it. It matters for size, for filling and for reductions."""

    __module__ = "purecuda.core"
    UINT8 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_UINT8
    UINT16 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_UINT16
    UINT32 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_UINT32
    INT32 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_INT32
    UINT64 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_UINT64
    INT64 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_INT64
    FLOAT16 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT16
    FLOAT32 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32
    FLOAT64 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT64
    BFLOAT16 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_BFLOAT16
    FLOAT32_FTZ = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ
    TFLOAT32 = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_TFLOAT32
    TFLOAT32_FTZ = driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ


class TensorMapInterleave(IntEnum):
    """How channels are interleaved in global memory."""

    __module__ = "purecuda.core"
    NONE = driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE
    INTERLEAVE_16B = driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_16B
    INTERLEAVE_32B = driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_32B


class TensorMapSwizzle(IntEnum):
    """How a tile is shuffled in shared memory, to avoid bank conflicts."""

    __module__ = "purecuda.core"
    NONE = driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_NONE
    SWIZZLE_32B = driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_32B
    SWIZZLE_64B = driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_64B
    SWIZZLE_128B = driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_128B


class TensorMapL2Promotion(IntEnum):
    """How much the L2 cache fetches at once."""

    __module__ = "purecuda.core"
    NONE = driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_NONE
    L2_64B = driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_64B
    L2_128B = driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_128B
    L2_256B = driver.CUtensorMapL2promotion.CU_TENSOR_MAP_L2_PROMOTION_L2_256B


class TensorMapOOBFill(IntEnum):
    """What a tile has where it lies outside the array: zeros, or a special NaN."""

    __module__ = "purecuda.core"
    NONE = driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE
    NAN_REQUEST_ZERO_FMA = driver.CUtensorMapFloatOOBfill.CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA


_CHOICES: dict[str, tuple[type[IntEnum], Any]] = {
    "interleave": (TensorMapInterleave, driver.CUtensorMapInterleave),
    "swizzle": (TensorMapSwizzle, driver.CUtensorMapSwizzle),
    "l2_promotion": (TensorMapL2Promotion, driver.CUtensorMapL2promotion),
    "oob_fill": (TensorMapOOBFill, driver.CUtensorMapFloatOOBfill),
}


@dataclass
class TensorMapDescriptorOptions:
    """What StridedMemoryView.as_tensor_map() describes. Axes are in the array's order.

    box_dim: A tile's extent on each axis, from 1 to 256 elements. Its last axis must be a multiple of 16 bytes.
    element_strides: The step on each axis, from 1 to 8 elements. None is all ones. The last axis ignores it.
    data_type: The type to read the elements as, a NumPy dtype or TensorMapDataType. None keeps the array's.
    interleave: A TensorMapInterleave.
    swizzle: A TensorMapSwizzle.
    l2_promotion: A TensorMapL2Promotion.
    oob_fill: A TensorMapOOBFill.
    """

    __module__ = "purecuda.core"
    box_dim: tuple[int, ...]
    element_strides: tuple[int, ...] | None = None
    data_type: object = None
    interleave: TensorMapInterleave = TensorMapInterleave.NONE
    swizzle: TensorMapSwizzle = TensorMapSwizzle.NONE
    l2_promotion: TensorMapL2Promotion = TensorMapL2Promotion.NONE
    oob_fill: TensorMapOOBFill = TensorMapOOBFill.NONE

    def __post_init__(self) -> None:
        self.box_dim = _integers(self.box_dim, "box_dim")
        _check_box(self.box_dim)
        if self.element_strides is not None:
            self.element_strides = _integers(self.element_strides, "element_strides")
            # The last axis is left out, since without interleaving its step is ignored.
            if len(self.element_strides) > _MOST_AXES or not all(1 <= n <= 8 for n in self.element_strides[:-1]):
                raise ValueError(f"element_strides must be up to five steps of 1 to 8; got {self.element_strides}")
        if self.data_type is not None and not isinstance(self.data_type, TensorMapDataType):
            self.data_type = _as_dtype(self.data_type)
        for name, (ours, bindings) in _CHOICES.items():
            if not isinstance(value := getattr(self, name), (ours, bindings)):
                raise TypeError(f"{name} must be a {ours.__name__}, from purecuda.core; got {value!r}")


def _check_box(box_dim: tuple[int, ...]) -> None:
    if not 1 <= len(box_dim) <= _MOST_AXES:
        raise ValueError(f"box_dim must have one item for each of an array's 1 to {_MOST_AXES} axes; got {box_dim}")
    if not all(1 <= extent <= _LONGEST_BOX for extent in box_dim):
        raise ValueError(f"each item of box_dim must be from 1 to {_LONGEST_BOX}; got {box_dim}")


def _integers(values: Any, name: str) -> tuple[int, ...]:
    if not hasattr(values, "__iter__"):
        raise TypeError(f"{name} must be a tuple of ints, one for each axis; got {type(values).__name__}")
    return tuple(as_integer(value, name) for value in values)


def _as_dtype(data_type: Any) -> object:
    import numpy

    try:
        return numpy.dtype(data_type)
    except TypeError:
        raise TypeError(f"data_type must be a NumPy dtype or a TensorMapDataType; got {data_type!r}") from None


def _data_type(view: StridedMemoryView, chosen: Any) -> TensorMapDataType:
    if isinstance(chosen, TensorMapDataType):
        return chosen
    if chosen is None and view._element is None:
        raise ValueError("a tensor map needs a view with a dtype, or a data_type")
    name = NAMES[dlpack_type(view._element)] if chosen is None else chosen.name  # type: ignore[arg-type]
    if name.upper() not in TensorMapDataType.__members__:
        raise ValueError(f"a tensor map cannot hold {name}: give a data_type of the same size, such as an unsigned one")
    return TensorMapDataType[name.upper()]


def _device_view(tensor: object) -> StridedMemoryView:
    view = tensor if isinstance(tensor, StridedMemoryView) else StridedMemoryView.from_any_interface(tensor, -1)
    if not view.is_device_accessible:
        raise ValueError("a tensor map needs memory that the GPU can reach, and this array is in host memory")
    if view.ptr % _ALIGNMENT:
        raise ValueError(f"a tensor map needs an address that is a multiple of {_ALIGNMENT}; got {view.ptr:#x}")
    return view


def _byte_strides(view: StridedMemoryView, itemsize: int) -> list[int]:
    *outer, last = (stride * itemsize for stride in view._layout.explicit_strides())
    if last != itemsize and view.shape[-1] != 1:
        raise ValueError(f"a tensor map needs a contiguous last axis; its elements are {last} bytes apart")
    if any(stride < 0 or stride % _ALIGNMENT for stride in outer):
        raise ValueError(f"a tensor map needs strides that are positive multiples of {_ALIGNMENT} bytes; got {outer}")
    return outer


class TensorMapDescriptor:
    """A `const __grid_constant__ CUtensorMap` for a kernel. Get one from StridedMemoryView.as_tensor_map()."""

    __module__ = "purecuda.core"
    __slots__ = ("__weakref__", "_description", "_device_id", "_state")
    _state: tuple[bytes, StridedMemoryView]  # In one attribute, so that a launch never sees half of a replacement.
    _description: str
    _device_id: int

    def __init__(self) -> None:
        raise RuntimeError("a TensorMapDescriptor cannot be constructed directly: use a view's as_tensor_map()")

    @classmethod
    def _from_tiled(
        cls, view: StridedMemoryView, box_dim: object = None, *, options: object = None, **fields: Any
    ) -> TensorMapDescriptor:
        if options is None and box_dim is None:
            raise TypeError("a tensor map needs box_dim, or options that have it")
        if options is not None and (box_dim is not None or any(fields.values())):
            raise TypeError("pass either options, or box_dim and the other keywords; got both")
        chosen = as_options(TensorMapDescriptorOptions, {"box_dim": box_dim, **fields} if options is None else options)
        shape = _device_view(view).shape
        steps = chosen.element_strides or (1,) * len(shape)
        if not 1 <= len(shape) <= _MOST_AXES:
            raise ValueError(f"a tensor map needs an array of 1 to {_MOST_AXES} axes; got {len(shape)}")
        if not len(chosen.box_dim) == len(steps) == len(shape):
            raise ValueError(f"box_dim and element_strides must have one item for each of the {len(shape)} axes")
        _check_box(chosen.box_dim)
        data_type = _data_type(view, chosen.data_type)
        itemsize = int("".join(filter(str.isdigit, data_type.name))) // 8
        if not chosen.interleave:
            if chosen.box_dim[-1] * itemsize % _ALIGNMENT:
                raise ValueError(f"box_dim's last axis must be a multiple of {_ALIGNMENT} bytes; got {chosen.box_dim}")
            steps = (*steps[:-1], 1)  # Without interleaving, the hardware ignores the last axis's step.
        context = current_context() or primary_context(max(view.device_id, 0))
        with context._current():
            encoded = call(
                driver.cuTensorMapEncodeTiled,
                driver.CUtensorMapDataType(data_type.value),
                len(shape),
                view.ptr,
                # The driver counts axes from the last. It wants a list even where there is no stride to give.
                shape[::-1],
                _byte_strides(view, itemsize)[::-1] or [0],
                chosen.box_dim[::-1],
                steps[::-1],
                *(bindings(int(getattr(chosen, name))) for name, (_, bindings) in _CHOICES.items()),
            )
        descriptor = object.__new__(cls)
        descriptor._state = _bytes_of(encoded), view
        descriptor._device_id = view.device_id if view.device_id >= 0 else context._device_id
        descriptor._description = f"tiled, rank={len(shape)}, dtype={data_type.name}, swizzle={chosen.swizzle.name}"
        return descriptor

    @property
    def device(self) -> Device | None:
        """The device that has the array."""
        return Device(self._device_id)

    def replace_address(self, tensor: object) -> None:
        """Describe another array of the same layout, from now on. Launches already queued keep the old one."""
        view, raw = _device_view(tensor), self._state[0]
        if view.device_id >= 0 and view.device_id != self._device_id:
            raise ValueError(f"this tensor map is for device {self._device_id}, and the array is on {view.device_id}")
        encoded = driver.CUtensorMap()
        ctypes.memmove(encoded.getPtr(), raw, len(raw))
        with (current_context() or primary_context(self._device_id))._current():
            call(driver.cuTensorMapReplaceAddress, encoded, view.ptr)
        self._state = _bytes_of(encoded), view

    def _describe_contents(self) -> StridedMemoryView:
        return self._state[1]

    def _kernel_argument(self) -> tuple[bytes, object]:
        return self._state

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a TensorMapDescriptor holds an address, so it cannot be pickled or copied: make another")

    def __repr__(self) -> str:
        return f"TensorMapDescriptor({self._description})"


def _bytes_of(encoded: driver.CUtensorMap) -> bytes:
    return ctypes.string_at(encoded.getPtr(), driver.sizeof(driver.CUtensorMap))


resolve_type_hints(globals(), TensorMapDescriptorOptions)
