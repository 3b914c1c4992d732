"""What the imitations share: calls of the stand-in driver, current streams, cached memory and queued work."""

import contextlib
import ctypes
import os
import threading
from collections import defaultdict
from ctypes import byref, c_size_t, c_void_p
from types import SimpleNamespace

import numpy

_driver = ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"])
_driver.standin_current_context.restype = ctypes.POINTER(ctypes.c_int)  # A context starts with its device.
_Work = ctypes.CFUNCTYPE(None)
_READS, _WRITES = 0, 1
_NOT_READY, _RELAXED, _NO_TIMING = 600, 2, 2
_MOST_ELEMENTS_TRACKED = 256
HOST = -1  # In place of a device.


def call(name, *arguments):
    status = getattr(_driver, name)(*(c_void_p(each) if isinstance(each, int) else each for each in arguments))
    if status and status != _NOT_READY:
        raise RuntimeError(f"CUDA error: {name} returned {status}")
    return not status


def create(name, *arguments):
    """The handle that a call gives through its first argument."""
    handle = c_void_p()
    call(name, byref(handle), *arguments)
    return handle.value


def current_device():
    """It makes no driver call, so a test that counts those sees only purecuda's."""
    context = _driver.standin_current_context()
    return context[0] if context else 0


def set_device(device):
    call("cuInit", 0)
    call("cuCtxSetCurrent", create("cuDevicePrimaryCtxRetain", device))
    call("cuDevicePrimaryCtxRelease_v2", device)


@contextlib.contextmanager
def on(device):
    """As in CUDA's runtime, a thread that has no context is left with one."""
    before = ctypes.cast(_driver.standin_current_context(), c_void_p).value
    set_device(device)
    try:
        yield
    finally:
        if before:
            call("cuCtxSetCurrent", before)


def is_capturing(stream):
    status = ctypes.c_int()
    call("cuStreamIsCapturing", stream, byref(status))
    return bool(status.value)


class Event:
    def __init__(self):
        self.address = None

    def record(self, device, stream):
        with on(device):
            self.address = self.address or create("cuEventCreate", _NO_TIMING)
            call("cuEventRecord", self.address, stream)
        return self

    def hold_up(self, device, stream):
        with on(device):
            call("cuStreamWaitEvent", stream, self.address, 0)

    def query(self):
        return not self.address or call("cuEventQuery", self.address)

    def synchronize(self):
        if self.address:
            call("cuEventSynchronize", self.address)

    def __del__(self, destroy=_driver.cuEventDestroy_v2, pointer=c_void_p):
        destroy(pointer(self.address))


def order(device, first, then):
    """Make one stream wait for what is now queued on another."""
    if (first or 1) != (then or 1):
        Event().record(device, first).hold_up(device, then)


class Block:
    """Memory that goes back to its library's cache, where the next array of its size on its stream gets it."""

    def __init__(self, address, cache):
        self.address, self.cache, self.users = address, cache, set()

    def free(self):
        cache, self.cache = self.cache, []
        cache.append((self.address, [Event().record(*user) for user in self.users]))

    __del__ = free


class Library:
    """One library's current streams and memory."""

    def __init__(self, name):
        self.name, self._caches = name, {}
        self.reset()

    def reset(self):
        _driver.standin_finish_all(True)
        for (device, *_), cache in self._caches.items():
            for address, _ in cache:
                (_driver.cuMemFreeHost if device == HOST else _driver.cuMemFree_v2)(c_void_p(address))
        self._caches, self._captured, self._thread = defaultdict(list), [], threading.local()
        self.shared_stream = None  # For a library that uses one on all threads.
        self.private_pool = None  # Set during a capture, whose memory no other work may get.

    @property
    def streams(self):
        """This thread's current streams, by device."""
        return vars(self._thread).setdefault("streams", {})

    def allocate(self, shape, dtype, device, stream):
        """A block, and a NumPy array over it that does not keep it."""
        size = max(512, -(-int(numpy.prod(shape)) * numpy.dtype(dtype).itemsize // 512) * 512)
        cache = self._caches[device, stream, size, self.private_pool]
        free = next((entry for entry in reversed(cache) if all(event.query() for event in entry[1])), None)
        if free:
            cache.remove(free)
        block = Block(free[0] if free else _new_memory(size, device), cache)
        return block, view_at(block.address, shape, dtype)

    def queue(self, name, function, target, *operands, device, stream, slow=False):
        """Queue `target[...] = function(*operands)`, on NumPy's views of the memory and on numbers."""

        @_Work
        def work():
            for each in operands:
                _touch(each, _READS)
            _touch(target, _WRITES)
            target[...] = function(*operands)
            if slow:
                _driver.order_mark_slow()

        with on(device):
            call("standin_queue", stream, f"{self.name}'s {name}".encode(), work)
            if is_capturing(stream):
                self._captured.append(work)

    def download(self, view, device, stream):
        host = numpy.empty(view.shape, view.dtype)
        self.queue("copy to the host", same, host, view, device=device, stream=stream)
        with on(device):
            call("cuStreamSynchronize", stream)
        return host


def same(value):
    return value


@contextlib.contextmanager
def sparing_captures():
    mode = ctypes.c_int(_RELAXED)
    call("cuThreadExchangeStreamCaptureMode", byref(mode))
    try:
        yield
    finally:
        call("cuThreadExchangeStreamCaptureMode", byref(mode))


def _new_memory(size, device):
    with on(current_device() if device == HOST else device), sparing_captures():
        return create("cuMemAllocHost_v2" if device == HOST else "cuMemAlloc_v2", size)


def view_at(address, shape, dtype, strides=None, owner=None):
    dtype = numpy.dtype(dtype)
    interface = {"version": 3, "data": (address or 1, False), "shape": tuple(shape), "strides": strides}
    described = SimpleNamespace(__array_interface__=interface | {"typestr": f"|V{dtype.itemsize}"}, owner=owner)
    return numpy.asarray(described).view(dtype)


def address_of(view):
    return view.ctypes.data if view.size else 0


def part_of(view, key):
    """view[key], which stays a view even if it is one element."""
    key = key if isinstance(key, tuple) else (key,)
    return view[key if Ellipsis in key else (*key, ...)]


def as_shape(*size):
    return tuple(size[0]) if len(size) == 1 and not isinstance(size[0], int) else size


def _touch(view, how, report=_driver.standin_touch):
    if not isinstance(view, numpy.ndarray):
        return
    if view.flags.forc:
        return report(c_void_p(view.ctypes.data), c_size_t(view.nbytes), how)
    for _, index in zip(range(_MOST_ELEMENTS_TRACKED), numpy.ndindex(view.shape), strict=False):
        report(c_void_p(part_of(view, index).ctypes.data), c_size_t(view.itemsize), how)


def on_host(view, writes=False):
    """The host uses this memory, which is a race if it is pinned and unfinished work uses it."""
    _touch(view, int(writes), _driver.standin_touch_on_host)
    return view


def array_interface(view, version, readonly=False):
    strides = None if view.flags.c_contiguous else view.strides
    data = address_of(view), readonly
    return {"shape": view.shape, "typestr": view.dtype.str, "data": data, "strides": strides, "version": version}
