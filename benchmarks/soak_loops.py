"""The loops of the soak. Each step gets a new number, so that whatever is remembered by value shows."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

import purecuda
from benchmarks.workspace import SIGNATURES, Workspace, is_installed
from purecuda import check, core
from purecuda.bindings import driver as cu

Step = Callable[[int], object]

_MIB = 1 << 20
_ONE = core.LaunchConfig(grid=1, block=1)
_ADD = 'extern "C" __global__ void add(int *total, const int *step) { *total += *step; }'


class Loops:
    """Each loop is a context manager that gives its step."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.device = workspace, core.Device()
        self.device.set_current()
        self.stream, self.kernel = self.device.create_stream(), core.Kernel.from_handle(workspace.kernels[5])
        self.pools: list[Any] = [self.device.memory_resource]

    def _temporary(self, size: int = _MIB) -> core.Buffer:
        return self.device.allocate(size, stream=self.stream)

    @contextmanager
    def calls(self) -> Iterator[Step]:
        stream, kernel, pointer = self.workspace.streams[0], self.workspace.kernels[5], self.workspace.source

        def step(number: int) -> None:
            check(cu.cuEventDestroy(check(cu.cuEventCreate(0))))
            arguments = (1.0, pointer + number, pointer, pointer, number), SIGNATURES[5]
            check(cu.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, arguments, 0))

        yield step

    @contextmanager
    def structs(self) -> Iterator[Step]:
        def step(number: int) -> None:
            attribute, config, copy = cu.CUlaunchAttribute(), cu.CUlaunchConfig(), cu.CUDA_MEMCPY2D()
            attribute.value.clusterDim.x = number
            config.attrs = [attribute]
            copy.srcHost = bytearray(64)

        yield step

    @contextmanager
    def callbacks(self) -> Iterator[Step]:
        yield lambda number: check(cu.cuLaunchHostFunc(self.workspace.streams[0], lambda _: number, number))

    @contextmanager
    def exports(self) -> Iterator[Step]:
        def step(number: int) -> None:
            with self._temporary(1 + number % 256) as buffer:
                buffer.__dlpack__()
            np.from_dlpack(core.Buffer.from_handle(self.workspace.host.ctypes.data, 1 + number % 256))

        yield step

    @contextmanager
    def updates(self) -> Iterator[Step]:
        node = core.graph.GraphDefinition().launch(_ONE, self.kernel, 1.0, None, None, None, 0)
        graph = node.graph.instantiate()

        def step(number: int) -> None:
            arguments = 1.0, self._temporary(), None, None, number
            graph[node].update(config=_ONE, kernel=self.kernel, args=arguments)
            graph.launch(self.stream)

        yield step

    @contextmanager
    def captures(self) -> Iterator[Step]:
        def step(number: int) -> None:
            buffer, builder = self._temporary(), self.device.create_graph_builder().begin_building()
            core.launch(builder, _ONE, self.kernel, 1.0, buffer, None, None, number)
            builder.end_building().complete().launch(self.stream)

        yield step

    @contextmanager
    def host_functions(self) -> Iterator[Step]:
        yield lambda number: core.host_launch(self.stream, [self._temporary(), number].copy)

    @contextmanager
    def sends(self) -> Iterator[Step]:
        """Buffers of a pool and virtual ones go in turn to another process, and are closed once they are sent."""
        pool, virtual = core.DeviceMemoryResource(0, {"ipc_enabled": True}), core.VirtualMemoryResource(0)
        self.pools.append(pool)
        spawn = multiprocessing.get_context("spawn")
        here, there = spawn.Pipe()
        worker = spawn.Process(target=_answer, args=(there,), daemon=True)
        worker.start()
        there.close()

        def step(number: int) -> None:
            with (virtual if number % 2 else pool).allocate(2 * _MIB, stream=self.stream) as buffer:
                buffer.fill(number % 256, stream=self.stream)
                self.stream.sync()
                here.send(buffer)
            if here.recv() != number % 256:
                raise RuntimeError(f"buffer {number} arrived with other data")

        try:
            yield step
        finally:
            here.send(None)
            worker.join(10)

    @contextmanager
    def jit(self) -> Iterator[Step]:
        """Each launch has temporaries, and runs on another stream than theirs."""
        add, other = purecuda.jit(_ADD), self.device.create_stream()
        if self.workspace.on_gpu and is_installed("cupy"):
            cupy: Any = __import__("cupy")
            cupy.cuda.set_allocator(cupy.cuda.MemoryAsyncPool().malloc)  # The device's pool, which the soak measures.
            yield lambda number: add[1, 1, other](cupy.empty(_MIB // 4, "int32"), self._temporary())
        else:
            yield lambda number: add[1, 1, other](self._temporary(), self._temporary())


def _answer(pipe: Connection) -> None:
    core.Device().set_current()
    stream, first = core.Device().create_stream(), np.zeros(1, np.uint8)
    while (buffer := pipe.recv()) is not None:
        with buffer:
            core.Buffer.from_handle(buffer.handle, 1).copy_to(first, stream=stream)
        pipe.send(int(first[0]))


# How many of the other loops' repeats one step counts for. These take far longer.
COSTS = dict.fromkeys(("calls", "structs", "callbacks", "exports"), 1)
COSTS |= {"updates": 100, "captures": 100, "host_functions": 100, "sends": 2000, "jit": 100}
