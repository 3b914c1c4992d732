"""The imitations of PyTorch, CuPy and JAX. With --gpu the same tests show that the real libraries behave so."""

import ctypes
import weakref

import pytest

from tests.core.kernels import slow_work
from tests.core.subject import call, driver
from tests.standins.arrays import slowly, wrapper_tensor

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]


def test_what_a_tensor_says_of_itself(torch):
    whole = torch.arange(6, dtype=torch.int32, device="cuda").view(2, 3)
    column = whole[:, 1]
    assert (column.shape, column.stride(), column.element_size(), column.is_contiguous()) == ((2,), (3,), 4, False)
    assert (column.data_ptr() - whole.data_ptr(), column.get_device(), column.device.type) == (4, 0, "cuda")
    assert (str(column.dtype), column.layout, column.requires_grad) == ("torch.int32", torch.strided, False)
    assert column.contiguous().tolist() == [1, 4] and whole.contiguous() is whole and whole[:0].data_ptr() == 0
    interface = {"typestr": "<i4", "shape": (2,), "strides": (12,), "data": (column.data_ptr(), False), "version": 2}
    assert column.__cuda_array_interface__ == interface
    pinned = whole.cpu().pin_memory()
    assert (pinned.is_pinned(), pinned.is_cuda, pinned.get_device(), pinned.__dlpack_device__()) == (1, 0, -1, (3, 0))
    before = whole._version
    torch._C._increment_version([column])
    column.fill_(0)
    assert whole._version == before + 2


def test_tensors_that_are_not_what_their_memory_holds(torch):
    conjugate = torch.tensor([1 + 2j], device="cuda").conj()
    negated = conjugate.imag
    assert conjugate.is_conj() and negated.is_neg() and not negated.is_conj() and negated.tolist() == [-2]
    with pytest.raises(BufferError, match="conjugate"):
        conjugate.__dlpack__()
    wrapper = wrapper_tensor(torch, torch.ones(4, device="cuda"))
    assert isinstance(wrapper, torch.Tensor) and wrapper.is_cuda and wrapper.is_contiguous()
    assert (wrapper.data_ptr(), wrapper.shape) == (0, (4,))
    with pytest.raises(RuntimeError, match="storage"):
        torch.ones(4, device="cuda").to_sparse().data_ptr()


def test_memory_is_reused_at_once_but_only_on_its_stream(torch, cupy):
    for use, address in [
        (lambda: torch.cuda.stream(torch.cuda.Stream()), lambda: torch.empty(8, device="cuda").data_ptr()),
        (lambda: cupy.cuda.Stream(non_blocking=True), lambda: cupy.empty(8).data.ptr),
    ]:
        with use():
            first = address()
            assert address() == first
            with use():
                assert address() != first


def test_current_streams(torch, cupy):
    assert torch._C._cuda_getCurrentRawStream(0) == cupy.cuda.get_current_stream().ptr == 0
    assert cupy.zeros(1).__cuda_array_interface__["stream"] == 1
    with torch.cuda.stream(side := torch.cuda.Stream()), cupy.cuda.Stream() as other:
        assert torch._C._cuda_getCurrentRawStream(0) == torch.cuda.current_stream().cuda_stream == side.cuda_stream
        assert cupy.zeros(1).__cuda_array_interface__["stream"] == cupy.cuda.get_current_stream(0).ptr == other.ptr
        assert [call(driver.cuStreamGetFlags, each) for each in (side.cuda_stream, other.ptr)] == [1, 0]
        assert torch.cuda.current_stream().stream_id == side.stream_id not in (0, side.cuda_stream)
        assert (torch.cuda.ExternalStream(other.ptr).stream_id, torch.cuda.default_stream().stream_id) == (other.ptr, 0)
        other.synchronize()
        slow_work(side)
        assert not side.query() and other.done
        side.synchronize()
        assert side.query()


def test_dlpack_orders_the_consumer(torch, cupy, jax):
    with torch.cuda.stream(side := torch.cuda.Stream()), cupy.cuda.Stream(non_blocking=True) as other:
        tensor, array = torch.zeros(2, dtype=torch.int32, device="cuda"), cupy.zeros(2, "int32")
        slow_work(side), tensor.fill_(7)
        assert cupy.from_dlpack(tensor).tolist() == [7, 7]
        slow_work(other), array.fill(8)
        assert torch.from_dlpack(array).tolist() == [8, 8]
        assert torch.from_dlpack(slowly(jax, jax.numpy.full(2, 9, "bfloat16"))).tolist() == [9, 9]
        assert cupy.asarray(tensor).data.ptr == tensor.data_ptr()


def test_a_consumer_gives_the_memory_back_with_its_last_view(torch):
    host = pytest.importorskip("numpy").arange(4)
    watch, part = weakref.ref(host), torch.from_dlpack(host)[2:]
    del host
    assert part.tolist() == [2, 3] and watch() is not None
    del part
    assert watch() is None


def test_a_graph_captures_and_replays(torch):
    total, graph = torch.zeros(2, device="cuda"), torch.cuda.CUDAGraph()
    step = total * 1 + 1
    with torch.cuda.graph(graph):
        assert torch.cuda.is_current_stream_capturing()
        total.add_(step * 2)
    assert total.tolist() == [0, 0]
    graph.replay(), graph.replay()
    assert total.tolist() == [4, 4]


def test_jax_shows_no_stream(jax):
    array = slowly(jax, jax.numpy.full(2, 7))
    interface, host = array.block_until_ready().__cuda_array_interface__, (ctypes.c_int * 2)()
    assert isinstance(array, jax.Array) and interface.keys() == {"shape", "typestr", "data", "version"}
    call(driver.cuMemcpyDtoH, ctypes.addressof(host), interface["data"][0], 8)
    assert list(host) == [7, 7] and interface["data"][1] is True
    assert not hasattr(jax.numpy.zeros(2, jax.numpy.bfloat16), "__cuda_array_interface__")
    array.delete()
    with pytest.raises(RuntimeError, match="deleted"):
        array.block_until_ready()


def test_an_imitations_work_is_tracked(torch, standin):
    tensor = torch.zeros(4, device="cuda")
    fault = "torch's fill_ on stream .* torch's fill on the legacy stream"
    with standin.expect_fault(fault), torch.cuda.stream(torch.cuda.Stream()):
        tensor[::2].fill_(1)
