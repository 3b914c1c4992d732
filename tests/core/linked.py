"""What the tests of linking share."""

from purecuda.bindings import nvfatbin
from tests.core.subject import core

CALLER = "__device__ int answer();\n__global__ void ask(int *x) { *x = answer(); }"


def as_fatbin(source):
    cubin = core.Program(source, "c++", {"arch": "sm_80", "relocatable_device_code": True}).compile("cubin").code
    handle = nvfatbin.create(["-compress-all"], 1)
    nvfatbin.add_cubin(handle, cubin, len(cubin), "80", "a")
    nvfatbin.get(handle, fatbin := bytearray(nvfatbin.size(handle)))
    nvfatbin.destroy(handle)
    return core.ObjectCode.from_fatbin(bytes(fatbin))
