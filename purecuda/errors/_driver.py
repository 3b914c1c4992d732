"""What each CUresult means, in one or two sentences. {driver_version} and {driver_path} are filled in on failure."""

RESTART = "CUDA is now unusable in this process, which must restart"
SANITIZER = "compute-sanitizer finds the line, if the kernel was compiled with lineinfo"

_OLD_PROFILER = "Drivers stopped returning this in CUDA 5, so check which libcuda is loaded."

EXPLANATIONS = {
    "CUDA_SUCCESS": "The call succeeded.",
    "CUDA_ERROR_INVALID_VALUE": (
        "CUDA rejected an argument. Look for a null or freed pointer, a size that runs past its allocation, "
        "an unknown flag, or a block or shared-memory size beyond the GPU's limits."
    ),
    "CUDA_ERROR_OUT_OF_MEMORY": (
        "Too little GPU or pinned memory is free. Ask for less, free what you no longer use (memory pools and "
        "PyTorch's cache hold on to theirs), or see in nvidia-smi which other processes fill the GPU."
    ),
    "CUDA_ERROR_NOT_INITIALIZED": (
        "The driver has not been started in this process: call cuInit(0) first and check its result. "
        "A forked worker cannot use CUDA if its parent did, so start workers with the spawn method."
    ),
    "CUDA_ERROR_DEINITIALIZED": (
        "The process is exiting and the driver has already shut down. "
        "Release resources, and join threads that use CUDA, before the program ends."
    ),
    "CUDA_ERROR_PROFILER_DISABLED": (
        "Profiler control is switched off, usually because an outside profiler owns this run. "
        "Start and stop profiling from that tool."
    ),
    "CUDA_ERROR_PROFILER_NOT_INITIALIZED": f"The profiler was used before it was set up. {_OLD_PROFILER}",
    "CUDA_ERROR_PROFILER_ALREADY_STARTED": f"The profiler was started twice. {_OLD_PROFILER}",
    "CUDA_ERROR_PROFILER_ALREADY_STOPPED": f"The profiler was stopped twice. {_OLD_PROFILER}",
    "CUDA_ERROR_STUB_LIBRARY": (
        "The libcuda that got loaded ({driver_path}) is the toolkit's stub, which serves for linking and runs nothing. "
        "Take its folder out of LD_LIBRARY_PATH (or unset PURECUDA_LIBCUDA) so that the real driver is found."
    ),
    "CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER": (
        "The installed driver ({driver_version}) is too old for this call. Upgrade the driver, or do without the call."
    ),
    "CUDA_ERROR_DEVICE_UNAVAILABLE": (
        "The GPU accepts no new work from this process, usually because another process holds it in exclusive mode. "
        "nvidia-smi shows its compute mode and who is using it."
    ),
    "CUDA_ERROR_MULTICAST_RESOURCE_FULL": (
        "The NVLink hardware has no room for another multicast binding. Unbind or release multicast objects first."
    ),
    "CUDA_ERROR_NO_DEVICE": (
        "The driver sees no GPU. Check that nvidia-smi lists one, that CUDA_VISIBLE_DEVICES does not hide it, "
        "and that a container was started with GPU access (docker run --gpus all)."
    ),
    "CUDA_ERROR_INVALID_DEVICE": (
        "No visible GPU has that number, or that GPU cannot do what was asked. "
        "Numbers run from 0 to one below the device count, after CUDA_VISIBLE_DEVICES has renumbered them."
    ),
    "CUDA_ERROR_DEVICE_NOT_LICENSED": (
        "This virtual GPU has no active licence. See the licence status in nvidia-smi -q, or ask the administrator."
    ),
    "CUDA_ERROR_INVALID_IMAGE": (
        "The data is no cubin, fatbin or PTX that the driver ({driver_version}) can read. "
        "Check that it is complete, is not CUDA C++ source, and does not come from a later major version of CUDA."
    ),
    "CUDA_ERROR_INVALID_CONTEXT": (
        "This thread has no current context, or the context given is not a live one. "
        "Every thread must call Device().set_current(), cuCtxSetCurrent or cudaSetDevice before other work."
    ),
    "CUDA_ERROR_CONTEXT_ALREADY_CURRENT": (
        "The context was current already. Drivers stopped returning this in CUDA 3.2, so check which libcuda is loaded."
    ),
    "CUDA_ERROR_MAP_FAILED": (
        "The memory or graphics resource could not be mapped or registered. "
        "Check that it still exists, in the exporting process too, and that this GPU can reach it."
    ),
    "CUDA_ERROR_UNMAP_FAILED": (
        "The resource could not be unmapped or unregistered. Check that it exists and that this context mapped it."
    ),
    "CUDA_ERROR_ARRAY_IS_MAPPED": "A mapped array cannot be destroyed. Unmap its resource first.",
    "CUDA_ERROR_ALREADY_MAPPED": "The resource was mapped a second time. Use the first mapping, or unmap it.",
    "CUDA_ERROR_NO_BINARY_FOR_GPU": (
        "The code was built for other GPU architectures only. "
        "Compile it for this GPU's compute capability (sm_90 for 9.0), or include PTX for an earlier one."
    ),
    "CUDA_ERROR_ALREADY_ACQUIRED": "The resource is still held from an earlier acquire. Release it first.",
    "CUDA_ERROR_NOT_MAPPED": "The resource must be mapped for this call. Map it first, and unmap it only once.",
    "CUDA_ERROR_NOT_MAPPED_AS_ARRAY": (
        "An array was asked of a resource that maps to linear memory, as buffers do. Ask for its mapped pointer."
    ),
    "CUDA_ERROR_NOT_MAPPED_AS_POINTER": (
        "A pointer was asked of a resource that maps to an array, as textures do. Ask for its mapped array."
    ),
    "CUDA_ERROR_ECC_UNCORRECTABLE": (
        "GPU memory lost data that ECC could not repair, which is a hardware fault. "
        "Distrust this run's results, restart the process, and report what nvidia-smi -q -d ECC shows."
    ),
    "CUDA_ERROR_UNSUPPORTED_LIMIT": "This GPU has no such limit to read or set. Skip the call on this architecture.",
    "CUDA_ERROR_CONTEXT_ALREADY_IN_USE": (
        "Another thread holds this context, which only one may use at a time. Pop it in that thread first."
    ),
    "CUDA_ERROR_PEER_ACCESS_UNSUPPORTED": (
        "These two GPUs cannot address each other's memory. "
        "Ask cuDeviceCanAccessPeer first, and copy with cuMemcpyPeer where it says no."
    ),
    "CUDA_ERROR_INVALID_PTX": (
        "The driver could not compile the PTX: it is malformed, calls an undefined function, or targets a later GPU. "
        "Load it with a CU_JIT_ERROR_LOG_BUFFER to read the compiler's message."
    ),
    "CUDA_ERROR_INVALID_GRAPHICS_CONTEXT": (
        "There is no usable OpenGL or Direct3D context. Make one current in this thread, on the NVIDIA GPU."
    ),
    "CUDA_ERROR_NVLINK_UNCORRECTABLE": (
        "An NVLink transfer failed beyond repair, which is a hardware fault. "
        "Restart the process, and report what nvidia-smi nvlink -e shows."
    ),
    "CUDA_ERROR_JIT_COMPILER_NOT_FOUND": (
        "The driver cannot find libnvidia-ptxjitcompiler, without which it cannot load PTX. "
        "Repair the driver's installation or the container's mounts, or compile to cubin."
    ),
    "CUDA_ERROR_UNSUPPORTED_PTX_VERSION": (
        "The PTX comes from a later CUDA release than the driver's ({driver_version}). "
        "Compile to cubin for this GPU (--gpu-architecture=sm_XX and nvrtcGetCUBIN, or Program.compile('cubin')), "
        "use an older NVRTC, or upgrade the driver."
    ),
    "CUDA_ERROR_JIT_COMPILATION_DISABLED": (
        "Only PTX was supplied, and the driver has been told not to compile any. "
        "Unset CUDA_DISABLE_PTX_JIT, or compile to cubin for this GPU."
    ),
    "CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY": (
        "This GPU does not offer that execution affinity; limiting the SM count needs MPS. "
        "Ask cuDeviceGetExecAffinitySupport first, or use a green context."
    ),
    "CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC": (
        "The PTX calls cudaDeviceSynchronize inside a kernel, which this GPU cannot do. "
        "Move the dependent work to a kernel launched into cudaStreamTailLaunch."
    ),
    "CUDA_ERROR_CONTAINED": (
        f"The GPU fenced off a fault, such as a bad access to another GPU's memory or a hardware error. {RESTART}; "
        "the kernel log's Xid message tells the two apart."
    ),
    "CUDA_ERROR_INSUFFICIENT_LOADER_VERSION": (
        "The fatbin needs a later loader than the driver's ({driver_version}). "
        "Rebuild it with an older toolkit, or upgrade the driver."
    ),
    "CUDA_ERROR_INVALID_SOURCE": (
        "The device code did not compile or link. Pass a CU_JIT_ERROR_LOG_BUFFER to read the reason."
    ),
    "CUDA_ERROR_FILE_NOT_FOUND": (
        "The driver could not open the file. Check the path, which is taken from the working directory if relative."
    ),
    "CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND": (
        "The code refers to a symbol that nothing loaded defines. Link in the object or library that has it."
    ),
    "CUDA_ERROR_SHARED_OBJECT_INIT_FAILED": (
        "A shared object could not be set up as it loaded. "
        "Check that GPU memory is free and that the driver's installation is complete."
    ),
    "CUDA_ERROR_OPERATING_SYSTEM": (
        "The operating system refused something that the driver needed. "
        "Check access to /dev/nvidia*, the limits on open files and locked memory, and any sandbox's rules."
    ),
    "CUDA_ERROR_INVALID_HANDLE": (
        "A stream, event, kernel or other handle is not usable here. "
        "It may be null, destroyed, from another context, or an event that was never recorded or has timing disabled."
    ),
    "CUDA_ERROR_ILLEGAL_STATE": (
        "The object is not at a stage where this call makes sense. "
        "Check the order of your calls, such as ending a capture that never began."
    ),
    "CUDA_ERROR_LOSSY_QUERY": (
        "The answer would have left out something that matters, such as the data on a graph's edges. "
        "Use the form of the query that returns it."
    ),
    "CUDA_ERROR_NOT_FOUND": (
        "No kernel, variable or other symbol has that name. "
        'C++ mangles names: declare it extern "C", or look up the name that nvrtcGetLoweredName gives.'
    ),
    "CUDA_ERROR_NOT_READY": (
        "The work is still running; nothing has gone wrong. "
        "When polling, compare the status with this one instead of checking it, or else synchronize first."
    ),
    "CUDA_ERROR_ILLEGAL_ADDRESS": (
        "A kernel, possibly one launched well before this call, used an address that it may not: "
        f"an index out of bounds, freed memory or a host pointer. {RESTART}; {SANITIZER}."
    ),
    "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES": (
        "One block needs more registers than the GPU has, or the arguments are larger than the kernel's parameters. "
        "Use fewer threads per block or --maxrregcount, and check the argument types."
    ),
    "CUDA_ERROR_LAUNCH_TIMEOUT": (
        f"The display's watchdog stopped a kernel that ran too long. {RESTART}; "
        "split the work into shorter launches, or use a GPU that drives no display."
    ),
    "CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING": (
        "The kernel's texturing mode does not fit this launch. Build all of its modules with one mode."
    ),
    "CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED": (
        "Access to that peer is on already, perhaps thanks to another library. It is safe to carry on."
    ),
    "CUDA_ERROR_PEER_ACCESS_NOT_ENABLED": (
        "Access to that peer was never switched on from the current context. Each direction is enabled on its own."
    ),
    "CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE": (
        "The GPU's primary context is running, so this setting can no longer change. "
        "Make the call before anything in the process uses the GPU."
    ),
    "CUDA_ERROR_CONTEXT_IS_DESTROYED": (
        "The context was destroyed, reset or released while still in use, and its streams and memory went with it. "
        "Make a live context current and create them again."
    ),
    "CUDA_ERROR_ASSERT": f"An assert failed in a kernel, which printed the file and line to stderr. {RESTART}.",
    "CUDA_ERROR_TOO_MANY_PEERS": (
        "One of the GPUs has as many peers as its hardware allows. Disable access to a peer that you no longer need."
    ),
    "CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED": (
        "Some of that host memory is pinned already. Register each range once, without overlaps."
    ),
    "CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED": (
        "No registered host range starts at that address. Unregister once, with the address that you registered."
    ),
    "CUDA_ERROR_HARDWARE_STACK_ERROR": (
        f"A kernel overran or damaged its stack, often by deep recursion. {RESTART}; "
        "raise CU_LIMIT_STACK_SIZE, or look for a write past a local array."
    ),
    "CUDA_ERROR_ILLEGAL_INSTRUCTION": (
        "A kernel ran an instruction that the GPU refused, as after a bad function pointer or a misused barrier "
        f"or tensor map. {RESTART}; {SANITIZER}."
    ),
    "CUDA_ERROR_MISALIGNED_ADDRESS": (
        "A kernel read or wrote a value at an address that is no multiple of its size, usually after a pointer cast. "
        f"{RESTART}; {SANITIZER}."
    ),
    "CUDA_ERROR_INVALID_ADDRESS_SPACE": (
        "A kernel used an instruction on the wrong kind of memory, such as an atomic on a local variable. "
        f"{RESTART}; {SANITIZER}."
    ),
    "CUDA_ERROR_INVALID_PC": (
        f"A kernel jumped outside its code, usually through a bad function pointer or a damaged stack. {RESTART}."
    ),
    "CUDA_ERROR_LAUNCH_FAILED": (
        "A kernel, possibly one launched well before this call, crashed on a trap or a bad memory access. "
        f"{RESTART}; {SANITIZER}."
    ),
    "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE": (
        "All blocks of a cooperative launch must be resident together, and these do not fit. "
        "Launch at most cuOccupancyMaxActiveBlocksPerMultiprocessor times the SM count."
    ),
    "CUDA_ERROR_TENSOR_MEMORY_LEAK": (
        f"A kernel ended while it still held tensor memory. {RESTART}; free that memory on every path of the kernel."
    ),
    "CUDA_ERROR_NOT_PERMITTED": (
        "CUDA does not allow this call here. The usual causes are calling CUDA from a host callback, "
        "and lacking a privilege that the feature needs."
    ),
    "CUDA_ERROR_NOT_SUPPORTED": (
        "This GPU, driver ({driver_version}) or platform lacks the feature; WSL, virtual GPUs and MIG omit several. "
        "Most features have a device attribute to ask first."
    ),
    "CUDA_ERROR_SYSTEM_NOT_READY": (
        "A service that the GPUs depend on is not up. "
        "On machines with NVSwitch, check that nvidia-fabricmanager is running and has the driver's version."
    ),
    "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH": (
        "The loaded libcuda ({driver_path}) does not match the kernel's NVIDIA module. "
        "Reboot if the driver was just upgraded; in a container, take a stale compat folder off the library path."
    ),
    "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE": (
        "The loaded libcuda ({driver_path}) is a forward-compatibility build, which this GPU does not allow. "
        "Take its folder off the library path, or reboot if the driver was just upgraded."
    ),
    "CUDA_ERROR_MPS_CONNECTION_FAILED": (
        "The MPS daemon could not be reached. "
        "Check that nvidia-cuda-mps-control is running and that CUDA_MPS_PIPE_DIRECTORY is the one it uses."
    ),
    "CUDA_ERROR_MPS_RPC_FAILURE": "A request to the MPS server broke off. Read its log in CUDA_MPS_LOG_DIRECTORY.",
    "CUDA_ERROR_MPS_SERVER_NOT_READY": (
        "The MPS server takes no clients for now, as after another client's fault. Try again once it has recovered."
    ),
    "CUDA_ERROR_MPS_MAX_CLIENTS_REACHED": "The MPS server is full. Run fewer processes on this GPU at once.",
    "CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED": (
        "The MPS clients have used up the GPU's work queues. Lower CUDA_DEVICE_MAX_CONNECTIONS, or run fewer clients."
    ),
    "CUDA_ERROR_MPS_CLIENT_TERMINATED": f"The MPS server has dropped this client; its log says why. {RESTART}.",
    "CUDA_ERROR_CDP_NOT_SUPPORTED": (
        "The code launches kernels from kernels, which this set-up forbids. Run without MPS, or launch from the host."
    ),
    "CUDA_ERROR_CDP_VERSION_MISMATCH": (
        "The code mixes the old and the new form of dynamic parallelism. "
        "Build all of it with the same CUDA_FORCE_CDP1_IF_SUPPORTED setting."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED": (
        "This call cannot be made while a graph is being captured. "
        "Synchronize, query and allocate before or after the capture, or use the call's Async form."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_INVALIDATED": (
        "An earlier failure has spoiled this capture. End it, fix the first call that failed, and capture again."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_MERGE": (
        "The call would tie two separate captures together. "
        "Begin capture on one stream only, and bring in the others by having them wait on its events."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_UNMATCHED": "This stream only joined the capture. End it on the stream that began it.",
    "CUDA_ERROR_STREAM_CAPTURE_UNJOINED": (
        "The capture ended while a side stream still had work of its own. "
        "Record an event on each side stream and have the first stream wait on it before ending."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_ISOLATION": (
        "A capturing stream was made to wait on work from outside the capture. "
        "Wait before the capture begins, or pass the external flag to the wait."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_IMPLICIT": (
        "The default stream was used, and would have had to wait on a stream that is capturing. "
        "Pass an explicit stream, or capture on a non-blocking one."
    ),
    "CUDA_ERROR_CAPTURED_EVENT": (
        "The event's latest record went into a graph capture, so the host has nothing to query or wait on. "
        "Record it outside the capture, or with the external flag."
    ),
    "CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD": (
        "Another thread began this capture. End it in that thread, or begin it in relaxed mode."
    ),
    "CUDA_ERROR_TIMEOUT": "The wait ran out of time. Check that the other side signals, or allow longer.",
    "CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE": (
        "The new graph differs too much, in shape or in node types, to update the executable one. "
        "Instantiate it afresh."
    ),
    "CUDA_ERROR_EXTERNAL_DEVICE": (
        "Another device that shares data with the GPU reported a failure; see that device's log. "
        "If queued work was waiting on it, the process must restart."
    ),
    "CUDA_ERROR_INVALID_CLUSTER_SIZE": (
        "The cluster shape does not suit this launch. "
        "It must divide the grid, agree with the kernel's __cluster_dims__, and have at most 8 blocks by default."
    ),
    "CUDA_ERROR_FUNCTION_NOT_LOADED": "Lazy loading has not brought this kernel in yet. Call cuFuncLoad on it first.",
    "CUDA_ERROR_INVALID_RESOURCE_TYPE": (
        "A device resource is of the wrong kind for this call. Check the type that you asked for when you fetched it."
    ),
    "CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION": (
        "The device resources cannot be split or combined that way. "
        "Ask for SM counts that the GPU has and can partition, and combine only groups from one split."
    ),
    "CUDA_ERROR_KEY_ROTATION": (
        "The GPU failed to change its confidential-computing keys. Restart the process, and read the kernel log."
    ),
    "CUDA_ERROR_STREAM_DETACHED": (
        "The stream has outlived its green context and takes no more work. Destroy it, and use one of a live context."
    ),
    "CUDA_ERROR_GRAPH_RECAPTURE_FAILURE": (
        "Capturing again into an existing graph was abandoned. "
        "Issue the same work in the same order as the first time, or capture a new graph."
    ),
    "CUDA_ERROR_FABRIC_NOT_READY": (
        "The NVLink fabric was still coming up when the driver stopped waiting. "
        "Try again shortly, or raise CUDA_FABRIC_INIT_TIMEOUT_MS."
    ),
    "CUDA_ERROR_UNKNOWN": (
        "The driver failed without saying why, as it may after a suspend, an upgrade or a GPU fault. "
        "Check nvidia-smi and the kernel log; reloading the nvidia_uvm module or rebooting often cures it."
    ),
}
