"""How buffers, other libraries' arrays and ctypes pointers become a kernel's pointer parameters."""

from __future__ import annotations

import ctypes

from purecuda._ffi.packer import Slot
from purecuda.core._device import Device
from purecuda.core._interop.device_arrays import array_reader
from purecuda.core._interop.element_types import BY_NAME
from purecuda.core._interop.libraries import is_instance
from purecuda.core._interop.pointers import Place
from purecuda.core._kernel.number_slots import INTEGER_KINDS, is_real, kind_error
from purecuda.core._kernel.pointees import check_elements, warn_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._kernel.arguments import Rules
    from purecuda.core._kernel.parameters import Parameter
    from purecuda.core._memory.buffer import Buffer

_HOST_ADDRESS_BITS = 57  # What is larger is a sentinel, such as (void *)-1.


class WrongDevice(ValueError):
    """An argument is on the device `device_id`, and the launch is on another."""

    device_id: int


def require_pointer(argument: object, parameter: Parameter, strict: bool) -> None:
    if parameter.size not in (0, 8):
        raise TypeError(f"the parameter takes {parameter.size} bytes, and a {type(argument).__name__} is passed as 8")
    if is_real(parameter) or (strict and parameter.kind not in (None, "pointer")):
        raise kind_error(parameter, "None" if argument is None else f"a {type(argument).__name__}")


def buffer_slot(sample: Buffer, parameter: Parameter, rules: Rules) -> Slot:
    require_pointer(sample, parameter, rules.strict)

    def address(buffer: Buffer) -> int:
        allocation = buffer._open()
        if rules.strict and (resource := allocation._resource) is not None and not resource.is_host_accessible:
            _require_device(buffer, resource.device_id, rules)
        return allocation._address

    # The allocation stays in a variable until the driver returns, in case another thread closes the buffer.
    found = "{1}({0})" if rules.strict else "{0}_._address"
    shortcut = f"(None if ({{0}}_ := {{0}}._owner)._context.ended else {found})"
    return Slot("Q", address, shortcut, helper=address, keep=lambda buffer: buffer._open())


def ctypes_pointer_slot(sample: object, parameter: Parameter, rules: Rules) -> Slot:
    require_pointer(sample, parameter, rules.strict)

    def reachable(pointer: Any) -> int:
        address = ctypes.c_uint64.from_buffer(pointer).value
        if (
            address
            and not address >> _HOST_ADDRESS_BITS
            and not Place(address).is_device_accessible
            and not Device(rules.device_id).properties.pageable_memory_access
        ):
            raise TypeError(
                f"the {type(pointer).__name__} points to host memory, which this GPU cannot reach. "
                "Copy the data to a Buffer, or pass the value itself"
            )
        return address

    return Slot("Q", reachable, keep=_itself)


def array_slot(sample: object, parameter: Parameter, rules: Rules, index: int) -> Slot:
    read = array_reader(sample)
    assert read is not None
    read(sample)  # That it is a host array says more than its size would.
    require_pointer(sample, parameter, rules.strict)
    if parameter.kind in INTEGER_KINDS:
        advice = ". If the kernel takes an address there, pass that as an int"
        error = kind_error(parameter, f"an array ({type(sample).__name__})", advice)
        if parameter.kind != "unsigned" or parameter.spelling.endswith("size_t"):
            raise error
        warn_once(rules, index, str(error))  # It may well be a uintptr_t.
    wanted = parameter.kind == "pointer" and (parameter.element or parameter.layout)
    is_torch = is_instance(sample, "torch", "Tensor")
    is_cupy = is_instance(sample, "cupy", "ndarray") and hasattr(sample, "_c_contiguous")
    passed: dict[object, bool] = {}  # The dtypes that need no second look. False for those that can be conjugated.

    def address(array: Any) -> int:
        pointer, element, device_id, readonly = read(array)
        check_elements(parameter, BY_NAME.get(element or ""), rules, index)
        if rules.strict:
            _require_device(array, device_id, rules)
            if readonly and parameter.writes:
                raise ValueError(
                    f"the {type(array).__name__} is read-only, and the kernel may write through this pointer. "
                    "Pass a writable array, or declare the pointer const"
                )
        if element and (is_torch or is_cupy):
            passed[array.dtype] = not element.startswith("complex")
        return pointer

    # PyTorch and CuPy are asked in line, and as little as will do: each question costs 2% of a launch.
    shortcut = None
    if is_torch:
        place = f"{{0}}.get_device() == {rules.device_id:d}" if rules.strict else "{0}.is_cuda"
        tests = f"({{1}}[{{0}}.dtype] or not {{0}}.is_conj()) and {place} and {{0}}.is_contiguous()"
        shortcut = f"({{0}}.data_ptr() if {tests} else None)"
    elif is_cupy:
        tests = "{0}._c_contiguous and {0}.dtype in {1}" if wanted else "{0}._c_contiguous"
        tests += f" and {{0}}.data.device_id == {rules.device_id:d}" if rules.strict else ""
        shortcut = f"({{0}}.data.ptr if {tests} else None)"
    return Slot("Q", address, shortcut, helper=passed, keep=_itself)


def _itself(argument: object) -> object:
    return argument


def _require_device(argument: object, device_id: int, rules: Rules) -> None:
    if 0 <= device_id != rules.device_id:
        error = WrongDevice(
            f"the {type(argument).__name__} is on device {device_id}, and the kernel runs on device {rules.device_id}"
        )
        error.device_id = device_id
        raise error
