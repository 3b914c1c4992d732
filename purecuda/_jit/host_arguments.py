"""NumPy's arrays as a kernel's arguments: each is copied to the GPU, and back unless the parameter is const."""

from __future__ import annotations

import numpy

from purecuda._jit.array import Array, as_dense, as_element, uploaded
from purecuda.bindings._generated.driver.hot_constants import CU_STREAM_LEGACY
from purecuda.core._interop.lasting import lasting
from purecuda.core._interop.ordering import NOT_CAPTURING, capture_of
from purecuda.core._kernel.arguments import count_error
from purecuda.core._kernel.pointees import check_elements
from purecuda.core._stream import PER_THREAD, NativeStream
from purecuda.errors import CUDAError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from numpy.typing import NDArray

    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._kernel.parameters import Parameter

_MOST_OVERLAP_WORK = 100_000  # NumPy's exact test for overlap can take exponential time.


def launch_with_host_arrays(
    launch: Callable[[tuple[Any, ...]], None], kernel: Kernel, stream: NativeStream, values: Sequence[Any]
) -> bool:
    """Calls `launch` with device copies in place of NumPy's arrays. False if there is nothing to replace."""
    rules, parameters = kernel._rules, kernel._loaded.known_parameters() or ()
    if len(parameters) != len(values):
        raise count_error(rules.kernel_name, parameters, len(values))
    if any(map(_is_number_in_array, values, parameters)):
        launch(
            tuple(
                value[()] if _is_number_in_array(value, each) else value
                for value, each in zip(values, parameters, strict=True)
            )
        )
        return True
    hosts = {
        index: value
        for index, (value, parameter) in enumerate(zip(values, parameters, strict=True))
        if isinstance(value, numpy.ndarray) and parameter.kind in ("pointer", "tensor")
    }
    if not hosts:
        return False
    rules.parameters = parameters
    written = [index for index in hosts if parameters[index].writes]
    dense = {}
    for index, host in hosts.items():
        try:
            if capture_of(stream) != NOT_CAPTURING:
                raise RuntimeError("a NumPy array cannot be captured in a graph: pass purecuda.to_device(array)")
            if index in written:
                _require_writable(host)
            dense[index] = as_dense(host)
            check_elements(parameters[index], as_element(dense[index].dtype), rules, index)
        except Exception as error:
            raise rules.explain(index, error) from None
    firsts = _first_of_each_memory(hosts, written, rules.label)
    home = _stream_for_copies(stream)
    copies: dict[int, Array] = {}
    for index, first in firsts.items():
        if first == index:
            copies[index] = uploaded(dense[index], home)
        else:
            copies[index] = copies[first]._reshaped(dense[index].shape, as_element(dense[index].dtype))
    launch(tuple(copies.get(index, value) for index, value in enumerate(values)))
    for index in {firsts[index]: index for index in written}.values():
        try:
            copies[index]._transfer(dense[index], to_host=True)
        except CUDAError as error:  # This is the first wait after the launch, so the kernel's faults show here.
            error.args = (f"{error}\nIt showed when {rules.label(index)} was copied back.", *error.args[1:])
            raise
        if not numpy.may_share_memory(dense[index], hosts[index]):
            hosts[index][...] = dense[index]
    return True


def _stream_for_copies(stream: NativeStream) -> NativeStream:
    """The stream for the copies of NumPy's arrays: the launch's own if we can keep it alive, else the legacy one.

    A copy may be freed after the launch returns, and by then another library may have destroyed its stream.
    """
    if stream._address <= PER_THREAD:
        return stream
    return lasting(stream) or NativeStream.borrow(CU_STREAM_LEGACY, context=stream._pinned()._context)


def _is_number_in_array(value: object, parameter: Parameter) -> bool:
    """An array without axes stands for its one element, as when np.load reads a number back."""
    is_by_value = parameter.kind not in ("pointer", "tensor")
    return is_by_value and type(value) is numpy.ndarray and not value.ndim and not value.dtype.hasobject


def _require_writable(host: NDArray[Any]) -> None:
    if not host.flags.writeable:
        raise ValueError(
            "the NumPy array is read-only, and the kernel may write to it. "
            "Pass a writable array, or declare the parameter const"
        )
    if host.flags.c_contiguous:
        return
    reach = host.itemsize
    for stride, extent in sorted(
        (abs(stride), extent) for stride, extent in zip(host.strides, host.shape, strict=True)
    ):
        if extent > 1 and stride < reach:
            raise ValueError(
                f"the strides {host.strides} may put several elements in one place, and the kernel may write to them. "
                "Pass a copy, or declare the parameter const"
            )
        reach += stride * (extent - 1)


def _first_of_each_memory(
    hosts: dict[int, NDArray[Any]], written: list[int], label: Callable[[int], str]
) -> dict[int, int]:
    """Maps each argument to the first that is the same array, so that they share one copy on the GPU.

    Raises ValueError if two overlap in any other way and the kernel may write to one.
    """
    firsts: dict[int, int] = {}
    for index, host in hosts.items():
        firsts[index] = index
        for earlier, other in hosts.items():
            if earlier == index:
                break
            if not numpy.may_share_memory(host, other):
                continue
            if _are_the_same(host, other):
                firsts[index] = firsts[earlier]
            elif (index in written or earlier in written) and _overlap(host, other):
                raise ValueError(
                    f"{label(index)} overlaps {label(earlier)}, and the kernel may write to one of them. "
                    "Pass the same array for both, or a copy of one"
                )
    return firsts


def _are_the_same(one: NDArray[Any], other: NDArray[Any]) -> bool:
    if one.__array_interface__["data"][0] != other.__array_interface__["data"][0] or one.nbytes != other.nbytes:
        return False
    if one.dtype != other.dtype and not (one.dtype.isnative and other.dtype.isnative):
        return False
    both_dense = one.flags.c_contiguous and other.flags.c_contiguous
    return both_dense or (one.shape, one.strides) == (other.shape, other.strides)


def _overlap(one: NDArray[Any], other: NDArray[Any]) -> bool:
    return bool(numpy.may_share_memory(one, other, max_work=_MOST_OVERLAP_WORK))  # type: ignore[arg-type,unused-ignore]
