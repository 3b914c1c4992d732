import ctypes
import json
import os
import shutil
import struct
import subprocess
import threading

import numpy as np
import pytest

import purecuda
from purecuda.core import Device, LaunchConfig, Program, ProgramOptions
from tests.core.jitted import SHARED
from tests.core.kernels import COPY_INTS
from tests.frameworks.kernels import AXPY, CASTS_CONST_AWAY, add_ints, axpy, copy_ints, echo, echo_typed, geometry, pick
from tests.support import run_python

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
os.environ.setdefault("JAX_NUM_CPU_DEVICES", "2")
jax = pytest.importorskip("jax")
import jax.numpy as jnp  # noqa: E402
from jax import ShapeDtypeStruct as Output  # noqa: E402

from purecuda._jit.frameworks import jax_call, xla_ffi  # noqa: E402


def use_the_cpu(set_attribute=setattr):
    """XLA's CPU back end calls the handler as the GPU's does, but has no stream. The stand-in runs work at once."""
    Device(0).set_current()
    stream = Device(0).create_stream()
    set_attribute(jax_call, "PLATFORM", "cpu")
    set_attribute(xla_ffi, "stream_of", lambda frame: int(stream.handle))
    # The stand-in copies only from memory that it has allocated.
    set_attribute(jax_call, "call", lambda _, target, source, size, stream: ctypes.memmove(target, source, size))


@pytest.fixture(autouse=True)
def _back_end(on_gpu, monkeypatch):
    if not on_gpu:
        use_the_cpu(monkeypatch.setattr)


def like(array):
    return Output(array.shape, array.dtype)


def add(a, b):
    return add_ints.jax[-(-a.size // 32), 32](like(a), a, b, a.size)


@pytest.mark.parametrize("transform", [jax.jit, lambda function: function], ids=["jit", "eager"])
def test_an_output_is_given_by_its_shape(transform):
    x = jnp.arange(100, dtype=jnp.int32)
    assert (transform(lambda x: add(x * 2, x) + 1)(x) == 3 * x + 1).all()


@pytest.mark.parametrize("transform", [jax.jit, lambda function: function], ids=["jit", "eager"])
def test_an_array_that_is_written_comes_back_as_a_new_one(transform):
    x, y = jnp.arange(4.0), jnp.ones(4)
    new, old = transform(lambda x, y: (axpy.jax[1, 4](2, x, y, 4), y))(x, y)
    assert new.tolist() == [1, 3, 5, 7] and old.tolist() == y.tolist() == [1] * 4


def test_vmap_with_batched_and_shared_arrays():
    rows, row = jnp.arange(24, dtype=jnp.int32).reshape(2, 3, 4), jnp.arange(3, dtype=jnp.int32)
    result = jax.jit(jax.vmap(jax.vmap(add, (1, None), 1), (0, None)))(rows, row)
    assert (result == rows + row[:, None]).all()
    scale = jax.vmap(lambda a: axpy.jax[1, 4](a, jnp.arange(4.0), jnp.ones(4), 4))
    assert scale(jnp.array([1.0, 2.0])).tolist() == [[1, 2, 3, 4], [1, 3, 5, 7]]


def test_a_loop_passes_its_traced_counter_by_value():
    x = jnp.arange(4.0)
    total = jax.jit(lambda y: jax.lax.fori_loop(0, 5, lambda i, y: axpy.jax[1, 4](i, x, y, 4), y))(jnp.zeros(4))
    assert total.tolist() == [0, 10, 20, 30]


def test_shard_map_launches_on_each_part():
    devices, spec = jax.local_devices(), jax.sharding.PartitionSpec("rows")
    shard_map = getattr(jax, "shard_map", None) or pytest.skip("needs jax.shard_map")
    mesh, x = jax.sharding.Mesh(devices, ("rows",)), jnp.arange(6 * len(devices))
    function = shard_map(lambda x: add(x, x + 1), mesh=mesh, in_specs=spec, out_specs=spec)
    assert jax.jit(function)(x).tolist() == (2 * x + 1).tolist()


def test_gradients_through_custom_vjp():
    triple = jax.custom_vjp(lambda x: axpy.jax[1, 4](3, x, jnp.zeros(4), 4))
    triple.defvjp(lambda x: (triple(x), None), lambda _, grad: (triple(grad),))
    assert jax.jit(jax.grad(lambda x: triple(x * x).sum()))(jnp.arange(4.0)).tolist() == [0, 6, 12, 18]


def test_transposed_and_numpy_inputs_arrive_in_c_order():
    x = jnp.arange(12, dtype=jnp.int32).reshape(3, 4)
    assert (jax.jit(lambda x: add(x.T, np.ones((4, 3), np.int32)).T)(x) == x + 1).all()
    assert copy_ints.jax[1, 2](Output((2,), np.int64), np.array([4, -5], np.int64), 2).tolist() == [4, -5]


def test_tensors_templates_keywords_and_modules():
    module = purecuda.module(COPY_INTS, cache=SHARED)
    assert module.copy_ints.jax[1, 2](n=2, x=jnp.array([4, 5]), out=Output((2,), jnp.int32)).tolist() == [4, 5]
    assert jax.jit(lambda x: pick.jax[1, 1](x, 1, 2))(jnp.zeros((2, 3), jnp.int32)).tolist() == [[0, 0, 0], [0, 0, 1]]
    for dtype in jnp.bfloat16, jnp.int16:
        result = echo_typed.jax[1, 1](Output((1,), dtype), 3, N=7)
        assert result.dtype == dtype and result.tolist() == [3]


def test_values_of_each_kind_and_several_outputs():
    class Pair(ctypes.Structure):
        _fields_ = (("a", ctypes.c_int), ("b", ctypes.c_float))

    kernel = echo(
        "double a; Pair b; Pair c; float2 d; int2 e; int *f; const int *g; float h", "struct Pair { int a; float b; };"
    )
    record = np.array((3, 4.0), [("a", "i4"), ("b", "f4")])[()]

    def function(n):
        values = float("inf"), Pair(1, 2), record, 5 + 6j, (n, 8), Output((), jnp.int32), None, np.float32(9)
        return kernel.jax[1, 1](Output((60,), jnp.uint8), *values)

    out, other = jax.jit(function)(7)
    assert struct.unpack("dififffii8xPf", np.asarray(out).tobytes()) == (float("inf"), 1, 2, 3, 4, 5, 6, 7, 8, 0, 9)
    assert other.shape == ()


def test_a_tuned_kernel_tunes_when_it_runs():
    tuned, x = purecuda.jit(AXPY, cache=False).tune(block=[32, 64]), jnp.arange(100.0)
    function = jax.jit(lambda y: tuned.jax[lambda c: -(-100 // c["block"])](2, x, y, 100)).lower(x).compile()
    assert tuned.tunings == []
    assert (function(x) == 3 * x).all() and len(tuned.tunings) == 1


def test_brackets_of_each_form():
    out = Output((10,), jnp.int32)
    assert geometry.jax[(2, np.int64(3)), [4], None, 64](out).tolist() == [2, 3, 1, 4, 1, 1, 1, 1, 1, 64]
    assert geometry.jax[LaunchConfig(grid=5, block=6)](out).tolist() == [5, 1, 1, 6, 1, 1, 1, 1, 1, 0]
    assert add(jnp.zeros(0, jnp.int32), jnp.zeros(0, jnp.int32)).shape == (0,)


def test_a_kernel_with_no_output_is_still_launched(monkeypatch):
    kernel, launches, launcher = purecuda.jit("__global__ void look(const float *x) {}"), [], jax_call.launcher
    monkeypatch.setattr(jax_call, "launcher", lambda text: lambda given: launches.append(launcher(text)(given)))
    function = jax.jit(lambda x: kernel.jax[1, 1](x) or x + 1).lower(jnp.ones(3)).compile()
    launches.clear()
    function(jnp.ones(3)).block_until_ready()
    assert len(launches) == 1


HELD = purecuda.module("""
    __device__ int held;
    __global__ void put(const int *x, int step) { held = *x; }
    __global__ void get(int *out, int step) { *out = held; }
""")


@pytest.fixture
def steps(monkeypatch):
    """The `step` of each launch of HELD's kernels."""
    steps, decoded = [], jax_call._decoded
    monkeypatch.setattr(
        jax_call, "_decoded", lambda text: steps.append(json.loads(json.loads(text)[0])[2][1][1]) or decoded(text)
    )
    return steps


def through_a_variable(x):
    HELD.put.jax[1, 1](jnp.cumsum(jnp.sort(x)) + 1, 1)
    first = HELD.get.jax[1, 1](Output((), x.dtype), 2)
    HELD.put.jax[1, 1](x + 2, 3)
    return HELD.get.jax[1, 1](Output((), x.dtype), 4) * 100 + first


def on_one_device(function):
    shard_map = getattr(jax, "shard_map", None) or pytest.skip("needs jax.shard_map")
    mesh, spec = jax.sharding.Mesh(jax.local_devices()[:1], ("rows",)), jax.sharding.PartitionSpec("rows")
    return shard_map(lambda x: function(x)[None], mesh=mesh, in_specs=spec, out_specs=spec)


def with_a_gradient(function):
    custom = jax.custom_vjp(lambda x: x)
    custom.defvjp(lambda x: (x, x), lambda x, grad: (grad * function(x.astype(jnp.int32)),))
    return lambda x: jax.grad(lambda x: custom(x).sum())(x.astype(jnp.float32))[0]


@pytest.mark.parametrize(
    "transform",
    [
        lambda function: function,
        jax.jit,
        lambda function: jax.jit(lambda x: jax.lax.fori_loop(0, 1, lambda _, old: function(x + old), 0)),
        lambda function: jax.jit(lambda x: jax.lax.cond(x[0] == 0, function, lambda x: x[0], x)),
        lambda function: jax.jit(lambda x: jax.lax.map(function, x[None])),
        lambda function: jax.jit(on_one_device(function)),
        lambda function: jax.jit(with_a_gradient(function)),
    ],
    ids=["eager", "jit", "loop", "cond", "map", "shard_map", "custom_vjp"],
)
def test_kernels_that_talk_through_a_variable_keep_their_order(transform, on_gpu, steps):
    result = transform(through_a_variable)(jnp.arange(5)).item()
    jax.effects_barrier()
    assert steps == [1, 2, 3, 4] and (result == 201 or not on_gpu)  # The stand-in runs no device code.


def put(x):
    return HELD.put.jax[1, 1](x, 1) or x


@pytest.mark.parametrize(
    "function",
    [
        put,
        jax.jit(put),
        lambda x: jax.lax.cond(x > 0, put, lambda x: x, x),
        lambda x: jax.lax.cond(x > 0, lambda: put(jnp.int32(1)), lambda: x),
        lambda x: jax.lax.while_loop(lambda x: x < 2, lambda x: put(x) + 1, x),
    ],
    ids=["plain", "jit", "cond", "cond of a constant", "while"],
)
@pytest.mark.parametrize("transform", [jax.jit, lambda function: function], ids=["jit", "eager"])
def test_vmap_refuses_a_kernel_that_writes_a_variable(transform, function, steps):
    with pytest.raises(NotImplementedError, match=r"put may write a __device__ variable.*jax\.lax\.map"):
        transform(jax.vmap(function))(jnp.arange(3))
    assert steps == []


def test_vmap_takes_a_kernel_that_only_reads_a_variable(on_gpu, steps):
    def function(x):
        return jax.lax.cond(x > 0, lambda x: HELD.get.jax[1, 1](x, 2), lambda x: x, x)

    result = jax.jit(lambda x: jax.vmap(function)(x + put(jnp.int32(7)) - 7))(jnp.arange(3)).tolist()
    assert steps == [1, 2, 2, 2] and (result == [0, 7, 7] or not on_gpu)


@pytest.mark.parametrize("body", ["counts[*x] = 1;", "atomicAdd(counts + *x, 1);", "(*x ? counts : x)[1] = 1;"])
def test_a_write_through_the_address_of_a_variable_is_noticed(body):
    kernel = purecuda.jit(f"__device__ int counts[9]; __global__ void count(int *x) {{ {body} }}", cache=SHARED)
    with pytest.raises(NotImplementedError, match="count may write a __device__ variable"):
        jax.vmap(kernel.jax[1, 1])(jnp.arange(3))


@pytest.mark.parametrize("other, is_ordered", [("*x = levels[0];", False), ("levels[*x] = 1;", True)])
def test_a_lookup_table_that_no_kernel_writes_needs_no_order(other, is_ordered):
    module = purecuda.module(f"""
        __device__ int levels[4] = {{0, 1, 2, 4}};
        __global__ void look_up(int *x) {{ *x = levels[*x]; }}
        __global__ void other(int *x) {{ {other} }}
    """)
    assert ("purecuda_turn" in str(jax.make_jaxpr(jax.vmap(module.look_up.jax[1, 1]))(jnp.arange(3)))) == is_ordered


@pytest.mark.parametrize("space", ["__device__", "__constant__"])
def test_a_checkpoint_of_a_scan_may_read_a_lookup_table(space, on_gpu):
    source = "float levels[2] = {2, 3}; __global__ void level(const int *i, float *y) { *y = levels[*i]; }"
    level = purecuda.jit(f"{space} {source}").jax[1, 1]

    def layers(x):
        return jax.lax.scan(lambda x, i: (x * level(i, jnp.zeros(())), None), x, jnp.arange(2))[0]

    assert jax.jit(jax.grad(jax.checkpoint(layers)))(1.0) == (6 if on_gpu else 0)  # The stand-in runs no device code.


def test_a_write_through_a_constant_address_is_no_dead_code():
    kernel = purecuda.jit("__constant__ int *target; __global__ void send(int *x) { *target = *x; }")
    assert jax_call.TARGET in jax.jit(lambda x: (kernel.jax[1, 1](x), x)[1]).lower(jnp.int32(1)).as_text()


def test_a_variable_in_a_linked_file_counts():
    source = "__device__ int next(int); __global__ void count(int *x) { *x = next(*x); }"

    library = "__device__ int calls; __device__ int next(int x) { return x + ++calls; }"
    options = ProgramOptions(relocatable_device_code=True, arch=f"sm_{Device().arch}")
    kernel = purecuda.jit(source, link=[Program(library, "c++", options).compile("ptx")], cache=False)
    with pytest.raises(NotImplementedError, match="count may write a __device__ variable"):
        jax.vmap(kernel.jax[1, 1])(jnp.arange(3))


@pytest.mark.parametrize("link_time_optimization", [False, True])
def test_vmap_takes_linked_code_that_has_no_variable(link_time_optimization, tmp_path):
    def vmap_with(body):
        (path := tmp_path / f"{len(body)}.cu").write_text(f"__device__ int next(int x) {{ {body} }}")
        source = "__device__ int next(int); __global__ void count(int *x) { *x = next(*x); }"
        kernel = purecuda.jit(source, link=[path], link_time_optimization=link_time_optimization, cache=False)
        return jax.make_jaxpr(jax.vmap(kernel.jax[1, 1]))(jnp.arange(3))

    assert "purecuda_turn" not in str(vmap_with("assert(x >= 0); return x + 1;"))
    with pytest.raises(NotImplementedError, match="count may write a __device__ variable"):
        vmap_with("static int calls; return x + ++calls;")


def times_held(x, i):
    HELD.put.jax[1, 1](jnp.asarray(i + 2, jnp.int32), 1)
    return x * HELD.get.jax[1, 1](Output((), jnp.int32), 2)


def scan(body):
    return lambda x: jax.lax.scan(lambda x, i: (body(x, i), None), x, jnp.arange(2))[0]


def while_loop(x):
    return jax.lax.while_loop(lambda state: state[1] < 2, lambda state: (times_held(*state), state[1] + 1), (x, 0))[0]


def needs_jax(*version):
    return pytest.mark.skipif(jax.__version_info__ < version, reason="an earlier JAX is refused")


@pytest.mark.parametrize(
    "function",
    [
        pytest.param(scan(times_held), marks=needs_jax(0, 8), id="scan"),
        pytest.param(
            lambda x: jax.lax.fori_loop(0, 2, lambda i, x: times_held(x, i), x), marks=needs_jax(0, 8), id="for"
        ),
        pytest.param(scan(jax.jit(times_held)), marks=needs_jax(0, 8), id="jit in scan"),
        pytest.param(scan(jax.checkpoint(times_held)), marks=needs_jax(0, 11), id="checkpoint in scan"),
        pytest.param(lambda x: x * scan(times_held)(1.0), id="scan of constants"),
        pytest.param(lambda x: x * while_loop(1.0), id="while of constants"),
        pytest.param(jax.checkpoint(lambda x: x * while_loop(1.0)), marks=needs_jax(0, 11), id="while in checkpoint"),
    ],
)
def test_launches_stay_in_a_loop_that_is_differentiated(function, on_gpu, steps):
    value, gradient = jax.block_until_ready(jax.jit(jax.value_and_grad(function))(1.0))
    jax.effects_barrier()
    assert steps == [1, 2, 1, 2] and (value == gradient == 6 or not on_gpu)


@pytest.mark.parametrize(
    "function",
    [while_loop, pytest.param(jax.checkpoint(scan(times_held)), marks=needs_jax(0, 11))]
    + [scan(times_held)] * (jax.__version_info__ < (0, 7)),
)
def test_a_loop_is_refused_if_jax_would_move_or_repeat_its_launches(function):
    with pytest.raises(NotImplementedError, match="JAX would move or repeat a launch that uses a __device__ variable"):
        jax.jit(lambda x: jax.linearize(function, x)[1](x)).trace(1.0)


def test_threads_launch_at_once():
    function, x, results = jax.jit(add), jnp.arange(8, dtype=jnp.int32), {}

    def work(k):
        results[k] = all((function(x, x * k) == x * (k + 1)).all() for _ in range(50))

    threads = [threading.Thread(target=work, args=(k,)) for k in range(4)]
    for step in threading.Thread.start, threading.Thread.join:
        list(map(step, threads))
    assert results == dict.fromkeys(range(4), True)


@pytest.mark.parametrize(
    "launch, error, message",
    [
        (lambda x: copy_ints.jax[1, 4](like(x), x * 1.0, 4), TypeError, r"argument 2 \(x\) of copy_ints.*float32"),
        (lambda x: copy_ints.jax[1, 4](like(x), like(x), 4), TypeError, r"argument 2 \(x\) of copy_ints.*output"),
        (lambda x: echo("long long *a").jax[1, 1](x, Output((1,), np.int64)), TypeError, r"argument 2 \(a\).*int32"),
        (lambda x: echo("int a").jax[1, 1](Output((1,), np.float64), 1), TypeError, r"1 \(out\).*jax_enable_x64"),
        (lambda x: echo("const void *a").jax[1, 1](x, np.ones(4)), TypeError, r"argument 2 \(a\).*jax_enable_x64"),
        (lambda x: copy_ints.jax[1, 1](x, np.array([2**40]), 1), TypeError, r"argument 2 \(x\).*jax_enable_x64"),
        (lambda x: copy_ints.jax[1, 4](like(x), x, x), TypeError, r"argument 3 \(n\) of copy_ints"),
        (lambda x: copy_ints.jax[1, 4](like(x), x, 2**40), OverflowError, r"argument 3 \(n\) of copy_ints"),
        (lambda x: copy_ints.jax[1, 4](like(x), [1], 4), TypeError, r"argument 2 \(x\) of copy_ints.*a list"),
        (lambda x: copy_ints.jax[1, 4](like(x), x, {}), TypeError, r"argument 3 \(n\) of copy_ints.*a dict"),
        (lambda x: copy_ints.jax[1, 4](like(x), x.astype(jnp.int4), 4), TypeError, r"argument 2 \(x\).*int4"),
        (lambda x: copy_ints.jax[1, 4](like(x), jax.random.key(0), 4), TypeError, r"argument 2 \(x\).*key"),
        (lambda x: purecuda.jit(CASTS_CONST_AWAY).jax[1, 1](x, x), TypeError, r"argument 2 \(b\).*remove const"),
        (lambda x: copy_ints.jax[1, 4](like(x), x), TypeError, "copy_ints"),
        (lambda x: pick.jax[1, 1](x, 0, 0), TypeError, r"argument 1 \(x\) of pick.*2 axes"),
        (lambda x: copy_ints.jax[x[0], 4](like(x), x, 4), TypeError, "grid.*cannot be traced"),
        (lambda x: copy_ints.jax[4](like(x), x, 4), (TypeError, ValueError), "block"),
        (lambda x: copy_ints.jax[1, 4, 1024](like(x), x, 4), TypeError, "XLA's stream"),
        (lambda x: copy_ints.jax(like(x), x, 4), TypeError, "needs a grid"),
        (lambda x: echo_typed.jax[1, 1](x, 1, N=x[0]), TypeError, "keyword N is traced"),
        (lambda x: copy_ints[1, 4](x, x, 4), TypeError, r"Tracer: under JAX, write `out = kernel\.jax\["),
    ],
)
def test_bad_input_is_refused_while_tracing(launch, error, message):
    with pytest.raises(error, match=message):
        jax.jit(launch).trace(jnp.arange(4))


@pytest.mark.parametrize(
    "launch, message",
    [
        (lambda x: copy_ints.jax[1, 2048](like(x), x, 4), "CUDAError.*INVALID_VALUE"),
        (lambda x: copy_ints.jax[1, 4](like(x), x, x[1] / 2), r"INVALID_ARGUMENT.*argument 3 \(n\) of copy_ints"),
    ],
)
def test_an_error_of_the_launch_becomes_an_exception_of_jax(launch, message):
    with pytest.raises(jax.errors.JaxRuntimeError, match=message):
        jax.jit(launch)(jnp.arange(4)).block_until_ready()
    assert add(jnp.arange(2), jnp.arange(2)).tolist() == [0, 2]


@pytest.mark.linux
def test_an_interrupt_that_is_pending_when_xla_calls_becomes_an_error():
    program = """
        import ctypes, functools, operator, signal
        from purecuda._jit.frameworks import xla_ffi as xla

        codes, runs = [], []
        create = xla._Function(lambda request: codes.append(xla.ErrorRequest.from_address(request).errc) or 1234)
        api = xla.Api(XLA_FFI_Error_Create=create, XLA_FFI_Stream_Get=xla._Function(lambda request: None))
        text = ctypes.pointer(ctypes.pointer(xla._Span()))
        frame = xla.Frame(api=ctypes.pointer(api), attrs=xla.Attributes(attrs=text))
        handler = functools.partial(xla.handler((0, 3), lambda *given: runs.append(given)), ctypes.addressof(frame))
        interrupt = functools.partial(getattr(ctypes.CDLL(None), "raise"), int(signal.SIGINT))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # No Python runs between these calls.
        answers = list(map(operator.methodcaller("__call__"), [handler, interrupt, handler, handler]))
        assert (answers, codes, len(runs)) == ([None, 0, 1234, None], [1], 2), (answers, codes, runs)
    """
    run_python(program)


@pytest.mark.parametrize("major, minor", [(1, 0), (0, 99)])
def test_an_unknown_version_of_the_interface_is_refused(major, minor, tmp_path, monkeypatch):
    header = tmp_path / "xla/ffi/api/c_api.h"
    header.parent.mkdir(parents=True)
    header.write_text(f"#define XLA_FFI_API_MAJOR {major}\n#define XLA_FFI_API_MINOR {minor}\n")
    monkeypatch.setattr(jax.ffi, "include_dir", lambda: str(tmp_path))
    monkeypatch.setattr(jax_call, "_register", jax_call._register.__wrapped__)
    with pytest.raises(RuntimeError, match=f"version {major}.{minor} of XLA's foreign function interface"):
        add(jnp.arange(2), jnp.arange(2))


@pytest.mark.skipif(not shutil.which("g++"), reason="needs a C++ compiler")
def test_the_structs_agree_with_the_header():
    structs = {kind.__name__: kind for kind in vars(xla_ffi).values() if getattr(kind, "__name__", "")[:4] == "XLA_"}
    structs |= {"XLA_FFI_Metadata": xla_ffi.Metadata, "XLA_FFI_ByteSpan": xla_ffi._Span}
    facts = [
        f"offsetof({name}, {field}) == {getattr(kind, field).offset}"
        f" && sizeof({name}::{field}) == {ctypes.sizeof(type_)}"
        for name, kind in structs.items()
        for field, type_ in kind._fields_
        if field != "unused"
    ]
    facts += [
        f"offsetof(XLA_FFI_Metadata_Extension, metadata) == {xla_ffi._Extension.metadata.offset}",
        f"offsetof(XLA_FFI_Metadata_Extension, extension_base.type) == {xla_ffi._Extension.type.offset}",
        f"XLA_FFI_Extension_Metadata == {xla_ffi._METADATA}",
        f"XLA_FFI_Error_Code_CANCELLED == {xla_ffi._CANCELLED} && XLA_FFI_Error_Code_INTERNAL == {xla_ffi._INTERNAL}",
    ]
    source = "#include <xla/ffi/api/c_api.h>\n" + "".join(f"static_assert({fact});\n" for fact in facts)
    command = ["g++", "-std=c++17", "-fsyntax-only", "-fpermissive", "-w", f"-I{jax.ffi.include_dir()}", "-xc++", "-"]
    result = subprocess.run(command, input=source, text=True, capture_output=True)
    assert len(structs) == 11 and result.returncode == 0, result.stderr


@pytest.mark.gpu
def test_a_launch_follows_slow_work_and_is_followed_without_the_host_waiting():
    def function(matrix, x):
        slow = (matrix @ matrix @ matrix @ matrix)[0, 0].astype(jnp.int32)
        return add(add(x + slow, x), x) * 2

    function, matrix, x = jax.jit(function), jnp.zeros((8192, 8192)), jnp.arange(1 << 20)
    function(matrix, x).block_until_ready()
    result = function(matrix, x + 1)
    assert not result.is_ready()
    assert (result == 6 * (x + 1)).all()
