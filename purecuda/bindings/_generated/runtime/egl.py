# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_one_or_many
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda._ffi.structs import as_struct, by_value
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._generated.runtime.status import OK, SUCCESS, failed
from purecuda.bindings._generated.runtime.types import (
    EGLImageKHR,
    EGLint,
    EGLStreamKHR,
    EGLSyncKHR,
    cudaEglStreamConnection,
    cudaEvent_t,
    cudaGraphicsResource_t,
    cudaStream_t,
)
from purecuda.bindings._libraries import libcudart

_cudaGraphicsEGLRegisterImage = on_first_call(libcudart, "cudaGraphicsEGLRegisterImage", globals())
_cudaEGLStreamConsumerConnect = on_first_call(libcudart, "cudaEGLStreamConsumerConnect", globals())
_cudaEGLStreamConsumerConnectWithFlags = on_first_call(libcudart, "cudaEGLStreamConsumerConnectWithFlags", globals())
_cudaEGLStreamConsumerDisconnect = on_first_call(libcudart, "cudaEGLStreamConsumerDisconnect", globals())
_cudaEGLStreamConsumerAcquireFrame = on_first_call(libcudart, "cudaEGLStreamConsumerAcquireFrame", globals())
_cudaEGLStreamConsumerReleaseFrame = on_first_call(libcudart, "cudaEGLStreamConsumerReleaseFrame", globals())
_cudaEGLStreamProducerConnect = on_first_call(libcudart, "cudaEGLStreamProducerConnect", globals())
_cudaEGLStreamProducerDisconnect = on_first_call(libcudart, "cudaEGLStreamProducerDisconnect", globals())
_cudaEGLStreamProducerPresentFrame = on_first_call(libcudart, "cudaEGLStreamProducerPresentFrame", globals())
_cudaEGLStreamProducerReturnFrame = on_first_call(libcudart, "cudaEGLStreamProducerReturnFrame", globals())
_cudaGraphicsResourceGetMappedEglFrame = on_first_call(libcudart, "cudaGraphicsResourceGetMappedEglFrame", globals())
_cudaEventCreateFromEGLSync = on_first_call(libcudart, "cudaEventCreateFromEGLSync", globals())


def cudaGraphicsEGLRegisterImage(image, flags):
    """(image: EGLImageKHR, flags: Count) -> tuple[cudaError_t, cudaGraphicsResource_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(image) is not EGLImageKHR:
        image = word(image) if type(image) is int and not image >> 64 else as_handle(image, EGLImageKHR, "image")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pCudaResource = blank(cudaGraphicsResource_t)
    status = _cudaGraphicsEGLRegisterImage(byref(pCudaResource), image, flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource


def cudaEGLStreamConsumerConnect(eglStream):
    """(eglStream: EGLStreamKHR) -> tuple[cudaError_t, cudaEglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(eglStream) is not EGLStreamKHR:
        eglStream = (
            word(eglStream)
            if type(eglStream) is int and not eglStream >> 64
            else as_handle(eglStream, EGLStreamKHR, "eglStream")
        )
    conn = blank(cudaEglStreamConnection)
    status = _cudaEGLStreamConsumerConnect(byref(conn), eglStream)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cudaEGLStreamConsumerConnectWithFlags(eglStream, flags):
    """(eglStream: EGLStreamKHR, flags: Count) -> tuple[cudaError_t, cudaEglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(eglStream) is not EGLStreamKHR:
        eglStream = (
            word(eglStream)
            if type(eglStream) is int and not eglStream >> 64
            else as_handle(eglStream, EGLStreamKHR, "eglStream")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    conn = blank(cudaEglStreamConnection)
    status = _cudaEGLStreamConsumerConnectWithFlags(byref(conn), eglStream, flags)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cudaEGLStreamConsumerDisconnect(conn):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    status = _cudaEGLStreamConsumerDisconnect(conn_memory)
    if status:
        return (failed(status),)
    return OK


def cudaEGLStreamConsumerAcquireFrame(conn, pCudaResource, pStream, timeout):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None, pCudaResource: cudaGraphicsResource_t | Sequence[cudaGraphicsResource_t] | int | None, pStream: cudaStream_t | Sequence[cudaStream_t] | int | None, timeout: Count) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(timeout) is not int or timeout >> 32:
        timeout = as_int(timeout, UINT32, "timeout")
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    pCudaResource_memory = as_one_or_many(pCudaResource, cudaGraphicsResource_t, "pCudaResource")
    pStream_memory = as_one_or_many(pStream, cudaStream_t, "pStream")
    status = _cudaEGLStreamConsumerAcquireFrame(conn_memory, pCudaResource_memory, pStream_memory, timeout)
    if status:
        return (failed(status),)
    return OK


def cudaEGLStreamConsumerReleaseFrame(conn, pCudaResource, pStream):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None, pCudaResource: cudaGraphicsResource_t, pStream: cudaStream_t | Sequence[cudaStream_t] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(pCudaResource) is not cudaGraphicsResource_t:
        pCudaResource = (
            word(pCudaResource)
            if type(pCudaResource) is int and not pCudaResource >> 64
            else as_handle(pCudaResource, cudaGraphicsResource_t, "pCudaResource")
        )
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    pStream_memory = as_one_or_many(pStream, cudaStream_t, "pStream")
    status = _cudaEGLStreamConsumerReleaseFrame(conn_memory, pCudaResource, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cudaEGLStreamProducerConnect(eglStream, width, height):
    """(eglStream: EGLStreamKHR, width: Count, height: Count) -> tuple[cudaError_t, cudaEglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(eglStream) is not EGLStreamKHR:
        eglStream = (
            word(eglStream)
            if type(eglStream) is int and not eglStream >> 64
            else as_handle(eglStream, EGLStreamKHR, "eglStream")
        )
    if type(width) is EGLint:
        width = width.value
    elif type(width) is not int or width >> 31:
        width = as_handle(width, EGLint, "width")
    if type(height) is EGLint:
        height = height.value
    elif type(height) is not int or height >> 31:
        height = as_handle(height, EGLint, "height")
    conn = blank(cudaEglStreamConnection)
    status = _cudaEGLStreamProducerConnect(byref(conn), eglStream, width, height)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cudaEGLStreamProducerDisconnect(conn):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    status = _cudaEGLStreamProducerDisconnect(conn_memory)
    if status:
        return (failed(status),)
    return OK


def cudaEGLStreamProducerPresentFrame(conn, eglframe, pStream):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None, eglframe: cudaEglFrame, pStream: cudaStream_t | Sequence[cudaStream_t] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    eglframe = by_value(eglframe, types.cudaEglFrame, "eglframe")
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    pStream_memory = as_one_or_many(pStream, cudaStream_t, "pStream")
    status = _cudaEGLStreamProducerPresentFrame(conn_memory, eglframe, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cudaEGLStreamProducerReturnFrame(conn, eglframe, pStream):
    """(conn: cudaEglStreamConnection | Sequence[cudaEglStreamConnection] | int | None, eglframe: cudaEglFrame | None, pStream: cudaStream_t | Sequence[cudaStream_t] | int | None) -> tuple[cudaError_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    conn_memory = as_one_or_many(conn, cudaEglStreamConnection, "conn")
    eglframe_memory = (
        eglframe._memory
        if type(eglframe) is types.cudaEglFrame
        else as_struct(eglframe, types.cudaEglFrame, "eglframe")
    )
    pStream_memory = as_one_or_many(pStream, cudaStream_t, "pStream")
    status = _cudaEGLStreamProducerReturnFrame(conn_memory, eglframe_memory, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cudaGraphicsResourceGetMappedEglFrame(resource, index, mipLevel):
    """(resource: cudaGraphicsResource_t, index: Count, mipLevel: Count) -> tuple[cudaError_t, cudaEglFrame]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(resource) is not cudaGraphicsResource_t:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, cudaGraphicsResource_t, "resource")
        )
    if type(index) is not int or index >> 32:
        index = as_int(index, UINT32, "index")
    if type(mipLevel) is not int or mipLevel >> 32:
        mipLevel = as_int(mipLevel, UINT32, "mipLevel")
    eglFrame = types.cudaEglFrame()
    status = _cudaGraphicsResourceGetMappedEglFrame(eglFrame._memory, resource, index, mipLevel)
    if status:
        return failed(status), None
    return SUCCESS, eglFrame


def cudaEventCreateFromEGLSync(eglSync, flags):
    """(eglSync: EGLSyncKHR, flags: Count) -> tuple[cudaError_t, cudaEvent_t]

    https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EGL.html
    """
    if type(eglSync) is not EGLSyncKHR:
        eglSync = (
            word(eglSync) if type(eglSync) is int and not eglSync >> 64 else as_handle(eglSync, EGLSyncKHR, "eglSync")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phEvent = blank(cudaEvent_t)
    status = _cudaEventCreateFromEGLSync(byref(phEvent), eglSync, flags)
    if status:
        return failed(status), None
    return SUCCESS, phEvent
