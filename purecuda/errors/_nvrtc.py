"""What each nvrtcResult means, in one or two sentences."""

EXPLANATIONS = {
    "NVRTC_SUCCESS": "The call succeeded.",
    "NVRTC_ERROR_OUT_OF_MEMORY": (
        "The compiler ran out of host memory. Destroy finished programs, or compile less source at once."
    ),
    "NVRTC_ERROR_PROGRAM_CREATION_FAILURE": (
        "NVRTC could not set up the program. Check the source, and that every header has both a text and a name."
    ),
    "NVRTC_ERROR_INVALID_INPUT": (
        "NVRTC rejected an argument. Look for a missing source or name, or a count that does not fit its list."
    ),
    "NVRTC_ERROR_INVALID_PROGRAM": (
        "The program handle is null or was destroyed. Pass the one that nvrtcCreateProgram returned."
    ),
    "NVRTC_ERROR_INVALID_OPTION": (
        "NVRTC does not accept one of the options, often an architecture too old or too new for this release. "
        "The program's log (nvrtcGetProgramLog) names it; give each option as a list item of its own."
    ),
    "NVRTC_ERROR_COMPILATION": "The source has errors. The program's log (nvrtcGetProgramLog) lists them by line.",
    "NVRTC_ERROR_BUILTIN_OPERATION_FAILURE": (
        "NVRTC could not load or unpack its built-in files. "
        "Keep libnvrtc-builtins of the same version beside libnvrtc, or on the library path."
    ),
    "NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION": (
        "The program is compiled already. Call nvrtcAddNameExpression before nvrtcCompileProgram."
    ),
    "NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION": (
        "Mangled names exist only once the program has compiled. Call nvrtcCompileProgram first."
    ),
    "NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID": (
        "That name was not registered. Spell it exactly as it was given to nvrtcAddNameExpression."
    ),
    "NVRTC_ERROR_INTERNAL_ERROR": (
        "The compiler itself failed. Try another NVRTC release or fewer optimisations, and report the source to NVIDIA."
    ),
    "NVRTC_ERROR_TIME_FILE_WRITE_FAILED": (
        "The file named by --time could not be written. Check that its folder exists and is writable."
    ),
    "NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED": (
        "This compilation did not try to make a precompiled header. "
        "That is normal if it reused one; otherwise pass --pch or --create-pch."
    ),
    "NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED": (
        "The precompiled header outgrew the heap set aside for it. "
        "Pass what nvrtcGetPCHHeapSizeRequired returns to nvrtcSetPCHHeapSize, and compile again."
    ),
    "NVRTC_ERROR_PCH_CREATE": (
        "The precompiled header could not be made. Read the program's log, and check that its folder is writable."
    ),
    "NVRTC_ERROR_CANCELLED": (
        "The callback given to nvrtcSetFlowCallback stopped the compilation. Have it return 0 to let one finish."
    ),
    "NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED": (
        "The file named by --fdevice-time-trace could not be written. Check that its folder exists and is writable."
    ),
    "NVRTC_ERROR_BUSY": (
        "Another process is installing the bundled headers into that folder. "
        "Try again, or leave out NVRTC_INSTALL_HEADERS_NO_WAIT to wait for it."
    ),
}
