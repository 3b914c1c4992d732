"""The metadata of vGPUs, whose structs end in as many opaque bytes as the driver likes."""

from __future__ import annotations

from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda._ffi.structs import require
from purecuda.bindings._generated.nvml import types
from purecuda.bindings._libraries.nvml import libnvml
from purecuda.bindings._support.nvml import check_status, fetch_lists, handle_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from purecuda.bindings import nvml


def _fetch(name: str, subject: Any, cls: Any) -> Any:
    function = getattr(libnvml, name)
    (content,) = fetch_lists(lambda size, memory: function(subject, memory, size), name, "uint8")
    whole = bytearray(content).ljust(cls._size, b"\0")
    return cls.from_buffer(memoryview(whole)[: cls._size])


def vgpu_instance_get_metadata(vgpu_instance: int) -> nvml.VgpuMetadata:
    """nvmlVgpuInstanceGetMetadata. All of the opaque bytes follow the struct in its memory."""
    instance = as_int(vgpu_instance, UINT32, "vgpu_instance")
    metadata: nvml.VgpuMetadata = _fetch("nvmlVgpuInstanceGetMetadata", instance, types.VgpuMetadata)
    return metadata


def device_get_vgpu_metadata(device: int) -> nvml.VgpuPgpuMetadata:
    """nvmlDeviceGetVgpuMetadata. All of the opaque bytes follow the struct in its memory."""
    handle = word(handle_number(device, "device"))
    metadata: nvml.VgpuPgpuMetadata = _fetch("nvmlDeviceGetVgpuMetadata", handle, types.VgpuPgpuMetadata)
    return metadata


def _whole(metadata: Any, cls: Any, name: str) -> Any:
    memory = require(metadata, cls, name)._memory
    offset, _ = cls._fields["opaque_data"]
    if memory._b_needsfree_ and offset + metadata.opaque_data_size > cls._size:
        raise ValueError(f"{name} is a copy, which lacks the opaque bytes that follow the struct: pass the original")
    return memory


def get_vgpu_compatibility(
    vgpu_metadata: nvml.VgpuMetadata, pgpu_metadata: nvml.VgpuPgpuMetadata
) -> nvml.VgpuPgpuCompatibility:
    """nvmlGetVgpuCompatibility. Whether a vGPU can run on, or move to, a physical GPU."""
    vgpu = _whole(vgpu_metadata, types.VgpuMetadata, "vgpu_metadata")
    pgpu = _whole(pgpu_metadata, types.VgpuPgpuMetadata, "pgpu_metadata")
    found: nvml.VgpuPgpuCompatibility = types.VgpuPgpuCompatibility()
    check_status(libnvml.nvmlGetVgpuCompatibility(vgpu, pgpu, found._memory), "nvmlGetVgpuCompatibility")
    return found
