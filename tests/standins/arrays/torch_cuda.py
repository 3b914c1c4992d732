"""The imitation of torch.cuda."""

import contextlib
from ctypes import byref, c_void_p
from typing import NamedTuple

from tests.standins.arrays import runtime
from tests.standins.arrays.runtime import call, create, current_device, on

library = runtime.Library("torch")
_CAPTURE_MODES = {"global": 0, "thread_local": 1, "relaxed": 2}


class Device(NamedTuple):
    type: str
    index: int | None = None


def as_device(spelling, index=None):
    if isinstance(spelling, int):
        return Device("cuda", spelling)
    if isinstance(spelling, Device):
        return spelling
    kind, _, number = (spelling or "cpu").partition(":")
    return Device(kind, int(number) if number else index)


def index_of(device):
    index = None if device is None else as_device(device).index
    return current_device() if index is None else index


def raw_stream(device):
    return library.streams[device].cuda_stream if device in library.streams else 0


class Stream:
    """PyTorch's streams are non-blocking, and never destroyed."""

    def __init__(self, device=None):
        with on(index_of(device)):
            self._name(create("cuStreamCreate", 1), device)
        self.stream_id = self.cuda_stream + 1  # PyTorch numbers its own streams, and knows others by their address.

    def _name(self, address, device):
        self.cuda_stream, self.device_index = address, index_of(device)
        self.device = Device("cuda", self.device_index)

    def __cuda_stream__(self):
        return 0, self.cuda_stream

    def __eq__(self, other):
        return isinstance(other, Stream) and (self.device, self.cuda_stream) == (other.device, other.cuda_stream)

    def __hash__(self):
        return hash(self.cuda_stream)

    def query(self):
        with on(self.device_index):
            return call("cuStreamQuery", self.cuda_stream)

    def synchronize(self):
        with on(self.device_index):
            call("cuStreamSynchronize", self.cuda_stream)

    def wait_stream(self, other):
        runtime.Event().record(other.device_index, other.cuda_stream).hold_up(self.device_index, self.cuda_stream)


class ExternalStream(Stream):
    def __init__(self, stream_ptr, device=None):
        self._name(stream_ptr, device)
        self.stream_id = stream_ptr


Stream.__module__ = ExternalStream.__module__ = "torch.cuda.streams"


def current_stream(device=None):
    return library.streams.get(index_of(device)) or default_stream(device)


def default_stream(device=None):
    return ExternalStream(0, device)


def device(device):
    return on(index_of(device))


def set_device(device):
    runtime.set_device(index_of(device))


@contextlib.contextmanager
def stream(stream):
    index = stream.device_index
    before, library.streams[index] = current_stream(index), stream
    try:
        with on(index):
            yield
    finally:
        library.streams[index] = before


def synchronize(device=None):
    with on(index_of(device)):
        call("cuCtxSynchronize")


def device_count():
    return 2


def is_available():
    return True


def is_initialized():
    return True


def is_current_stream_capturing():
    return runtime.is_capturing(raw_stream(current_device()))


class CUDAGraph:
    def replay(self):
        with on(self.device):
            call("cuGraphLaunch", self.executable, raw_stream(self.device))

    def reset(self):
        if executable := vars(self).pop("executable", None):
            call("cuGraphExecDestroy", executable)

    def __del__(self):
        with contextlib.suppress(RuntimeError):  # PyTorch only warns.
            self.reset()


@contextlib.contextmanager
def graph(cuda_graph, pool=None, stream=None, capture_error_mode="global", _use=stream):
    """Like PyTorch's, it first waits for the device, and then captures on a side stream."""
    synchronize()
    stream, captured = stream or Stream(), c_void_p()
    with _use(stream):
        call("cuStreamBeginCapture_v2", stream.cuda_stream, _CAPTURE_MODES[capture_error_mode])
        library.private_pool = object()
        try:
            yield
        finally:
            library.private_pool = None
            call("cuStreamEndCapture", stream.cuda_stream, byref(captured))
        cuda_graph.device, cuda_graph.executable = (
            stream.device_index,
            create("cuGraphInstantiateWithFlags", captured, 1),
        )
        call("cuGraphDestroy", captured)
