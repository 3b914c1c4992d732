# Written by `python -m codegen`. Change the generator or its rules, not this file.
RENAMED = {
    13: "",
}
# The symbols to try in order, where there is more to try than the function's name.
ADAPTED = {
    13: {
        "nvJitLinkCreate": (
            ("nvJitLinkCreate", "nvJitLinkCreate", None),
            ("__nvJitLinkCreate_12_0", "__nvJitLinkCreate_12_0", None),
        ),
        "nvJitLinkDestroy": (
            ("nvJitLinkDestroy", "nvJitLinkDestroy", None),
            ("__nvJitLinkDestroy_12_0", "__nvJitLinkDestroy_12_0", None),
        ),
        "nvJitLinkAddData": (
            ("nvJitLinkAddData", "nvJitLinkAddData", None),
            ("__nvJitLinkAddData_12_0", "__nvJitLinkAddData_12_0", None),
        ),
        "nvJitLinkAddFile": (
            ("nvJitLinkAddFile", "nvJitLinkAddFile", None),
            ("__nvJitLinkAddFile_12_0", "__nvJitLinkAddFile_12_0", None),
        ),
        "nvJitLinkComplete": (
            ("nvJitLinkComplete", "nvJitLinkComplete", None),
            ("__nvJitLinkComplete_12_0", "__nvJitLinkComplete_12_0", None),
        ),
        "nvJitLinkGetLinkedCubinSize": (
            ("nvJitLinkGetLinkedCubinSize", "nvJitLinkGetLinkedCubinSize", None),
            ("__nvJitLinkGetLinkedCubinSize_12_0", "__nvJitLinkGetLinkedCubinSize_12_0", None),
        ),
        "nvJitLinkGetLinkedCubin": (
            ("nvJitLinkGetLinkedCubin", "nvJitLinkGetLinkedCubin", None),
            ("__nvJitLinkGetLinkedCubin_12_0", "__nvJitLinkGetLinkedCubin_12_0", None),
        ),
        "nvJitLinkGetLinkedPtxSize": (
            ("nvJitLinkGetLinkedPtxSize", "nvJitLinkGetLinkedPtxSize", None),
            ("__nvJitLinkGetLinkedPtxSize_12_0", "__nvJitLinkGetLinkedPtxSize_12_0", None),
        ),
        "nvJitLinkGetLinkedPtx": (
            ("nvJitLinkGetLinkedPtx", "nvJitLinkGetLinkedPtx", None),
            ("__nvJitLinkGetLinkedPtx_12_0", "__nvJitLinkGetLinkedPtx_12_0", None),
        ),
        "nvJitLinkGetLinkedLTOIRSize": (
            ("nvJitLinkGetLinkedLTOIRSize", "nvJitLinkGetLinkedLTOIRSize", None),
            ("__nvJitLinkGetLinkedLTOIRSize_12_0", "__nvJitLinkGetLinkedLTOIRSize_12_0", None),
        ),
        "nvJitLinkGetLinkedLTOIR": (
            ("nvJitLinkGetLinkedLTOIR", "nvJitLinkGetLinkedLTOIR", None),
            ("__nvJitLinkGetLinkedLTOIR_12_0", "__nvJitLinkGetLinkedLTOIR_12_0", None),
        ),
        "nvJitLinkGetErrorLogSize": (
            ("nvJitLinkGetErrorLogSize", "nvJitLinkGetErrorLogSize", None),
            ("__nvJitLinkGetErrorLogSize_12_0", "__nvJitLinkGetErrorLogSize_12_0", None),
        ),
        "nvJitLinkGetErrorLog": (
            ("nvJitLinkGetErrorLog", "nvJitLinkGetErrorLog", None),
            ("__nvJitLinkGetErrorLog_12_0", "__nvJitLinkGetErrorLog_12_0", None),
        ),
        "nvJitLinkGetInfoLogSize": (
            ("nvJitLinkGetInfoLogSize", "nvJitLinkGetInfoLogSize", None),
            ("__nvJitLinkGetInfoLogSize_12_0", "__nvJitLinkGetInfoLogSize_12_0", None),
        ),
        "nvJitLinkGetInfoLog": (
            ("nvJitLinkGetInfoLog", "nvJitLinkGetInfoLog", None),
            ("__nvJitLinkGetInfoLog_12_0", "__nvJitLinkGetInfoLog_12_0", None),
        ),
        "nvJitLinkVersion": (
            ("nvJitLinkVersion", "nvJitLinkVersion", None),
            ("__nvJitLinkVersion_12_0", "__nvJitLinkVersion_12_0", None),
        ),
    },
}
# Results that are no C int.
RETURNED: dict[object, object] = {}
