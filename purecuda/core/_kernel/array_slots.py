"""How buffers, other libraries' arrays and ctypes pointers become a kernel's pointer parameters."""

from __future__ import annotations

import ctypes

from purecuda._ffi.bounded import store
from purecuda._ffi.packer import Slot
from purecuda.core._base.text import type_of
from purecuda.core._device import Device
from purecuda.core._interop.arrays.description import ANYWHERE, type_name
from purecuda.core._interop.arrays.readers import describe, plain_classes
from purecuda.core._interop.dlpack import CPU, CUDA_HOST
from purecuda.core._interop.pointers import Place
from purecuda.core._interop.strides import is_dense
from purecuda.core._kernel.number_slots import INTEGER_KINDS, alignment_error, is_real, kind_error
from purecuda.core._kernel.pointees import check_elements, warn_once
from purecuda.core._memory.allocation import UNREACHABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from purecuda.core._interop.arrays.description import ArrayDescription
    from purecuda.core._interop.arrays.library import Shortcut
    from purecuda.core._kernel.arguments import Rules
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._memory.buffer import Buffer

_HOST_ADDRESS_BITS = 57  # A larger value is not an address but a marker, such as (void *)-1.
_DTYPES_KEPT = _CONVERSIONS_KEPT = 64


def require_pointer(argument: object, parameter: Parameter, strict: bool) -> None:
    if strict and parameter.kind not in (None, "pointer"):
        raise kind_error(parameter, type_of(argument), ": only a pointer or a purecuda::Tensor takes that")
    if parameter.size not in (0, 8):
        raise TypeError(f"the parameter takes {parameter.size} bytes, and {type_of(argument)} is passed as 8")
    if is_real(parameter):
        raise kind_error(parameter, type_of(argument))


class BufferSlot(Slot):
    """For a Buffer.

    The shortcut keeps its allocation in the local variable `{0}_`, so that a close() on another thread cannot free the
    memory during the launch.
    """

    __slots__ = ()

    def __init__(self, sample: Buffer, parameter: Parameter, rules: Rules) -> None:
        require_pointer(sample, parameter, rules.strict)

        def address(buffer: Buffer) -> int:
            allocation = buffer._open()
            if rules.strict:
                home = allocation._home_device()
                if home == UNREACHABLE and allocation._size and allocation._address:
                    _require_pageable_access(buffer, rules)
                require_device(buffer, home, rules)
                require_alignment(allocation._address, parameter)
            return allocation._address

        refused = "({0}_ := {0}._owner)._context.ended"
        if rules.strict:
            refused += f" or {{0}}_._home_device() not in ({rules.device_id:d}, {ANYWHERE:d})"
            refused += f" or {{0}}_._address % {parameter.alignment:d}" * (parameter.alignment > 1)
        super().__init__("Q", address, f"(None if {refused} else {{0}}_._address)", keep=type(sample)._open)


class OwnArraySlot(BufferSlot):
    """For a purecuda.Array, which is ordered as a Buffer is.

    An Array's address, shape and type never change. So the slot `checked` converts it once, and the Array stores that.
    """

    __slots__ = ()

    def __init__(self, checked: Slot) -> None:
        def convert(array: Any) -> object:
            return store(array._converted, key, checked.convert(array), _CONVERSIONS_KEPT)

        key = object()  # With `convert` as the key, every Array would keep the kernel alive.
        source = "(None if ({0}_ := {0}._owner)._context.ended else {0}._converted.get({1}_key) or {1}({0}))"
        Slot.__init__(self, checked.code, convert, source, helper=convert, helpers={"key": key}, keep=checked.keep)


class ArraySlot(Slot):
    """For any other array. `convert` takes the array or its description, and is the one place that checks it."""

    __slots__ = ("_accepted", "_index", "_parameter", "_rules", "writes")

    is_strided = False  # Whether it takes arrays of any strides.

    def __init__(self, sample: object, parameter: Parameter, rules: Rules, index: int) -> None:
        array = describe(sample)  # This comes first, since torch.jit.trace makes tensors of sizes too.
        if not rules.strict:  # Core may know only the parameter's size, so "in host memory" is the more useful error.
            _require_dense_device_array(array)
        require_pointer(sample, parameter, rules.strict)
        if parameter.kind in INTEGER_KINDS:
            advice = ". If the kernel takes an address there, pass that as an int"
            error = kind_error(parameter, f"an array ({type(sample).__name__})", advice)
            if parameter.kind != "unsigned" or parameter.spelling.endswith("size_t"):
                raise error
            warn_once(rules, index, str(error))  # It may well be a uintptr_t.
        self._set_up("Q", self._address, parameter, rules, index)

    def _set_up(
        self, code: str, convert: Callable[[Any], object], parameter: Parameter, rules: Rules, index: int
    ) -> None:
        self._parameter, self._rules, self._index, self.writes = parameter, rules, index, parameter.writes
        self._accepted: dict[object, None] = {}  # The dtypes of PyTorch or CuPy that suit the parameter.
        super().__init__(code, convert, keep=lambda array: describe(array)._keeps)

    def _address(self, value: object) -> int:
        array, parameter, rules = describe(value), self._parameter, self._rules
        _require_dense_device_array(array)
        check_elements(parameter, array._element, rules, self._index)
        self._check_access(array)
        if rules.strict:
            require_alignment(array._ptr, parameter)
        self._accept(array)
        return array._ptr

    def _check_access(self, array: ArrayDescription) -> None:
        if self._rules.strict:
            require_device(array._source, array._home_device, self._rules)
            if self.writes and array._must_not_change:
                kind, target = ("Tensor", "its elements") if self.is_strided else ("pointer", "the pointer")
                raise ValueError(
                    f"the {type(array._source).__name__} is read-only, and the kernel may write through this {kind}. "
                    f"Pass a writable array, or declare {target} const"
                )

    def _accept(self, array: ArrayDescription) -> None:
        if type(array._source) in plain_classes and not array._is_view:
            store(self._accepted, array._source.dtype, None, _DTYPES_KEPT)

    def with_shortcut(self, shortcut: Shortcut) -> Slot:
        """A slot whose generated code reads the array's attributes directly, without calling describe()."""
        source = f"({{0}}_address if {self._in_line(shortcut)} else None)"
        return Slot("Q", self.convert, source, helper=self._accepted, keep=self.keep)

    def _in_line(self, shortcut: Shortcut) -> str:
        """Source that tests an array and sets `{0}_address`. The rest is left to `convert`."""
        # A small address is an offset from null, as in a slice of a tensor whose storage has been resized to 0.
        test = f"{shortcut.test} and ({{0}}_address := {shortcut.address}) > 0xFFFFFFFF"
        if (self._rules.strict or self.is_strided) and self._parameter.alignment > 1:
            test += f" and not {{0}}_address % {self._parameter.alignment:d}"
        return test


def ctypes_pointer_slot(sample: object, parameter: Parameter, rules: Rules) -> Slot:
    require_pointer(sample, parameter, rules.strict)

    def reachable(pointer: Any) -> int:
        address = ctypes.c_uint64.from_buffer(pointer).value
        if address and not address >> _HOST_ADDRESS_BITS:
            place = Place(address)
            if not place.is_device_accessible:
                _require_pageable_access(pointer, rules)
            if rules.strict:
                require_device(pointer, ANYWHERE if place.is_host_accessible else place.device_id, rules)
                require_alignment(address, parameter)
        return address

    return Slot("Q", reachable, keep=lambda pointer: pointer)


def require_device(argument: object, device_id: int, rules: Rules) -> None:
    if 0 <= device_id != rules.device_id:
        raise ValueError(
            f"the {type(argument).__name__} is on device {device_id}, and the kernel runs on device {rules.device_id}"
        )


def _require_pageable_access(argument: object, rules: Rules) -> None:
    if not Device(rules.device_id).properties.pageable_memory_access:
        raise TypeError(
            f"the {type(argument).__name__} points to host memory, which this GPU cannot reach. "
            "Copy the data to the device, or pass the value itself"
        )


def require_alignment(address: int, parameter: Parameter) -> None:
    if address % parameter.alignment:
        raise alignment_error(parameter, address)


def require_device_array(array: ArrayDescription) -> None:
    if array._device_type == CPU or (array._device_type == CUDA_HOST and array._producer._is_foreign):
        raise TypeError(
            f"the {_name(array)} is in host memory. Copy it to the device, for example with purecuda.to_device(). "
            "If it is pinned, you can pass its address as an int"
        )


def _require_dense_device_array(array: ArrayDescription) -> None:
    require_device_array(array)
    if not is_dense(array._shape, array._strides):
        raise TypeError(
            f"the {_name(array)} is not contiguous in C order. Pass a contiguous copy, make the parameter a "
            "purecuda::Tensor or, if the kernel knows the strides, pass its address as an int"
        )


def _name(array: ArrayDescription) -> str:
    return type_name(array if array._is_view else array._source)
