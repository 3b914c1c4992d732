# Written by `python -m codegen`. Change the generator or its rules, not this file.
RENAMED = {
    13: "",
}
# The symbols to try in order, where there is more to try than the function's name.
ADAPTED = {
    13: {
        "cuFileDriverClose": (
            ("cuFileDriverClose_v2", "cuFileDriverClose_v2", None),
            ("cuFileDriverClose", "cuFileDriverClose", None),
        )
    },
}
# Results that are no C int.
RETURNED = {
    "cufileop_status_error": "string",
    "cuFileHandleRegister": "c_uint64",
    "cuFileBufRegister": "c_uint64",
    "cuFileBufDeregister": "c_uint64",
    "cuFileRead": "c_int64",
    "cuFileWrite": "c_int64",
    "cuFileDriverOpen": "c_uint64",
    "cuFileDriverClose": "c_uint64",
    "cuFileUseCount": "c_int64",
    "cuFileDriverGetProperties": "c_uint64",
    "cuFileDriverSetPollMode": "c_uint64",
    "cuFileDriverSetMaxDirectIOSize": "c_uint64",
    "cuFileDriverSetMaxCacheSize": "c_uint64",
    "cuFileDriverSetMaxPinnedMemSize": "c_uint64",
    "cuFileBatchIOSetUp": "c_uint64",
    "cuFileBatchIOSubmit": "c_uint64",
    "cuFileBatchIOGetStatus": "c_uint64",
    "cuFileBatchIOCancel": "c_uint64",
    "cuFileReadAsync": "c_uint64",
    "cuFileWriteAsync": "c_uint64",
    "cuFileStreamRegister": "c_uint64",
    "cuFileStreamDeregister": "c_uint64",
    "cuFileReadv": "c_int64",
    "cuFileWritev": "c_int64",
    "cuFileGetVersion": "c_uint64",
    "cuFileExportPCIeTopology": "c_uint64",
    "cuFileGetParameterSizeT": "c_uint64",
    "cuFileGetParameterBool": "c_uint64",
    "cuFileGetParameterString": "c_uint64",
    "cuFileGetParameterMinMaxValue": "c_uint64",
    "cuFileSetParameterSizeT": "c_uint64",
    "cuFileSetParameterBool": "c_uint64",
    "cuFileSetParameterString": "c_uint64",
    "cuFileSetStatsLevel": "c_uint64",
    "cuFileGetStatsLevel": "c_uint64",
    "cuFileStatsStart": "c_uint64",
    "cuFileStatsStop": "c_uint64",
    "cuFileStatsReset": "c_uint64",
    "cuFileGetStatsL1": "c_uint64",
    "cuFileGetStatsL2": "c_uint64",
    "cuFileGetStatsL3": "c_uint64",
    "cuFileGetBARSizeInKB": "c_uint64",
    "cuFileSetParameterPosixPoolSlabArray": "c_uint64",
    "cuFileGetParameterPosixPoolSlabArray": "c_uint64",
    "cuFileSetParameterGpuBounceBufferSlabArray": "c_uint64",
    "cuFileGetParameterGpuBounceBufferSlabArray": "c_uint64",
    "cuFileDriverGetP2PFlags": "c_uint64",
    "cuFileDriverSetP2PFlags": "c_uint64",
}
