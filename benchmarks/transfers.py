"""Times moving NumPy's data to the GPU and back beside CuPy, and permuting it there beside PyTorch."""

from __future__ import annotations

import tempfile
import timeit
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import purecuda
from benchmarks import whole_programs
from benchmarks.cases import CUPY, OURS, PEER, PERMUTING, TRANSFERS
from benchmarks.results import Row, summarize
from benchmarks.workspace import is_installed
from purecuda.core import Device
from purecuda.core.utils import StridedMemoryView

_KIB, _MIB, _GIB = 1 << 10, 1 << 20, 1 << 30
_SOURCE = 'extern "C" __global__ void read(const float *x) {}'

# Our statement, CuPy's, and the sizes. A new array is dropped after the clock has stopped.
_EVERY_SIZE, _LARGE = (_KIB, _MIB, 32 * _MIB, 256 * _MIB, _GIB), (256 * _MIB, _GIB)
_MOVES = {
    "from NumPy, `copy_from`": ("buffer.copy_from(host, stream=stream)", "array.set(host)", _EVERY_SIZE),
    "into an existing array": ("buffer.copy_to(host, stream=stream)", "array.get(out=host)", _EVERY_SIZE),
    "into a new array": (
        "keep(buffer.copy_to(np.empty_like(host), stream=stream))",
        "keep(array.get())",
        _LARGE,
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
    {OURS: "benchmarks.programs.round_trip purecuda", CUPY: "benchmarks.programs.round_trip cupy"},
    has_loop=True,
    needs="cupy",
)


def measure(only: str, *, runs: int) -> list[Row]:
    rows: list[Row] = []
    if is_installed("cupy"):
        if only.lower() in f"{TRANSFERS} NumPy".lower():
            rows += _moves(runs)
        if only.lower() in f"{TRANSFERS} {_ROUND_TRIP.name}".lower():
            rows += _round_trip(runs)
    if is_installed("torch") and only.lower() in PERMUTING.lower():
        rows += _permutations(runs)
    return rows


def _race(group: str, name: str, statements: dict[str, str], names: dict[str, Any], calls: int, runs: int) -> Row:
    """The contestants take turns, and each time includes the wait for the GPU. The first turn does not count."""
    device, samples, kept = Device(), {who: list[float]() for who in statements}, list[object]()
    unit, scale = ("ns", 1e9) if calls > 100 else ("µs", 1e6) if calls > 1 else ("ms", 1e3)
    for _ in range(runs + 1):
        for who, statement in statements.items():
            loop = f"for _ in range({calls}): {statement}\nsync()"
            seconds = timeit.timeit(loop, globals={**names, "sync": device.sync, "keep": kept.append}, number=1)
            samples[who].append(scale * seconds / calls)
            kept.clear()
    figures = {who: summarize(values[1:]) for who, values in samples.items()}
    return Row(group=group, name=name, unit=unit, figures=figures, failures={})


def _moves(runs: int) -> Iterator[Row]:
    cupy: Any = __import__("cupy")
    device = Device()
    device.set_current()
    stream = device.create_stream()
    names = {"np": np, "cupy": cupy, "purecuda": purecuda, "stream": stream}
    names |= {"read": purecuda.jit(_SOURCE, cache=False), "raw": cupy.RawKernel(_SOURCE, "read")}
    for size in _EVERY_SIZE:
        host = np.arange(size // 4, dtype="i4").view("f4")
        names |= {"host": host, "array": cupy.empty_like(host), "buffer": device.allocate(size, stream=stream)}
        label = f"{size >> 30} GiB" if size >= _GIB else f"{size >> 20} MiB" if size >= _MIB else f"{size >> 10} KiB"
        for name, (ours, theirs, sizes) in _MOVES.items():
            if size in sizes:
                calls, turns = 200 if size < _MIB else 20 if size == _MIB else 1, runs if size == _GIB else 2 * runs
                yield _race(TRANSFERS, f"{label} {name}", {OURS: ours, CUPY: theirs}, names, calls, turns)
    names.clear()
    cupy.get_default_memory_pool().free_all_blocks()
    cupy.get_default_pinned_memory_pool().free_all_blocks()


def _round_trip(runs: int) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "values.npy")
        np.save(path, np.arange(_GIB // 4, dtype="f4"))
        whole, first = whole_programs.time_each([_ROUND_TRIP], runs, BENCHMARK_ARRAY=str(path))
    whole["group"] = first["group"] = TRANSFERS
    first["name"] = "the first copy of that process, 1 GiB from NumPy"
    return [whole, first]


def _permutations(runs: int) -> Iterator[Row]:
    torch: Any = __import__("torch")
    device = Device()
    device.set_current()
    for name, (dtype, shape, order) in _PERMUTATIONS.items():
        source = torch.rand(shape, dtype=getattr(torch, dtype), device="cuda").permute(order)
        target = torch.zeros_like(source, memory_format=torch.contiguous_format)
        here, there = (StridedMemoryView.from_any_interface(each, -1) for each in (source, target))
        there.copy_from(here, device.default_stream)
        if not torch.equal(source, target):
            raise RuntimeError(f"{name} gave another result than PyTorch")
        names = {"source": source, "target": target, "here": here, "there": there, "stream": device.default_stream}
        statements = {OURS: "there.copy_from(here, stream)", PEER: "target.copy_(source)"}
        yield _race(PERMUTING, name, statements, names, 20, runs)
