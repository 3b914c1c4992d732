"""Ctrl-C at each line of importing and of growing. It may leak, and must leave alone what is in use."""

import sys

import pytest

from purecuda.core._memory import ipc_buffers, ipc_pools, lending
from tests.core.subject import core, download, in_thread
from tests.interrupts import interrupt_at

pytestmark = [pytest.mark.ours, pytest.mark.standin, pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
GRAIN = 2 << 20


def sweep(device, work, check, monkeypatch):
    def trial(line):
        """On a thread of its own, since an interrupt may leave a context pushed."""
        device.set_current()
        reached = interrupt_at(line, work)
        # Unlike a signal, a tracer can raise between a `with` block and its exit.
        for module in ipc_buffers, ipc_pools, lending:
            while module._lock._is_owned():
                module._lock.release()
        check()
        return reached

    monkeypatch.setattr(sys, "unraisablehook", lambda report: None)
    work()
    line = 0
    while in_thread(lambda: trial(line)):  # noqa: B023
        line += 1
    assert line > 100


def test_importing(device, stream, standin, monkeypatch):
    pool = core.DeviceMemoryResource(0, {"ipc_enabled": True})
    mapped = core.DeviceMemoryResource.from_allocation_handle(0, pool.allocation_handle)
    state = {}

    def import_again():
        core.Buffer.from_ipc_descriptor(mapped, state["buffer"].ipc_descriptor, stream=stream).close()

    def start_afresh():
        """A leaked hold on the last buffer would hide an early free."""
        if state:
            state["twin"].fill(1, stream=stream)  # The stand-in refuses memory that is not mapped.
            assert download(state["buffer"], stream) == b"\1" * 8
        buffer = pool.allocate(8, stream=stream)
        state.update(twin=core.Buffer.from_ipc_descriptor(mapped, buffer.ipc_descriptor, stream=stream), buffer=buffer)

    start_afresh()
    sweep(device, import_again, start_afresh, monkeypatch)


def test_growing(device, stream, standin, monkeypatch):
    resource = core.VirtualMemoryResource(0)
    state = {"base": resource.allocate(1)}

    def check():
        base = state["base"]
        grown = resource.modify_allocation(base, 2 * GRAIN)
        for address in base.handle, grown.handle, grown.handle + GRAIN:
            core.Buffer.from_handle(address, 8).fill(1, stream=stream)
        state["base"] = resource.allocate(1)

    sweep(device, lambda: resource.modify_allocation(state["base"], 2 * GRAIN).close(), check, monkeypatch)
