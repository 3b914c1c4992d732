"""What the tests of launches share."""

import ctypes
import struct

from tests.recording.suite.recorder import read

BIG = 0xFEDCBA9876543210


def record_launch(libcuda, sizes):
    """What a launch gives the driver, whichever entry point it uses."""

    def arguments(call):
        return call.kernelParams and [ctypes.string_at(read(call.kernelParams + 8 * i), n) for i, n in enumerate(sizes)]

    def plain(call):
        return [*list(call.values())[:9], arguments(call), call.extra]

    def extended(call):
        *shape, stream, attributes, count = struct.unpack("7IQQI", ctypes.string_at(call.config, 52))
        return [call.f, *shape, stream, arguments(call), call.extra] if not attributes and not count else None

    libcuda.on("cuLaunchKernel", plain)
    libcuda.on("cuLaunchKernelEx", extended)


class Pair(ctypes.Structure):
    _fields_ = (("a", ctypes.c_int), ("b", ctypes.c_double))


SHAPE = [0xFFFFFFFF, 2, 3, 4, 5, 6, 0x80000000]
