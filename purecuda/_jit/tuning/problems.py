"""What tells one problem from another: the arguments' types and layouts, and their sizes to the nearest power of 2."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter, index
from typing import TYPE_CHECKING, Any

from purecuda._jit.addresses import is_array_for
from purecuda._jit.array import Array
from purecuda._jit.templates.spelling import element_name
from purecuda.core._interop.arrays.description import is_instance
from purecuda.core._interop.arrays.readers import describe
from purecuda.core._interop.strides import dense_strides
from purecuda.core._kernel.number_slots import INTEGER_KINDS
from purecuda.core._memory.buffer import Buffer

if TYPE_CHECKING:
    from purecuda.core._kernel.parameters import Parameter

    Reader = Callable[[Any], object]


def rounded(size: int) -> int:
    """The nearest power of two. Rounding up would separate 1,025 from 1,024, and sizes gather there."""
    return size and 1 << (size * size).bit_length() // 2


def problem_of(parameters: Sequence[Parameter], values: Sequence[Any], key: Collection[str] | None) -> dict[str, str]:
    """By the parameters' names, such as {"x": "float16[512, 4096]", "n": "1024"}."""
    problem = {}
    for position, (parameter, value) in enumerate(zip(parameters, values, strict=True), 1):
        is_in_key = key is None or parameter.name in key
        if is_array_for(parameter, value):
            fact = _array_fact(parameter, value) if is_in_key else element_name(value)
        elif value is None:
            fact = "None"
        else:
            fact = str(rounded(index(value))) if is_in_key and _is_size_for(parameter, value) else None
        if fact:
            problem[parameter.name or f"argument {position}"] = fact
    return problem


def reader_for(parameter: Parameter, sample: Any, key: Collection[str] | None) -> Reader | None:
    """A quick function that reads a key from an argument of the sample's class, or None if the class alone will do.

    Arguments with equal keys make the same problem and choose the same instance.
    """
    is_in_key = key is None or parameter.name in key
    if not is_array_for(parameter, sample):
        if not (is_in_key and _is_size_for(parameter, sample)):
            return None
        return _magnitude if type(sample) is int else lambda value: _magnitude(index(value))
    if type(sample) is Buffer:
        return attrgetter("size") if is_in_key else None
    if type(sample) is Array:
        return attrgetter("_element", "_shape")
    is_tensor = is_instance(sample, "torch", "Tensor")
    if not (is_tensor or is_instance(sample, "cupy", "ndarray") or is_instance(sample, "numpy", "ndarray")):
        return _described
    if not is_in_key:
        return attrgetter("dtype", "ndim")
    if parameter.kind != "tensor":
        return attrgetter("dtype", "shape")
    return _with_strides if is_tensor else attrgetter("dtype", "shape", "strides")


def _is_size_for(parameter: Parameter, value: Any) -> bool:
    return (
        parameter.kind in (*INTEGER_KINDS, "bool")
        and hasattr(type(value), "__index__")
        and not hasattr(value, "__len__")
    )


def _array_fact(parameter: Parameter, value: Any) -> str:
    if is_instance(value, "numpy", "ndarray"):  # The kernel gets a dense copy.
        shape, strides = value.shape, None
    else:
        shape, strides = (array := describe(value))._shape, array._strides
    fact = f"{element_name(value) or 'bytes'}{list(map(rounded, shape))}"
    # Neighbouring threads read neighbouring elements only if the last axis is dense.
    is_strided = shape and shape[-1] > 1 and (strides or dense_strides(shape))[-1] != 1
    return f"{fact} strided" if is_strided else fact


def _magnitude(size: int) -> int:
    """A coarse key for an integer. With the number itself as the key, a counter would fill the table of choices."""
    return (size * size).bit_length()


def _with_strides(tensor: Any) -> object:
    return tensor.dtype, tensor.shape, tensor.stride()


def _described(value: Any) -> object:
    array = describe(value)
    return array._element, tuple(array._shape), array._strides and tuple(array._strides)
