"""Worker processes for the tests of sharing. A worker calls each function that it is sent, and replies."""

import ctypes
import multiprocessing
import os
import pickle
import time

if "PURECUDA_LIBCUDA" in os.environ:  # So that the peer finds the stand-in too.
    ctypes.CDLL(os.environ["PURECUDA_LIBCUDA"])

from tests.core.subject import call, core, download, driver

WAIT = 60
kept = []


class Worker:
    """`arguments` come with the process, before it has a context, and are in its `kept`."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, *arguments), daemon=True)
        self.process.start()
        far_end.close()
        self.unanswered = 0

    def send(self, function, *arguments):
        self.unanswered += 1
        self.pipe.send((function, arguments))

    def result(self):
        assert self.pipe.poll(WAIT)
        self.unanswered -= 1
        result = self.pipe.recv()
        if isinstance(result, Exception):
            raise result
        return result

    def ask(self, function, *arguments):
        self.send(function, *arguments)
        return self.result()

    def kill(self):
        self.process.kill()
        self.process.join()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
        self.pipe.close()


def _serve(pipe, *arguments):
    kept.extend(arguments)
    while True:
        try:
            function, arguments = pipe.recv()
            result = function(*arguments)
        except EOFError:
            return
        except Exception as error:
            result = RuntimeError(f"{type(error).__name__}: {error}")
        arguments = None  # What was received goes before the reply does.
        pipe.send(result)
        del result


def new_stream(device_id=0):
    device = core.Device(device_id)
    device.set_current()
    return device.create_stream()


def first_byte(buffer):
    return download(core.Buffer.from_handle(buffer.handle, 1), new_stream())[0]


def first_byte_of_pickle(pickled):
    return first_byte(pickle.loads(pickled))


def keep(*things):
    kept.extend(things)


def first_bytes_kept():
    return [first_byte(each) for each in kept]


def forget():
    kept.clear()


def wait_for_signal(path):
    while not os.path.exists(path):
        time.sleep(0.001)


def write_late_and_close(buffer, value):
    stream = new_stream()
    core.host_launch(stream, lambda: time.sleep(0.1))
    call(driver.cuMemsetD8Async, buffer.handle, value, buffer.size, stream.handle)  # Nothing holds it for this.
    buffer.close()
    core.LEGACY_DEFAULT_STREAM.sync()
    stream.sync()


def allocate_and_drop(value):
    stream = new_stream()
    buffer = core.DeviceMemoryResource(0, {"ipc_enabled": True}).allocate(64, stream=stream)
    buffer.fill(value, stream=stream)
    stream.sync()
    return buffer


def active_devices():
    return [each for each in range(call(driver.cuDeviceGetCount)) if call(driver.cuDevicePrimaryCtxGetState, each)[1]]


def use_kept_on(device_id):
    """With an event and a pinned buffer kept: the devices with a context before and after, and those with access."""
    event, buffer = kept
    before, stream = active_devices(), new_stream(device_id)
    stream.wait(event)
    buffer.fill(9, stream=stream)
    stream.sync()
    location, allowed = driver.CUmemLocation(), []
    location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    for location.id in range(call(driver.cuDeviceGetCount)):
        if call(driver.cuMemPoolGetAccess, buffer.memory_resource.handle, location):
            allowed.append(location.id)
    return before, active_devices(), allowed


def wait_for_kept_event():
    kept[0].sync()
    return active_devices()


def shared_event():
    kept.append(new_stream().record(options={"ipc_enabled": True}))
    return kept[-1]
