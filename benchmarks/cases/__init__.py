"""What is timed, by group."""

from benchmarks.cases import arrays, calls, everyday, launches, monitoring
from benchmarks.cases.case import BARE, CONTESTANTS, CUPY, OURS, PEER, TEXTBOOK, WITHOUT, C, Case

__all__ = ["BARE", "CONTESTANTS", "CUPY", "OURS", "PEER", "TEXTBOOK", "WITHOUT", "C", "Case"]

PROGRAMS, BINDINGS, CORE, TECHNIQUES, STARTUP = "Whole programs", "Bindings", "Core", "Techniques", "Start-up"
GROUPS = {
    BINDINGS: (*calls.BINDINGS, *everyday.DRIVER, *everyday.RUNTIME),
    CORE: (*calls.CORE, *everyday.CORE, *arrays.CORE),
    "`cuLaunchKernel`, by form and number of arguments": launches.FORMS,
    "`jit`, against the rival that the row names": arrays.JIT,
    "NVML's readings": monitoring.NVML,
    "Also measured": (*launches.OTHER, *calls.OTHER, *calls.CACHED, *everyday.GRAPHS),
    TECHNIQUES: calls.TECHNIQUES,
}
BROAD = BINDINGS, CORE  # The groups of everyday statements.
COMPILING = "Compiling, as a ratio to CuPy"
TRANSFERS = "Transfers, as a ratio to CuPy"
PERMUTING = "Permuting 256 MiB on the device, with PyTorch in NVIDIA's column"
