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
    arguments = {
        "cuCtxSetCurrent": (context,),
        "cuDeviceGet": (0,),
        "cuDeviceGetAttribute": (cu.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0),
        "cuThreadExchangeStreamCaptureMode": (cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL,),
        "cudaDeviceGetAttribute": (rt.cudaDeviceAttr.cudaDevAttrWarpSize, 0),
        "cudaThreadExchangeStreamCaptureMode": (rt.cudaStreamCaptureMode.cudaStreamCaptureModeGlobal,),
    }
    returned = []

    def calls():
        for name in names:
            check(getattr(rt if name.startswith("cuda") else cu, name)(*arguments.get(name, ())))
            returned.append(name)

    waits = blockers(stream)
    for blocker in waits:
        call_while_blocked(calls, blocker, context, stream)
    assert returned == names * 2 * len(waits)
    print(*names)


if __name__ == "__main__":
    main(sys.argv[1:])
