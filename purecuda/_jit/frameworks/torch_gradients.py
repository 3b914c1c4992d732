"""Keeps the backward pass from computing with the new values of an input that a launch writes.

PyTorch may save an input and compute `input.sin()` again in the backward pass, though the forward pass has since
written the input. So whatever read the input before the launch is made to read a copy, which is then what is saved.
"""

from __future__ import annotations

from typing import Any

import torch
from torch.utils._python_dispatch import _disable_current_modes
from torch.utils.checkpoint import CheckpointPolicy

from purecuda._jit.frameworks.torch_bases import node_of
from purecuda._jit.frameworks.torch_outputs import is_view, lasting_clone


def keep_old_values(written: Any) -> None:
    node = node_of(written)
    while node is not None and is_view(node):
        node = node.args[0]
    # Only a graph that will be split into a forward and a backward pass has "primals".
    if node is not None and node.op == "placeholder" and "primals" in node.target:
        _copy_for_readers(node)


def _copy_for_readers(node: Any) -> None:
    """Only the views that are read are copied, since they may be a small part of the input."""
    users = [user for user in node.users if not isinstance(user.meta.get("val"), (int, torch.SymInt))]
    for view in filter(is_view, users):
        _copy_for_readers(view)
    if readers := [user for user in users if not is_view(user) and "keeps_old_values" not in user.meta]:
        with node.graph.inserting_before(min(readers)), _disable_current_modes():
            copy = lasting_clone(node)
        copy.meta.update(keeps_old_values=True, recompute=CheckpointPolicy.MUST_SAVE)
        for reader in readers:
            reader.replace_input_with(node, copy)
