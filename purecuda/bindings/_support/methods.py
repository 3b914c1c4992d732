"""Methods that cuda.bindings gives to single structs."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from purecuda._ffi.handles import Number
    from purecuda._ffi.typing import Index


def set_dsts_srcs(self: Any, dsts: Sequence[Number | Index], srcs: Sequence[Number | Index]) -> None:
    """Set both lists of a batched copy, and their common count."""
    if len(dsts) != len(srcs):
        raise ValueError(f"dsts has {len(dsts)} items but srcs has {len(srcs)}")
    trial = type(self)()
    trial.dsts, trial.srcs = dsts, srcs
    self.dsts, self.srcs, self.count = trial.dsts, trial.srcs, len(dsts)
