"""Kernels that take a purecuda::Tensor, and arrays with strides to give them."""

import struct

from tests.core.jitted import jit
from tests.core.subject import download, upload

HEADER = "#include <purecuda/tensor.h>\nusing purecuda::Tensor;\n"


def echo(kind, more=""):
    """A kernel that writes out the bytes of its second argument. The stand-in has a model of it."""
    body = "{ memcpy(out, &x, sizeof x); }"
    return jit(f'{HEADER}{more}\nextern "C" __global__ void echo_tensor(char *out, {kind} x) {body}')


def received(kernel, array, rank, stream):
    """The address, sizes and strides that the kernel got."""
    out = upload(bytes(16 + 16 * rank), stream)
    stream.sync()
    kernel[1, 1](out, array)
    stream.device.sync()
    address, *axes, _ = struct.unpack(f"Q{2 * rank}qQ", download(out, stream))
    return address, tuple(axes[:rank]), tuple(axes[rank:])
