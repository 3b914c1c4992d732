# Written by `python -m codegen`. Change the generator or its rules, not this file.
FUNCTIONS = {
    "_generated.nvrtc.error": """
        nvrtcGetErrorString
    """,
    "_generated.nvrtc.query": """
        nvrtcVersion
        nvrtcGetNumSupportedArchs
    """,
    "_generated.nvrtc.compilation": """
        nvrtcCreateProgram
        nvrtcCompileProgram
        nvrtcGetPTXSize
        nvrtcGetPTX
        nvrtcGetCUBINSize
        nvrtcGetCUBIN
        nvrtcGetLTOIRSize
        nvrtcGetLTOIR
        nvrtcGetOptiXIRSize
        nvrtcGetOptiXIR
        nvrtcGetProgramLogSize
        nvrtcGetProgramLog
        nvrtcAddNameExpression
        nvrtcGetLoweredName
    """,
    "_generated.nvrtc.precompiled_header": """
        nvrtcGetPCHHeapSize
        nvrtcSetPCHHeapSize
        nvrtcGetPCHCreateStatus
        nvrtcGetPCHHeapSizeRequired
        nvrtcGetTileIRSize
        nvrtcGetTileIR
    """,
    "_generated.nvrtc.bundled_headers": """
        nvrtcInstallBundledHeaders
        nvrtcGetBundledHeadersInfo
        nvrtcRemoveBundledHeaders
    """,
    "_manual.nvrtc": """
        nvrtcDestroyProgram
        nvrtcGetSupportedArchs
        nvrtcSetFlowCallback
    """,
    "_manual.sizes": """
        sizeof
    """,
}
CONSTANTS = {
    "NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS": 0,
    "NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE": 1,
    "NVRTC_INSTALL_HEADERS_NO_WAIT": 2,
}
TYPES = """
    nvrtcResult
    nvrtcProgram
    nvrtcBundledHeadersInfo
"""
