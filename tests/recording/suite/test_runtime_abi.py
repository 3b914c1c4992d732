"""The same Python calls against libcudart 12 and 13, each built from its own headers."""

import ctypes

import pytest

from purecuda import check
from purecuda.bindings import runtime
from purecuda.bindings._generated.runtime.symbols import TWINS
from purecuda.errors import CUDAError
from tests.recording.suite.recorder import MAJOR, write
from tests.recording.suite.samples import Sample, regular
from tests.standins.recording import api

HEADERS = api("runtime", MAJOR)


@pytest.mark.parametrize("name", regular("runtime"))
def test_each_argument_reaches_the_parameter_of_its_name(libcuda, libcudart, name):
    sample = Sample("runtime", name)
    if name not in HEADERS.functions:
        libcudart.on("cudaRuntimeGetVersion", lambda call: write(call.runtimeVersion, 12090, 4))
        if twin := TWINS.get(name):
            libcuda.on(twin, id)
            assert sample.callable(**sample.arguments)[0] == 0 and libcuda.last.name.startswith(twin)
        else:
            message = rf"NewerDriver: {name} needs CUDA 13.\d or later, but libcudart at .* is version 12.9"
            with pytest.raises(CUDAError, match=message):
                check(sample.callable(**sample.arguments))
        return

    def observe(call):
        return {name: sample.observe(call, name, value) for name, value in sample.arguments.items()}

    for variant in (name, f"{name}_v2", f"{name}_v3"):
        libcudart.on(variant, observe, 1)
    assert sample.callable(**sample.arguments)
    seen = libcudart.last.seen
    if (name, MAJOR) == ("cudaGraphKernelNodeCopyAttributes", 12):
        # That header has the two names the wrong way round. The GPU tests show which way the copy goes.
        seen = {"hDst": seen["hSrc"], "hSrc": seen["hDst"]}
    assert seen == {name: sample.expected(name, value) for name, value in sample.arguments.items()}


def test_structs_have_the_layout_of_the_loaded_version():
    compared = 0
    for tag, record in HEADERS.records.items():
        if cls := getattr(runtime, tag, None):
            assert runtime.sizeof(cls) == record.size, tag
            for field in record.fields:
                if field.name in cls._fields and not field.name.rstrip("0123456789").endswith(("reserved", "pad")):
                    compared += 1
                    assert cls._fields[field.name][0] == field.offset, (tag, field.name)
    assert compared > 300


def test_device_properties_read_right_in_every_field(libcuda, libcudart):
    fields = [field for field in HEADERS.records["cudaDeviceProp"].fields if field.type.kind == "int"]

    def fill(call):
        ctypes.memset(call.prop, 0, HEADERS.records["cudaDeviceProp"].size)
        for field in fields:
            write(call.prop + field.offset, field.offset, field.type.size)

    libcudart.on("cudaGetDeviceProperties", fill)
    libcuda.on("cuDeviceGetAttribute", lambda call: write(call.pi, call.attrib, 4))
    _, properties = runtime.cudaGetDeviceProperties(0)
    shared = [field for field in fields if hasattr(properties, field.name)]
    assert len(shared) > 60
    assert [getattr(properties, field.name) for field in shared] == [field.offset for field in shared]
    if MAJOR == 12:
        attributes = dict(api("driver").enums["CUdevice_attribute_enum"].members)
        assert properties.hostNumaId == attributes["CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID"]
        assert properties.gpuPciSubsystemID == attributes["CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID"]


def test_a_field_that_libcudart_would_ignore_cannot_be_set():
    desc = runtime.cudaResourceDesc()
    desc.flags = 0
    if MAJOR == 12:
        with pytest.raises(RuntimeError, match="flags needs libcudart 13"):
            desc.flags = 1
    else:
        desc.flags = 1
    assert desc.flags == (MAJOR == 13)
