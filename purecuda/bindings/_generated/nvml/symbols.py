# Written by `python -m codegen`. Change the generator or its rules, not this file.
RENAMED = {
    13: "",
}
# The symbols to try in order, where there is more to try than the function's name.
ADAPTED = {
    13: {
        "nvmlDeviceGetComputeRunningProcesses_v3": (
            ("nvmlDeviceGetComputeRunningProcesses_v3", "nvmlDeviceGetComputeRunningProcesses_v3", None),
            ("nvmlDeviceGetComputeRunningProcesses_v2", "nvmlDeviceGetComputeRunningProcesses_v2", None),
        ),
        "nvmlDeviceGetGraphicsRunningProcesses_v3": (
            ("nvmlDeviceGetGraphicsRunningProcesses_v3", "nvmlDeviceGetGraphicsRunningProcesses_v3", None),
            ("nvmlDeviceGetGraphicsRunningProcesses_v2", "nvmlDeviceGetGraphicsRunningProcesses_v2", None),
        ),
        "nvmlDeviceGetMPSComputeRunningProcesses_v3": (
            ("nvmlDeviceGetMPSComputeRunningProcesses_v3", "nvmlDeviceGetMPSComputeRunningProcesses_v3", None),
            ("nvmlDeviceGetMPSComputeRunningProcesses_v2", "nvmlDeviceGetMPSComputeRunningProcesses_v2", None),
        ),
    },
}
# Results that are no C int.
RETURNED = {
    "nvmlErrorString": "string",
}
