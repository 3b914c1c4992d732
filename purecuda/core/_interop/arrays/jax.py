"""JAX's arrays. JAX does not reveal its stream, so the host waits before and after our work."""

from __future__ import annotations

from purecuda.bindings import driver
from purecuda.core._base.call import call, initialize
from purecuda.core._base.contexts import RelaxedCapture
from purecuda.core._interop.arrays.description import ArrayDescription, Producer, UnusableArray
from purecuda.core._interop.arrays.protocols import read_dlpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.core._stream import NativeStream


class _Jax(Producer):
    _is_immutable = True

    def _before(self, array: ArrayDescription, stream: NativeStream, capturing: bool) -> None:
        with RelaxedCapture():
            array._source.block_until_ready()

    def _after(self, array: ArrayDescription, stream: NativeStream, how: int) -> None:
        # Holding the array would not do: donating it to a computation lets JAX overwrite its memory.
        with RelaxedCapture():
            call(driver.cuStreamSynchronize, stream._address)


JAX = _Jax()


def read_jax(into: ArrayDescription, array: Any) -> None:
    if array.is_deleted():
        raise UnusableArray("the JAX array has been deleted, perhaps because it was donated to a computation")
    initialize()
    with RelaxedCapture():  # JAX may wait for the array here, which would spoil a capture.
        read_dlpack(into, array, None)  # DLPack, since its array interface cannot describe bfloat16.
    into._producer, into._readonly = JAX, True
