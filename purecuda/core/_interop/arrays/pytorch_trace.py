"""torch.jit.trace runs a function on real tensors, and records only PyTorch's own operators."""

from __future__ import annotations

import sys
from traceback import walk_stack


def require_replay() -> None:
    """Raises unless the traced program will run the caller again, as it does the forward of an autograd.Function."""
    torch = sys.modules["torch"]
    for frame, _ in walk_stack(sys._getframe()):
        # For ONNX, a Function that has no `symbolic` is replaced by the operators that it called.
        if frame.f_code is torch.autograd.Function.apply.__code__ and (
            hasattr(frame.f_locals["cls"], "symbolic") or not torch.onnx.is_in_onnx_export()
        ):
            return
    raise RuntimeError(
        "torch.jit.trace cannot record what purecuda does with a tensor, and would leave it out. "
        "Use torch.export or torch.compile, or do this inside a torch.library.custom_op"
    )
