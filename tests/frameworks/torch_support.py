"""What the tests under torch.compile share. Importing this skips them where PyTorch is missing."""

import numpy as np
import pytest

from tests.frameworks.cpu_tensors import take_for_device_memory

torch = pytest.importorskip("torch")
from torch._dynamo.testing import CompileCounterWithBackend  # noqa: E402
from torch._inductor.utils import run_and_get_code as run_and_get_code  # noqa: E402

from purecuda._jit.frameworks import torch_floats  # noqa: E402


@pytest.fixture(autouse=True)
def device(on_gpu, monkeypatch):
    if not on_gpu:
        take_for_device_memory(monkeypatch.setattr)
    torch.compiler.reset()
    torch_floats._history.cache_clear()  # The reset reuses the ids of frames, which would tie a test to earlier ones.
    return "cuda" if on_gpu else "cpu"


@pytest.fixture
def floats(device):
    return lambda *shape: torch.arange(np.prod(shape), dtype=torch.float32, device=device).reshape(shape).clone()


def compiled(function, backend="aot_eager", **options):
    counter = CompileCounterWithBackend(backend)
    result = torch.compile(function, backend=counter, **{"fullgraph": True, "dynamic": True} | options)
    result.counter = counter
    return result


both_backends = pytest.mark.parametrize("backend", ["aot_eager", "inductor"])


@pytest.fixture
def ints(floats):
    return lambda *shape: floats(*shape).int()


def assert_as_eager(function, make_arguments, backend="aot_eager", **options):
    """Compares the results, and what became of the arguments."""
    ours, theirs = make_arguments(), make_arguments()
    result = compiled(function, backend, **options)(*ours)
    torch.testing.assert_close((result, ours), (function(*theirs), theirs), rtol=0, atol=0)


def scaled(kernel, a, x):
    y, n = torch.zeros_like(x), x.numel()
    kernel[(n + 31) // 32, 32](a, x, y, n)
    return y
