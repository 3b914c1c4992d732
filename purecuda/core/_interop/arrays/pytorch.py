"""PyTorch's tensors. They are read directly, since DLPack is slow and refuses a GPU that is not the current one."""

from __future__ import annotations

from purecuda.core._interop.arrays.description import ANYWHERE, ArrayDescription, Producer, UnusableArray, type_name
from purecuda.core._interop.arrays.library import Library, PinnedOf, Shortcut
from purecuda.core._interop.arrays.pytorch_reuse import Followers, can_be_followed
from purecuda.core._interop.arrays.pytorch_trace import is_jit_tracing, untraced_test
from purecuda.core._interop.dlpack import CPU, CUDA, CUDA_HOST
from purecuda.core._interop.element_types import BY_NAME, itemsize_of
from purecuda.core._interop.strides import dense_strides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from purecuda.core._stream import NativeStream


class PyTorch(Library):
    suits_likeness = "not {0}.is_nested"  # TensorGuards aborts the process if it is given a nested tensor.

    def __init__(self, torch: Any) -> None:
        self._torch = torch
        self.plain_classes = torch.Tensor, torch.nn.Parameter
        # The public way builds a Stream object, which takes longer than a launch.
        self.current_stream = getattr(torch._C, "_cuda_getCurrentRawStream", None) or (
            lambda device_id: torch.cuda.current_stream(device_id).cuda_stream
        )
        self._elements = {
            getattr(torch, name): (element, itemsize_of(element), name.startswith("complex"))
            for name, element in BY_NAME.items()
            if hasattr(torch, name)
        }
        self.count_writes: Callable[[tuple[Any, ...]], object] = _write_counter(torch)
        self._delay_reuse = Followers(torch).delay_reuse
        self._pinned, self._pageable = PinnedOf(self), _Pageable(self)
        self.is_untraced = untraced_test()

    def read(self, into: ArrayDescription, tensor: Any) -> bool:
        known = self._elements.get(tensor.dtype)
        # A type that NumPy has no name for, such as a pair of 4-bit floats, is so many raw bytes.
        into._element, into._itemsize, is_complex = known or (f"|V{tensor.element_size()}", tensor.element_size(), True)
        if tensor.is_neg():
            raise _lazy(tensor, "negated", "resolve_neg")
        if is_complex and tensor.is_conj():
            raise _lazy(tensor, "conjugated", "resolve_conj")
        try:
            into._keeps = storage = tensor.untyped_storage()  # set_() can give the tensor another storage.
            into._ptr = tensor.data_ptr()
            # A DTensor or a tensor whose storage was resized to 0 has a null storage, and data_ptr() is only an offset.
            has_memory = storage.data_ptr() or not tensor.numel()
        except RuntimeError:
            has_memory = False
        if not has_memory:
            raise UnusableArray(
                f"the {type_name(tensor)} has no dense memory of its own. "
                "Pass the tensor that holds its data, such as to_local() of a DTensor or values() of a sparse one"
            )
        try:
            into._shape, into._strides = tensor.shape, tensor.stride()
        except RuntimeError:  # A nested tensor has no shape. A contiguous one is its parts, end to end.
            if not tensor.is_contiguous():
                raise UnusableArray(f"the nested {type_name(tensor)} is not contiguous: pass contiguous()") from None
            into._shape, into._strides = (tensor.numel(),), None
        into._source, into._readonly = tensor, False
        if tensor.is_cuda:
            into._device_type, into._producer = CUDA, self
            into._device_id = into._home_device = tensor.get_device()
        elif tensor.device.type == "cpu":
            pinned = tensor.is_pinned()
            into._device_type, into._producer = (CUDA_HOST, self._pinned) if pinned else (CPU, self._pageable)
            into._device_id, into._home_device = 0, ANYWHERE
        else:
            raise UnusableArray(f"the {type_name(tensor)} is on {tensor.device}, not on a CPU or CUDA")
        return True

    def shortcut(self, sample: Any, device_id: int, any_strides: bool) -> Shortcut | None:
        # With one GPU, a CUDA tensor must be on it.
        is_here = "{0}.is_cuda" + f" and {{0}}.get_device() == {device_id:d}" * (self._torch.cuda.device_count() > 1)
        is_plain = "{0}.is_contiguous() and " * (not any_strides)
        is_plain += "not {0}.is_neg() and not (dtype.is_complex and {0}.is_conj())"
        test = f"(dtype := {{0}}.dtype) in {{1}} and {is_here} and {is_plain}"
        return Shortcut(test, "{0}.data_ptr()", "{0}.untyped_storage()", strides="{0}.stride()")

    def likeness(self, samples: Sequence[tuple[Any, bool]]) -> Callable[..., bool] | None:
        """torch.compile checks its inputs with this, and it takes about half as long as the questions that it spares.

        It is private, so it is used only if it tells the samples from lazily negated tensors.
        """
        if is_jit_tracing():  # It would then hold under torch.jit.trace, and nowhere else.
            return None
        tensors = [tensor for tensor, _ in samples]
        if any(tensor.is_nested for tensor in tensors):
            return None
        sizes: list[Sequence[int | None]] = []
        strides: list[Sequence[int | None]] = []
        try:
            for tensor, any_strides in samples:
                free = [None] * tensor.dim()
                sizes.append(free if any_strides else [*free[:1], *tensor.shape[1:]])
                strides.append(free if any_strides else list(dense_strides(tensor.shape)))
            guards = self._torch._C._dynamo.guards.TensorGuards
            is_like: Callable[..., bool] = guards(
                *tensors, dynamic_dims_sizes=sizes, dynamic_dims_strides=strides
            ).check
            return is_like if is_like(*tensors) and not is_like(*map(self._torch._neg_view, tensors)) else None
        except (AttributeError, RuntimeError, TypeError):
            return None

    def lasting_stream(self, device_id: int) -> tuple[int, object] | None:
        if not self._torch.cuda.is_initialized():  # Asking for a stream would start PyTorch's use of the GPU.
            return None
        stream = self._torch.cuda.current_stream(device_id)
        return (stream.cuda_stream, stream) if self.keeps_alive(stream) else None

    def keeps_alive(self, stream: Any) -> bool:
        # PyTorch never destroys the streams of its pool. The id of any other stream is its address.
        return isinstance(stream, self._torch.cuda.Stream) and not 0 != stream.stream_id == stream.cuda_stream

    def _must_join(self, stream: NativeStream) -> bool:
        return not can_be_followed(stream)

    def _written(self, array: ArrayDescription) -> None:
        self.count_writes((array._source,))


class _Pageable(Producer):
    def __init__(self, library: PyTorch) -> None:
        self._library = library

    def _written(self, array: ArrayDescription) -> None:
        self._library._written(array)


def _lazy(tensor: object, how: str, remedy: str) -> UnusableArray:
    return UnusableArray(f"the {type_name(tensor)} is lazily {how}, so its memory has other values: pass {remedy}()")


def _write_counter(torch: Any) -> Callable[[tuple[Any, ...]], object]:
    """Raises the versions of tensors, so that autograd refuses to compute a gradient from values that have changed."""
    increment: Callable[[Any], object] = getattr(torch._C, "_increment_version", lambda tensors: None)
    try:
        increment(())
    except (RuntimeError, TypeError):  # Before PyTorch 2.5 it takes one tensor, and none from inference mode.
        return lambda tensors: [increment(tensor) for tensor in tensors if not tensor.is_inference()]
    return increment
