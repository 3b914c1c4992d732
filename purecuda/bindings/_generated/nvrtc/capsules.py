# Written by `python -m codegen`. Change the generator or its rules, not this file.
# Name, symbol, symbol for per-thread default streams, and signature.
FUNCTIONS = """
    nvrtcGetErrorString nvrtcGetErrorString nvrtcGetErrorString char const *(nvrtcResult)
    nvrtcVersion nvrtcVersion nvrtcVersion nvrtcResult (int *, int *)
    nvrtcGetNumSupportedArchs nvrtcGetNumSupportedArchs nvrtcGetNumSupportedArchs nvrtcResult (int *)
    nvrtcGetSupportedArchs nvrtcGetSupportedArchs nvrtcGetSupportedArchs nvrtcResult (int *)
    nvrtcCreateProgram nvrtcCreateProgram nvrtcCreateProgram nvrtcResult (nvrtcProgram *, char const *, char const *, int, char const **, char const **)
    nvrtcDestroyProgram nvrtcDestroyProgram nvrtcDestroyProgram nvrtcResult (nvrtcProgram *)
    nvrtcCompileProgram nvrtcCompileProgram nvrtcCompileProgram nvrtcResult (nvrtcProgram, int, char const **)
    nvrtcGetPTXSize nvrtcGetPTXSize nvrtcGetPTXSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetPTX nvrtcGetPTX nvrtcGetPTX nvrtcResult (nvrtcProgram, char *)
    nvrtcGetCUBINSize nvrtcGetCUBINSize nvrtcGetCUBINSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetCUBIN nvrtcGetCUBIN nvrtcGetCUBIN nvrtcResult (nvrtcProgram, char *)
    nvrtcGetLTOIRSize nvrtcGetLTOIRSize nvrtcGetLTOIRSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetLTOIR nvrtcGetLTOIR nvrtcGetLTOIR nvrtcResult (nvrtcProgram, char *)
    nvrtcGetOptiXIRSize nvrtcGetOptiXIRSize nvrtcGetOptiXIRSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetOptiXIR nvrtcGetOptiXIR nvrtcGetOptiXIR nvrtcResult (nvrtcProgram, char *)
    nvrtcGetProgramLogSize nvrtcGetProgramLogSize nvrtcGetProgramLogSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetProgramLog nvrtcGetProgramLog nvrtcGetProgramLog nvrtcResult (nvrtcProgram, char *)
    nvrtcAddNameExpression nvrtcAddNameExpression nvrtcAddNameExpression nvrtcResult (nvrtcProgram, char const *)
    nvrtcGetLoweredName nvrtcGetLoweredName nvrtcGetLoweredName nvrtcResult (nvrtcProgram, char const *, char const **)
    nvrtcGetPCHHeapSize nvrtcGetPCHHeapSize nvrtcGetPCHHeapSize nvrtcResult (size_t *)
    nvrtcSetPCHHeapSize nvrtcSetPCHHeapSize nvrtcSetPCHHeapSize nvrtcResult (size_t)
    nvrtcGetPCHCreateStatus nvrtcGetPCHCreateStatus nvrtcGetPCHCreateStatus nvrtcResult (nvrtcProgram)
    nvrtcGetPCHHeapSizeRequired nvrtcGetPCHHeapSizeRequired nvrtcGetPCHHeapSizeRequired nvrtcResult (nvrtcProgram, size_t *)
    nvrtcSetFlowCallback nvrtcSetFlowCallback nvrtcSetFlowCallback nvrtcResult (nvrtcProgram, void *, void *)
    nvrtcGetTileIRSize nvrtcGetTileIRSize nvrtcGetTileIRSize nvrtcResult (nvrtcProgram, size_t *)
    nvrtcGetTileIR nvrtcGetTileIR nvrtcGetTileIR nvrtcResult (nvrtcProgram, char *)
    nvrtcInstallBundledHeaders nvrtcInstallBundledHeaders nvrtcInstallBundledHeaders nvrtcResult (char const *, unsigned int, char const **)
    nvrtcGetBundledHeadersInfo nvrtcGetBundledHeadersInfo nvrtcGetBundledHeadersInfo nvrtcResult (nvrtcBundledHeadersInfo *, char const **)
    nvrtcRemoveBundledHeaders nvrtcRemoveBundledHeaders nvrtcRemoveBundledHeaders nvrtcResult (char const *, char const **)
"""
# By ABI, the symbols to try instead. With none, that version has another prototype or another layout.
OTHER_SYMBOLS: dict[object, object] = {
    13: {},
}
# Functions that only put their arguments into a struct, and its format.
CONSTRUCTORS: dict[object, object] = {}
# The status of a function that the library lacks.
ABSENT = 11
