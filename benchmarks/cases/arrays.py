"""Statements that take other libraries' arrays."""

from __future__ import annotations

from benchmarks.cases.case import OURS, PEER, Case, both

_TENSORS = "import torch; x, y, z = (torch.zeros(256, device='cuda') for _ in range(3))"
_CUPY_ARRAYS = "import cupy; x, y, z = (cupy.zeros(256, 'f4') for _ in range(3))"
_VIEW = "utils.StridedMemoryView.from_any_interface(x, stream_ptr=-1)"
_NUMBERS = f"{_TENSORS}; a, n = np.float32(2), np.int32(256)"

CORE = (
    both("a view of a PyTorch tensor", _VIEW, _TENSORS, core=True, needs=("torch",)),
    both("a view of a CuPy array", _VIEW, _CUPY_ARRAYS, core=True, needs=("cupy",)),
    both(
        "`np.from_dlpack(buffer)`",
        "np.from_dlpack(pinned)",
        "pinned = core.LegacyPinnedMemoryResource().allocate(1024)",
        core=True,
    ),
    Case(
        "`launch`, three tensors (NVIDIA: `data_ptr()`)",
        {
            OURS: "launch(stream, config, kernel5, a, x, y, z, n)",
            PEER: "launch(stream, config, kernel5, a, x.data_ptr(), y.data_ptr(), z.data_ptr(), n)",
        },
        setups=dict.fromkeys((OURS, PEER), _NUMBERS),
        core=True,
        needs_gpu=True,
        needs=("torch",),
    ),
)

_SOURCE = 'extern "C" __global__ void add(const float *x, const float *y, float *z) {}'
_JIT = f"{_TENSORS}; import purecuda; add = purecuda.jit({_SOURCE!r})"


_BUFFERS = "x, y, z = (dev.allocate(1024, stream=stream) for _ in range(3))"
_JIT_ON_BUFFERS = f"{_BUFFERS}; import purecuda; add = purecuda.jit({_SOURCE!r})"
_RAW_KERNEL = f"{_CUPY_ARRAYS}; add = cupy.RawKernel({_SOURCE!r}, 'add'); other = cupy.cuda.Stream(non_blocking=True)"


def _against_cupy(name: str, setup: str, *, given: bool = False) -> Case:
    return Case(
        f"{name} (CuPy's `RawKernel`)",
        {
            OURS: "add[1, 1, other](x, y, z)" if given else "add[1, 1](x, y, z)",
            PEER: "add((1,), (1,), (x, y, z), stream=other)" if given else "add((1,), (1,), (x, y, z))",
        },
        setups={OURS: f"{setup}; other = dev.create_stream()", PEER: _RAW_KERNEL},
        core=True,
        needs_gpu=True,
        needs=("torch", "cupy"),
    )


def _against_triton(name: str, parameter: str, theirs: str, *, tuned: bool = False) -> Case:
    parameters = ", ".join(parameter + each for each in "xyz")
    source = f"#include <purecuda/tensor.h>\ntemplate <class T, int BLOCK> __global__ void add({parameters}) {{}}"
    matrices = "import torch; x, y, z = (torch.zeros(16, 16, device='cuda') for _ in range(3))"
    kernel = f"purecuda.jit({source!r}){'.tune(BLOCK=[128, 256])' * tuned}"
    return Case(
        f"{name} (Triton)",
        {OURS: "add[lambda c: 1, 'BLOCK'](x, y, z)" if tuned else "add[1, 1](x, y, z, BLOCK=256)", PEER: theirs},
        setups={
            OURS: f"{matrices}; import purecuda; add = {kernel}",
            PEER: f"{matrices}; from benchmarks.programs.empty_triton import add_block, add_strided, add_tuned",
        },
        needs_gpu=True,
        needs=("torch", "triton"),
    )


JIT = (
    _against_cupy("a launch with three tensors", _JIT),
    _against_cupy("a launch with three Buffers", _JIT_ON_BUFFERS),
    _against_cupy("three tensors, on a given stream", _JIT, given=True),
    _against_cupy("three Buffers, on a given stream", _JIT_ON_BUFFERS, given=True),
    Case(
        "a launch with three tensors (Triton)",
        {OURS: "add[1, 1](x, y, z)", PEER: "add[(1,)](x, y, z)"},
        setups={OURS: _JIT, PEER: f"{_TENSORS}; from benchmarks.programs.empty_triton import add"},
        needs_gpu=True,
        needs=("torch", "triton"),
    ),
    _against_triton("a template, with three tensors and a constant", "T *", "add_block[(1,)](x, y, z, BLOCK=256)"),
    _against_triton("the same, tuned", "T *", "add_tuned[lambda c: (1,)](x, y, z)", tuned=True),
    _against_triton(
        "a template with three strided `Tensor`s",
        "purecuda::Tensor<T, 2> ",
        "add_strided[(1,)](x, y, z, *x.shape, *x.stride(), *y.stride(), *z.stride(), BLOCK=256)",
    ),
)
