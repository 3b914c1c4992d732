"""The same queries through purecuda and through NVIDIA's bindings, on one device."""

import pytest

from purecuda import check
from purecuda.bindings import driver as cu
from purecuda.bindings import runtime as rt
from tests.gpu.toolkit import compile_cuda

peer_cu = pytest.importorskip("cuda.bindings.driver")
peer_rt = pytest.importorskip("cuda.bindings.runtime")

UNCOMPARED = ("getPtr", "reserved")
GARBAGE_IN_THE_PEER = ("cudaFuncAttributes", "sharedMemoryMode")  # On a driver that is older than the field.


def plain(value):
    """A value of either package in a form that compares, with the name of its type."""
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value]
    if hasattr(value, "__int__"):
        return type(value).__name__, int(value)
    if hasattr(value, "getPtr"):
        names = [name for name in dir(value) if name[0] != "_" and name not in UNCOMPARED]
        kind = type(value).__name__
        return {name: plain(getattr(value, name)) for name in names if (kind, name) != GARBAGE_IN_THE_PEER}
    return value


def answers(module, function, enum, *arguments):
    members = getattr(module, enum).__members__
    return {name: plain(getattr(module, function)(member, *arguments)) for name, member in members.items()}


def test_every_driver_device_attribute():
    ours, theirs = (answers(module, "cuDeviceGetAttribute", "CUdevice_attribute", 0) for module in (cu, peer_cu))
    assert ours == theirs
    assert sum(status == ("CUresult", 0) for status, _ in ours.values()) > 120


def test_every_runtime_device_attribute():
    ours, theirs = (answers(module, "cudaDeviceGetAttribute", "cudaDeviceAttr", 0) for module in (rt, peer_rt))
    rt.cudaGetLastError()
    assert ours == theirs
    assert sum(status == ("cudaError_t", 0) for status, _ in ours.values()) > 110


def test_every_device_property():
    ours, theirs = (plain(module.cudaGetDeviceProperties(0)[1]) for module in (rt, peer_rt))
    assert ours == theirs
    assert len(ours) > 85


def test_every_context_limit():
    ours, theirs = (answers(module, "cuCtxGetLimit", "CUlimit") for module in (cu, peer_cu))
    assert ours == theirs


def test_every_pointer_attribute(out):
    ours, theirs = (
        answers(module, "cuPointerGetAttribute", "CUpointer_attribute", int(out)) for module in (cu, peer_cu)
    )
    assert ours == theirs


@pytest.mark.parametrize("attribute", cu.CUmemPool_attribute.__members__)
def test_every_pool_attribute(attribute):
    pool = int(check(cu.cuDeviceGetDefaultMemPool(0)))
    ours, theirs = (
        module.cuMemPoolGetAttribute(pool, getattr(module.CUmemPool_attribute, attribute)) for module in (cu, peer_cu)
    )
    assert plain(ours) == plain(theirs)


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("cuDeviceGet", (0,)),
        ("cuDeviceGetName", (64, 0)),
        ("cuDeviceGetPCIBusId", (20, 0)),
        ("cuDeviceGetUuid", (0,)),
        ("cuDeviceGetLuid", (0,)),
        ("cuDeviceGetProperties", (0,)),
        ("cuDevicePrimaryCtxGetState", (0,)),
        ("cuCtxGetCurrent", ()),
        ("cuCtxGetStreamPriorityRange", ()),
        ("cuModuleGetLoadingMode", ()),
        ("cuStreamGetCaptureInfo", (0,)),
    ],
)
def test_queries_give_the_same_values_and_types(function, arguments):
    assert plain(getattr(cu, function)(*arguments)) == plain(getattr(peer_cu, function)(*arguments))


def test_every_runtime_limit_and_pool_attribute():
    pool = int(check(rt.cudaDeviceGetDefaultMemPool(0)))
    ours, theirs = (
        [
            answers(module, "cudaDeviceGetLimit", "cudaLimit"),
            [plain(module.cudaMemPoolGetAttribute(pool, key)) for key in module.cudaMemPoolAttr if key < 9],
            [plain(module.cudaDeviceGetGraphMemAttribute(0, key)) for key in module.cudaGraphMemAttributeType],
        ]
        for module in (rt, peer_rt)
    )
    rt.cudaGetLastError()
    assert ours == theirs


def test_structs_that_grew_since_libcudart_13_0(out):
    """Ours may be that old, and the peer's never is."""
    library = check(cu.cuLibraryLoadData(compile_cuda(), None, None, 0, None, None, 0))
    function = int(check(cu.cuLibraryGetKernel(library, b"fill")))
    for call, argument in [
        ("cudaPointerGetAttributes", int(out)),
        ("cudaPointerGetAttributes", 1 << 20),
        ("cudaFuncGetAttributes", function),
    ]:
        ours, theirs = (plain(getattr(module, call)(argument)) for module in (rt, peer_rt))
        assert ours[0] == theirs[0] == ("cudaError_t", 0)
        assert {name: ours[1][name] for name in theirs[1]} == theirs[1]


def test_calls_that_the_driver_serves_for_an_older_libcudart():
    ours, theirs = (module.cudaDeviceGetDevResource(0, module.cudaDevResourceType(1)) for module in (rt, peer_rt))
    assert (ours[0], ours[1].sm.smCount) == (theirs[0], theirs[1].sm.smCount)
    ours, theirs = (m.cudaDevSmResourceSplitByCount(2, got[1], 0, 16) for m, got in [(rt, ours), (peer_rt, theirs)])
    assert ours[0] == theirs[0]
    assert [each.sm.smCount for each in ours[1] or ()] == [each.sm.smCount for each in theirs[1] or ()]
