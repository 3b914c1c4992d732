"""Times moving NumPy's data to the GPU and back beside CuPy, and permuting it there beside PyTorch."""

from __future__ import annotations

import importlib
import tempfile
import timeit
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import purecuda
from benchmarks import whole_programs
from benchmarks.cases import CUPY, OURS, PEER, PERMUTING, TORCH, TRANSFERS
from benchmarks.results import Row, summarize
from benchmarks.workspace import is_installed
from purecuda.core import Device, LegacyPinnedMemoryResource
from purecuda.core.utils import StridedMemoryView

_PINNED = "pinned memory"  # The floor: what the link to the GPU can carry.
_KIB, _MIB, _GIB = 1 << 10, 1 << 20, 1 << 30
_SOURCE = 'extern "C" __global__ void read(const float *x) {}'

# The sizes and the statements. A new array on the host is dropped after the clock has stopped.
_EVERY_SIZE, _LARGE = (_KIB, _MIB, 32 * _MIB, 256 * _MIB, _GIB), (256 * _MIB, _GIB)
_MOVES = {
    "from NumPy, `copy_from`": (
        _EVERY_SIZE,
        {
            OURS: "buffer.copy_from(host, stream=stream)",
            CUPY: "array.set(host)",
            PEER: "their_buffer.copy_from(wrap(host), stream=their_stream); their_stream.sync()",
            _PINNED: "buffer.copy_from(pinned, stream=stream); stream.sync()",
        },
    ),
    "from NumPy, `to_device`": (_LARGE, {OURS: "purecuda.to_device(host)", CUPY: "cupy.asarray(host)"}),
    "from NumPy, as an argument of `jit`": (
        _LARGE,
        {OURS: "read[1, 1](host)", CUPY: "raw((1,), (1,), (cupy.asarray(host),))"},
    ),
    "into an existing array": (
        _EVERY_SIZE,
        {
            OURS: "buffer.copy_to(host, stream=stream)",
            CUPY: "array.get(out=host)",
            PEER: "their_buffer.copy_to(wrap(host), stream=their_stream); their_stream.sync()",
            _PINNED: "buffer.copy_to(pinned, stream=stream); stream.sync()",
        },
    ),
    "into a new array": (
        _LARGE,
        {
            OURS: "keep(ours.numpy())",
            CUPY: "keep(array.get())",
            PEER: "keep(new := np.empty_like(host)); their_buffer.copy_to(wrap(new), stream=their_stream)",
        },
    ),
}
# The type, the shape and the new order of the axes. Each is 256 MiB.
_PERMUTATIONS = {
    "a transpose of `float32`": ("float32", (8192, 8192), (1, 0)),
    "a transpose of `float16`": ("float16", (8192, 16384), (1, 0)),
    "NCHW to NHWC": ("float32", (64, 64, 128, 128), (0, 2, 3, 1)),
    "three axes reversed": ("float32", (256, 512, 512), (2, 1, 0)),
    "heads and tokens swapped, which keeps rows whole": ("float16", (32, 2048, 32, 64), (0, 2, 1, 3)),
}
_ROUND_TRIP = whole_programs.Program(
    "a process that loads 1 GiB, runs a kernel and reads it back",
    whole_programs.three_ways("round_trip"),
    has_loop=True,
    needs="cupy",
)


def _race(group: str, name: str, statements: dict[str, str], names: dict[str, Any], calls: int, runs: int) -> Row:
    """The contestants take turns, and each time includes the wait for the GPU. The first turn does not count."""
    device, samples, kept = Device(), {who: list[float]() for who in statements}, list[object]()
    unit, scale = ("µs", 1e6) if calls > 1 else ("ms", 1e3)
    for _ in range(runs + 1):
        for who, statement in statements.items():
            loop = f"for _ in range({calls}): {statement}\nsync()"
            seconds = timeit.timeit(loop, globals={**names, "sync": device.sync, "keep": kept.append}, number=1)
            samples[who].append(scale * seconds / calls)
            kept.clear()
    figures = {who: summarize(values[1:]) for who, values in samples.items()}
    return Row(group=group, name=name, unit=unit, figures=figures, failures={})


def _label(size: int) -> str:
    return f"{size >> 30} GiB" if size >= _GIB else f"{size >> 20} MiB" if size >= _MIB else f"{size >> 10} KiB"


def moves(only: str, *, runs: int) -> Iterator[Row]:
    chosen = [
        (size, f"{_label(size)} {name}", statements)
        for name, (sizes, statements) in _MOVES.items()
        for size in sizes
        if only.lower() in f"{TRANSFERS} {_label(size)} {name}".lower()
    ]
    if not (chosen and is_installed("cupy") and is_installed("cuda.core")):
        return
    cupy, theirs = map(importlib.import_module, ("cupy", "cuda.core"))
    device, their_device = Device(), theirs.Device()
    device.set_current()
    their_device.set_current()
    stream, their_stream = device.create_stream(), their_device.create_stream()
    shared: dict[str, Any] = {"np": np, "cupy": cupy, "purecuda": purecuda}
    shared |= {"stream": stream, "their_stream": their_stream}
    shared |= {"read": purecuda.jit(_SOURCE), "raw": cupy.RawKernel(_SOURCE, "read")}
    shared["wrap"] = lambda host: theirs.Buffer.from_handle(host.ctypes.data, host.nbytes)
    for size in sorted({size for size, _, _ in chosen}):
        host = np.arange(size // 4, dtype="i4").view("f4")
        ours = purecuda.to_device(host)
        names = shared | {"host": host, "array": cupy.empty_like(host), "ours": ours}
        names |= {"buffer": device.allocate(size, stream=stream), "pinned": LegacyPinnedMemoryResource().allocate(size)}
        names["their_buffer"] = their_device.allocate(size, stream=their_stream)
        if not np.array_equal(ours.numpy().view("i4"), host.view("i4")):
            raise RuntimeError(f"{_label(size)} came back changed")
        calls, turns = 200 if size < _MIB else 20 if size == _MIB else 1, runs if size == _GIB else 2 * runs
        for each, name, statements in chosen:
            if each == size:
                yield _race(TRANSFERS, name, statements, names, calls, turns)


def round_trip(only: str, *, runs: int) -> list[Row]:
    if not is_installed("cupy") or only.lower() not in f"{TRANSFERS} {_ROUND_TRIP.name}".lower():
        return []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "values.npy")
        np.save(path, np.arange(_GIB // 4, dtype="f4"))
        whole, first = whole_programs.time_each([_ROUND_TRIP], runs, BENCHMARK_ARRAY=str(path))
    whole["group"] = first["group"] = TRANSFERS
    first["name"] = "its first copy, with the allocation"
    return [whole, first]


def permutations(only: str, *, runs: int) -> Iterator[Row]:
    chosen = {name: case for name, case in _PERMUTATIONS.items() if only.lower() in f"{PERMUTING} {name}".lower()}
    if not (chosen and is_installed("torch")):
        return
    torch = importlib.import_module("torch")
    device = Device()
    device.set_current()
    for name, (dtype, shape, order) in chosen.items():
        dense = torch.rand(shape, dtype=getattr(torch, dtype), device="cuda")
        source = dense.permute(order)
        target = torch.zeros_like(source, memory_format=torch.contiguous_format)
        here, there = (StridedMemoryView.from_any_interface(each, -1) for each in (source, target))
        there.copy_from(here, device.default_stream)
        if not torch.equal(source, target):
            raise RuntimeError(f"{name} gave another result than PyTorch")
        names = {"source": source, "target": target, "here": here, "there": there, "stream": device.default_stream}
        names |= {"dense": dense, "same_order": target.view(shape)}
        statements = {OURS: "there.copy_from(here, stream)", TORCH: "target.copy_(source)"}
        yield _race(PERMUTING, name, statements | {"a plain copy": "same_order.copy_(dense)"}, names, 20, runs)
