import os
import pickle
import subprocess
import sys
import textwrap

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import download, filled
from tests.support import environment, run_python

pytestmark = pytest.mark.ours  # the handles travel as pickles

PRELUDE = """
        import pickle, sys
        from purecuda import check
        from purecuda.bindings import driver as cu

        check(cu.cuInit(0))
        check(cu.cuCtxSetCurrent(check(cu.cuDevicePrimaryCtxRetain(0))))
        handles = pickle.loads(bytes.fromhex(sys.argv[1]))
"""


def test_another_process_writes_our_memory(own, out):
    flags = cu.CUevent_flags.CU_EVENT_INTERPROCESS | cu.CUevent_flags.CU_EVENT_DISABLE_TIMING
    event = own(cu.cuEventCreate(flags), cu.cuEventDestroy)
    handles = check(cu.cuIpcGetMemHandle(out)).reserved, check(cu.cuIpcGetEventHandle(event))
    code = """
        memory = cu.CUipcMemHandle()
        memory.reserved = handles[0]
        pointer = check(cu.cuIpcOpenMemHandle(memory, cu.CUipcMem_flags.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS))
        check(cu.cuMemsetD32(pointer, 5, 3))
        done = check(cu.cuIpcOpenEventHandle(handles[1]))
        check(cu.cuEventRecord(done, 0))
        check(cu.cuEventSynchronize(done))
        check(cu.cuIpcCloseMemHandle(pointer))
    """
    run_python(PRELUDE + code, args=[pickle.dumps(handles).hex()])
    assert download(out) == [5, 5, 5, 0]


def test_another_process_writes_into_our_pool(own, stream):
    handle_type = cu.CUmemAllocationHandleType.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    properties = filled(cu.CUmemPoolProps, handleTypes=handle_type)
    properties.allocType = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    properties.location.type = cu.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    pool = own(cu.cuMemPoolCreate(properties), cu.cuMemPoolDestroy)
    descriptor = check(cu.cuMemPoolExportToShareableHandle(pool, handle_type, 0))
    pointer = own(cu.cuMemAllocFromPoolAsync(16, pool, stream), cu.cuMemFree)
    check(cu.cuStreamSynchronize(stream))
    handles = pickle.dumps((descriptor, handle_type, check(cu.cuMemPoolExportPointer(pointer))))
    code = """
        pool = check(cu.cuMemPoolImportFromShareableHandle(handles[0], handles[1], 0))
        pointer = check(cu.cuMemPoolImportPointer(pool, handles[2]))
        check(cu.cuMemsetD32(pointer, 6, 4))
        check(cu.cuCtxSynchronize())
        check(cu.cuMemFree(pointer))
    """
    command = [sys.executable, "-c", textwrap.dedent(PRELUDE + code), handles.hex()]
    subprocess.run(command, env=environment(), pass_fds=[descriptor], check=True, timeout=120)
    os.close(descriptor)
    assert download(pointer) == [6] * 4
