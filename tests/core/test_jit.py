"""purecuda.jit: finding the kernel, its signature, and launching it."""

import pickle
import struct
import weakref
from types import SimpleNamespace

import pytest

import purecuda
from purecuda import core
from tests.core.jitted import AXPY, SEVERAL, jit
from tests.core.subject import call, download, driver, in_thread, upload

pytestmark = pytest.mark.ours


def axpy():
    return jit(f'extern "C" {AXPY}')


def floats(*values):
    return struct.pack(f"{len(values)}f", *values)


class Array:
    """Another library's array."""

    def __init__(self, buffer, typestr="<f4", readonly=False, stream=None):
        self.buffer = buffer
        shape, data = (buffer.size // int(typestr[2:]),), (int(buffer.handle), readonly)
        self.__cuda_array_interface__ = dict(shape=shape, typestr=typestr, data=data, version=3, stream=stream)


@pytest.mark.parametrize("linkage", ["", 'extern "C"', "static"])
def test_the_signature(linkage):
    kernel = jit(linkage + AXPY, arch="sm_80")
    assert kernel.signature == "axpy(float a, const float *x, float *y, int n)"
    assert repr(kernel) == "<JitKernel axpy>"


def test_the_compiler_tells_the_types():
    assert jit(name="echo4").signature == "echo4(void *out, unsigned int value)"
    expected = "space::fill<double, 3>(double *out, size_t n, Pair p, Mode, double (*rows)[3])"
    assert jit(name="space::fill<double, 3>").signature == expected


@pytest.mark.parametrize(
    ("source", "options", "signature"),
    [
        ("namespace a { __global__ void k(int n) {} }", {}, "a::k(int n)"),
        ("#define KERNEL(name) __global__ void name(KIND)\nKERNEL(k) {}", {"define_macro": "KIND=short"}, "k(short)"),
        ("#if 0\n__global__ void a() {}\n#else\n__global__ void b() {} // \\\n\n#endif", {}, "b()"),
        ("__global__ void k(int *p) {}", {"std": "c++11"}, "k(int *p)"),
        ("__global__ void k(int *p) {}", {"arch": "compute_80"}, "k(int *p)"),
    ],
)
@pytest.mark.filterwarnings("ignore:a driver for CUDA")
def test_the_only_kernel_is_found(source, options, signature):
    assert jit(source, **options).signature == signature


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        (SEVERAL, None, "3 kernels, echo4, geometry, nothing_any: choose one with name="),
        (AXPY, "saxpy", r"name='saxpy' is not exactly one kernel\. Its kernels are axpy"),
        ("template <class T> __global__ void k(T) {}", None, "needs its arguments, as in name='k<float>'"),
        ("__device__ int x;", None, "no kernel to run. Declare one with __global__"),
        (SEVERAL, "helper", "helper.* is not"),
    ],
    ids=range(5),
)
def test_no_single_kernel(source, name, message):
    with pytest.raises(ValueError, match=message):
        _ = jit(source, name).signature


def test_errors_and_warnings_of_the_source():
    with pytest.raises(purecuda.NVRTCError, match=r'line 2 of the source: error: identifier "oops" is undefined'):
        _ = jit("\n__global__ void k() { oops; }").signature
    for _ in range(2):
        assert "never_used" in jit("__global__ void k() { int never_used; }").log


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: purecuda.jit(AXPY.encode()), TypeError, "got bytes"),
        (lambda: purecuda.jit("kernels/axpy.cu"), ValueError, r"pass Path\('kernels/axpy.cu'\)"),
        (lambda: purecuda.jit(AXPY, name=5), TypeError, "name must be"),
        (lambda: purecuda.jit(AXPY, cache="folder"), TypeError, "cache must be"),
        (lambda: jit(AXPY, include_path={"A": 1}), TypeError, "include_path.*got dict"),
        (lambda: jit(AXPY, fast_math=True).signature, TypeError, "no field 'fast_math'"),
        (lambda: jit(AXPY, link_time_optimization=True).signature, ValueError, "does not link"),
        (lambda: axpy()(1), TypeError, r"kernel\[grid, block\]"),
        (lambda: axpy()[1], TypeError, r"kernel\[grid, block\]"),
        (lambda: axpy()[1, 1, 0, 0, 0], TypeError, r"kernel\[grid, block\]"),
        (lambda: axpy()[-1, 1], ValueError, "grid"),
        (lambda: axpy()[1, 1, "stream"], TypeError, "stream"),
        (lambda: list(axpy()), TypeError, "not iterable"),
        (purecuda.JitKernel, RuntimeError, "directly"),
    ],
)
def test_misuse(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()


def test_numbers_take_their_parameters_types(stream):
    x, y = upload(floats(1, 2, 3), stream), upload(floats(10, 20, 30), stream)
    axpy()[1, 32](2, x, y, 3)
    pickle.loads(pickle.dumps(purecuda.jit(f'extern "C" {AXPY}', cache=False)))[1, 32, stream](0.5, Array(x), y, 2.0)
    assert download(y, stream) == floats(12.5, 25, 36)


def test_wrong_arguments_are_named(stream):
    x, launch = upload(bytes(16), stream), axpy()[1, 1]
    for arguments, error, message in [
        ((1, Array(x, "<f8"), x, 1), TypeError, r"2 \(x\) of axpy.*float64"),
        ((1, x, Array(x, readonly=True), 1), ValueError, r"3 \(y\).*read-only"),
        ((1, x, x, 1.5), (TypeError, ValueError), r"4 \(n\)"),
        ((1, x, x, 2**31), OverflowError, r"4 \(n\)"),
        ((x, x, x, 1), TypeError, r"1 \(a\)"),
        ((1, bytearray(4), x, 1), TypeError, r"2 \(x\).*host memory"),
        ((1, x, x), TypeError, r"missing \(n\)"),
    ]:
        with pytest.raises(error, match=message):
            launch(*arguments)
    with pytest.raises(OverflowError, match=r"2 \(value\)"):
        jit(name="echo4")[1, 1](x, -1)
    launch(1, Array(x, readonly=True), x, 0)
    jit(name="nothing_any")[1, 1, stream](*[Array(x, "<f8")] * 3, Array(x), Array(x, "<f8"))
    stream.sync()


@pytest.mark.parametrize("given", [False, True])
def test_parameters_can_be_passed_by_keyword(stream, given):
    x, kernel = upload(floats(1), stream), axpy()
    kernel._forget()
    for _ in range(3):  # The later rounds take the shortcut.
        y, launch = upload(floats(0), stream), kernel[1, 1, stream if given else None]
        launch(2, x, n=1, y=y)
        launch(n=1, y=y, x=x, a=3.0)
        assert download(y, stream) == floats(5)
        for values, keywords, message in [
            ((2, x), {"n": 1}, r"argument 3 of axpy is missing \(y\)"),
            ((2, x), {"y": y}, r"argument 4 is missing \(n\)"),
            ((2, x, y, 1), {"m": 1}, "unexpected keyword argument 'm'"),
            ((2, x, y, 1), {"config": 1}, "'config'"),
            ((2, x, y, 1), {"a": 1}, "multiple values for argument 'a'"),
            ((2, x, y, 1, 1), {}, "one too many"),
        ]:
            with pytest.raises(TypeError, match=message):
                launch(*values, **keywords)


def test_a_parameter_may_have_any_name(stream):
    out, echo = upload(bytes(4), stream), jit('extern "C" __global__ void echo4(int *in, int config) { *in = config; }')
    for value in range(3):
        echo[1, 1](config=value, **{"in": out})
        assert download(out, stream) == struct.pack("i", value)


def test_shapes_and_shared_memory(device, stream):
    out, geometry = upload(bytes(40), stream), jit(name="geometry")
    most = device.properties.max_shared_memory_per_block_optin
    for brackets, expected in [
        (((2, 3), (4, 5, 6)), (2, 3, 1, 4, 5, 6, 0)),
        ((7, 8, 0, 100), (7, 1, 1, 8, 1, 1, 100)),
        ((1, 2, stream, most), (1, 1, 1, 2, 1, 1, most)),
        (core.LaunchConfig(grid=3, block=4, shmem_size=50000), (3, 1, 1, 4, 1, 1, 50000)),
        ((core.LaunchConfig(grid=5, block=6), stream), (5, 1, 1, 6, 1, 1, 0)),
    ]:
        geometry[brackets](out)
        assert struct.unpack("6I12xI", download(out, stream)) == expected
    with pytest.raises(ValueError, match=f"shared_bytes is {most + 1}.*at most {most}"):
        geometry[1, 1, None, most + 1](out)


def test_shapes_are_bounded_and_keep_no_stream(device):
    kernel, stream = axpy(), device.create_stream()
    assert kernel[1, 2] is kernel[1, 2]
    assert all(kernel[grid, 1] for grid in range(1, 1000)) and len(kernel._routes) <= 256
    assert kernel[1, 2, stream]
    reference = weakref.ref(stream)
    del stream
    assert reference() is None


def test_a_new_thread_needs_no_set_up(stream):
    out, echo = upload(bytes(4), stream), jit(name="echo4")
    in_thread(lambda: (echo[1, 1](Array(out), 7), core.Device().sync()))
    assert download(out, stream) == struct.pack("I", 7)


def test_variables_and_cores_kernel(stream):
    echo = jit(name="echo4")
    assert download(in_thread(lambda: echo.get_global("total")), stream) == struct.pack("i", 5)
    assert isinstance(echo.kernel, core.Kernel) and echo.kernel.attributes.max_threads_per_block == 1024


@pytest.mark.parametrize("how", ["builder", "address", "attribute", "array"])
def test_the_stream_that_is_used(device, stream, how):
    """A launch on a capturing stream does nothing until the graph runs."""
    out, echo = upload(bytes(4), stream), jit(name="echo4")
    builder = device.create_graph_builder().begin_building()
    address = int(builder.stream.handle)
    if how == "array":
        echo[1, 1](Array(out, stream=address), 9)
    else:
        echo[1, 1, {"builder": builder, "address": address, "attribute": SimpleNamespace(ptr=address)}[how]](out, 9)
    graph = builder.end_building().complete()
    device.sync()
    assert download(out, stream) == bytes(4)
    graph.launch(stream)
    assert download(out, stream) == struct.pack("I", 9)


def test_each_launch_follows_the_librarys_stream(torch, device):
    x, y = (torch.ones(1, device="cuda") for _ in range(2))
    kernel = axpy()
    for _ in range(2):
        kernel[1, 1](1, x, y, 1)
    device.sync()
    builder = device.create_graph_builder().begin_building()
    with torch.cuda.stream(torch.cuda.ExternalStream(int(builder.stream.handle))):
        kernel[1, 1](10, x, y, 1)
    graph = builder.end_building().complete()
    assert y.tolist() == [3]
    graph.launch(device.default_stream)
    assert y.tolist() == [13]

    in_thread(lambda: kernel[1, 1](100, x, y, 1))
    assert y.tolist() == [113]
    with pytest.raises(purecuda.CUDAError, match="block has 2048 threads"):
        kernel[1, 1](1, x, y, 0), kernel[1, (1024, 2)](1, x, y, 0)


def test_with_one_device_a_context_that_was_taken_away_comes_back(standin, torch, device, monkeypatch):
    monkeypatch.setattr("purecuda.bindings.driver.cuDeviceGetCount", lambda: (0, 1))
    x, kernel = torch.ones(1, device="cuda"), jit(f'extern "C" {AXPY} // Its own, for one device.')

    def launch_thrice():
        kernel[1, 1](1, x, x, 1)
        asked = standin.calls("cuCtxGetCurrent")
        kernel[1, 1](1, x, x, 1)
        assert standin.calls("cuCtxGetCurrent") == asked
        call(driver.cuCtxSetCurrent, 0)
        kernel[1, 1](1, x, x, 1)

    in_thread(launch_thrice)
    assert x.tolist() == [8]


def test_a_new_thread_can_launch_on_the_default_stream(torch):
    x, kernel = torch.ones(1, device="cuda"), axpy()
    for _ in range(3):
        in_thread(lambda: kernel[1, 1](1, x, x, 1))
    assert x.tolist() == [8]


def test_a_launch_runs_on_its_arrays_device(standin, torch, device, monkeypatch):
    with core.Device(1) as other:
        far_stream = other.create_stream()
        far, far_buffer = torch.ones(1, device="cuda:1"), upload(floats(1), far_stream)
    near, kernel, devices = torch.ones(1, device="cuda:0"), axpy(), []
    launch = core._base.hot.cuLaunchKernelEx

    def noting(*arguments):
        devices.append(int(call(driver.cuCtxGetDevice)))
        try:
            return launch(*arguments)
        finally:
            core._base.hot.cuLaunchKernelEx = noting  # The first call binds the symbol in its place.

    monkeypatch.setattr(core._base.hot, "cuLaunchKernelEx", noting)
    for array in near, far, far, near, far_buffer:
        kernel[1, 1](1, array, array, 1)
        assert core.Device() is device
    assert devices == [0, 1, 1, 0, 1]
    with pytest.raises(ValueError, match=r"3 \(y\).*on device 1, and the kernel runs on device 0"):
        kernel[1, 1](1, near, far, 1)
    with pytest.raises(ValueError, match=r"2 \(x\).*on device 0, and the kernel runs on device 1"):
        kernel[1, 1, far_stream](1, near, near, 1)
