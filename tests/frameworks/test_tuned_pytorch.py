"""A tuned kernel under torch.compile, which tunes when the graph runs."""

import runpy

import pytest

from tests.core.jitted import jit
from tests.frameworks.kernels import AXPY
from tests.frameworks.torch_support import compiled, device, floats, torch  # noqa: F401
from tests.manual import EXAMPLES


@pytest.mark.parametrize("backend", ["aot_eager", "inductor"])
def test_one_graph_serves_all_sizes_and_candidates(backend, floats):  # noqa: F811
    tuned = jit(f"static_assert(STEP > 0);\n{AXPY}").tune(STEP=[0, 1], block=[32, 128])

    def tripled(x):
        y, n = 2 * x, x.numel()
        tuned[lambda c: (-(-n // c["block"]),), "block"](1.0, x, y, n=n)
        return y

    function = compiled(tripled, backend)
    for n in 60, 70, 1000:
        assert torch.equal(function(floats(n)), 3 * floats(n))
    assert function.counter.frame_count == 1
    assert [(each.problem["n"], each.choice["STEP"]) for each in tuned.tunings] == [("64", 1), ("1024", 1)]


def test_fake_tensors_are_traced_and_not_tuned(floats):  # noqa: F811
    tuned = jit(AXPY).tune(block=[32, 128])

    class Doubled(torch.nn.Module):
        def forward(self, x):
            y, n = x.clone(), x.shape[0]
            tuned[lambda c: -(-n // c["block"])](1.0, x, y, n)
            return y

    program = torch.export.export(Doubled(), (floats(200),))
    assert not tuned.tunings
    assert torch.equal(program.module()(floats(200)), 2 * floats(200)) and tuned.tunings


def test_the_rmsnorm_example_is_one_graph_forward_and_backward(floats):  # noqa: F811
    """Its results are checked where it runs as an example, on a GPU."""
    example = runpy.run_path(str(next(path for path in EXAMPLES if path.stem == "jit_rmsnorm")))
    function = compiled(example["rms_norm"])
    for rows in 30, 33:
        x, weight = floats(rows, 64).requires_grad_(), floats(64).requires_grad_()
        with torch._dynamo.config.patch(error_on_recompile=True):
            function(x, weight).sum().backward()
    assert len(example["forward"].tunings) == len(example["backward"].tunings) == 1
