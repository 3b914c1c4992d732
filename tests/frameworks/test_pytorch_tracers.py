"""torch.jit.trace and make_fx cannot see a launch on real tensors, so a launch refuses to run under them."""

import io
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

import purecuda
from purecuda.core import Device, LaunchConfig, launch
from purecuda.core._interop.arrays.library import Shortcut
from purecuda.core._interop.arrays.pytorch import PyTorch
from purecuda.core._kernel.launch import Prepared
from purecuda.core.utils import StridedMemoryView
from tests.frameworks.kernels import AXPY, axpy, echo_typed
from tests.frameworks.torch_support import device as device
from tests.frameworks.torch_support import floats as floats
from tests.frameworks.torch_support import scaled, torch

pytestmark = pytest.mark.filterwarnings("ignore:Converting a tensor", "ignore:.*torch.jit.trace.*deprecated")
make_fx = pytest.importorskip("torch.fx.experimental.proxy_tensor").make_fx
REAL_SHORTCUT = PyTorch.shortcut


def traced(function, x):
    if not hasattr(torch.jit, "trace"):
        pytest.skip("this PyTorch no longer has torch.jit.trace")
    return torch.jit.trace(function, (x,), check_trace=False)


TRACERS = {
    "jit.trace": traced,
    "make_fx": lambda function, x: make_fx(function)(x),
    "pre_dispatch": lambda function, x: make_fx(function, pre_dispatch=True)(x),
}
each_tracer = pytest.mark.parametrize("trace", TRACERS.values(), ids=TRACERS)


@pytest.fixture
def general_launches(on_gpu, device, monkeypatch):
    """Counts the launches that take the general path. CPU tensors get a shortcut too."""

    def shortcut(*given):
        real = REAL_SHORTCUT(*given)
        return Shortcut(real.test.replace("is_cuda", "is_cpu"), real.address, real.keeps, strides=real.strides)

    if not on_gpu:
        monkeypatch.setattr(PyTorch, "shortcut", shortcut)
    runs, run = [], Prepared.run
    monkeypatch.setattr(Prepared, "run", lambda *given: runs.append(1) or run(*given))
    return runs


@each_tracer
@pytest.mark.parametrize("way", ["jit", "sizes", "tuned", "template", "core", "addresses"])
def test_a_launch_is_refused_before_and_after_it_has_a_shortcut(trace, way, floats, general_launches):
    Device().set_current()
    kernel, y = purecuda.jit(AXPY, cache=False), floats(4)
    tuned, stream = kernel.tune(block=[4]), Device().default_stream
    function = {
        "jit": lambda x: kernel[1, 4](2.0, x, y, 4),
        "sizes": lambda x: kernel[(x.numel() + 3) // 4, 4](2.0, x, y, x.shape[0]),
        "tuned": lambda x: tuned[1](2.0, x, y, 4),
        "template": lambda x: echo_typed[1, 1](x, 5),
        "core": lambda x: launch(stream, LaunchConfig(grid=1, block=4), kernel.kernel, 2.0, x, y, 4),
        "addresses": lambda x: kernel[1, 4](2.0, x.data_ptr(), y.data_ptr(), 4),
    }[way]
    for _ in range(2):
        x, before = floats(4), y.tolist()
        with pytest.raises(RuntimeError, match="cannot record this work"):
            trace(lambda x: function(x) or x + 1, x)
        assert (x.tolist(), y.tolist()) == ([0, 1, 2, 3], before)
        function(floats(4))
        general_launches.clear()
        function(floats(4))
        assert not general_launches


@each_tracer
def test_a_copy_is_refused(trace, floats):
    Device().set_current()
    stream = Device().create_stream()
    buffer = Device().allocate(16, stream=stream)
    for copy in lambda x: buffer.copy_from(x, stream=stream), lambda x: buffer.copy_to(x, stream=stream):
        with pytest.raises(RuntimeError, match="cannot record this work"):
            trace(copy, floats(4))
    trace(lambda x: x * len(StridedMemoryView.from_any_interface(x, -1).shape), floats(4))  # A view does no work.


def test_a_shortcut_from_before_pytorch_was_imported_notices_a_tracer(floats, monkeypatch):
    kernel, x = purecuda.jit(AXPY, cache=False), floats(4)
    function = partial(kernel[1, 4], 2.0, x.data_ptr(), x.data_ptr(), 4)
    with monkeypatch.context() as patch:
        patch.delitem(sys.modules, "torch.utils._python_dispatch")
        function()
    with pytest.raises(RuntimeError, match="cannot record this work"):
        make_fx(lambda x: function() or x + 1)(x)


def test_make_fx_refuses_a_launch_in_a_backward_pass(floats, general_launches):
    class Triple(torch.autograd.Function):
        forward = staticmethod(lambda ctx, x: x * 3)
        backward = staticmethod(lambda ctx, grad: scaled(axpy, 3.0, grad.contiguous()))

    def gradient(x):
        return torch.autograd.grad(Triple.apply(x).sum(), x)[0]

    assert gradient(floats(4).requires_grad_()).tolist() == [3] * 4
    with pytest.raises(RuntimeError, match="cannot record this work"):
        make_fx(gradient)(floats(4).requires_grad_())


def test_export_records_a_launch_that_has_no_fake_tensor(floats):
    state = floats(4)
    address = state.data_ptr()

    class Model(torch.nn.Module):
        def forward(self, x):
            axpy[1, 4](1.0, address, address, 4)
            return x + 1

    Model()(floats(4))
    program = torch.export.export(Model(), (floats(4),), strict=False).module()
    assert state.tolist() == [0, 2, 4, 6]
    program(floats(4))
    assert state.tolist() == [0, 4, 8, 12]


def test_modes_that_only_watch_leave_a_launch_on_its_shortcut(floats, general_launches):
    from torch.utils.checkpoint import checkpoint, create_selective_checkpoint_contexts
    from torch.utils.flop_counter import FlopCounterMode

    kernel = purecuda.jit(AXPY, cache=False)

    def function(x):
        kernel[1, 4](2.0, x + 1, y := x.detach() - 1, 4)
        return y * x

    def gradient(saved):
        contexts, x = partial(create_selective_checkpoint_contexts, [saved]), floats(4).requires_grad_()
        y = checkpoint(function, x, use_reentrant=False, context_fn=contexts)
        return torch.autograd.grad(y.sum(), x)[0].tolist()

    scaled(kernel, 2.0, floats(4))
    general_launches.clear()
    with FlopCounterMode(display=False):
        assert scaled(kernel, 2.0, floats(4)).tolist() == [0, 2, 4, 6]
    assert gradient(torch.ops.aten.add.Tensor) == [1, 4, 7, 10] and not general_launches
    with pytest.raises(RuntimeError, match="has been mutated"):  # The launch would be repeated on its own result.
        gradient(torch.ops.aten.sub.Tensor)


@each_tracer
def test_a_custom_operator_is_recorded(trace, floats):
    @torch.library.custom_op("test::double", mutates_args=())
    def double(x: torch.Tensor) -> torch.Tensor:
        return scaled(axpy, 2.0, x)

    assert trace(lambda x: double(x) + 1, floats(4))(floats(70)).tolist() == list(range(1, 141, 2))


def test_an_autograd_function_is_recorded_and_its_shortcut_lets_no_other_launch_through(floats, general_launches):
    kernel = purecuda.jit(AXPY, cache=False)

    def double(x):
        kernel[1, 4](2.0, x, y := torch.zeros_like(x), 4)
        return y

    class Double(torch.autograd.Function):
        forward = staticmethod(lambda ctx, x: double(x))

    assert traced(lambda x: Double.apply(x) + 1, floats(4))(floats(4) + 1).tolist() == [3, 5, 7, 9]
    with pytest.raises(RuntimeError, match="cannot record"):
        traced(double, floats(4))

    class Model(torch.nn.Module):
        forward = staticmethod(Double.apply)

    with pytest.raises(RuntimeError, match="cannot record"), pytest.warns(DeprecationWarning):
        torch.onnx.export(Model(), (floats(4),), io.BytesIO(), dynamo=False)


class Beside(torch.nn.Module):
    def __init__(self, work):
        super().__init__()
        self.work = work

    def forward(self, x):
        self.work()
        return x + 1


ALL_TRACERS = {**TRACERS, "export": lambda module, x: torch.export.export(module, (x,), strict=False)}


@pytest.mark.parametrize("trace", ALL_TRACERS.values(), ids=ALL_TRACERS)
def test_another_thread_may_launch_meanwhile(trace, floats):
    x, y = floats(4), floats(4)
    with ThreadPoolExecutor(1) as pool:
        trace(Beside(lambda: pool.submit(lambda: axpy[1, 4](2.0, x, y, 4)).result()), floats(4))
    assert y.tolist() == [0, 3, 6, 9]


@pytest.mark.parametrize("trace", ALL_TRACERS.values(), ids=ALL_TRACERS)
def test_a_launch_on_numpy_data_runs_as_numpy_does(trace, floats):
    x, y, tuned = np.ones(4, "f4"), np.zeros(4, "f4"), purecuda.jit(AXPY, cache=False).tune(block=[4, 8])

    def work():
        axpy[1, 4](2.0, x, y, 4)
        tuned[1](np.float32(3), purecuda.to_device(x), y, n=4)

    trace(Beside(work), floats(4))
    assert y.tolist() == [5] * 4


@each_tracer
def test_numpy_data_lets_no_tensor_or_address_through(trace, floats):
    host, y = np.ones(4, "f4"), floats(4)
    for out in y, y.data_ptr():
        with pytest.raises(RuntimeError, match="cannot record this work"):
            trace(Beside(partial(axpy[1, 4], 2.0, host, out, 4)), floats(4))
