"""The implementation under test: purecuda's, or with --peer NVIDIA's."""

import ctypes
import importlib
import os
from concurrent.futures import ThreadPoolExecutor

PACKAGE = os.environ.get("PURECUDA_TEST_SUBJECT", "purecuda")

core = importlib.import_module(f"{PACKAGE}.core")
driver = importlib.import_module(f"{PACKAGE}.bindings.driver")
importlib.import_module(f"{PACKAGE}.core.typing")


def call(function, *arguments):
    """A bindings call's one output, if it has any; the call must succeed."""
    status, *outputs = function(*arguments)
    assert status == 0, status
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def upload(data, stream):
    """A new device buffer that holds these bytes."""
    data = bytes(data)
    buffer = stream.device.memory_resource.allocate(len(data), stream=stream)
    call(driver.cuMemcpyHtoDAsync, buffer.handle, data, len(data), stream.handle)
    stream.sync()
    return buffer


def download(buffer, stream):
    """A buffer's bytes, once the stream's work is done."""
    host = ctypes.create_string_buffer(buffer.size)
    call(driver.cuMemcpyAsync, ctypes.addressof(host), buffer.handle, buffer.size, stream.handle)
    stream.sync()
    return host.raw


def in_thread(function):
    """Call a function in a new thread, which has no current context, and pass on its result or exception."""
    with ThreadPoolExecutor(1) as executor:
        return executor.submit(function).result()


class ForeignStream:
    """Another library's stream."""

    def __init__(self, answer):
        self.answer = answer

    def __cuda_stream__(self):
        return self.answer
