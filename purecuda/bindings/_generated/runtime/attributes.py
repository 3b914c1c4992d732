# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.runtime import types
from purecuda.bindings._support.attributes import ValueTypes

cudaMemPoolAttr_types = ValueTypes(
    types,
    "cudaMemPoolAttr",
    {
        1: "int32",
        2: "int32",
        3: "int32",
        4: "driver:cuuint64_t",
        5: "driver:cuuint64_t",
        6: "driver:cuuint64_t",
        7: "driver:cuuint64_t",
        8: "driver:cuuint64_t",
        9: "int32",
        10: "int32",
        11: "int32",
        12: "int32",
        13: "driver:cuuint64_t",
        14: "int32",
        15: "int32",
    },
)
cudaGraphMemAttributeType_types = ValueTypes(
    types,
    "cudaGraphMemAttributeType",
    {0: "driver:cuuint64_t", 1: "driver:cuuint64_t", 2: "driver:cuuint64_t", 3: "driver:cuuint64_t"},
)
cudaMemAllocationHandleType_types = ValueTypes(
    types,
    "cudaMemAllocationHandleType",
    {0: "int32", 1: "int32", 2: "uint64", 4: "uint32", 8: "driver:CUmemFabricHandle"},
)
cudaJitOption_types = ValueTypes(
    types,
    "cudaJitOption",
    {
        0: "uint32",
        1: "uint32",
        2: "ignored",
        3: "log",
        4: "count",
        5: "log",
        6: "count",
        7: "uint32",
        10: "uint32",
        11: "int32",
        12: "int32",
        13: "int32",
        14: "uint32",
        30: "int32",
        31: "uint32",
        32: "int32",
        33: "int32",
    },
)
cudaLibraryOption_types = ValueTypes(types, "cudaLibraryOption", {0: "address", 1: "uint32"})
