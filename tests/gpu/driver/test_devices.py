import ctypes
import subprocess
import threading
import uuid

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import attribute, require_driver


def nvidia_smi(query):
    bus = check(cu.cuDeviceGetPCIBusId(16, 0)).split(b"\0")[0].decode()
    command = ["nvidia-smi", f"--id={bus}", f"--query-gpu={query}", "--format=csv,noheader,nounits"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_identity_agrees_with_nvidia_smi():
    device = check(cu.cuDeviceGet(0))
    name = check(cu.cuDeviceGetName(128, device)).split(b"\0")[0].decode()
    identifier = uuid.UUID(bytes=check(cu.cuDeviceGetUuid(device)).bytes)
    capability = f"{attribute('COMPUTE_CAPABILITY_MAJOR')}.{attribute('COMPUTE_CAPABILITY_MINOR')}"
    assert nvidia_smi("name,uuid,compute_cap") == f"{name}, GPU-{identifier}, {capability}"


def test_bus_id_finds_the_device_again():
    for ordinal in range(check(cu.cuDeviceGetCount())):
        bus = check(cu.cuDeviceGetPCIBusId(16, ordinal)).split(b"\0")[0]
        assert int(check(cu.cuDeviceGetByPCIBusId(bus))) == ordinal


def test_memory_sizes_keep_all_their_bits():
    free, total = check(cu.cuMemGetInfo())
    assert 0 < free <= total == check(cu.cuDeviceTotalMem(0))
    assert total / 2**20 == pytest.approx(int(nvidia_smi("memory.total")), rel=0.1)


def test_a_failure_keeps_the_shape_of_the_result():
    assert cu.cuDeviceGet(999) == (cu.CUresult.CUDA_ERROR_INVALID_DEVICE, None)


def test_error_texts_are_bytes():
    status = cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY
    assert check(cu.cuGetErrorName(status)) == b"CUDA_ERROR_OUT_OF_MEMORY"
    assert b"memory" in check(cu.cuGetErrorString(status))


def test_an_entry_point_can_be_called():
    address, found = check(cu.cuGetProcAddress(b"cuDriverGetVersion", 12000, 0))
    assert found == cu.CUdriverProcAddressQueryResult.CU_GET_PROC_ADDRESS_SUCCESS
    version = ctypes.c_int()
    assert ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(address)(ctypes.byref(version)) == 0
    assert version.value == check(cu.cuDriverGetVersion())


def test_the_primary_context_is_current_and_active(context):
    assert check(cu.cuCtxGetCurrent()) == context
    assert int(check(cu.cuCtxGetDevice())) == 0
    assert check(cu.cuDevicePrimaryCtxGetState(0))[1] == 1


def test_a_new_thread_has_no_context():
    seen = []
    thread = threading.Thread(target=lambda: seen.extend([int(check(cu.cuCtxGetCurrent())), cu.cuMemAlloc(4)]))
    thread.start()
    thread.join()
    assert seen == [0, (cu.CUresult.CUDA_ERROR_INVALID_CONTEXT, None)]


def test_a_created_context_has_its_own_settings(context, own):
    flags = cu.CUctx_flags.CU_CTX_SCHED_BLOCKING_SYNC
    created = own(cu.cuCtxCreate(None, flags, 0), cu.cuCtxDestroy)
    assert check(cu.cuCtxGetFlags()) & cu.CUctx_flags.CU_CTX_SCHED_MASK == flags
    assert check(cu.cuCtxGetId(created)) != check(cu.cuCtxGetId(context))
    limit, cache = cu.CUlimit.CU_LIMIT_PRINTF_FIFO_SIZE, cu.CUfunc_cache.CU_FUNC_CACHE_PREFER_L1
    check(cu.cuCtxSetLimit(limit, 3 << 20))
    check(cu.cuCtxSetCacheConfig(cache))

    assert check(cu.cuCtxPopCurrent()) == created
    assert check(cu.cuCtxGetCurrent()) == context
    assert check(cu.cuCtxGetLimit(limit)) != 3 << 20

    check(cu.cuCtxPushCurrent(created))
    assert check(cu.cuCtxGetLimit(limit)) == 3 << 20
    assert check(cu.cuCtxGetCacheConfig()) is cache
    check(cu.cuCtxPopCurrent())


def test_the_profiler_calls_need_a_context():
    check(cu.cuProfilerStart())
    check(cu.cuProfilerStop())
    check(cu.cuCtxSetCurrent(0))
    assert cu.cuProfilerStart() == (cu.CUresult.CUDA_ERROR_INVALID_CONTEXT,)


def test_core_dump_settings_have_the_type_of_the_attribute():
    require_driver(12010)
    settings = cu.CUcoredumpSettings
    assert check(cu.cuCoredumpGetAttributeGlobal(settings.CU_COREDUMP_ENABLE_ON_EXCEPTION)) is False
    assert isinstance(check(cu.cuCoredumpGetAttributeGlobal(settings.CU_COREDUMP_FILE)), bytes)


def test_the_error_log_names_a_failed_call(tmp_path):
    require_driver(12090)
    position = check(cu.cuLogsCurrent(0))
    assert cu.cuDeviceGet(999)[0]
    check(cu.cuLogsDumpToFile(position, bytes(tmp_path / "log"), 0))
    assert "cuDeviceGet" in (tmp_path / "log").read_text()
