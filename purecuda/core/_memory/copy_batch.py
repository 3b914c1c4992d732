"""copy_batch."""

from __future__ import annotations

from collections.abc import Sequence

from purecuda.core._memory.allocation import Allocation
from purecuda.core._memory.buffer import Buffer
from purecuda.core._memory.copy import unequal_sizes
from purecuda.core._memory.copy_options import CopyOptions, copy_many
from purecuda.core._stream import Stream


def copy_batch(
    stream: Stream,
    srcs: Sequence[Buffer],
    dsts: Sequence[Buffer],
    *,
    options: CopyOptions | Sequence[CopyOptions] | None = None,
) -> None:
    """Queue a copy of each source into its target, in one call. They run in any order, so none may write another's.

    `options` is for all of the copies, or a sequence with one for each. The stream must not be the legacy default
    stream, and must not be capturing.
    """
    if not isinstance(stream, Stream):
        raise TypeError(f"stream must be a Stream, since a batch cannot be captured; got {type(stream).__name__}")
    sources, targets = _allocations(srcs, "srcs"), _allocations(dsts, "dsts")
    if len(sources) != len(targets):
        raise ValueError(f"srcs and dsts must have the same length; got {len(sources)} and {len(targets)}")
    for index, (target, source) in enumerate(zip(targets, sources, strict=True)):
        if target._size != source._size:
            raise unequal_sizes(target._size, source._size, f"the copy at index {index}")
    copy_many(list(zip(targets, sources, _for_each(options, len(sources)), strict=True)), stream._open(), "copy_batch")


copy_batch.__module__ = "purecuda.core.utils"


def _allocations(buffers: object, name: str) -> list[Allocation]:
    if not isinstance(buffers, Sequence):
        raise TypeError(f"{name} must be a sequence of Buffers; got {type(buffers).__name__}. For one, use copy_to()")
    if not buffers:
        raise ValueError(f"{name} is empty")
    for index, buffer in enumerate(buffers):
        if not isinstance(buffer, Buffer):
            raise TypeError(f"{name}[{index}] must be a Buffer; got {type(buffer).__name__}")
    return [buffer._open() for buffer in buffers]


def _for_each(options: object, count: int) -> Sequence[CopyOptions]:
    if options is None or isinstance(options, CopyOptions):
        return [options or CopyOptions()] * count
    if not isinstance(options, Sequence) or not all(isinstance(each, CopyOptions) for each in options):
        raise TypeError(f"options must be a CopyOptions, a sequence of them or None; got {options!r}")
    if len(options) != count:
        raise ValueError(f"options must have a length of {count}, one for each copy; got {len(options)}")
    return options
