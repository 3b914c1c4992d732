"""Kernels for tests. The stand-in driver has a model of each, chosen by the start of its name."""

import ctypes
import functools
import importlib
import re
import sys
import warnings

from tests.core.subject import PACKAGE, call, core, download, driver, upload

CUDAError = importlib.import_module("purecuda" if PACKAGE == "purecuda" else "cuda.core._utils.cuda_utils").CUDAError

SOURCE = r"""
template <class... T> __device__ void store(char *out, const T &...values) {
    ((memcpy(out, &values, sizeof values), out += sizeof values), ...);
}
template <int N> struct Bytes { char bytes[N]; };
struct Particle { double mass; float charge; short id; };
struct __align__(64) TensorMap { char opaque[128]; };

extern "C" {
__global__ void nothing() {}
__global__ void increment(int *counter) { if (!threadIdx.x && !blockIdx.x) ++*counter; }
__global__ void axpy(float a, const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
__global__ void geometry(unsigned *out) {
    unsigned shared;
    dim3 cluster(1, 1, 1);
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(shared));
#if __CUDA_ARCH__ >= 900
    cluster = __clusterDim();
#endif
    store((char *)out, dim3(gridDim), dim3(blockDim), cluster, shared);
}
__global__ void echo1(char *out, Bytes<1> value) { store(out, value); }
__global__ void echo2(char *out, Bytes<2> value) { store(out, value); }
__global__ void echo3(char *out, Bytes<3> value) { store(out, value); }
__global__ void echo4(char *out, Bytes<4> value) { store(out, value); }
__global__ void echo8(char *out, void *value) { store(out, value); }
__global__ void echo12(char *out, float3 value) { store(out, value); }
__global__ void echo16(char *out, Particle value) { store(out, value); }
__global__ void echo128(char *out, const __grid_constant__ TensorMap value) { store(out, value); }
__global__ void echo_mixed(char *out, bool a, double b, short c, float d, void *e) { store(out, a, b, c, d, e); }
}
"""

# Apart from the rest, so that purecuda.jit can be given one at a time.
COPY_INTS = r"""
extern "C" __global__ void copy_ints(int *out, const int *x, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = x[i];
}
"""
ADD_INTS = r"""
extern "C" __global__ void add_ints(int *out, const int *a, const int *b, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = unsigned(a[i]) + unsigned(b[i]);
}
"""
SPIN_FOR = r"""
__device__ unsigned long long now() {
    unsigned long long nanoseconds;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
    return nanoseconds;
}
extern "C" __global__ void spin_for(unsigned nanoseconds) {
    for (unsigned long long start = now(); now() - start < nanoseconds;) {}
}
"""

# Apart from the rest, because a driver older than 12.4 cannot load them.
CONDITIONAL_SOURCE = r"""
extern "C" {
__device__ __cudart_builtin__ void CUDARTAPI cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);
__global__ void set_condition(cudaGraphConditionalHandle handle, unsigned value) {
    cudaGraphSetConditional(handle, value);
}
__global__ void count_down(cudaGraphConditionalHandle handle, int *counter) {
    cudaGraphSetConditional(handle, --*counter > 0);
}
}
"""


@functools.cache
def compiled(source=SOURCE, target="cubin", **options):
    return core.Program(source, "c++", core.ProgramOptions(**options)).compile(target)


def kernel(name):
    sources = SOURCE, COPY_INTS, ADD_INTS, SPIN_FOR, CONDITIONAL_SOURCE
    return compiled(next(source for source in sources if f" {name}(" in source)).get_kernel(name)


@functools.cache
def _spinner():
    return core.ObjectCode.from_ptx(ptx(SPIN_FOR, arch="compute_75").encode()).get_kernel("spin_for")


def slow_work(stream, milliseconds=30):
    """Keep a stream busy: for a while on a GPU, and on the stand-in until the host waits or calls standin.finish().

    The stream is ours, PyTorch's, CuPy's or an address. A default one is that of the current context.
    """
    address = next(
        (getattr(stream, name) for name in ("handle", "cuda_stream", "ptr") if hasattr(stream, name)), stream
    )
    arguments = (int(milliseconds * 1e6),), (ctypes.c_uint,)
    call(driver.cuLaunchKernel, _spinner().handle, 1, 1, 1, 1, 1, 1, 0, int(address), arguments, 0)


def ptx(source=SOURCE, **options):
    """PTX as text, marked with an ISA version that every CUDA 12 driver reads, however new NVRTC is."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)
        text = compiled(source, "ptx", **options).code.decode().rstrip("\0")
    return re.sub(r"\.version .*", ".version 8.0", text)


def run_increment(code, stream):
    """What the code's `increment` kernel makes of 0."""
    counter = upload(bytes(4), stream)
    core.launch(stream, core.LaunchConfig(grid=1, block=1), code.get_kernel("increment"), counter)
    return int.from_bytes(download(counter, stream), sys.byteorder)
