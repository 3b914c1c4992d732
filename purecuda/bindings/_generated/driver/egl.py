# Written by `python -m codegen`. Change the generator or its rules, not this file.
from ctypes import byref

from purecuda._ffi.arrays import as_one_or_many
from purecuda._ffi.handles import as_handle, blank
from purecuda._ffi.library import on_first_call
from purecuda._ffi.scalars import UINT32, as_int, word
from purecuda._ffi.structs import as_struct, by_value
from purecuda.bindings._generated.driver import types
from purecuda.bindings._generated.driver.status import OK, SUCCESS, failed
from purecuda.bindings._generated.driver.types import (
    CUeglStreamConnection,
    CUevent,
    CUgraphicsResource,
    CUstream,
    EGLImageKHR,
    EGLint,
    EGLStreamKHR,
    EGLSyncKHR,
)
from purecuda.bindings._libraries import libcuda

_cuGraphicsEGLRegisterImage = on_first_call(libcuda, "cuGraphicsEGLRegisterImage", globals())
_cuEGLStreamConsumerConnect = on_first_call(libcuda, "cuEGLStreamConsumerConnect", globals())
_cuEGLStreamConsumerConnectWithFlags = on_first_call(libcuda, "cuEGLStreamConsumerConnectWithFlags", globals())
_cuEGLStreamConsumerDisconnect = on_first_call(libcuda, "cuEGLStreamConsumerDisconnect", globals())
_cuEGLStreamConsumerAcquireFrame = on_first_call(libcuda, "cuEGLStreamConsumerAcquireFrame", globals())
_cuEGLStreamConsumerReleaseFrame = on_first_call(libcuda, "cuEGLStreamConsumerReleaseFrame", globals())
_cuEGLStreamProducerConnect = on_first_call(libcuda, "cuEGLStreamProducerConnect", globals())
_cuEGLStreamProducerDisconnect = on_first_call(libcuda, "cuEGLStreamProducerDisconnect", globals())
_cuEGLStreamProducerPresentFrame = on_first_call(libcuda, "cuEGLStreamProducerPresentFrame", globals())
_cuEGLStreamProducerReturnFrame = on_first_call(libcuda, "cuEGLStreamProducerReturnFrame", globals())
_cuGraphicsResourceGetMappedEglFrame = on_first_call(libcuda, "cuGraphicsResourceGetMappedEglFrame", globals())
_cuEventCreateFromEGLSync = on_first_call(libcuda, "cuEventCreateFromEGLSync", globals())


def cuGraphicsEGLRegisterImage(image, flags):
    """(image: EGLImageKHR, flags: Count) -> tuple[CUresult, CUgraphicsResource]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(image) is not EGLImageKHR:
        image = word(image) if type(image) is int and not image >> 64 else as_handle(image, EGLImageKHR, "image")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    pCudaResource = blank(CUgraphicsResource)
    status = _cuGraphicsEGLRegisterImage(byref(pCudaResource), image, flags)
    if status:
        return failed(status), None
    return SUCCESS, pCudaResource


def cuEGLStreamConsumerConnect(stream):
    """(stream: EGLStreamKHR) -> tuple[CUresult, CUeglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(stream) is not EGLStreamKHR:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, EGLStreamKHR, "stream")
    conn = blank(CUeglStreamConnection)
    status = _cuEGLStreamConsumerConnect(byref(conn), stream)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cuEGLStreamConsumerConnectWithFlags(stream, flags):
    """(stream: EGLStreamKHR, flags: Count) -> tuple[CUresult, CUeglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(stream) is not EGLStreamKHR:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, EGLStreamKHR, "stream")
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    conn = blank(CUeglStreamConnection)
    status = _cuEGLStreamConsumerConnectWithFlags(byref(conn), stream, flags)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cuEGLStreamConsumerDisconnect(conn):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    status = _cuEGLStreamConsumerDisconnect(conn_memory)
    if status:
        return (failed(status),)
    return OK


def cuEGLStreamConsumerAcquireFrame(conn, pCudaResource, pStream, timeout):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None, pCudaResource: CUgraphicsResource | Sequence[CUgraphicsResource] | int | None, pStream: CUstream | Sequence[CUstream] | int | None, timeout: Count) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(timeout) is not int or timeout >> 32:
        timeout = as_int(timeout, UINT32, "timeout")
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    pCudaResource_memory = as_one_or_many(pCudaResource, CUgraphicsResource, "pCudaResource")
    pStream_memory = as_one_or_many(pStream, CUstream, "pStream")
    status = _cuEGLStreamConsumerAcquireFrame(conn_memory, pCudaResource_memory, pStream_memory, timeout)
    if status:
        return (failed(status),)
    return OK


def cuEGLStreamConsumerReleaseFrame(conn, pCudaResource, pStream):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None, pCudaResource: CUgraphicsResource, pStream: CUstream | Sequence[CUstream] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(pCudaResource) is not CUgraphicsResource:
        pCudaResource = (
            word(pCudaResource)
            if type(pCudaResource) is int and not pCudaResource >> 64
            else as_handle(pCudaResource, CUgraphicsResource, "pCudaResource")
        )
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    pStream_memory = as_one_or_many(pStream, CUstream, "pStream")
    status = _cuEGLStreamConsumerReleaseFrame(conn_memory, pCudaResource, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cuEGLStreamProducerConnect(stream, width, height):
    """(stream: EGLStreamKHR, width: Count, height: Count) -> tuple[CUresult, CUeglStreamConnection]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(stream) is not EGLStreamKHR:
        stream = word(stream) if type(stream) is int and not stream >> 64 else as_handle(stream, EGLStreamKHR, "stream")
    if type(width) is EGLint:
        width = width.value
    elif type(width) is not int or width >> 31:
        width = as_handle(width, EGLint, "width")
    if type(height) is EGLint:
        height = height.value
    elif type(height) is not int or height >> 31:
        height = as_handle(height, EGLint, "height")
    conn = blank(CUeglStreamConnection)
    status = _cuEGLStreamProducerConnect(byref(conn), stream, width, height)
    if status:
        return failed(status), None
    return SUCCESS, conn


def cuEGLStreamProducerDisconnect(conn):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    status = _cuEGLStreamProducerDisconnect(conn_memory)
    if status:
        return (failed(status),)
    return OK


def cuEGLStreamProducerPresentFrame(conn, eglframe, pStream):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None, eglframe: CUeglFrame, pStream: CUstream | Sequence[CUstream] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    eglframe = by_value(eglframe, types.CUeglFrame, "eglframe")
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    pStream_memory = as_one_or_many(pStream, CUstream, "pStream")
    status = _cuEGLStreamProducerPresentFrame(conn_memory, eglframe, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cuEGLStreamProducerReturnFrame(conn, eglframe, pStream):
    """(conn: CUeglStreamConnection | Sequence[CUeglStreamConnection] | int | None, eglframe: CUeglFrame | None, pStream: CUstream | Sequence[CUstream] | int | None) -> tuple[CUresult]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    conn_memory = as_one_or_many(conn, CUeglStreamConnection, "conn")
    eglframe_memory = (
        eglframe._memory if type(eglframe) is types.CUeglFrame else as_struct(eglframe, types.CUeglFrame, "eglframe")
    )
    pStream_memory = as_one_or_many(pStream, CUstream, "pStream")
    status = _cuEGLStreamProducerReturnFrame(conn_memory, eglframe_memory, pStream_memory)
    if status:
        return (failed(status),)
    return OK


def cuGraphicsResourceGetMappedEglFrame(resource, index, mipLevel):
    """(resource: CUgraphicsResource, index: Count, mipLevel: Count) -> tuple[CUresult, CUeglFrame]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(resource) is not CUgraphicsResource:
        resource = (
            word(resource)
            if type(resource) is int and not resource >> 64
            else as_handle(resource, CUgraphicsResource, "resource")
        )
    if type(index) is not int or index >> 32:
        index = as_int(index, UINT32, "index")
    if type(mipLevel) is not int or mipLevel >> 32:
        mipLevel = as_int(mipLevel, UINT32, "mipLevel")
    eglFrame = types.CUeglFrame()
    status = _cuGraphicsResourceGetMappedEglFrame(eglFrame._memory, resource, index, mipLevel)
    if status:
        return failed(status), None
    return SUCCESS, eglFrame


def cuEventCreateFromEGLSync(eglSync, flags):
    """(eglSync: EGLSyncKHR, flags: Count) -> tuple[CUresult, CUevent]

    https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EGL.html
    """
    if type(eglSync) is not EGLSyncKHR:
        eglSync = (
            word(eglSync) if type(eglSync) is int and not eglSync >> 64 else as_handle(eglSync, EGLSyncKHR, "eglSync")
        )
    if type(flags) is not int or flags >> 32:
        flags = as_int(flags, UINT32, "flags")
    phEvent = blank(CUevent)
    status = _cuEventCreateFromEGLSync(byref(phEvent), eglSync, flags)
    if status:
        return failed(status), None
    return SUCCESS, phEvent
