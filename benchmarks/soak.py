"""Shows that long loops leave memory and descriptors flat, and that many exports or graph nodes slow nothing down."""

from __future__ import annotations

import argparse
import gc
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from benchmarks import driver_choice
from benchmarks.report import STAND_IN_NOTICE
from benchmarks.soak_loops import COSTS, Loops, Step
from benchmarks.workspace import Workspace
from purecuda import core

_BATCH = 200
_FEWEST_REPEATS = 100
_SETTLING_SECONDS = 0.05  # CUDA lets go of a graph's holds a moment after its last launch.
_FEWEST_TO_TIME, _ALLOWED_SLOWDOWN = 10_000, 3.0  # Quadratic time would give 10.


class Usage(NamedTuple):
    host_mib: float
    python_blocks: int
    device_mib: float
    descriptors: int


# Allocators move by a few pages and caches fill. A leak of one pointer in each of 900,000 repeats is 7 MiB.
_ALLOWED = Usage(host_mib=4.0, python_blocks=1000, device_mib=4.0, descriptors=2)
# The 580 driver's heap grows by 208 bytes in each repeat of this loop, under NVIDIA's packages too.
_DRIVERS_BYTES = {"captures": 208}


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


def _device_mib(loops: Loops, on_gpu: bool) -> float:
    """What our pools have handed out and, on a GPU, all else that this process has there."""
    used: int = sum(pool.attributes.used_mem_current for pool in loops.pools)
    if on_gpu:
        used += _used_by_this_process() - sum(pool.attributes.reserved_mem_current for pool in loops.pools)
    return used / 2**20


def _used_by_this_process() -> int:
    """NVML tells it apart from other processes' memory, so several soaks can share a card."""
    for process in core.Device().to_system_device().compute_running_processes:
        if process.pid == os.getpid():
            return int(process.used_gpu_memory)
    raise RuntimeError("NVML does not list this process, as in a container with its own process ids: pass --pools-only")


def is_flat(
    name: str,
    step: Step,
    drain: Callable[[], object],
    repeats: int,
    device_mib: Callable[[], float] = float,
    seconds: float = float("inf"),
) -> bool:
    """Compares what is in use after a tenth of the repeats, or of the seconds, with what is in use after them all."""
    step(0)  # It may compile a kernel or wait for a new process, which is not to use up the time.
    device_mib()  # Its first call loads NVML, which is not to count as growth.
    readings, counts, done, start = [], [], 1, time.monotonic()
    for share in 0.1, 1:
        while done < share * repeats and (done < 10 or time.monotonic() - start < share * seconds):
            step(done)
            done += 1
            if done % _BATCH == 0:
                drain()
        drain()
        time.sleep(_SETTLING_SECONDS)
        drain()
        readings.append(Usage(*_memory(), device_mib(), len(os.listdir("/proc/self/fd"))))
        counts.append(done)
    growth = Usage._make(late - early for early, late in zip(*readings, strict=True))
    drivers_mib = _DRIVERS_BYTES.get(name, 0) * (counts[1] - counts[0]) / 2**20
    limits = _ALLOWED._replace(host_mib=_ALLOWED.host_mib + drivers_mib)
    flat = all(grown <= allowed for grown, allowed in zip(growth, limits, strict=True))
    excuse = f" (the driver may keep {drivers_mib:.1f})" if drivers_mib else ""
    print(
        f"{name}: from {counts[0]:,} to {counts[1]:,} repeats, {growth.host_mib:+.1f} MiB on the host{excuse}, "
        f"{growth.python_blocks:+,} Python blocks, {growth.device_mib:+.1f} MiB on the device, "
        f"{growth.descriptors:+} descriptors: {'flat' if flat else 'GROWING'}"
    )
    return flat


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--repeats", type=int, default=1_000_000, help="of the quickest loops; slower ones take fewer")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="end each loop after this long at most")
    parser.add_argument("--only", nargs="+", choices=(*COSTS, "linear"), default=(*COSTS, "linear"))
    parser.add_argument("--pools-only", action="store_true", help="on the device, count only what pools hand out")
    parser.add_argument("--stand-in", action="store_true", help="use the stand-in driver even if there is a GPU")
    arguments = parser.parse_args()
    if arguments.repeats < 10:
        parser.error("--repeats must be at least 10")
    driver_choice.choose("benchmarks.soak", stand_in=arguments.stand_in)
    if arguments.stand_in:
        print(STAND_IN_NOTICE)
    workspace = Workspace(on_gpu=not arguments.stand_in)
    loops, results = Loops(workspace), []
    device_mib = partial(_device_mib, loops, workspace.on_gpu and not arguments.pools_only)
    for name in (name for name in COSTS if name in arguments.only):
        repeats = max(arguments.repeats // COSTS[name], _FEWEST_REPEATS)
        with getattr(loops, name)() as step:
            results.append(is_flat(name, step, loops.device.sync, repeats, device_mib, arguments.seconds))
    most = arguments.repeats // 10
    if "linear" in arguments.only and most >= _FEWEST_TO_TIME:
        results.append(graph_is_linear(workspace, most))
        results.append(is_linear("with NumPy", most))
        with mock.patch("purecuda.core._interop.dlpack_export._new_carrier", lambda: None):
            results.append(is_linear("without NumPy", most))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
