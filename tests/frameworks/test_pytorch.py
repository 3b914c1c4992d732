import functools
import gc
import struct

import numpy as np
import pytest

import purecuda
from purecuda._jit.frameworks.calls import uses_of
from purecuda.core import LaunchConfig
from tests.core.jitted import SHARED, jit
from tests.core.kernels import ADD_INTS, COPY_INTS
from tests.frameworks.kernels import AXPY, CASTS_CONST_AWAY, TYPED, axpy, copy_ints, echo, echo_typed, geometry, pick
from tests.frameworks.torch_support import assert_as_eager, both_backends, compiled, run_and_get_code, scaled, torch
from tests.frameworks.torch_support import device as device
from tests.frameworks.torch_support import floats as floats
from tests.frameworks.torch_support import ints as ints
from tests.support import run_python


@pytest.fixture
def launches(monkeypatch):
    """Gains an item whenever the operator really runs, which it does not in the replay of a CUDA graph."""
    from purecuda._jit.frameworks import torch_operator

    texts, launcher = [], torch_operator.launcher
    monkeypatch.setattr(torch_operator, "launcher", lambda text: texts.append(text) or launcher(text))
    return texts


def unpacked(form, tensor):
    return struct.unpack_from(form, tensor.cpu().numpy().tobytes())


@both_backends
def test_one_graph_serves_every_size_of_a_kernel_that_was_never_launched(backend, floats):
    fresh = purecuda.jit(f"{AXPY} // {backend}")
    function = compiled(lambda x: scaled(fresh, 2.0, x + 1) - 1, backend)
    for n in 5, 70, 1000:
        assert torch.equal(function(floats(n)), 2 * floats(n) + 1)
    assert function.counter.frame_count == 1


def test_kernels_of_modules_and_files(ints, tmp_path):
    module = purecuda.module(ADD_INTS + COPY_INTS + TYPED, names="echo_typed<int>", cache=SHARED)
    module.save(tmp_path / "module")
    copy_ints.save(tmp_path / "kernel")
    module = purecuda.module(f"{ADD_INTS}{COPY_INTS}{TYPED} // Not yet compiled.", cache=SHARED)
    loaded, loaded_copy = purecuda.load(tmp_path / "module"), purecuda.load(tmp_path / "kernel")

    def function(x):
        a, b, c, d, n = *(torch.empty_like(x) for _ in range(4)), len(x)
        module.add_ints[1, n](a, x, x, n)
        module["copy_ints"][1, n](b, a, n)
        loaded.add_ints[1, n](c, b, x, n)
        loaded_copy[1, n](d, c, n)
        module.echo_typed[1, 1](d, 7)
        loaded.echo_typed[1, 1](d[1:], 8)
        return d

    assert compiled(function)(ints(4)).tolist() == [7, 8, 6, 9]


def test_a_kernel_can_be_made_inside_the_function(floats):
    @functools.cache
    def kernel_for(size):
        return purecuda.jit(AXPY, define_macro={"SIZE": size}).tune(SPARE=[1, 2])

    def function(x, size):
        y = scaled(purecuda.module(AXPY).axpy, 3.0, scaled(kernel_for(size), 2.0, x))
        echo_typed.instance(T="float", N=size)[1, 1](y, 5)
        return y

    with pytest.warns(UserWarning, match="lru_cache"):
        assert compiled(function)(floats(3), 4).tolist() == [5, 6, 12]


COUNTING = """
__device__ int calls;
extern "C" __global__ void echo_counted(int *out, int value) { ++calls; *out = value; }
"""


def test_a_kernel_with_variables_must_be_made_outside(ints):
    with pytest.raises(Exception, match="Make it once, outside"):
        compiled(lambda x: purecuda.jit(COUNTING)[1, 1](x, 1))(ints(2))


def test_another_kernel_in_the_same_place_is_traced_anew(ints):
    function = compiled(lambda kernel, out, x: kernel[1, 4](out, x, 4) or out + 0)
    assert function(copy_ints, ints(4) * 0, ints(4)).tolist() == [0, 1, 2, 3]
    assert function(echo("const int *x; int n"), ints(4), ints(4))[2] == 4


def test_a_backward_pass_outlives_the_last_reference_to_its_kernel(floats):
    x = floats(4).requires_grad_()
    y = compiled(lambda kernel, x: Scale.apply(kernel, x))(purecuda.jit(AXPY, cache=False), x)
    gc.collect()
    assert torch.autograd.grad(y.sum(), x)[0].tolist() == [3] * 4


@both_backends
def test_numbers_of_each_kind(backend, device):
    kernel = echo("long long a; unsigned long long b; double c; double d; double e; float2 f; int2 g; void *h; bool i")

    def function(x, a):
        out, n = torch.zeros(80, dtype=torch.uint8, device=x.device), len(x)
        kernel[1, 1](out, a, 2**64 - 1, 1 / n, float("-inf"), n, 1 + 2j, (n, -a), None, n > 2)
        return out

    function = compiled(function, backend)
    for n, a in (4, 9), (5, -(2**20)):
        out = function(torch.empty(n, device=device), a)
        assert unpacked("qQdddffiiP?", out) == (a, 2**64 - 1, 1 / n, float("-inf"), n, 1, 2, n, -a, 0, True)
    assert function.counter.frame_count == 1


@both_backends
@pytest.mark.parametrize("dynamic", [True, None])
def test_a_float_that_keeps_changing_stops_recompiling(backend, dynamic, device):
    kernel, out = echo("double rate; double fixed"), torch.zeros(2, dtype=torch.float64, device=device)
    function = compiled(lambda rate, fixed: kernel[1, 1](out, rate / 2, fixed), backend, dynamic=dynamic)
    counts = []
    for step in range(1, 13):
        function(0.1 * step, 0.3)
        assert out.tolist() == [0.1 * step / 2, 0.3]
        counts.append(function.counter.frame_count)
    # The third value is the last to be compiled for. The count includes a compilation that PyTorch starts again.
    assert counts[2] == counts[-1] <= 4


@both_backends
def test_numpy_scalars(backend, device):
    kernel, out = echo("float a; int b"), torch.zeros(8, dtype=torch.uint8, device=device)
    function = compiled(lambda a: kernel[1, 1](out, a, np.int32(3)), backend)
    for value in 0.5, 1.5:
        function(np.float32(value))
        assert unpacked("fi", out) == (value, 3)


@both_backends
def test_numbers_that_come_from_tensors(backend, ints):
    def function(count, x):
        out, n = torch.zeros_like(x), count.item()
        copy_ints[(n + 1) // 2, 2](out, x, n)
        return out

    with torch._dynamo.config.patch(capture_scalar_outputs=True):
        function = compiled(function, backend)
        assert [function(ints(5)[n], ints(4) + 1).tolist() for n in (3, 0)] == [[1, 2, 3, 0], [0] * 4]


def test_brackets_of_each_form(ints):
    config = LaunchConfig(grid=(2, 3), block=4, shmem_size=64)

    def function(x):
        out, n = x.new_zeros(5, 10), len(x)
        geometry[(n, 2), [1, n, 3], None, 16 * n](out[0])
        geometry[n, 1, 0](out[1])
        geometry[config](out[2])
        geometry[LaunchConfig(grid=n, block=2)](out[3])
        geometry[n - 5, 1](out[4])
        return out

    assert_as_eager(function, lambda: [ints(5)])
    function = compiled(function)
    assert function(ints(6))[0].tolist() == [6, 2, 1, 1, 6, 3, 1, 1, 1, 96]
    config.block = 8
    assert function(ints(6))[2].tolist() == [2, 3, 1, 8, 1, 1, 1, 1, 1, 64]


def test_keywords_and_template_constants(floats):
    template = jit(f"{TYPED} // With instances of its own.")

    def function(x, n):
        y = torch.zeros_like(x)
        template[1, 1](value=len(x), out=y, N=n)
        template[1, 1](y[1:], 1, T=x.dtype, N=2)
        return y

    function = compiled(function)
    for dtype, n in (torch.float32, 8), (torch.float32, 16), (torch.bfloat16, 8):
        assert function(floats(3).to(dtype), n).tolist() == [3, 1, 0]
    sizes = {"float": (2, 8, 16), "__nv_bfloat16": (2, 8)}
    assert set(template._template.instances) == {f"echo_typed<{t}, {n}>" for t in sizes for n in sizes[t]}


def test_const_decides_what_the_graph_takes_as_written(floats):
    function = compiled(lambda x, y: axpy[1, 4](2.0, x, y, 4))
    x, y = floats(4), floats(4)
    function(x, y)
    assert y.tolist() == [0, 3, 6, 9] and x._version == 0 < y._version


def test_a_bulk_copy_from_a_const_pointer_is_no_write():
    source = """__global__ void fetch(const int *x) {
        asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%0], 16, [%2];"
                     :: "l"(x), "r"(0), "r"(16));
    }"""
    found = uses_of(purecuda.jit(source, arch="sm_90", cache=False), [None], {})
    assert b"cp.async.bulk" in found.code()[0]
    found.require_true_const()


def test_a_kernel_that_writes_through_const_stays_out_of_the_graph(ints):
    kernel = jit(CASTS_CONST_AWAY)
    with pytest.raises(torch._dynamo.exc.Unsupported, match=r"argument 2 \(b\) of cast is declared const"):
        compiled(lambda a, b: kernel[1, 1](a, b))(ints(1), ints(1))


@both_backends
def test_launches_with_unseen_effects_are_kept_in_order(backend, ints, launches):
    counted, log = jit(COUNTING), ints(2)
    address = log.data_ptr()

    def function(x):
        counted[1, 1](torch.empty_like(x), 1)  # Nothing uses its result.
        copy_ints[1, 2](address, x + 5, 2)
        echo_typed[1, 1](address, 9, T="int")
        return x * 2

    compiled(function, backend)(ints(2))
    assert log.tolist() == [9, 6] and len(launches) == 3


@pytest.mark.parametrize("mode", ["fake", "symbolic"])
def test_make_fx_records_a_launch_on_fake_tensors(mode, floats):
    program = torch.fx.experimental.proxy_tensor.make_fx(lambda x: scaled(axpy, 2.0, x), tracing_mode=mode)(floats(3))
    assert program(floats(3) + 1).tolist() == [2, 4, 6]


class Scale(torch.autograd.Function):
    @staticmethod
    def forward(ctx, kernel, x):
        ctx.kernel = kernel
        return scaled(kernel, 3.0, x)

    @staticmethod
    def backward(ctx, grad):
        return None, scaled(ctx.kernel, 3.0, grad.contiguous())


@both_backends
@pytest.mark.parametrize("term", ["0", "variable"])
def test_forward_and_backward_of_an_autograd_function(backend, term, floats):
    kernel = jit(f"__device__ float variable; {AXPY.replace('a * x[i]', f'a * x[i] + {term}')}")
    function = compiled(lambda x: Scale.apply(kernel, x * x).sum(), backend)
    for n in 4, 50:
        x = floats(n).requires_grad_()
        function(x).backward()
        assert torch.equal(x.grad, 6 * floats(n))
    assert function.counter.frame_count == 1


@both_backends
def test_a_tuned_kernel_tunes_when_it_runs(backend, floats):
    tuned = purecuda.jit(AXPY, cache=False).tune(block=[32, 64])

    def function(x, y):
        n = len(x)
        tuned[lambda c: -(-n // c["block"])](2.0, x + 1, y, n=n)

    function = compiled(function, backend)
    for n in 100, 5000:
        function(floats(n), y := floats(n))
        assert torch.equal(y, 3 * floats(n) + 2)
    assert function.counter.frame_count == 1 and len(tuned.tunings) == 2


def test_activation_checkpointing(floats):
    def function(x):
        return torch.utils.checkpoint.checkpoint(lambda x: Scale.apply(axpy, x).square(), x, use_reentrant=False)

    x = floats(4).requires_grad_()
    compiled(function)(x).sum().backward()
    assert torch.equal(x.grad, 18 * floats(4))


@both_backends
def test_autograd_does_not_see_a_launch(backend, floats):
    def function(weight, x):
        axpy[1, 4](2.0, x, weight, 4)
        return scaled(axpy, 1.0, weight)

    weight = torch.nn.Parameter(floats(4))
    result = compiled(function, backend)(weight, floats(4))
    assert result.tolist() == weight.tolist() == [0, 3, 6, 9] and not result.requires_grad and weight.is_leaf


@both_backends
def test_a_written_result_keeps_its_gradient_function(backend, floats):
    def function(x):
        y = x * 2
        axpy[1, 4](1.0, x, y, 4)
        return (y * y).sum()

    ours, theirs = floats(4).requires_grad_(), floats(4).requires_grad_()
    compiled(function, backend)(ours).backward()
    function(theirs).backward()
    assert ours.grad.tolist() == theirs.grad.tolist() == [0, 12, 24, 36]


@pytest.mark.parametrize(
    "launch, error, message",
    [
        (lambda x: axpy[1, 4](1.0, x.double(), x, 4), TypeError, r"argument 2 \(x\) of axpy.*float64"),
        (lambda x: axpy[1, 4](1.0, x, x[::2], 2), TypeError, r"argument 3 \(y\) of axpy.*not contiguous"),
        (lambda x: axpy[1, 4](1.0, x, x, 0.5), TypeError, r"argument 4 \(n\) of axpy"),
        (lambda x: axpy[1, 4](1.0, x, x, len(x) * 2**40), OverflowError, r"argument 4 \(n\) of axpy"),
    ],
)
def test_a_bad_value_raises_what_it_does_eagerly(launch, error, message, floats):
    for function in launch, compiled(launch):
        with pytest.raises(error, match=message):
            function(floats(4))


@pytest.mark.parametrize(
    "launch, message",
    [
        (lambda x: axpy[1, 4](1.0, x, x), r"argument 4 of axpy is missing|axpy.* 4 arguments"),
        (lambda x: axpy[1, 4, 64](1.0, x, x, 4), "stream"),
        (lambda x: axpy[1, 4](1.0, x, x, m=4), "unexpected keyword argument 'm'"),
        (lambda x: echo_typed[1, 1](x, 1, T=torch.int32), r"disagree on T .*argument 1 \(out\)"),
    ],
)
def test_a_bad_call_is_named_while_tracing(launch, message, floats):
    with pytest.raises(torch._dynamo.exc.Unsupported, match=message):
        compiled(launch)(floats(4))
    with pytest.raises((TypeError, ValueError), match=message):
        compiled(launch, fullgraph=False)(floats(4))


def test_what_cannot_be_traced_breaks_the_graph_and_runs_eagerly(floats):
    array = purecuda.to_device(np.ones(4, np.float32))

    def function(x):
        y = x + 1
        axpy[1, 4](2.0, array, y, 4)
        return y * 2

    with pytest.raises(torch._dynamo.exc.Unsupported, match=r"argument 2 \(x\) of axpy.*takes an Array"):
        compiled(function)(floats(4))
    function = compiled(function, fullgraph=False)
    assert function(floats(4)).tolist() == [6, 8, 10, 12] and function.counter.frame_count == 2


def test_a_break_between_the_brackets_and_the_call(floats):
    def function(x):
        y = x + 1
        axpy[1, 4](torch._dynamo.graph_break() or 2.0, x, y, 4)
        return y

    assert compiled(function, fullgraph=False)(floats(4)).tolist() == [1, 4, 7, 10]


def test_dynamo_stays_out_of_a_launch_from_a_function_that_it_gave_up_on(floats):
    def function(x):
        for _ in range(3):
            torch._dynamo.graph_break()  # In a loop, this makes it run the function as it is.
            axpy[1, 4](1.0, x, x, 4)
        return x

    seen = []
    with torch._dynamo.convert_frame.register_bytecode_hook(lambda code, _: seen.append(code.co_filename)):
        assert compiled(function, fullgraph=False)(floats(4)).tolist() == [0, 8, 16, 24]
    assert seen == []


@pytest.mark.parametrize("strict", [False, True])
def test_export(strict, floats):
    class Model(torch.nn.Module):
        def forward(self, x):
            y = scaled(axpy, 2.0, x)
            echo_typed[1, 1](y[2:], value=4, N=3)
            axpy[1, 2](1.0, x, y, n=0)
            return y + 1

    shapes = {"x": {0: torch.export.Dim.DYNAMIC}}
    program = torch.export.export(Model(), (floats(5),), dynamic_shapes=shapes, strict=strict)
    assert torch.equal(program.run_decompositions().module()(floats(99)), 2 * floats(99) + 1)


CUSTOM_OPERATOR = """
import sys
{imports}
from tests.frameworks.kernels import AXPY
from tests.frameworks.cpu_tensors import take_for_device_memory

device, source = sys.argv[1], AXPY.replace("const float *__restrict__", sys.argv[2])
kernel = purecuda.jit(source)
if device == "cpu":
    take_for_device_memory()

def triple(x: torch.Tensor) -> torch.Tensor:
    y, n = torch.zeros_like(x), x.numel()
    kernel[n // 32 + 1, 32](3, x.clone(), y, n)
    return y

operator = torch.library.custom_op("test::triple", triple, mutates_args=())
operator.register_fake(lambda x: torch.empty_like(x))
operator.register_autograd(lambda ctx, grad: triple(grad.contiguous()))
x = torch.ones(40, device=device, requires_grad=True)
assert set(torch.library.opcheck(operator, (x,)).values()) == {{"SUCCESS"}}
torch.compile(operator, fullgraph=True, dynamic=True)(x).sum().backward()
assert x.grad.tolist() == [3] * 40

y, z = torch.ones(4, device=device), torch.ones(4, device=device)
torch.compile(lambda y, z: kernel[1, 4](2, y, z, 4), fullgraph=True)(y, z)
assert z.tolist() == [3] * 4 and bool(y._version) == ("const" not in sys.argv[2])
print(torch._dynamo.utils.counters["aot_autograd"]["autograd_cache_hit"])
"""


@pytest.mark.slow
def test_later_processes_with_the_same_cache_and_either_order_of_imports(device, tmp_path):
    """PyTorch does not look into a custom operator's backward for its cache's key, nor into a kernel's source."""

    def cache_hits(first, second, pointer):
        program = CUSTOM_OPERATOR.format(imports=f"import {first}; {first}.__name__; import {second}")
        env = {"TORCHINDUCTOR_CACHE_DIR": tmp_path}
        return int(run_python(program, args=[device, pointer], env=env, timeout=900).stdout.split()[-1])

    assert cache_hits("torch", "purecuda", "const float *") == 0
    assert cache_hits("purecuda", "torch", "const float *") == 1
    assert cache_hits("torch", "purecuda", "float *") == 0


@pytest.mark.gpu
def test_cuda_graphs_replay_forward_and_backward(floats, launches):
    function = torch.compile(lambda x: Scale.apply(axpy, x * x).sum(), mode="reduce-overhead", fullgraph=True)
    torch._dynamo.utils.counters.clear()
    for step in range(6):
        x = (floats(100) + step).requires_grad_()
        launches.clear()
        function(x).backward()
        assert torch.equal(x.grad, 6 * x)
    assert not torch._dynamo.utils.counters["inductor"]["cudagraph_skips"]
    assert launches == []


@pytest.fixture
def in_cuda_graphs(on_gpu, launches):
    """Runs six training steps with and without the compiler. On a GPU, the last must be a replay of CUDA graphs."""

    def compare(function, step):
        ours = torch.compile(function, mode="reduce-overhead", fullgraph=True)
        torch._dynamo.utils.counters.clear()
        for number in range(6):
            torch.compiler.cudagraph_mark_step_begin()
            expected = step(function, number)
            launches.clear()
            assert step(ours, number) == expected
        assert not on_gpu or (launches == [] and not torch._dynamo.utils.counters["inductor"]["cudagraph_skips"])

    return compare


def test_cuda_graphs_hold_a_launch_in_the_backward_of_a_custom_operator(floats, in_cuda_graphs, monkeypatch):
    from purecuda._jit.frameworks import torch_operator

    @torch.library.custom_op("test::triple_in_graphs", mutates_args=())
    def triple(x: torch.Tensor) -> torch.Tensor:
        return scaled(axpy, 3.0, x)

    triple.register_fake(lambda x: torch.empty_like(x))
    triple.register_autograd(lambda ctx, grad: scaled(axpy, 3.0, grad.contiguous()))
    marks, uncached = [], torch_operator.uncached
    monkeypatch.setattr(torch_operator, "uncached", lambda dummy: marks.append(1) or uncached(dummy))

    def step(function, number):
        x = (floats(100) + number).requires_grad_()
        function(x).backward()
        return x.grad.tolist()

    in_cuda_graphs(lambda x: (triple(x * x) * x).sum(), step)
    assert marks


def test_cuda_graphs_hold_the_clone_of_a_written_input_with_gaps(floats, ints, in_cuda_graphs):
    whole = ints(3, 5)
    torch._dynamo.mark_static_address(state := whole[:, :3])  # Or PyTorch would not capture a write to an input.

    def function(state, weight):
        pick[1, 1](state, 1, 1)
        return (state.as_strided((2,), (5,), 1) * weight).sum(), state[:2].clone()

    def step(function, number):
        whole.copy_(ints(3, 5) + 10 * number)
        total, rows = function(state, weight := floats(2).requires_grad_())
        total.backward()
        written = whole.tolist()
        whole.fill_(-1)
        return written, rows.tolist(), weight.grad.tolist()

    in_cuda_graphs(function, step)
    torch.compiler.reset()
    _, (code, *_) = run_and_get_code(torch.compile(function), state, floats(2).requires_grad_())
    assert "clone_with_strides" in code


@pytest.mark.gpu
def test_cuda_graphs_hold_a_tuned_kernel(floats, launches):
    tuned = purecuda.jit(AXPY, cache=False).tune(block=[32, 64])

    def function(x):
        y = x * 2
        tuned[lambda c: -(-len(x) // c["block"])](2.0, x, y, len(x))
        return y

    function = torch.compile(function, mode="reduce-overhead", fullgraph=True)
    for step in range(6):
        assert torch.equal(function(floats(1000) + step), 4 * (floats(1000) + step))
    assert len(launches) == 2 and len(tuned.tunings) == 1  # The warm-up and the capture.


@pytest.mark.gpu
def test_cuda_graphs_follow_numbers_that_change(floats):
    function = torch.compile(
        lambda a, x: scaled(axpy, a, x + 1) * 2, mode="reduce-overhead", fullgraph=True, dynamic=True
    )
    for a, n in [(0.5, 8)] * 4 + [(0.5, 70)] * 4 + [(step / 4, 8) for step in range(12)] + [(3, 8), (4, 8)] * 4:
        assert torch.equal(function(a, floats(n)), 2 * a * (floats(n) + 1))


@pytest.mark.gpu
@pytest.mark.parametrize("mode", ["default", "reduce-overhead"])
def test_kernels_that_talk_through_a_variable(mode, ints):
    module = purecuda.module("""
        __device__ int held;
        __global__ void put(const int *x) { held = *x; }
        __global__ void get(int *out) { *out = held; }
    """)

    def function(x):
        a, b = torch.empty_like(x), torch.empty_like(x)
        module.put[1, 1](x + 1)
        module.get[1, 1](a)
        module.put[1, 1](x + 2)
        module.get[1, 1](b)
        return b * 100 + a

    function = torch.compile(function, mode=mode, fullgraph=True)
    assert [function(ints(1) + step).item() for step in range(4)] == [201, 302, 403, 504]


@pytest.mark.gpu
def test_the_current_stream_can_be_named_and_another_breaks_the_graph(floats):
    def function(x, stream=None):
        y = x + 1
        axpy[1, 4, torch.cuda.current_stream() if stream is None else stream, 16](2.0, x, y, 4)
        return y

    side = torch.cuda.Stream()
    with torch.cuda.stream(side):
        assert compiled(function, "inductor")(floats(4)).tolist() == [1, 4, 7, 10]
    with pytest.raises(torch._dynamo.exc.Unsupported, match="cannot hold a stream other"):
        compiled(function)(floats(4), side)
    y = compiled(function, fullgraph=False)(floats(4), side)
    side.synchronize()
    assert y.tolist() == [1, 4, 7, 10]
