"""The removed modules take CUDA 12's arguments and return CUDA 12's results."""

import inspect
import json
import sys

import pytest

from purecuda import check
from purecuda.bindings import driver, nvrtc, runtime
from purecuda.compat._cuda12 import driver as cuda
from purecuda.compat._cuda12 import nvrtc as old_nvrtc
from purecuda.compat._cuda12 import runtime as cudart
from tests.hosts.support import output_of
from tests.support import run_python

SUCCESSORS = {cuda: driver, cudart: runtime, old_nvrtc: nvrtc}


@pytest.fixture
def call_through(monkeypatch):
    """Call an old function, and get what its successor was given, by parameter name, and the old result."""

    def call(module, name, *arguments, returning=(0,), successor=None):
        signature = inspect.signature(getattr(SUCCESSORS[module], successor or name))
        received = {}

        def record(*arguments):
            received.update(signature.bind(*arguments).arguments)
            return returning

        monkeypatch.setattr(SUCCESSORS[module], successor or name, record)
        return received, getattr(module, name)(*arguments)

    return call


both_apis = pytest.mark.parametrize(("module", "prefix"), [(cuda, "cu"), (cudart, "cuda")], ids=["driver", "runtime"])


@both_apis
@pytest.mark.parametrize(
    "name", ["GraphAddDependencies", "GraphRemoveDependencies", "GraphAddNode", "StreamUpdateCaptureDependencies"]
)
def test_edge_data_is_left_out_and_the_rest_keeps_its_name(module, prefix, name, call_through):
    old_names = list(inspect.signature(getattr(module, prefix + name)).parameters)
    received, _ = call_through(module, prefix + name, *old_names)
    (added,) = received.keys() - old_names
    assert added in ("edgeData", "dependencyData")
    assert received == {added: None, **{name: name for name in old_names}}


@both_apis
@pytest.mark.parametrize(
    ("name", "outputs"),
    [
        ("GraphGetEdges", ("from", "to")),
        ("GraphNodeGetDependencies", ("nodes",)),
        ("GraphNodeGetDependentNodes", ("nodes",)),
        ("StreamGetCaptureInfo", ("capturing", "id", "graph", "nodes")),
    ],
)
def test_queries_return_no_edge_data(module, prefix, name, outputs, call_through):
    _, result = call_through(module, prefix + name, "handle", returning=(0, *outputs, "edge data", "count"))
    assert result == (0, *outputs, "count")


@both_apis
@pytest.mark.parametrize(("device", "place"), [(1, (1, 1)), (driver.CUdevice(1), (1, 1)), (-1, (2, 0))])
def test_a_device_number_becomes_a_location(module, prefix, device, place, call_through):
    advised, _ = call_through(module, prefix + "MemAdvise", "pointer", "size", "advice", device)
    prefetched, _ = call_through(module, prefix + "MemPrefetchAsync", "pointer", "size", device, "stream")
    for received in (advised, prefetched):
        location = received.pop("location")
        assert (location.type, location.id) == place
    assert list(advised.values()) == ["pointer", "size", "advice"]
    assert list(prefetched.values()) == ["pointer", "size", 0, "stream"]


@both_apis
@pytest.mark.parametrize(("name", "count"), [("MemcpyBatchAsync", 8), ("Memcpy3DBatchAsync", 4)])
def test_batched_copies_return_a_fail_index(module, prefix, name, count, call_through):
    received, result = call_through(module, prefix + name, *range(count))
    assert (list(received.values()), result) == (list(range(count)), (0, 2**64 - 1))
    assert call_through(module, prefix + name, *range(count), returning=(1,))[1] == (1, None)


def test_a_context_is_created_from_flags_and_a_device():
    check(cuda.cuInit(0))
    for create in (cuda.cuCtxCreate, lambda **arguments: cuda.cuCtxCreate_v3(None, 0, **arguments)):
        context = check(create(flags=0, dev=check(cuda.cuDeviceGet(0))))
        assert check(driver.cuCtxGetCurrent()) == context
        check(cuda.cuCtxDestroy(context))


def test_execution_affinity_goes_into_the_creation_parameters(call_through):
    affinity = cuda.CUexecAffinityParam()
    affinity.param.smCount.val = 8
    received, _ = call_through(cuda, "cuCtxCreate_v3", [affinity], 1, 4, 0, successor="cuCtxCreate")
    parameters = received.pop("ctxCreateParams")
    assert (parameters.numExecAffinityParams, parameters.execAffinityParams[0].param.smCount.val) == (1, 8)
    assert received == {"flags": 4, "dev": 0}


def test_device_properties_have_the_removed_fields(monkeypatch):
    success, current = runtime.cudaError_t(0), runtime.cudaDeviceProp()
    current.name, current.major = b"Some GPU", 9
    monkeypatch.setattr(runtime, "cudaGetDeviceProperties", lambda device: (success, current))
    monkeypatch.setattr(runtime, "cudaDeviceGetAttribute", lambda attribute, device: (success, int(attribute)))
    properties = check(cudart.cudaGetDeviceProperties(0))
    assert isinstance(properties, runtime.cudaDeviceProp)
    assert (properties.name, properties.major) == (b"Some GPU", 9)
    assert (properties.clockRate, properties.computeMode, properties.memoryClockRate) == (13, 20, 36)
    assert cudart.sizeof(cudart.cudaDeviceProp) == runtime.sizeof(runtime.cudaDeviceProp)


def test_device_properties_of_a_missing_gpu_are_none():
    status, properties = cudart.cudaGetDeviceProperties(99)
    assert status and properties is None
    runtime.cudaGetLastError()


def test_the_nvvm_calls_give_the_lto_ir():
    program = check(nvrtc.nvrtcCreateProgram(b"__global__ void k() {}", b"k.cu", 0, [], []))
    check(nvrtc.nvrtcCompileProgram(program, 1, [b"-dlto"]))
    old, new = (bytearray(check(old_nvrtc.nvrtcGetNVVMSize(program))) for _ in range(2))
    check(old_nvrtc.nvrtcGetNVVM(program, nvvm=old))
    check(nvrtc.nvrtcGetLTOIR(program, new))
    assert any(old) and old == new


@pytest.mark.parametrize("module", SUCCESSORS, ids=lambda module: module.__name__)
def test_every_listed_name_exists(module):
    assert set(SUCCESSORS[module].__all__) < set(module.__all__) == set(dir(module))
    assert [name for name in module.__all__ if not hasattr(module, name)] == []
    assert not hasattr(module, "cuNothing")


SURVEY = """
import inspect, json, re, sys
if sys.argv[1:]:
    sys.path.insert(0, sys.argv[1])
else:
    import purecuda.compat
    purecuda.compat.install()
from cuda import cuda, cudart, nvrtc
found = {}
for prefix, module in (("cuda", cuda), ("cudart", cudart), ("nvrtc", nvrtc)):
    for name in dir(module):
        value = getattr(module, name)
        if re.match("cu.|CU|nvrtc.|NVRTC|make_|RESOURCE", name) and not inspect.ismodule(value):
            is_function = callable(value) and not isinstance(value, type)
            found[f"{prefix}.{name}"] = list(inspect.signature(value).parameters) if is_function else None
print(json.dumps(found))
"""


@pytest.mark.packaging
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="cuda-python 12.6.0 has no wheel for this Python")
def test_every_name_and_signature_of_cuda_python_12_6_is_served(tmp_path):
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable, "--no-deps"]
    output_of(*install, "--target", tmp_path, "cuda-python==12.6.0")
    theirs = json.loads(run_python(SURVEY, args=[tmp_path]).stdout)
    ours = json.loads(run_python(SURVEY).stdout)
    assert theirs["cuda.cuCtxCreate"] == ["flags", "dev"] and len(theirs) > 1000
    assert {name: ours.get(name, "missing") for name in theirs} == theirs
