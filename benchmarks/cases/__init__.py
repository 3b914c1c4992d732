"""What is timed, by group."""

from benchmarks.cases import arrays, calls, everyday, launches, monitoring
from benchmarks.cases.case import BARE, CONTESTANTS, CUPY, OURS, PEER, TEXTBOOK, TORCH, TRITON, WITHOUT, C, Case

__all__ = ["BARE", "CONTESTANTS", "CUPY", "OURS", "PEER", "TEXTBOOK", "TORCH", "TRITON", "WITHOUT", "C", "Case"]

PROGRAMS, BINDINGS, CORE, TECHNIQUES, STARTUP = "Whole programs", "Bindings", "Core", "Techniques", "Start-up"
JIT = "`jit`, against the rival that the row names"
GROUPS = {
    BINDINGS: (*calls.BINDINGS, *everyday.DRIVER, *everyday.RUNTIME),
    CORE: (*calls.CORE, *everyday.CORE, *arrays.CORE),
    "`cuLaunchKernel`, by form and number of arguments": launches.FORMS,
    JIT: arrays.JIT,
    "Small graphs": everyday.GRAPHS,
    "NVML's readings": monitoring.NVML,
    "Also measured": (*launches.OTHER, *calls.OTHER, *calls.CACHED),
    TECHNIQUES: calls.TECHNIQUES,
}
BROAD = BINDINGS, CORE  # The groups of everyday statements.
COMPILING, TRANSFERS, PERMUTING = "Compiling", "Transfers", "Permuting 256 MiB on the GPU"
RMSNORM = "Tuned RMSNorm in `bfloat16`, on the GPU"
# Whom a group's ratios are to, if not to NVIDIA.
RIVALS = {COMPILING: CUPY, TRANSFERS: CUPY, PERMUTING: TORCH, RMSNORM: TRITON}
