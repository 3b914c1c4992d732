"""torch.jit.trace cannot see a launch, so a launch refuses to run under it."""

import io

import pytest

import purecuda
from purecuda.core import Device, LaunchConfig, launch
from purecuda.core._interop.arrays.library import Shortcut
from purecuda.core._interop.arrays.pytorch import PyTorch
from purecuda.core._kernel.launch import Prepared
from tests.frameworks.kernels import AXPY, axpy, echo_typed
from tests.frameworks.torch_support import device as device
from tests.frameworks.torch_support import floats as floats
from tests.frameworks.torch_support import scaled, torch

pytestmark = [
    pytest.mark.skipif(not hasattr(torch.jit, "trace"), reason="this PyTorch no longer has torch.jit.trace"),
    pytest.mark.filterwarnings("ignore:Converting a tensor", "ignore:.*torch.jit.trace.*deprecated"),
]
REAL_SHORTCUT = PyTorch.shortcut


def traced(function, x):
    return torch.jit.trace(function, (x,), check_trace=False)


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


@pytest.mark.parametrize("way", ["jit", "sizes", "tuned", "template", "core"])
def test_a_launch_is_refused_before_and_after_it_has_a_shortcut(way, floats, general_launches):
    Device().set_current()
    kernel, y = purecuda.jit(AXPY, cache=False), floats(4)
    tuned, stream = kernel.tune(block=[4]), Device().default_stream
    function = {
        "jit": lambda x: kernel[1, 4](2.0, x, y, 4),
        "sizes": lambda x: kernel[(x.numel() + 3) // 4, 4](2.0, x, y, x.shape[0]),
        "tuned": lambda x: tuned[1](2.0, x, y, 4),
        "template": lambda x: echo_typed[1, 1](x, 5),
        "core": lambda x: launch(stream, LaunchConfig(grid=1, block=4), kernel.kernel, 2.0, x, y, 4),
    }[way]
    for _ in range(2):
        x, before = floats(4), y.tolist()
        with pytest.raises(RuntimeError, match=r"torch\.jit\.trace cannot record"):
            traced(lambda x: function(x) or x + 1, x)
        assert (x.tolist(), y.tolist()) == ([0, 1, 2, 3], before)
        function(floats(4))
        general_launches.clear()
        function(floats(4))
        assert not general_launches


def test_a_custom_operator_is_recorded(floats):
    @torch.library.custom_op("test::double", mutates_args=())
    def double(x: torch.Tensor) -> torch.Tensor:
        return scaled(axpy, 2.0, x)

    assert traced(lambda x: double(x) + 1, floats(4))(floats(70)).tolist() == list(range(1, 141, 2))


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
