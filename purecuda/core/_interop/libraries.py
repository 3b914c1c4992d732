"""What purecuda knows of PyTorch, CuPy and JAX. It imports none of them: whoever has their arrays already did."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def is_instance(value: object, module: str, name: str) -> bool:
    """isinstance for an optional library's class, without importing the library."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def current_stream_reader(array: object) -> Callable[[int], int] | None:
    """A function from a device to the stream that this array's library now uses there, if it has such a thing."""
    if is_instance(array, "torch", "Tensor"):
        torch = sys.modules["torch"]
        # The public way builds a Stream object, which takes longer than a launch.
        quick: Callable[[int], int] | None = getattr(torch._C, "_cuda_getCurrentRawStream", None)
        return quick or (lambda device_id: torch.cuda.current_stream(device_id).cuda_stream)
    if is_instance(array, "cupy", "ndarray"):
        current_stream = sys.modules["cupy"].cuda.get_current_stream
        return lambda device_id: current_stream(device_id).ptr
    return None
