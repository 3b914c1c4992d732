"""How GPUs are named, and found again by their names."""

from __future__ import annotations

import os
from functools import cached_property
from typing import Any

from purecuda.bindings import nvml
from purecuda.core.system._startup import start_nvml

UUID_PREFIXES = ("GPU-", "MIG-", "DLA-")

BRANDS = {
    "QUADRO": "Quadro",
    "TESLA": "Tesla",
    "NVS": "NVS",
    "GRID": "GRID",
    "GEFORCE": "GeForce",
    "TITAN": "Titan",
    "NVIDIA_VAPPS": "NVIDIA vApps",
    "NVIDIA_VPC": "NVIDIA VPC",
    "NVIDIA_VCS": "NVIDIA VCS",
    "NVIDIA_VWS": "NVIDIA VWS",
    "NVIDIA_CLOUD_GAMING": "NVIDIA vGaming",
    "QUADRO_RTX": "Quadro RTX",
    "NVIDIA_RTX": "NVIDIA RTX",
    "NVIDIA": "NVIDIA",
    "GEFORCE_RTX": "GeForce RTX",
    "TITAN_RTX": "Titan RTX",
    "NVIDIA_DLA": "NVIDIA DLA",
    "NVIDIA_VGAMEDEV": "NVIDIA vGameDev",
    "NVIDIA_NPU": "NVIDIA NPU",
}


class OfDevice:
    """Holds a GPU's handle, which means nothing in another process. A pickle has the UUID instead."""

    def __getstate__(self) -> dict[str, Any]:
        state = dict(vars(self))
        if "_uuid" not in state:
            try:
                state["_uuid"] = nvml.device_get_uuid(self._handle)
            except nvml.NvmlError:  # The GPU is lost or NVML shut down, and what was read should still be saved.
                return state
        if state["_uuid"]:
            state.pop("_handle", None)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        # An old pickle has a handle and no UUID. The handle may be another process's, so an empty UUID stops
        # __getstate__ from passing it to NVML.
        vars(self).update({"_uuid": "", **state})

    @cached_property
    def _handle(self) -> int:
        """It is looked up only when needed, so that a pickled reading opens on a machine with no GPU."""
        start_nvml()
        return handle_by_uuid(vars(self)["_uuid"])


def typed_name(name: object, parameter: str) -> str:
    """Names get pasted from nvidia-smi's output or read from files, with spaces and line ends around them."""
    if not isinstance(name, (str, bytes)):
        raise TypeError(f"{parameter} must be str or bytes, not {type(name).__name__}")
    return os.fsdecode(name).strip()


def handle_by_index(index: int) -> int:
    try:
        return nvml.device_get_handle_by_index_v2(index)
    except nvml.InvalidArgumentError as error:
        detail = f"there is no GPU {index}; NVML sees {nvml.device_get_count_v2()}, numbered from 0"
        raise nvml.InvalidArgumentError(error.status, detail) from None


def handle_by_uuid(uuid: str) -> int:
    # CUDA leaves the prefix out, and so does NVML on some platforms.
    spellings = [uuid] if uuid.startswith(UUID_PREFIXES) else [*(prefix + uuid for prefix in UUID_PREFIXES), uuid]
    for spelling in spellings:
        try:
            return nvml.device_get_handle_by_uuid(spelling)
        except (nvml.NotFoundError, nvml.InvalidArgumentError) as error:
            refusal = error
    raise type(refusal)(refusal.status, f"no GPU or MIG device has the UUID {uuid!r}")
