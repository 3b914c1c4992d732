"""Every kind of array that a launch takes, behind one interface. Each has a stream of its own, and holds int32s."""

import contextlib

import numpy as np

from tests.core.arguments import InterfaceArray
from tests.core.kernels import slow_work
from tests.core.subject import call, core, download, driver

KINDS = "buffer", "part", "interface", "torch", "cupy"


def wait(stream, other):
    """Make one stream wait for another, as a user would. Both are addresses."""
    event = call(driver.cuEventCreate, driver.CUevent_flags.CU_EVENT_DISABLE_TIMING)
    call(driver.cuEventRecord, event, other)
    call(driver.cuStreamWaitEvent, stream, event, 0)
    call(driver.cuEventDestroy, event)


def is_busy(stream):
    (status,) = driver.cuStreamQuery(stream)
    assert status in (0, driver.CUresult.CUDA_ERROR_NOT_READY), status
    return bool(status)


def captured(queue_work, mode):
    """The graph of what `queue_work(builder)` does. A failure leaves no capture open to spoil later tests."""
    with contextlib.closing(core.Device().create_graph_builder()) as builder:
        queue_work(builder.begin_building(mode=mode))
        return builder.end_building().complete()


class Source(contextlib.ExitStack):
    """All that it does is queued on the stream at `address`. Only `read` waits."""

    is_foreign = True

    def full(self, value, count=4):
        array = self.empty(count)
        self.fill(array, value)
        return array

    def slowly_fill(self, array, value):
        slow_work(self.address)
        self.fill(array, value)

    def read(self, array):
        return array.tolist()

    def part(self, array, start, count):
        return array[start : start + count]


class Buffers(Source):
    is_foreign = False

    def __init__(self):
        super().__init__()
        self.stream = core.Device().create_stream()
        self.address = int(self.stream.handle)

    def empty(self, count):
        return self.stream.device.allocate(4 * count, stream=self.stream)

    def fill(self, array, value):
        array.fill(np.int32(value), stream=self.stream)

    def read(self, array):
        return np.frombuffer(download(array, self.stream), np.int32).tolist()

    def part(self, array, start, count):
        return core.Buffer.from_handle(int(array.handle) + 4 * start, 4 * count, owner=array)


class Parts(Buffers):
    def empty(self, count):
        return self.part(super().empty(count + 4), 4, count)


class Interfaces(Buffers):
    """Arrays of a library that purecuda does not know, whose interface names a stream."""

    is_foreign = True

    def _wrap(self, buffer):
        array = InterfaceArray(int(buffer.handle), shape=(buffer.size // 4,), typestr="<i4", stream=self.address)
        array.buffer = buffer
        return array

    def empty(self, count):
        return self._wrap(super().empty(count))

    def fill(self, array, value):
        super().fill(array.buffer, value)

    def read(self, array):
        return super().read(array.buffer)

    def part(self, array, start, count):
        return self._wrap(super().part(array.buffer, start, count))


class Tensors(Source):
    def __init__(self, torch):
        super().__init__()
        self.torch = torch
        self.use(torch.cuda.Stream())

    def use(self, stream):
        self.close()
        self.enter_context(self.torch.cuda.stream(stream))
        self.stream, self.address = stream, stream.cuda_stream

    def empty(self, count):
        return self.torch.empty(count, dtype=self.torch.int32, device="cuda")

    def fill(self, array, value):
        array.fill_(value)


class CupyArrays(Source):
    def __init__(self, cupy):
        super().__init__()
        self.cupy = cupy
        self.use(cupy.cuda.Stream(non_blocking=True))

    def use(self, stream):
        self.close()
        self.stream, self.address = self.enter_context(stream), stream.ptr

    def empty(self, count):
        return self.cupy.empty(count, "int32")

    def fill(self, array, value):
        array.fill(value)


def new_source(kind, request):
    """A source that lasts as long as the test."""
    if kind in ("torch", "cupy"):
        source = (Tensors if kind == "torch" else CupyArrays)(request.getfixturevalue(kind))
    else:
        source = {"buffer": Buffers, "part": Parts, "interface": Interfaces}[kind]()
    request.addfinalizer(source.close)
    return source
