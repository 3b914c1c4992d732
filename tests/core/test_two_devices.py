"""Arrays on the stand-in's two devices, which differ in architecture and cannot reach each other's pools."""

import numpy as np
import pytest

from tests.core.jitted import jit
from tests.core.kernels import COPY_INTS
from tests.core.sources import KINDS, new_source
from tests.core.subject import core
from tests.standins.driver import build
from tests.support import run_python

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("standin", "device")]


@pytest.fixture
def arrays_on(request, device):
    """A source on that device, and two of its arrays, which hold 0 and 7. Device 0 stays current."""

    def make(device_id, kind):
        core.Device(device_id).set_current()
        source = new_source(kind, request)
        arrays = source.full(0), source.full(7)
        device.set_current()
        return source, *arrays

    return make


@pytest.mark.parametrize("stream_of", [0, 1])
@pytest.mark.parametrize("kind", ["buffer", "part", "torch", "cupy"])
def test_a_copy_between_two_devices(arrays_on, kind, stream_of):
    (near, first, second), (far, _, seven) = arrays_on(0, "buffer"), arrays_on(1, kind)
    stream = core.Stream.from_handle((near, far)[stream_of].address)
    near.stream.sync(), far.read(seven)
    first.copy_from(seven, stream=stream)
    stream.sync()
    assert near.read(first) == [7] * 4
    near.fill(second, 8), near.stream.sync()
    second.copy_to(seven, stream=stream)
    stream.sync()
    assert far.read(seven) == [8] * 4


@pytest.mark.parametrize("kind", KINDS)
def test_a_launch_runs_where_its_arrays_are(arrays_on, device, standin, kind):
    places, copy = [arrays_on(0, kind), arrays_on(1, kind)], jit(COPY_INTS)
    for device_id in 0, 0, 1, 1, 0, 1:
        source, out, seven = places[device_id]
        source.fill(out, 0)
        copy[1, 4](out, seven, 4)
        assert standin.launch_device() == device_id and core.Device() is device
        assert source.read(out) == [7] * 4


@pytest.mark.parametrize("kind", KINDS)
def test_mixed_devices_are_refused_each_time(arrays_on, kind):
    (near, near_out, near_seven), (_, far_out, far_seven) = arrays_on(0, kind), arrays_on(1, kind)
    copy, stream = jit(COPY_INTS), core.Stream.from_handle(near.address)
    for _ in range(3):
        with pytest.raises(ValueError, match=r"\(x\).*device 1.*device 0"):
            copy[1, 4](near_out, far_seven, 4)
        with pytest.raises(ValueError, match=r"\(x\).*device 0.*device 1"):
            copy[1, 4](far_out, near_seven, 4)
        with pytest.raises(ValueError, match=r"\(out\).*device 1.*device 0"):
            copy[1, 4, stream](far_out, far_seven, 4)
        copy[1, 4](near_out, near_seven, 4), copy[1, 4, stream](near_out, near_seven, 4)


@pytest.mark.parametrize("dtype", ["complex64", "float32"])
def test_a_view_of_a_tensor_on_a_device_that_is_not_current(torch, device, dtype):
    tensor = torch.zeros(4, dtype=getattr(torch, dtype), device="cuda:1")
    with core.Device(1) as other:
        stream = other.create_stream()
    for stream_ptr in -1, int(stream.handle):
        view = core.utils.StridedMemoryView.from_dlpack(tensor, stream_ptr=stream_ptr)
        assert (view.ptr, view.device_id, view.dtype) == (tensor.data_ptr(), 1, np.dtype(dtype))
    assert core.Device() is device


def test_a_borrowed_green_stream_on_cuda_12():
    code = """
        import os
        from tests.core.jitted import jit
        from tests.core.kernels import COPY_INTS
        from tests.core.sources import Buffers, Interfaces
        from tests.core.subject import ForeignStream, call, core, driver
        from tests.standins.driver import Controls

        standin = Controls(os.environ["PURECUDA_LIBCUDA"])
        standin.track_order()
        device = core.Device()
        device.set_current()
        multiprocessors = call(driver.cuDeviceGetDevResource, 0, driver.CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM)
        green = call(driver.cuGreenCtxCreate, call(driver.cuDevResourceGenerateDesc, [multiprocessors], 1), 0, 1)
        address = int(call(driver.cuGreenCtxStreamCreate, green, 1, 0))

        for stream in core.Stream.from_handle(address), device.create_stream(ForeignStream((0, address))):
            assert stream.device is device and stream.context.handle == call(driver.cuCtxFromGreenCtx, green)
            stream.record().sync()
            buffers, interfaces = Buffers(), Interfaces()
            interfaces.stream, interfaces.address = stream, address
            out = buffers.full(0)
            for value, given in enumerate([None, stream, buffers.stream, address]):
                jit(COPY_INTS)[1, 4, given](out, interfaces.full(value), 4)
                stream.sync()
                assert buffers.read(out) == [value] * 4
        assert standin.take_faults() == []
    """
    run_python(code, env={"PURECUDA_LIBCUDA": build(12090)})
