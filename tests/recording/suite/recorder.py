"""The Python end of a recording library: what C received, and what it answers."""

import ctypes
import os

from purecuda.bindings import _libraries
from tests.standins.recording import HOOK, api

DRIVER_MAJOR, MAJOR = map(int, os.environ["PURECUDA_TEST_RECORDING"].split())


def read(address, size=8, signed=False):
    return int.from_bytes(ctypes.string_at(address, size), "little", signed=signed)


def write(address, value, size=8):
    data = value if isinstance(value, bytes) else value.to_bytes(size, "little", signed=value < 0)
    ctypes.memmove(address, data, len(data))


class Call(dict):
    """Arguments by their C names: numbers and addresses as ints, floats and by-value structs as bytes."""

    def __init__(self, function, addresses):
        self.name = function.name
        self.seen = None
        self.result_address = addresses[len(function.params)]
        for index, param in enumerate(function.params):
            raw = ctypes.string_at(addresses[index], param.type.size)
            number = int.from_bytes(raw, "little", signed=param.type.signed)
            self[param.name] = raw if param.type.kind in ("float", "record") else number

    def __getattr__(self, name):
        return self[name]


class Recorder:
    def __init__(self, library):
        self.api = api(library, MAJOR if library == "runtime" else DRIVER_MAJOR)
        handle = {"driver": _libraries.DRIVER, "runtime": _libraries.RUNTIME}[library].load()
        self._hook = HOOK(self._record)
        self._slot = ctypes.c_void_p.in_dll(handle, "hook")
        self._slot.value = ctypes.cast(self._hook, ctypes.c_void_p).value
        self.reset()

    def detach(self):
        """Calls made at exit must not reach a hook that has been freed."""
        self._slot.value = None

    def reset(self):
        self.calls = []
        self.handlers = {}
        self.status = 0
        return self

    def on(self, name, handler, status=0):
        """Run `handler(call)` while the call's pointers are valid. Its result is kept as `call.seen`."""
        self.handlers[name] = handler, status

    def _record(self, name, addresses):
        call = Call(self.api.functions[name.decode()], addresses)
        handler, status = self.handlers.get(call.name, (None, self.status))
        if call.name in ("cudaPeekAtLastError", "cudaGetLastError", "cuLogsCurrent") and not handler:
            return 0
        self.calls.append(call)
        call.seen = handler and handler(call)
        return status

    @property
    def last(self):
        return self.calls[-1]
