"""Files that users have stored open in every later release. Never write these again: add new ones."""

import pickle
import struct

import pytest

import purecuda
from purecuda.core import Device, LegacyPinnedMemoryResource
from tests.released.record import HERE

STORED = HERE / "stored"


def test_a_module_of_format_1_opens_and_runs(pytestconfig):
    module = purecuda.load(STORED / "format-1.kernels")
    add = module["ops::add<float>"]
    assert [module.echo4.signature, add.signature] == [
        "echo4(void *out, unsigned value)",
        "ops::add<float>(float *x, Pair p)",
    ]
    assert add.resources.registers > 0 and ".entry echo4" in module.ptx

    device = Device()
    device.set_current()
    stream, result = device.create_stream(), bytearray(4)
    out = LegacyPinnedMemoryResource().allocate(4)
    module.echo4[1, 1, stream](out, 0)
    with pytest.raises(OverflowError, match="value"):
        module.echo4[1, 1, stream](out, -1)
    module.get_global("total").copy_to(result, stream=stream)
    stream.sync()
    assert result == struct.pack("i", 5)
    if pytestconfig.getoption("--gpu"):
        import numpy

        add[1, 1, stream](out, numpy.array((1.5, 2), "f4,i4")[()])
        out.copy_to(result, stream=stream)
        stream.sync()
        assert result == struct.pack("f", 8)


def test_the_first_pickles_of_a_kernel_open():
    assert pickle.loads((STORED / "jit-kernel.pickle").read_bytes()).signature == "fill<short>(short (*rows)[3])"
