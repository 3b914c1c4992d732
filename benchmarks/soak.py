"""Shows that memory stays flat through a million repeats, and that many exports or graph nodes slow nothing down."""

from __future__ import annotations

import argparse
import gc
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks import driver_choice
from benchmarks.report import STAND_IN_NOTICE
from benchmarks.workspace import SIGNATURES, Workspace
from purecuda import check, core
from purecuda.bindings import driver as cu

Step = Callable[[int], object]

_BATCH = 500
# Allocators move by a few pages and caches fill. A leak of one pointer in each of 900,000 repeats is 7 MiB.
_ALLOWED_MIB, _ALLOWED_BLOCKS = 2.0, 1000
_FEWEST_TO_TIME, _ALLOWED_SLOWDOWN = 10_000, 3.0  # Quadratic time would give 10.


def _steps(workspace: Workspace) -> dict[str, Step]:
    """Each step gets a new number, so that whatever is remembered by value shows."""
    stream, kernel, pointer = workspace.streams[0], workspace.kernels[5], workspace.source

    def calls(number: int) -> None:
        check(cu.cuEventDestroy(check(cu.cuEventCreate(0))))
        arguments = (1.0, pointer + number, pointer, pointer, number), SIGNATURES[5]
        check(cu.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, arguments, 0))

    def structs(number: int) -> None:
        attribute, config, copy = cu.CUlaunchAttribute(), cu.CUlaunchConfig(), cu.CUDA_MEMCPY2D()
        attribute.value.clusterDim.x = number
        config.attrs = [attribute]
        copy.srcHost = bytearray(64)

    def callbacks(number: int) -> None:
        check(cu.cuLaunchHostFunc(stream, lambda _: number, number))

    device, core_stream = core.Device(), core.Stream.from_handle(stream)
    device.set_current()

    def exports(number: int) -> None:
        with device.allocate(1 + number % 256, stream=core_stream) as buffer:
            buffer.__dlpack__()
        np.from_dlpack(core.Buffer.from_handle(workspace.host.ctypes.data, 1 + number % 256))

    return {"calls": calls, "structs": structs, "callbacks": callbacks, "exports": exports}


def is_linear(name: str, most: int) -> bool:
    """Times `most` live exports against a tenth as many: making them, allocating beside them, and dropping them."""
    device, costs = core.Device(), []
    stream = device.create_stream()
    for count in most // 10, most:
        start = time.perf_counter()
        live = [device.allocate(8, stream=stream).__dlpack__() for _ in range(count)]
        made = time.perf_counter()
        for _ in range(most):
            device.allocate(8, stream=stream).close()
        allocated = time.perf_counter()
        used = device.memory_resource.attributes.used_mem_current  # type: ignore[attr-defined]
        live.clear()
        while device.memory_resource.attributes.used_mem_current > used - 8 * count:  # type: ignore[attr-defined]
            time.sleep(0.001)
        costs.append([(made - start) / count, (allocated - made) / most, (time.perf_counter() - allocated) / count])
    linear = all(many <= _ALLOWED_SLOWDOWN * few for few, many in zip(*costs, strict=True))
    kinds = zip(("export", "allocation beside them", "drop"), *costs, strict=True)
    figures = ", ".join(f"{kind} {few * 1e6:.1f} and {many * 1e6:.1f} us" for kind, few, many in kinds)
    print(f"{most // 10:,} and {most:,} live exports {name}: {figures}: {'linear' if linear else 'SLOWING'}")
    return linear


def graph_is_linear(workspace: Workspace, most: int) -> bool:
    """Builds a chain of `most` kernel nodes, each with a buffer to keep, against one of a tenth as many."""
    kernel, config = core.Kernel.from_handle(workspace.kernels[5]), core.LaunchConfig(grid=1, block=1)
    buffer, costs, graphs = core.Buffer.from_handle(workspace.source, 8), [], []
    for count in most // 10, most:
        (before, _), start = _memory(), time.perf_counter()
        graphs.append(core.graph.GraphDefinition())  # Kept, so that the next cannot reuse its memory.
        node: core.graph.GraphNode = graphs[-1].empty()
        for number in range(count):
            node = node.launch(config, kernel, 1.0, buffer, buffer, buffer, number)
        costs.append([1e6 * (time.perf_counter() - start) / count, 1024 * (_memory()[0] - before) / count])
    linear = all(many <= _ALLOWED_SLOWDOWN * few for few, many in zip(*costs, strict=True))
    kinds = zip(*costs, ("us", "KiB"), strict=True)
    figures = ", ".join(f"{few:.1f} and {many:.1f} {unit} each" for few, many, unit in kinds)
    print(f"{most // 10:,} and {most:,} graph nodes: {figures}: {'linear' if linear else 'SLOWING'}")
    return linear


def _memory() -> tuple[float, int]:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20, sys.getallocatedblocks()


def is_flat(name: str, step: Step, drain: Callable[[], object], repeats: int) -> bool:
    readings = []
    for numbers in range(repeats // 10), range(repeats // 10, repeats):
        for number in numbers:
            step(number)
            if number % _BATCH == 0:
                drain()
        drain()
        readings.append(_memory())
    (early, early_blocks), (late, late_blocks) = readings
    flat = late - early <= _ALLOWED_MIB and late_blocks - early_blocks <= _ALLOWED_BLOCKS
    print(
        f"{name}: {early:.1f} MiB after {repeats // 10:,}, {late:.1f} MiB after {repeats:,}, "
        f"{late_blocks - early_blocks:+,} Python blocks: {'flat' if flat else 'GROWING'}"
    )
    return flat


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--repeats", type=int, default=1_000_000)
    parser.add_argument("--only", choices=("calls", "structs", "callbacks", "exports", "graphs"))
    parser.add_argument("--stand-in", action="store_true", help="use the stand-in driver even if there is a GPU")
    arguments = parser.parse_args()
    if arguments.repeats < 10:
        parser.error("--repeats must be at least 10")
    driver_choice.choose("benchmarks.soak", stand_in=arguments.stand_in)
    if arguments.stand_in:
        print(STAND_IN_NOTICE)
    workspace = Workspace(on_gpu=not arguments.stand_in)
    steps = {name: step for name, step in _steps(workspace).items() if arguments.only in (None, name)}
    results = [is_flat(name, step, workspace.drain, arguments.repeats) for name, step in steps.items()]
    most = arguments.repeats // 10
    if arguments.only in (None, "graphs") and most >= _FEWEST_TO_TIME:
        results.append(graph_is_linear(workspace, most))
    if "exports" in steps and most >= _FEWEST_TO_TIME:
        results.append(is_linear("with NumPy", most))
        with mock.patch("purecuda.core._interop.dlpack_export._new_carrier", lambda: None):
            results.append(is_linear("without NumPy", most))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
