# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.driver import types
from purecuda.bindings._support.attributes import ValueTypes

CUpointer_attribute_types = ValueTypes(
    types,
    "CUpointer_attribute",
    {
        1: "CUcontext",
        2: "uint32",
        3: "CUdeviceptr",
        4: "uint64",
        5: "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
        6: "bool",
        7: "uint64",
        8: "bool",
        9: "int32",
        10: "bool",
        11: "CUdeviceptr",
        12: "uint64",
        13: "bool",
        14: "uint64",
        15: "uint32",
        16: "uint32",
        17: "CUmemoryPool",
        18: "uint64",
        19: "CUdeviceptr",
        20: "uint64",
        21: "bool",
        22: "int32",
    },
)
CUmemPool_attribute_types = ValueTypes(
    types,
    "CUmemPool_attribute",
    {
        1: "int32",
        2: "int32",
        3: "int32",
        4: "cuuint64_t",
        5: "cuuint64_t",
        6: "cuuint64_t",
        7: "cuuint64_t",
        8: "cuuint64_t",
        9: "int32",
        10: "int32",
        11: "int32",
        12: "int32",
        13: "cuuint64_t",
        14: "int32",
        15: "int32",
    },
)
CUgraphMem_attribute_types = ValueTypes(
    types, "CUgraphMem_attribute", {0: "cuuint64_t", 1: "cuuint64_t", 2: "cuuint64_t", 3: "cuuint64_t"}
)
CUmemAllocationHandleType_types = ValueTypes(
    types, "CUmemAllocationHandleType", {0: "int32", 1: "int32", 2: "uint64", 4: "uint32", 8: "CUmemFabricHandle"}
)
CUmemRangeHandleType_types = ValueTypes(types, "CUmemRangeHandleType", {1: "int32"})
CUlogicalEndpointIpcHandleType_types = ValueTypes(
    types, "CUlogicalEndpointIpcHandleType", {0: "int32", 1: "CUlogicalEndpointFabricHandle"}
)
CUcoredumpSettings_types = ValueTypes(
    types, "CUcoredumpSettings", {1: "bool", 2: "bool", 3: "bool", 4: "bool", 5: "path", 6: "path", 7: "uint32"}
)
CUjit_option_types = ValueTypes(
    types,
    "CUjit_option",
    {
        0: "uint32",
        1: "uint32",
        2: "ignored",
        3: "log",
        4: "count",
        5: "log",
        6: "count",
        7: "uint32",
        8: "ignored",
        9: "uint32",
        10: "uint32",
        11: "int32",
        12: "int32",
        13: "int32",
        14: "uint32",
        15: "int32",
        16: "int32",
        17: "strings",
        18: "addresses",
        19: "count",
        20: "int32",
        21: "int32",
        22: "int32",
        23: "int32",
        24: "int32",
        25: "strings",
        26: "count",
        27: "strings",
        28: "count",
        29: "int32",
        30: "int32",
        31: "uint32",
        32: "int32",
        33: "int32",
        34: "uint32",
        35: "uint32",
    },
)
CUlibraryOption_types = ValueTypes(types, "CUlibraryOption", {0: "address", 1: "uint32"})
