"""What core.system hands out is documented, and pickles by public names."""

import inspect
import pickle
import pickletools

import pytest

from purecuda.bindings import nvml
from purecuda.core import system
from tests.standins.nvml import build
from tests.support import run_python
from tests.system import survey

pytestmark = [pytest.mark.standin, pytest.mark.filterwarnings("ignore::DeprecationWarning")]


def test_every_public_member_has_a_docstring():
    things = {name: value for module in (system, system.typing) for name, value in vars(module).items()}
    things = {name: value for name, value in things.items() if callable(value) and name[0] != "_"}
    for name, cls in list(things.items()):
        for base in inspect.getmro(cls) if inspect.isclass(cls) else ():
            if base.__module__.startswith("purecuda.core"):
                members = {key: member for key, member in vars(base).items() if hasattr(member, "__get__")}
                things |= {f"{name}.{key}": member for key, member in members.items() if key[0] != "_"}
    assert len(things) > 200
    assert [name for name, value in things.items() if not value.__doc__] == []


def named_modules(value):
    arguments = (argument for _, argument, _ in pickletools.genops(pickle.dumps(value)))
    return {argument for argument in arguments if isinstance(argument, str) and argument.startswith("purecuda")}


def test_pickles_name_only_public_modules(standin, device):
    standin.answer("nvmlDeviceGetPerformanceState.pState", 20)
    values = [device, system.get_num_devices, nvml.MissingFunctionError(13), nvml.FieldValue(2)]
    values += [
        nvml.device_get_supported_memory_clocks(device._handle),
        nvml.FieldValue().value.d_val,
        nvml.Value().ui_val,
    ]
    for read in survey.device_reads(system, device).values():
        try:
            value = read()
        except (ValueError, nvml.NvmlError) as error:
            value = error
        values.append(list(value) if hasattr(value, "__next__") else value)
    public = {"purecuda.bindings.nvml", "purecuda.core.system", "purecuda.core.system.typing"}
    assert named_modules(values) == public
    assert list(map(type, pickle.loads(pickle.dumps(values)))) == list(map(type, values))


def test_a_pickle_finds_its_gpu_again_and_only_when_it_must(device, tmp_path):
    (tmp_path / "pci").write_bytes(data := pickle.dumps(device.pci_info))
    assert device._handle not in [argument for _, argument, _ in pickletools.genops(data)]
    code = """
        import pickle, sys
        from purecuda.bindings._libraries.nvml import NVML
        pci = pickle.load(open(sys.argv[1], "rb"))
        print(pci.bus, NVML.loaded, pci.replay_counter)
    """
    result = run_python(code, env={"PURECUDA_LIBNVML": build()}, args=[tmp_path / "pci"])
    assert result.stdout == f"{device.pci_info.bus} False {device.pci_info.replay_counter}\n"


def test_a_lost_gpus_readings_still_pickle(standin, device):
    pci = device.pci_info
    standin.answer("nvmlDeviceGetUUID", nvml.Return.ERROR_GPU_IS_LOST)
    twin = pickle.loads(pickle.dumps(pci))
    standin.calls()
    assert pickle.loads(pickle.dumps(twin)).bus_id == pci.bus_id and standin.calls() == []
