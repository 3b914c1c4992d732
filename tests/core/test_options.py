"""What holds for every options class: it refuses a hopeless value when it is made, and its annotations resolve."""

import dataclasses
import importlib
import typing
import uuid

import numpy as np
import pytest

from tests.core.subject import PACKAGE, core

pytestmark = pytest.mark.usefixtures("device")
MODULES = [importlib.import_module(f"{PACKAGE}.core{name}") for name in ("", ".graph", ".texture", ".utils")]
CLASSES = {name: getattr(each, name) for each in MODULES for name in dir(each) if name.endswith(("Options", "Config"))}
ARRAY = {"shape": (4, 2), "format": "float32", "num_channels": 1}
REQUIRED = {
    "LaunchConfig": {"grid": 1, "block": 1},
    "MipmappedArrayOptions": {**ARRAY, "num_levels": 1},
    "OpaqueArrayOptions": ARRAY,
    "TensorMapDescriptorOptions": {"box_dim": (4, 4)},
}
HOPELESS = {
    "ContextOptions": {"resources": [5, ["all"]]},
    "CopyOptions": {"src_access_order": ["soon"], "src_location_hint": [0], "dst_location_hint": ["host"]},
    "DeviceMemoryResourceOptions": {"max_size": [-1, "1 GB", None]},
    "GraphCompleteOptions": {"upload_stream": [0]},
    "LaunchConfig": {"grid": [0], "shmem_size": [-1]},
    "LinkerOptions": {
        "arch": [["sm_90"], 90],
        "optimization_level": [-1, "high", [3]],
        "ftz": ["false"],
        "kernels_used": [{}],
    },
    "ManagedMemoryResourceOptions": {"preferred_location": [-2, "gpu", 2**40], "preferred_location_type": ["moon"]},
    "MipmappedArrayOptions": {"num_levels": [0, 2**40, "all"], "shape": [(), "big"]},
    "OpaqueArrayOptions": {"format": ["float64"], "num_channels": [3]},
    "PinnedMemoryResourceOptions": {"max_size": [-1], "numa_id": [-1, "near"]},
    "ProgramOptions": {
        "arch": [90, 9.0],
        "debug": ["off"],
        "include_path": [object()],
        "max_register_count": ["many", 32.5],
        "split_compile": [-1],
        "std": [["c++17"], 17],
    },
    "SMResourceOptions": {"count": [-1, 1.5, (), [], 2**40], "coscheduled_sm_count": ["8"]},
    "StreamOptions": {"priority": ["high", 2**40]},
    "TensorMapDescriptorOptions": {"box_dim": [(), (0, 4), (257,), (1,) * 6], "element_strides": [(9, 1)]},
    "TextureObjectOptions": {
        "address_mode": ["bounce", ()],
        "max_anisotropy": [-1, "8"],
        "border_color": [(1, 2), 0],
        "mipmap_level_bias": ["1"],
    },
    "VirtualMemoryResourceOptions": {
        "addr_align": [3],
        "addr_hint": [1],
        "allocation_type": ["managed"],
        "granularity": ["fine"],
        "handle_type": ["pipe"],
        "location_type": ["moon"],
        "numa_id": [-1],
        "peer_access": ["wx"],
        "peers": [1, [-1], ["other"]],
    },
    "WorkqueueResourceOptions": {"concurrency_limit": [0, "2"], "sharing_scope": ["all"]},
}


def make(name, **fields):
    return CLASSES[name](**{**REQUIRED.get(name, {}), **fields})


@pytest.mark.ours
@pytest.mark.parametrize(
    ("name", "field"), [(name, field) for name, fields in HOPELESS.items() for field in fields], ids=str
)
def test_a_hopeless_value_is_refused_at_once(name, field):
    for value in HOPELESS[name][field]:
        with pytest.raises((TypeError, ValueError, OverflowError), match=field):
            make(name, **{field: value})


@pytest.mark.ours
def test_only_classes_of_switches_have_no_hopeless_value():
    for name in CLASSES.keys() - HOPELESS.keys():
        assert {field.type for field in dataclasses.fields(CLASSES[name])} <= {"bool", "bool | None"}, name


@pytest.mark.ours
@pytest.mark.parametrize("name", CLASSES)
def test_type_hints(name):
    cls = CLASSES[name]
    parameters = typing.get_type_hints(cls.__init__).keys() - {"return"}
    assert parameters
    assert typing.get_type_hints(cls).keys() == parameters


@pytest.mark.ours
def test_a_launch_configs_hints_are_types():
    hints = typing.get_type_hints(core.LaunchConfig)
    assert (hints["grid"], hints["is_cooperative"]) == (int | tuple[int, ...] | None, bool)


@pytest.mark.needs_driver(13000)
def test_a_combination_may_be_completed_afterwards(stream):
    virtual = core.VirtualMemoryResourceOptions(location_type="host")
    virtual.handle_type = None
    assert core.VirtualMemoryResource(0, virtual).is_host_accessible
    event = core.EventOptions(timing_enabled=True, ipc_enabled=True)
    event.ipc_enabled = False
    assert stream.record(options=event).is_timing_enabled


@pytest.mark.parametrize(
    "fields",
    [
        {"lineinfo": "1"},  # As read from the environment.
        {"debug": ""},
        {"diag_suppress": 177.0},
        {"frandom_seed": 0.25},
        {"frandom_seed": uuid.UUID(int=7)},
        {"max_register_count": "32"},
    ],
    ids=str,
)
def test_odd_values_that_work_are_taken(fields):
    options = core.ProgramOptions(arch="sm_90", **fields)
    assert core.Program("__global__ void k() {}", "c++", options).compile("cubin").code[:4] == b"\x7fELF"


def test_odd_values_for_arrays_are_taken(device):
    options = make("MipmappedArrayOptions", format=np.float32(1), num_levels="2")
    assert device.create_mipmapped_array(options).num_levels == 2


@pytest.mark.ours
def test_a_set_is_used_as_a_sorted_list():
    as_set, as_list = (make("ProgramOptions", include_path=kind(["a", "b"])) for kind in (set, list))
    assert as_set.as_bytes("nvrtc") == as_list.as_bytes("nvrtc")


@pytest.mark.ours
def test_an_empty_level_gives_no_flag_since_nvrtc_would_abort():
    assert make("ProgramOptions", ofast_compile="").as_bytes("nvrtc") == make("ProgramOptions").as_bytes("nvrtc")
