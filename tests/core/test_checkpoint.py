"""Checkpoints, on the stand-in only."""

import ctypes
import importlib
import os
import pickle

import pytest

from tests.core.kernels import CUDAError
from tests.core.subject import PACKAGE, call, core, driver
from tests.support import run_python

pytestmark = [pytest.mark.standin, pytest.mark.needs_driver(12080)]
Process = importlib.import_module(f"{PACKAGE}.core.checkpoint").Process


@pytest.fixture
def state(standin):
    state = ctypes.c_int.in_dll(standin.library, "standin_process_state")
    yield state
    state.value = 0


@pytest.fixture
def process(state):
    return Process(os.getpid())


def test_the_steps(process, standin):
    assert (process.pid, process.restore_thread_id, process.state) == (os.getpid(), os.getpid() + 1, "running")
    process.lock(timeout_ms=250)
    assert ctypes.c_uint.in_dll(standin.library, "standin_lock_timeout").value == 250
    states = [process.state]
    for step in process.checkpoint, process.restore, process.unlock:
        step()
        states.append(process.state)
    assert states == ["locked", "checkpointed", "locked", "running"]
    assert pickle.loads(pickle.dumps(process)).pid == process.pid


def test_steps_out_of_order(process):
    for step in process.checkpoint, process.restore, process.unlock:
        with pytest.raises(CUDAError, match="ILLEGAL_STATE"):
            step()


def test_other_states(process, state):
    state.value = driver.CUprocessState.CU_PROCESS_STATE_FAILED
    assert process.state == "failed"
    state.value = driver.CUprocessState.CU_PROCESS_STATE_RESTORING
    with pytest.raises(RuntimeError, match="state"):
        process.state  # noqa: B018


@pytest.mark.needs_driver(13000)
@pytest.mark.parametrize(
    "spell",
    [
        lambda device: device.uuid,
        lambda device: device.uuid.replace("-", "").upper(),
        lambda device: call(driver.cuDeviceGetUuid, device.device_id),
        pytest.param(lambda device: f"GPU-{device.uuid}\n", marks=pytest.mark.ours),
    ],
)
def test_moving_to_other_gpus(process, standin, spell):
    first, second = core.Device.get_all_devices()
    process.lock()
    process.checkpoint()
    process.restore({first.uuid: spell(second), second.uuid: spell(first)})
    pairs = (ctypes.c_char * 64).in_dll(standin.library, "standin_pairs").raw
    assert pairs.hex() == "".join(each.uuid for each in (first, second, second, first)).replace("-", "")


def test_bad_arguments(process):
    uuid = core.Device(0).uuid
    for use, bad, error in [
        (Process, 0, ValueError),
        (Process, True, TypeError),
        (Process, "1", TypeError),
        (process.lock, -1, ValueError),
        (process.lock, 1.5, TypeError),
        (process.lock, 2**32, OverflowError),
        (process.restore, [], TypeError),
        (process.restore, {uuid: 3}, TypeError),
        (process.restore, {uuid: "gpu"}, ValueError),
    ]:
        with pytest.raises(error):
            use(bad)
    assert process.state == "running"


def test_the_drivers_refusals(process, standin):
    standin.fail("cuCheckpointProcessLock", driver.CUresult.CUDA_ERROR_NOT_SUPPORTED)
    with pytest.raises(RuntimeError, match="not supported"):
        process.lock()
    standin.fail("cuCheckpointProcessLock", driver.CUresult.CUDA_ERROR_NOT_READY)
    with pytest.raises(CUDAError, match="NOT_READY"):
        process.lock(1)


@pytest.mark.linux
@pytest.mark.ours
def test_a_process_that_only_restores_others_need_not_start_cuda():
    run_python("""
        import os
        from purecuda.core.checkpoint import Process
        process = Process(os.getppid())
        for step in process.lock, process.checkpoint, process.restore, process.unlock:
            step()
        assert process.state == "running"
        """)
