import ctypes

from purecuda import check
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import download
from tests.support import run_python


def test_another_process_writes_our_memory(own, out):
    event = own(rt.cudaEventCreateWithFlags(rt.cudaEventInterprocess | rt.cudaEventDisableTiming), rt.cudaEventDestroy)
    handles = check(rt.cudaIpcGetMemHandle(out)), check(rt.cudaIpcGetEventHandle(event))
    code = """
        import ctypes, sys
        from purecuda import check
        from purecuda.bindings import runtime as rt

        memory, event = rt.cudaIpcMemHandle_t(), rt.cudaIpcEventHandle_t()
        for handle, text in zip((memory, event), sys.argv[1:]):
            ctypes.memmove(handle.getPtr(), bytes.fromhex(text), 64)
        pointer = check(rt.cudaIpcOpenMemHandle(memory, rt.cudaIpcMemLazyEnablePeerAccess))
        check(rt.cudaMemset(pointer, 0xFF, 8))
        done = check(rt.cudaIpcOpenEventHandle(event))
        check(rt.cudaEventRecord(done, 0))
        check(rt.cudaEventSynchronize(done))
        check(rt.cudaIpcCloseMemHandle(pointer))
    """
    run_python(code, args=[ctypes.string_at(handle.getPtr(), 64).hex() for handle in handles])
    assert download(out) == [-1, -1, 0, 0]
