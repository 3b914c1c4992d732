# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.handles import as_handle
from purecuda._ffi.library import on_first_call
from purecuda._ffi.pointers import as_pointer
from purecuda._ffi.scalars import UINT32, UINT64, as_int, word
from purecuda.bindings._generated.runtime.status import OK, failed
from purecuda.bindings._generated.runtime.types import cudaArray_const_t, cudaArray_t, cudaMemcpyKind, cudaStream_t
from purecuda.bindings._libraries import libcudart
from purecuda.bindings._support.graphs.uses import keep_if_captured

_cudaMemcpyToArray = on_first_call(libcudart, "cudaMemcpyToArray", globals())
_cudaMemcpyFromArray = on_first_call(libcudart, "cudaMemcpyFromArray", globals())
_cudaMemcpyArrayToArray = on_first_call(libcudart, "cudaMemcpyArrayToArray", globals())
_cudaMemcpyToArrayAsync = on_first_call(libcudart, "cudaMemcpyToArrayAsync", globals())
_cudaMemcpyFromArrayAsync = on_first_call(libcudart, "cudaMemcpyFromArrayAsync", globals())


def cudaMemcpyToArray(dst, wOffset, hOffset, src, count, kind):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    status = _cudaMemcpyToArray(dst, word(wOffset), word(hOffset), src, word(count), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyFromArray(dst, src, wOffset, hOffset, count, kind):
    """(dst: Pointer, src: cudaArray_const_t, wOffset: Count, hOffset: Count, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    status = _cudaMemcpyFromArray(dst, src, word(wOffset), word(hOffset), word(count), kind)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, count, kind):
    """(dst: cudaArray_t, wOffsetDst: Count, hOffsetDst: Count, src: cudaArray_const_t, wOffsetSrc: Count, hOffsetSrc: Count, count: Count, kind: cudaMemcpyKind) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffsetDst) is not int or wOffsetDst >> 64:
        wOffsetDst = as_int(wOffsetDst, UINT64, "wOffsetDst")
    if type(hOffsetDst) is not int or hOffsetDst >> 64:
        hOffsetDst = as_int(hOffsetDst, UINT64, "hOffsetDst")
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffsetSrc) is not int or wOffsetSrc >> 64:
        wOffsetSrc = as_int(wOffsetSrc, UINT64, "wOffsetSrc")
    if type(hOffsetSrc) is not int or hOffsetSrc >> 64:
        hOffsetSrc = as_int(hOffsetSrc, UINT64, "hOffsetSrc")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    status = _cudaMemcpyArrayToArray(
        dst, word(wOffsetDst), word(hOffsetDst), src, word(wOffsetSrc), word(hOffsetSrc), word(count), kind
    )
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyToArrayAsync(dst, wOffset, hOffset, src, count, kind, stream):
    """(dst: cudaArray_t, wOffset: Count, hOffset: Count, src: Pointer, count: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    if type(dst) is not cudaArray_t:
        dst = word(dst) if type(dst) is int and not dst >> 64 else as_handle(dst, cudaArray_t, "dst")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    src = word(src) if type(src) is int and not src >> 64 else as_pointer(src, "src", count)
    if src._obj is not None:
        keep_if_captured(stream, given_stream, src)
    status = _cudaMemcpyToArrayAsync(dst, word(wOffset), word(hOffset), src, word(count), kind, stream)
    if status:
        return (failed(status),)
    return OK


def cudaMemcpyFromArrayAsync(dst, src, wOffset, hOffset, count, kind, stream):
    """(dst: Pointer, src: cudaArray_const_t, wOffset: Count, hOffset: Count, count: Count, kind: cudaMemcpyKind, stream: cudaStream_t) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    if type(src) is not cudaArray_const_t:
        src = word(src) if type(src) is int and not src >> 64 else as_handle(src, cudaArray_const_t, "src")
    if type(wOffset) is not int or wOffset >> 64:
        wOffset = as_int(wOffset, UINT64, "wOffset")
    if type(hOffset) is not int or hOffset >> 64:
        hOffset = as_int(hOffset, UINT64, "hOffset")
    if type(count) is not int or count >> 64:
        count = as_int(count, UINT64, "count")
    if type(kind) is not cudaMemcpyKind and (type(kind) is not int or kind >> 32):
        kind = as_int(kind, UINT32, "kind")
    given_stream = stream
    if type(stream) is not cudaStream_t:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, cudaStream_t, "stream")
    dst = word(dst) if type(dst) is int and not dst >> 64 else as_pointer(dst, "dst", count, True)
    if dst._obj is not None:
        keep_if_captured(stream, given_stream, dst)
    status = _cudaMemcpyFromArrayAsync(dst, src, word(wOffset), word(hOffset), word(count), kind, stream)
    if status:
        return (failed(status),)
    return OK
