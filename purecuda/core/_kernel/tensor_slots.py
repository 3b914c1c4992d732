"""How an array becomes a purecuda::Tensor: its address, its sizes, its strides in elements, and a null report."""

from __future__ import annotations

from struct import Struct

from purecuda._ffi.packer import Slot
from purecuda.core._base.text import type_of
from purecuda.core._interop.arrays.readers import describe, is_array
from purecuda.core._interop.strides import dense_strides
from purecuda.core._kernel.array_slots import ArraySlot, require_alignment, require_device_array
from purecuda.core._kernel.number_slots import kind_error
from purecuda.core._kernel.pointees import check_elements
from purecuda.core._kernel.records import width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._interop.arrays.library import Shortcut
    from purecuda.core._kernel.arguments import Rules
    from purecuda.core._kernel.parameters import Parameter


def tensor_slot(sample: object, parameter: Parameter, rules: Rules, index: int) -> Slot:
    if sample is None:  # An optional argument. All its bytes are zero, so `if (x)` is false in the kernel.
        return Slot(f"{parameter.size}s", lambda _: b"", 'b""')
    # A NumPy scalar passes is_array() too. It has NumPy's `__array_priority__` but, unlike an array, no `__len__`.
    is_scalar = hasattr(type(sample), "__array_priority__") and not hasattr(type(sample), "__len__")
    if is_scalar or not is_array(sample):
        raise kind_error(parameter, type_of(sample), ": pass an array, or None for an empty Tensor")
    return TensorSlot(sample, parameter, rules, index)


class TensorSlot(ArraySlot):
    __slots__ = ("_pack",)

    is_strided = True

    def __init__(self, sample: object, parameter: Parameter, rules: Rules, index: int) -> None:
        require_device_array(describe(sample))
        self._pack = Struct(f"N{2 * parameter.rank}n8x").pack
        self._set_up(f"{parameter.size}s", self._members, parameter, rules, index)

    def _members(self, value: object) -> bytes:
        array, parameter = describe(value), self._parameter
        require_device_array(array)
        check_elements(parameter, array._element, self._rules, self._index)
        size = _element_size(parameter, self._rules) or array._itemsize
        shape: Sequence[int] = array._shape
        strides: Sequence[int] = dense_strides(shape) if array._strides is None else array._strides
        is_plain = size == array._itemsize and len(shape) == parameter.rank
        if not is_plain:
            shape, strides = _in_larger_elements(array, strides, size, parameter)
        require_alignment(array._ptr, parameter)
        self._check_access(array)
        if is_plain:
            self._accept(array)
        return self._pack(array._ptr, *shape, *strides)

    def with_shortcut(self, shortcut: Shortcut) -> Slot:
        """The rank needs no test: with another rank, `pack` gets the wrong count of numbers and raises."""
        rank, test, strides = self._parameter.rank, self._in_line(shortcut), f"*{shortcut.strides}"
        if shortcut.strides_are_bytes and rank:
            size = _element_size(self._parameter, self._rules) or "{0}.itemsize"
            steps = [f"{{0}}_steps[{axis}]" for axis in range(rank)]
            uneven = " or ".join(f"{step} % {size}" for step in steps)
            test += f" and len({{0}}_steps := {shortcut.strides}) == {rank:d} and not ({uneven})"
            strides = ", ".join(f"{step} // {size}" for step in steps)
        source = f"({{1}}_pack({{0}}_address, *{{0}}.shape, {strides}) if {test} else None)"
        helpers = {"pack": self._pack}
        return Slot(self.code, self.convert, source, helper=self._accepted, helpers=helpers, keep=self.keep)


def _element_size(parameter: Parameter, rules: Rules) -> int | None:
    """The bytes in one element of the Tensor. None if that is a class and core, unlike jit, knows only its name."""
    if parameter.layout:
        return parameter.layout[1]
    if parameter.element:
        return width_of(parameter.element)
    return 1 if rules.strict or "char," in parameter.spelling else None


def _in_larger_elements(
    array: ArrayDescription, strides: Sequence[int], size: int, parameter: Parameter
) -> tuple[Sequence[int], Sequence[int]]:
    """The Tensor's shape and strides where one of its elements is several of the array's.

    That is so for a Buffer, which is bytes, and for an array of shape (n, 4) that is passed for a Tensor<float4, 1>.
    """
    shape, rank = tuple(array._shape), parameter.rank
    if array._element is None and len(shape) == 1 and strides[0] == 1 and array._itemsize == 1:
        if rank > 1:
            raise kind_error(parameter, "memory without a shape", ": pass a StridedMemoryView of it, or an array")
        if shape[0] % size or (not rank and not shape[0]):
            raise kind_error(parameter, f"memory of {shape[0]} bytes", f", while an element has {size}")
        return ((shape[0] // size,), (1,)) if rank else ((), ())
    given = f"an array of shape {shape}"
    if size == array._itemsize:
        raise kind_error(parameter, given, f": it needs {rank} ax{'i' if rank == 1 else 'e'}s, and has {len(shape)}")
    count, rest = divmod(size, array._itemsize)
    if rest or len(shape) != rank + 1 or shape[-1] != count:
        advice = "" if rest else f", or give it {rank + 1} axes, the last of size {count}"
        problem = f": its elements have {array._itemsize} bytes and the Tensor's {size}. View it as that type{advice}"
        raise kind_error(parameter, given, problem)
    outer = zip(shape[:-1], strides[:-1], strict=True)
    if 0 not in shape and (strides[-1] != 1 or any(stride % count for extent, stride in outer if extent > 1)):
        problem = f": its last axis is one element, so it needs a stride of 1, and the others multiples of {count}"
        raise kind_error(parameter, f"{given} and strides {tuple(strides)}", problem)
    return shape[:-1], [stride // count for stride in strides[:-1]]
