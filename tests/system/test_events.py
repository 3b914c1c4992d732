import copy

import pytest

from purecuda.core import system
from purecuda.core.system.typing import EventType, SystemEventType
from tests.standins.nvml import build
from tests.support import run_python

pytestmark = pytest.mark.standin


def names(calls):
    return [call.split()[0] for call in calls]


def test_an_xid_event(standin, device):
    events = device.register_events(["xid_critical_error", EventType.CLOCK, "clock"])
    event = events.wait(timeout_ms=25)
    assert (event.device, event.event_type) == (device, EventType.XID_CRITICAL_ERROR)
    assert (event.event_data, event.gpu_instance_id, event.compute_instance_id) == (79, 5, 6)
    _, registration, wait = standin.calls()
    assert "eventTypes=24 " in registration and wait.endswith("timeoutms=25")
    del events
    assert names(standin.calls()) == ["nvmlEventSetFree"]


def test_other_events_have_no_xid(standin, device):
    standin.answer("nvmlEventSetWait_v2.eventType", 4)
    with pytest.raises(ValueError, match="this one is pstate"):
        _ = device.register_events("pstate").wait().event_data


def test_a_timeout_leaves_the_set_usable(standin, device):
    events = device.register_events("pstate")
    standin.answer("nvmlEventSetWait_v2.timeouts", 1)
    with pytest.raises(system.TimeoutError):
        events.wait(1)
    assert events.wait(1).event_data == 79


def test_a_refused_registration_frees_its_set(standin, device):
    standin.answer("nvmlDeviceRegisterEvents", 3)
    with pytest.raises(system.NotSupportedError):
        device.register_events("pstate")
    assert names(standin.calls())[-1] == "nvmlEventSetFree"


def test_events_must_be_listed(device):
    with pytest.raises(TypeError, match="events must be"):
        device.register_events(3)


def test_a_set_has_one_owner(device):
    with pytest.raises(TypeError, match="register them again"):
        copy.deepcopy(device.register_events("pstate"))


def test_system_events(standin, device):
    registered = system.register_events(list(SystemEventType))
    events = registered.wait(timeout_ms=5, buffer_size=8)
    assert [(event.event_type, event.device.index) for event in events] == [("unbind", 1), ("bind", 0)]
    assert len(registered.wait()) == 1
    assert "eventTypes=3 " in standin.calls()[1]
    del registered
    assert names(standin.calls()) == ["nvmlSystemEventSetFree"]


@pytest.mark.linux
def test_a_forked_child_starts_nvml_again_and_leaves_its_parents_sets_alone():
    code = """
        import os
        from purecuda.core import system
        from tests.standins.nvml import StandIn
        standin = StandIn()
        events = system.Device(index=0).register_events("pstate")
        standin.calls()
        if os.fork():
            os.wait()
        else:
            try:
                events.wait()
            except RuntimeError as error:
                print(error)
            del events
            system.get_num_devices()
            print(*standin.calls())
    """
    result = run_python(code, env={"PURECUDA_LIBNVML": build()})
    refusal, calls = result.stdout.splitlines()
    assert "after a fork" in refusal
    assert (calls, result.stderr) == ("nvmlInit_v2 nvmlDeviceGetCount_v2", "")
