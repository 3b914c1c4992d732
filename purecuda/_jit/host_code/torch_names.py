"""What the kernels of PyTorch extensions commonly take from PyTorch's headers, which NVRTC cannot compile.

Layouts and results are those of PyTorch. Each entry has the entries that it needs, and its text.
"""

from __future__ import annotations

NAMESPACES = ("c10", "at", "torch")
OPENING = "namespace c10 {} namespace at { using namespace c10; } namespace torch { using namespace at; }"
NARROW = ("Half", "BFloat16")
HEADERS_WITH_ATOMICS = ("Atomic.cuh", "THCAtomics.cuh", "CUDAApplyUtils.cuh", "KernelUtils.cuh")

_NATIVE = {"Half": "__half", "BFloat16": "__nv_bfloat16"}
_TRUE_OF_FLOATS = "is_specialized is_signed is_bounded has_infinity has_quiet_NaN"
_LIMIT_NUMBERS = {"radix": (2, 2), "digits": (11, 8), "min_exponent": (-13, -125), "max_exponent": (16, 128)}
_LIMIT_BITS = {
    "min": (0x0400, 0x0080),
    "lowest": (0xFBFF, 0xFF7F),
    "max": (0x7BFF, 0x7F7F),
    "epsilon": (0x1400, 0x3C00),
    "infinity": (0x7C00, 0x7F80),
    "quiet_NaN": (0x7E00, 0x7FC0),
    "denorm_min": (1, 1),
}


def _narrow_float(name: str, header: str, stem: str) -> str:
    """Arithmetic is done in float. Its result is narrow again unless an operand was a float or a double."""
    native = _NATIVE[name]
    mixed = [("float", "float"), ("double", "double"), ("int", name), ("long", name), ("long long", name)]
    operators = []
    for sign in "+-*/":
        operators += [
            f"{name} operator{sign}(const {name} &a, const {name} &b) {{ return float(a) {sign} float(b); }}",
            f"{name} &operator{sign}=({name} &a, const {name} &b) {{ return a = a {sign} b; }}",
            f"float &operator{sign}=(float &a, const {name} &b) {{ return a {sign}= float(b); }}",
        ]
        for other, result in mixed:
            body = f"{{ return {result}(a) {sign} {result}(b); }}"
            operators += [f"{result} operator{sign}({name} a, {other} b) {body}"]
            operators += [f"{result} operator{sign}({other} a, {name} b) {body}"]
    for sign in "<", ">", "<=", ">=", "==", "!=":  # Or the two conversions would make a comparison ambiguous.
        operators.append(f"bool operator{sign}({name} a, {name} b) {{ return float(a) {sign} float(b); }}")
        for other in "float", "double", "int", "long", "long long":
            operators.append(f"bool operator{sign}({name} a, {other} b) {{ return float(a) {sign} b; }}")
            operators.append(f"bool operator{sign}({other} a, {name} b) {{ return a {sign} float(b); }}")
    operators.append(f"{name} operator-(const {name} &a) {{ return -float(a); }}")
    inline = "\n".join(f"__device__ inline {each}" for each in operators)
    return f"""#include <{header}>
namespace c10 {{
struct alignas(2) {name} {{
    unsigned short x;
    {name}() = default;
    struct from_bits_t {{}};
    __device__ static constexpr from_bits_t from_bits() {{ return from_bits_t(); }}
    __device__ constexpr {name}(unsigned short bits, from_bits_t) : x(bits) {{}}
    __device__ {name}(float value) : x(__{stem}_as_ushort(__float2{stem}(value))) {{}}
    __device__ {name}(const {native} &value) : x(__{stem}_as_ushort(value)) {{}}
    __device__ operator float() const {{ return __{stem}2float(__ushort_as_{stem}(x)); }}
    __device__ {"explicit " * (name == "BFloat16")}operator {native}() const {{ return __ushort_as_{stem}(x); }}
}};
{inline}
__device__ inline {name} __ldg(const {name} *at) {{ return {name}(::__ldg(&at->x), {name}::from_bits()); }}
}}"""


def numeric_limits(name: str) -> str:
    """std::numeric_limits for Half or BFloat16. The unspecialised template would compile, and give 0 for each limit."""
    column, kind = NARROW.index(name), f"c10::{name}"
    members = [f"static constexpr bool {each} = true;" for each in _TRUE_OF_FLOATS.split()]
    members += [f"static constexpr bool {each} = false;" for each in ("is_integer", "is_exact", "is_modulo")]
    members += [f"static constexpr int {each} = {values[column]};" for each, values in _LIMIT_NUMBERS.items()]
    members += [
        f"__device__ static constexpr {kind} {each}() {{ return {kind}({bits[column]}, {kind}::from_bits()); }}"
        for each, bits in _LIMIT_BITS.items()
    ]
    return f"namespace std {{ template <> struct numeric_limits<{kind}> {{ {' '.join(members)} }}; }}"


def atomic_add(name: str) -> str:
    """PyTorch's overload of atomicAdd for int64_t, or for Half or BFloat16."""
    if name not in NARROW:
        return "__device__ inline void atomicAdd(int64_t *to, int64_t x) { atomicAdd((unsigned long long *)to, x); }"
    native = _NATIVE[name]
    add = f"{{ return atomicAdd(({native} *)to, x.operator {native}()); }}"
    return f"__device__ inline at::{name} atomicAdd(at::{name} *to, at::{name} x) {add}"


_ACCESSORS = """namespace at {
template <class T> struct DefaultPtrTraits { typedef T *PtrType; };
template <class T> struct RestrictPtrTraits { typedef T *__restrict__ PtrType; };
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct TensorAccessor {
    typename Traits<T>::PtrType data_;
    const Index *sizes_, *strides_;
    __device__ Index size(Index axis) const { return sizes_[axis]; }
    __device__ Index stride(Index axis) const { return strides_[axis]; }
    __device__ T *data() const { return data_; }
    __device__ decltype(auto) operator[](Index i) const {
        if constexpr (N == 1) return (data_[strides_[0] * i]);
        else return TensorAccessor<T, N - 1, Traits, Index>{data_ + strides_[0] * i, sizes_ + 1, strides_ + 1};
    }
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
struct GenericPackedTensorAccessor {
    typename Traits<T>::PtrType data_;
    Index sizes_[N], strides_[N];
    __device__ Index size(Index axis) const { return sizes_[axis]; }
    __device__ Index stride(Index axis) const { return strides_[axis]; }
    __device__ T *data() const { return data_; }
    __device__ decltype(auto) operator[](Index i) const {
        return TensorAccessor<T, N, Traits, Index>{data_, sizes_, strides_}[i];
    }
};
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits, class Index = int64_t>
using PackedTensorAccessor = GenericPackedTensorAccessor<T, N, Traits, Index>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor32 = GenericPackedTensorAccessor<T, N, Traits, int>;
template <class T, size_t N, template <class> class Traits = DefaultPtrTraits>
using PackedTensorAccessor64 = GenericPackedTensorAccessor<T, N, Traits, int64_t>;
}"""
_TENSOR_INFO = """namespace at { namespace cuda { namespace detail {
template <class T, class Index> struct TensorInfo { T *data; Index sizes[25], strides[25]; int dims; };
template <class T, class Index, int Dims> struct IndexToOffset {
    static __device__ Index get(Index at, const TensorInfo<T, Index> &info) {
        Index offset = 0;
        for (int axis = (Dims < 0 ? info.dims : Dims) - 1; axis > 0; at /= info.sizes[axis--])
            offset += at % info.sizes[axis] * info.strides[axis];
        return offset + at * info.strides[0];
    }
};
}}}"""
# A launch with an array of 16-bit floats gives a template CUDA's type, so these two take that as well as PyTorch's.
_OPMATH = """namespace at {
template <class T> struct OpMathType { typedef T type; };
template <> struct OpMathType<Half> { typedef float type; };
template <> struct OpMathType<BFloat16> { typedef float type; };
template <> struct OpMathType<__half> { typedef float type; };
template <> struct OpMathType<__nv_bfloat16> { typedef float type; };
template <class T> using opmath_type = typename OpMathType<T>::type;
}"""
_ACCUMULATORS = """namespace at {
template <class T, bool on_gpu> struct AccumulateType { typedef decltype(void(T() % 1), int64_t()) type; };
template <bool on_gpu> struct AccumulateType<__half, on_gpu> { typedef float type; };
template <bool on_gpu> struct AccumulateType<__nv_bfloat16, on_gpu> { typedef float type; };
template <bool on_gpu> struct AccumulateType<bool, on_gpu> { typedef bool type; };
template <bool on_gpu> struct AccumulateType<double, on_gpu> { typedef double type; };
template <bool on_gpu> struct AccumulateType<Half, on_gpu> { typedef float type; };
template <bool on_gpu> struct AccumulateType<BFloat16, on_gpu> { typedef float type; };
template <> struct AccumulateType<float, true> { typedef float type; };
template <> struct AccumulateType<float, false> { typedef double type; };
template <class T, bool on_gpu> using acc_type = typename AccumulateType<T, on_gpu>::type;
}"""
_ATOMICS = """
__device__ inline float gpuAtomicAdd(float *at, float x) { return atomicAdd(at, x); }
__device__ inline double gpuAtomicAdd(double *at, double x) { return atomicAdd(at, x); }
__device__ inline int gpuAtomicAdd(int *at, int x) { return atomicAdd(at, x); }
__device__ inline void gpuAtomicAdd(int64_t *at, int64_t x) { atomicAdd((unsigned long long *)at, x); }
__device__ inline __half gpuAtomicAdd(__half *at, __half x) { return atomicAdd(at, x); }
__device__ inline __nv_bfloat16 gpuAtomicAdd(__nv_bfloat16 *at, __nv_bfloat16 x) { return atomicAdd(at, x); }
__device__ inline at::Half gpuAtomicAdd(at::Half *to, at::Half x) {
    return atomicAdd((__half *)to, x.operator __half());
}
__device__ inline at::BFloat16 gpuAtomicAdd(at::BFloat16 *to, at::BFloat16 x) {
    return atomicAdd((__nv_bfloat16 *)to, x.operator __nv_bfloat16());
}"""
_LOOP = """#define CUDA_KERNEL_LOOP_TYPE(i, n, Index) \\
    int64_t purecuda_##i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x; \\
    for (Index i = purecuda_##i; purecuda_##i < (n); purecuda_##i += blockDim.x * gridDim.x, i = purecuda_##i)"""
_ROUNDING = """namespace at {
template <class T> __device__ inline T ceil_div(T a, T b) { return (a + b - 1) / b; }
template <class T> __device__ inline T round_up(T a, T b) { return ceil_div(a, b) * b; }
namespace cuda { template <class T> __device__ inline T ATenCeilDiv(T a, T b) { return ceil_div(a, b); } }
}"""
_PHILOX_STATE = """namespace at {
struct PhiloxCudaState {
    union Payload { uint64_t val; int64_t *ptr; } seed_, offset_;
    uint64_t offset_intragraph_;
    bool captured_;
};
}"""
_UNPACK = """#include <cuda/std/tuple>
namespace at { namespace cuda { namespace philox {
__device__ inline ::cuda::std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState state) {
    if (!state.captured_) return {state.seed_.val, state.offset_.val};
    return {uint64_t(*state.seed_.ptr), *state.offset_.ptr + state.offset_intragraph_};
}
}}}"""
_SHUFFLE = """template <class T> __device__ inline T WARP_SHFL{0}(T x, int lane, int width = 32, unsigned mask = ~0u) {{
    return __shfl{1}_sync(mask, x, lane, width);
}}"""

DEFINITIONS: dict[str, tuple[tuple[str, ...], str]] = {
    "Half": ((), _narrow_float("Half", "cuda_fp16.h", "half")),
    "BFloat16": ((), _narrow_float("BFloat16", "cuda_bf16.h", "bfloat16")),
    **dict.fromkeys(["DefaultPtrTraits", "RestrictPtrTraits", "TensorAccessor"], ((), _ACCESSORS)),
    **{f"PackedTensorAccessor{bits}": ((), _ACCESSORS) for bits in ("", "32", "64")},
    "GenericPackedTensorAccessor": ((), _ACCESSORS),
    **dict.fromkeys(["opmath_type", "OpMathType"], (NARROW, _OPMATH)),
    **dict.fromkeys(["acc_type", "AccumulateType"], (NARROW, _ACCUMULATORS)),
    **dict.fromkeys(["TensorInfo", "IndexToOffset"], ((), _TENSOR_INFO)),
    **dict.fromkeys(["ceil_div", "round_up", "ATenCeilDiv"], ((), _ROUNDING)),
    **{f"WARP_SHFL{way}": ((), _SHUFFLE.format(way, way.lower())) for way in ("", "_UP", "_DOWN", "_XOR")},
    "PhiloxCudaState": ((), _PHILOX_STATE),
    "philox": (("PhiloxCudaState",), _UNPACK),
    "gpuAtomicAdd": (NARROW, _ATOMICS),
    "gpuAtomicAddNoReturn": ((*NARROW, "gpuAtomicAdd"), "#define gpuAtomicAddNoReturn (void)gpuAtomicAdd"),
    "CUDA_KERNEL_LOOP_TYPE": ((), _LOOP),
    "CUDA_KERNEL_LOOP": (("CUDA_KERNEL_LOOP_TYPE",), "#define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)"),
    "CUDA_KERNEL_ASSERT": ((), "#define CUDA_KERNEL_ASSERT(condition) assert(condition);"),
    "C10_WARP_SIZE": ((), "#define C10_WARP_SIZE 32"),
    "C10_DEVICE": ((), "#define C10_DEVICE __device__"),
    "C10_HOST_DEVICE": ((), "#define C10_HOST_DEVICE __host__ __device__"),
    "C10_ALWAYS_INLINE": ((), "#define C10_ALWAYS_INLINE __forceinline__"),
    "C10_RESTRICT": ((), "#define C10_RESTRICT __restrict__"),
    "C10_LAUNCH_BOUNDS_1": ((), "#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)"),
    "C10_LAUNCH_BOUNDS_2": ((), "#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads, blocks)"),
}
