"""For each Python contestant, the names that its statements use, in its own types."""

from __future__ import annotations

import ctypes
import importlib
import re
from types import ModuleType
from typing import Any

import numpy as np

from benchmarks import textbook
from benchmarks.cases import BARE, CUPY, GROUPS, OURS, PEER, TEXTBOOK, WITHOUT
from benchmarks.workspace import PTX, SIGNATURES, Workspace, is_installed, values
from purecuda import check
from purecuda.bindings import driver
from purecuda.bindings._generated.driver.status import failed
from purecuda.bindings._libraries import DRIVER, RUNTIME, libcuda

Namespace = dict[str, Any]

_CONSTANTS = {
    "WARP_SIZE": ("CUdevice_attribute", "CU_DEVICE_ATTRIBUTE_WARP_SIZE"),
    "MAJOR": ("CUdevice_attribute", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR"),
    "MINOR": ("CUdevice_attribute", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR"),
    "MEMORY_TYPE": ("CUpointer_attribute", "CU_POINTER_ATTRIBUTE_MEMORY_TYPE"),
    "DEVICE_MEMORY": ("CUmemorytype", "CU_MEMORYTYPE_DEVICE"),
    "FLOAT32": ("CUtensorMapDataType", "CU_TENSOR_MAP_DATA_TYPE_FLOAT32"),
}
_TENSOR_OPTIONS = "CUtensorMapInterleave", "CUtensorMapSwizzle", "CUtensorMapL2promotion", "CUtensorMapFloatOOBfill"
_TENSOR_SHAPE = (64, (16, 16)), (64, (64,)), (32, (8, 8)), (32, (1, 1))  # bits, then values

_word: Any = ctypes.c_void_p.from_param


def available(workspace: Workspace) -> set[str]:
    names = {OURS, WITHOUT, TEXTBOOK, BARE}
    if is_installed("cuda.bindings") and is_installed("cuda.core"):
        names.add(PEER)
    if workspace.on_gpu and is_installed("cupy"):
        names.add(CUPY)
    return names


def namespace(contestant: str, workspace: Workspace, stream: int, *, core: bool) -> Namespace:
    if contestant == CUPY:
        return _cupy(workspace, stream)
    if contestant == TEXTBOOK:
        return _textbook(workspace, stream)
    if contestant == BARE:
        return _bare(workspace, stream)
    package = "cuda" if contestant == PEER else "purecuda"
    names = _bindings(package, workspace, stream)
    if core:
        names |= _core(package)
    if contestant != PEER:
        names |= {"check": check, "libcuda": libcuda, "IntEnumStatus": textbook.Status}
        names |= {"status": 600, "failed": failed, "stream_word": _word(stream)}
        names["stream_handle"] = driver.CUstream(stream)
    return names


def runtime_path() -> str:
    RUNTIME.load()
    return str(RUNTIME.path)


def _plain(workspace: Workspace, stream: int) -> Namespace:
    """Everything as ints."""
    names: Namespace = {
        name: int(getattr(getattr(driver, enum), member)) for name, (enum, member) in _CONSTANTS.items()
    }
    names |= {"device": 0, "stream": stream, "event": workspace.event, "host": workspace.host}
    names |= {"source": workspace.source, "target": workspace.target, "context": workspace.context}
    names |= {f"{name}_address": names[name] for name in ("stream", "event", "source")}
    for count, types in SIGNATURES.items():
        names[f"kernel{count}"], names[f"packed{count}"] = workspace.kernels[count], workspace.packed[count]
        names[f"values{count}"], names[f"types{count}"] = values(count, workspace.source), types
    return names


def _bindings(package: str, workspace: Workspace, stream: int) -> Namespace:
    cu, rt = (importlib.import_module(f"{package}.bindings.{name}") for name in ("driver", "runtime"))
    names = _plain(workspace, stream) | {
        "cu": cu,
        "rt": rt,
        "np": np,
        "ctypes": ctypes,
        "PTX": PTX.encode(),
        "device": cu.cuDeviceGet(0)[1],
    }
    names |= {name: getattr(getattr(cu, enum), member) for name, (enum, member) in _CONSTANTS.items()}
    handles = {
        "context": cu.CUcontext,
        "stream": cu.CUstream,
        "event": cu.CUevent,
        "source": cu.CUdeviceptr,
        "target": cu.CUdeviceptr,
    }
    handles |= {f"kernel{count}": cu.CUfunction for count in SIGNATURES}
    names |= {name: handle_type(names[name]) for name, handle_type in handles.items()}
    names["tensor_shape"] = [list(map(getattr(cu, f"cuuint{bits}_t"), sizes)) for bits, sizes in _TENSOR_SHAPE]
    names["tensor_options"] = [getattr(cu, enum)(0) for enum in _TENSOR_OPTIONS]
    return names


def _core(package: str) -> Namespace:
    core = importlib.import_module(f"{package}.core")
    dev = core.Device(0)
    dev.set_current()
    stream, config = dev.create_stream(), core.LaunchConfig(grid=1, block=1)
    kernel = core.ObjectCode.from_ptx(PTX.encode()).get_kernel("kernel5")
    arguments = values(5, dev.allocate(1024, stream=stream), np.float32(2), np.int32(256))
    names = {name: getattr(core, name) for name in ("Device", "LaunchConfig", "launch")}
    names |= {"core": core, "utils": importlib.import_module(f"{package}.core.utils")}
    names |= {"dev": dev, "stream": stream, "event": dev.create_event()}
    names |= {"config": config, "kernel5": kernel, "values5": arguments}
    if package == "purecuda":
        names["bound"] = kernel.bind(stream, config, *arguments)
    return names


def _cupy(workspace: Workspace, stream: int) -> Namespace:
    import cupy

    path = workspace.folder / "kernels.ptx"
    path.write_text(PTX)
    module, cuda = cupy.RawModule(path=str(path)), cupy.cuda
    names = _plain(workspace, stream) | {"cuda": cuda, "driver": cuda.driver, "runtime": cuda.runtime}
    names |= {"dev": cuda.Device(0), "stream": cuda.Stream(non_blocking=True)}
    names["event_object"] = cuda.Event(disable_timing=True)
    for count in SIGNATURES:
        names[f"kernel{count}"] = module.get_function(f"kernel{count}")
        names[f"values{count}"] = values(count, cupy.empty(256, np.float32), np.float32(2), np.int32(256))
    return names


def _textbook(workspace: Workspace, stream: int) -> Namespace:
    names = _plain(workspace, stream) | {"cu": textbook.driver_module(ctypes.CDLL(DRIVER.path))}
    if workspace.on_gpu:
        names["rt"] = textbook.runtime_module(ctypes.CDLL(runtime_path()))
    return names


def _raw_functions(path: str | None, prefix: str) -> ModuleType:
    """The functions that the floor's statements call, with nothing declared."""
    statements = " ".join(case.statements.get(BARE, "") for cases in GROUPS.values() for case in cases)
    module, library = ModuleType(prefix), ctypes.CDLL(path)
    for name in re.findall(rf"\b{prefix}\.(\w+)", statements):
        setattr(module, name, getattr(library, textbook.SYMBOLS.get(name, name), None))
    return module


def _bare(workspace: Workspace, stream: int) -> Namespace:
    """Every argument ready for ctypes: what is left is the cost of the foreign call itself."""
    names = _plain(workspace, stream) | {"cu": _raw_functions(DRIVER.path, "cu"), "c_void_p": ctypes.c_void_p}
    if workspace.on_gpu:
        names["rt"] = _raw_functions(runtime_path(), "rt")
    config, tensor_map, cell = driver.CUlaunchConfig(), driver.CUtensorMap(), ctypes.c_uint64()
    config.gridDimX = config.gridDimY = config.gridDimZ = config.blockDimX = config.blockDimY = config.blockDimZ = 1
    config.hStream = driver.CUstream(stream)
    words = {name: names[name] for name in ("stream", "event", "source", "target")}
    words |= {"context": workspace.context, "host": workspace.host.ctypes.data, "size8": 8, "size1024": 1024}
    words |= {"config": config.getPtr(), "tensor_map": tensor_map.getPtr()}
    for count in SIGNATURES:
        words |= {f"kernel{count}": workspace.kernels[count], f"addresses{count}": workspace.packed[count]}
    names |= {name: _word(value) for name, value in words.items()}
    names |= {"cell": cell, "output": ctypes.byref(cell), "storage": (config, tensor_map)}
    names["tensor_shape"] = [
        ctypes.byref((getattr(ctypes, f"c_uint{bits}") * 2)(*sizes)) for bits, sizes in _TENSOR_SHAPE
    ]
    return names
