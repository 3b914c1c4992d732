"""Holds every string enum of core and core.system against its enum in the bindings, both ways.

When a new header adds a member, map it or list it below with the reason. A new string enum must be listed too.
"""

import enum
import importlib
import pkgutil
import re
from dataclasses import dataclass, field

import pytest

import purecuda.core.utils
from purecuda.core import typing as core
from purecuda.core.system import _fields, _identity, _nvlink
from purecuda.core.system import typing as system


@dataclass
class Pairing:
    counterpart: str  # "module.Enum" under purecuda.bindings.
    unmapped: tuple = ()  # Its members that deliberately have no string.
    names: dict = field(default_factory=dict)  # Our name: theirs, or None. Members of core.system carry their number.
    among: str = ""  # Only its members whose names match this are meant.


def prefixed(ours, counterpart, prefix, unmapped="", among="", **renamed):
    """An entry of PAIRINGS, where the driver's names are ours behind a prefix."""
    names = {name: prefix + renamed.get(name, name) for name in ours.__members__}
    return {ours: Pairing(f"driver.{counterpart}", tuple(prefix + name for name in unmapped.split()), names, among)}


COUNT = ("COUNT",)  # Not a value, but the number of values.
LOCATION, NO_PLACE = "CU_MEM_LOCATION_TYPE_", "INVALID INVISIBLE DEVICE_LOCALITY_DOMAIN MAX"

PAIRINGS = {
    system.AddressingMode: Pairing("nvml.DeviceAddressingModeType", ("NONE",)),  # Reads as None.
    system.AffinityScope: Pairing("nvml.AffinityScope"),
    system.ClockId: Pairing("nvml.ClockId", ("APP_CLOCK_TARGET", "APP_CLOCK_DEFAULT", *COUNT)),  # Both deprecated.
    system.ClockType: Pairing("nvml.ClockType", COUNT),
    system.ClocksEventReasons: Pairing("nvml.ClocksEventReasons"),
    system.CoolerControl: Pairing("nvml.CoolerControl", ("NONE", *COUNT)),  # Reads as None.
    system.CoolerTarget: Pairing("nvml.CoolerTarget", ("GPU_RELATED",)),  # Three bits, which read as three members.
    system.EventType: Pairing("nvml.EventType"),
    system.FanControlPolicy: Pairing("nvml.FanControlPolicy"),
    system.GpuP2PCapsIndex: Pairing("nvml.GpuP2PCapsIndex"),
    system.GpuP2PStatus: Pairing("nvml.GpuP2PStatus"),
    system.GpuTopologyLevel: Pairing("nvml.GpuTopologyLevel"),
    system.InforomObject: Pairing("nvml.InforomObject", COUNT),
    system.SystemEventType: Pairing("nvml.SystemEventType"),
    system.TemperatureThresholds: Pairing("nvml.TemperatureThresholds", COUNT),
    system.ThermalController: Pairing("nvml.ThermalController", ("NONE",)),  # Reads as UNKNOWN, as in cuda.core.
    system.ThermalTarget: Pairing("nvml.ThermalTarget", ("UNKNOWN",)),  # Reads as NONE, as in cuda.core.
    core.GraphConditionalType: Pairing(
        "driver.CUgraphConditionalNodeType",
        names={name: f"CU_GRAPH_COND_TYPE_{name}" for name in ("IF", "WHILE", "SWITCH")},
    ),
    core.ObjectCodeFormatType: Pairing(
        "driver.CUjitInputType",
        ("CU_JIT_INPUT_NVVM", "CU_JIT_NUM_INPUT_TYPES"),  # The driver's own LTO is deprecated, so LTO-IR has no number.
        {
            **{name: f"CU_JIT_INPUT_{name}" for name in ("PTX", "CUBIN", "OBJECT", "LIBRARY")},
            "FATBIN": "CU_JIT_INPUT_FATBINARY",
            "LTOIR": None,
        },
    ),
    core.PCHStatusType: Pairing(
        "nvrtc.nvrtcResult",
        ("NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED",),  # Reads as FAILED too.
        {"CREATED": None, "NOT_ATTEMPTED": "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED", "FAILED": "NVRTC_ERROR_PCH_CREATE"},
        among="PCH",
    ),
    **prefixed(core.AddressModeType, "CUaddress_mode", "CU_TR_ADDRESS_MODE_"),
    **prefixed(core.FilterModeType, "CUfilter_mode", "CU_TR_FILTER_MODE_"),
    **prefixed(
        core.ArrayFormatType,
        "CUarray_format",
        "CU_AD_FORMAT_",
        among=r"FORMAT_((UN)?SIGNED_INT\d+|HALF|FLOAT)$",  # As in cuda.core, no packed or compressed formats.
        FLOAT16="HALF",
        FLOAT32="FLOAT",
        **{f"{u}INT{bits}": f"{u and 'UN'}SIGNED_INT{bits}" for u in ("U", "") for bits in (8, 16, 32)},
    ),
    **prefixed(
        purecuda.core.utils.MemcpySrcAccessOrder, "CUmemcpySrcAccessOrder", "CU_MEMCPY_SRC_ACCESS_ORDER_", "INVALID MAX"
    ),
    **prefixed(
        core.VirtualMemoryAccessType,
        "CUmemAccess_flags",
        "CU_MEM_ACCESS_FLAGS_PROT_",
        "NONE MAX",
        READ_WRITE="READWRITE",
    ),
    **prefixed(purecuda.core.utils.MemcpyOverlapMode, "CUmemcpyFlags", "CU_MEMCPY_FLAG_"),
    **prefixed(core.WorkqueueSharingScopeType, "CUdevWorkqueueConfigScope", "CU_WORKQUEUE_SCOPE_"),
    **prefixed(core.VirtualMemoryAllocationType, "CUmemAllocationType", "CU_MEM_ALLOCATION_TYPE_", "INVALID MAX"),
    **prefixed(core.VirtualMemoryGranularityType, "CUmemAllocationGranularity_flags", "CU_MEM_ALLOC_GRANULARITY_"),
    **prefixed(
        core.VirtualMemoryHandleType,
        "CUmemAllocationHandleType",
        "CU_MEM_HANDLE_TYPE_",
        "NONE WIN32 MAX",
        POSIX_FD="POSIX_FILE_DESCRIPTOR",
    ),
    **prefixed(core.VirtualMemoryLocationType, "CUmemLocationType", LOCATION, NO_PLACE),
    **prefixed(core.ManagedMemoryLocationType, "CUmemLocationType", LOCATION, f"{NO_PLACE} HOST_NUMA_CURRENT"),
}
# CUDA has no enum for these: languages, libraries, a flag's two states, and a kind that takes two of its enums.
WITHOUT_COUNTERPART = {core.SourceCodeType, core.CompilerBackendType, core.ReadModeType, core.GraphMemoryType}


def members_of(counterpart):
    module, name = counterpart.split(".")
    return dict(getattr(importlib.import_module(f"purecuda.bindings.{module}"), name).__members__)


def gaps(ours, pairing, theirs):
    """What keeps the two enums from covering each other."""
    theirs = {name: number for name, number in theirs.items() if re.search(pairing.among, name)}
    if pairing.names:
        found = [f"{name} is in only one of the enum and its names" for name in ours.__members__.keys() ^ pairing.names]
        mapped = {theirs.get(name, name) for name in pairing.names.values() if name}
    else:
        found, mapped = [], {member.number for member in ours}
    found += [f"the bindings lack {number}" for number in mapped - set(theirs.values())]
    found += [f"{name} is stale" for name in pairing.unmapped if name not in theirs or theirs[name] in mapped]
    excused = {theirs.get(name) for name in pairing.unmapped}
    return found + [f"{name} has no string" for name, number in theirs.items() if number not in mapped | excused]


def string_enums():
    for module in pkgutil.walk_packages(purecuda.core.__path__, "purecuda.core."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, enum.EnumMeta) and issubclass(value, str) and len(value):
                yield value


@pytest.mark.parametrize("ours", PAIRINGS, ids=lambda cls: cls.__name__)
def test_the_enums_cover_each_other(ours):
    assert gaps(ours, PAIRINGS[ours], members_of(PAIRINGS[ours].counterpart)) == []


def test_every_string_enum_is_registered():
    assert set(string_enums()) == PAIRINGS.keys() | WITHOUT_COUNTERPART


def test_a_changed_header_is_noticed():
    pairing, today = PAIRINGS[system.ClockType], members_of("nvml.ClockType")
    grown = {**today, "OPTICAL": 4, "COUNT": 5, "CLOCK_COUNT": 5}
    assert gaps(system.ClockType, pairing, grown) == ["OPTICAL has no string"]
    shrunk = {name: number for name, number in today.items() if number not in (3, 4)}
    assert gaps(system.ClockType, pairing, shrunk) == ["the bindings lack 3", "COUNT is stale"]


def test_a_new_string_enum_is_noticed(monkeypatch):
    newcomer = enum.Enum("Newcomer", {"ONE": "one"}, type=str)
    monkeypatch.setattr(core, "Newcomer", newcomer, raising=False)
    assert set(string_enums()) - PAIRINGS.keys() - WITHOUT_COUNTERPART == {newcomer}


def test_the_other_tables_of_core_system_cover_their_enums():
    def uncovered(counterpart, covered):
        return {member.name for member in members_of(counterpart).values() if member not in covered}

    brands = members_of("nvml.BrandType")
    assert uncovered("nvml.BrandType", {brands[name] for name in _identity.BRANDS}) == {"UNKNOWN", "COUNT"}
    assert uncovered("nvml.NvlinkVersion", _nvlink._VERSIONS) == {"NVLINK_VERSION_INVALID"}
    assert uncovered("nvml.ValueType", _fields._UNION_MEMBERS) == {"COUNT"}
    # cuda.core lacks these and reports them as UNKNOWN.
    assert uncovered("nvml.DeviceArch", set(system.DeviceArch)) == {"DLA", "DLA2", "NPU3", "RUBIN"}
    assert all(members_of("nvml.DeviceArch")[arch.name] == arch for arch in system.DeviceArch)
