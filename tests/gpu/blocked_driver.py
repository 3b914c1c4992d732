"""Makes the calls named on the command line while other threads wait in the driver for a Python callback.

The callback needs the GIL to end. A call that holds the GIL and waits for those threads would never return, so this
runs as a process of its own, with a watchdog.
"""

import faulthandler
import sys
import threading
import time

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import compile_cuda, enter_primary_context


def blockers(stream):
    """Calls that wait for the stream, under whichever of the driver's locks each takes."""
    pointer, doomed = check(cu.cuMemAlloc(16)), check(cu.cuMemAlloc(1 << 22))
    pinned, module = check(cu.cuMemAllocHost(1 << 22)), check(cu.cuModuleLoadData(compile_cuda()))
    return [
        lambda: cu.cuStreamSynchronize(stream),
        cu.cuCtxSynchronize,
        rt.cudaDeviceSynchronize,
        lambda: cu.cuMemcpyDtoH(bytearray(16), pointer, 16),
        lambda: rt.cudaFree(doomed),
        lambda: cu.cuMemFreeHost(pinned),
        lambda: cu.cuModuleUnload(module),
    ]


def call_while_blocked(calls, blocker, context, stream):
    def in_thread(action):
        thread = threading.Thread(target=lambda: (check(cu.cuCtxSetCurrent(context)), action()))
        thread.start()
        return thread

    release = threading.Event()
    check(cu.cuLaunchHostFunc(stream, lambda _: release.wait(), 0))
    blocked = in_thread(lambda: check(blocker()))
    time.sleep(0.1)
    calls()
    # A thread's first call may set up state that later calls only read.
    in_thread(calls).join()
    assert blocked.is_alive(), "the other thread was not blocked"
    release.set()
    blocked.join()


def main(names):
    faulthandler.dump_traceback_later(15, exit=True)
    context = enter_primary_context()
    stream = check(cu.cuStreamCreate(0))
    check(rt.cudaFree(0))
    # Some attributes are read from a table, and others asked of the kernel module.
    supported = [attribute for attribute in cu.CUdevice_attribute if not cu.cuDeviceGetAttribute(attribute, 0)[0]]
    argument_lists = {
        "cuCtxSetCurrent": [(context,)],
        "cuDeviceGetAttribute": [(attribute, 0) for attribute in supported],
    }
    returned = []

    def calls():
        for name in names:
            for arguments in argument_lists.get(name, [()]):
                check(getattr(rt if name.startswith("cuda") else cu, name)(*arguments))
            returned.append(name)

    waits = blockers(stream)
    for blocker in waits:
        call_while_blocked(calls, blocker, context, stream)
    assert returned == names * 2 * len(waits)
    print(*names)


if __name__ == "__main__":
    main(sys.argv[1:])
