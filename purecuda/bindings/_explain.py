"""Words a failed status: the text from purecuda.errors, completed with facts about this process."""

from __future__ import annotations

from purecuda._ffi import process
from purecuda.bindings._libraries import DRIVER, dotted
from purecuda.bindings._support import driver_log
from purecuda.bindings._support.last_error import ours
from purecuda.errors import CUDAError, CUDAOutOfMemoryError, NVRTCError, _explanations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.errors import _Status

_OUT_OF_MEMORY = {"CUDA_ERROR_OUT_OF_MEMORY", "cudaErrorMemoryAllocation"}
_NOT_INITIALIZED = {"CUDA_ERROR_NOT_INITIALIZED", "cudaErrorInitializationError"}


def error_for(status: _Status, call: str = "", detail: str = "") -> CUDAError:
    kind: type[CUDAError] = CUDAError
    if type(status).__name__ == "nvrtcResult":
        kind = NVRTCError
    elif status.name in _OUT_OF_MEMORY:
        kind = CUDAOutOfMemoryError
    return kind(message_for(status, call, detail), status=status)


def message_for(status: _Status, call: str = "", detail: str = "") -> str:
    kind = type(status).__name__
    has_log = kind == "nvrtcResult" and bool(detail.strip())
    text = _explanations.BEFORE_LOG.get(status.name) if has_log else None
    message = f"{status.name}: {text or _explanation(status)}"
    if call:
        message += f" (from {call})"
    if has_log:
        message += ", compilation log:"  # Programs split NVIDIA's message at these words.
    elif kind != "nvrtcResult":
        message += driver_log.quote(int(status), call, by_runtime=kind == "cudaError_t")
    return f"{message}\n{detail.rstrip()}" if detail.strip() else message


def _explanation(status: _Status) -> str:
    if status.name in _NOT_INITIALIZED and process.forked_with_driver:
        return _explanations.FORKED
    if status.name == "cudaErrorCallRequiresNewerDriver" and ours.reason:
        return ours.reason
    text = _explanations.BY_NAME.get(status.name)
    if text is None:
        return _library_text(status) or _explanations.UNKNOWN.format(number=int(status))
    if "{driver_version}" in text:
        text = text.replace("{driver_version}", _driver_version())
    if "{driver_path}" in text:
        text = text.replace("{driver_path}", _driver_path())
    return text


def _driver_version() -> str:
    try:
        return "only the toolkit's stub" if DRIVER.is_stub() else f"CUDA {dotted(DRIVER.version())}"
    except RuntimeError:
        return "none found"


def _driver_path() -> str:
    try:
        return DRIVER.path
    except RuntimeError:
        return "path unknown"


def _library_text(status: _Status) -> str | None:
    """What the library says of a status that is newer than these bindings, if it knows the status."""
    from purecuda.bindings import driver, nvrtc, runtime

    number = int(status)
    try:
        match type(status).__name__:
            case "CUresult":
                _, text = driver.cuGetErrorString(driver.CUresult(number))
            case "cudaError_t":
                _, text = runtime.cudaGetErrorString(runtime.cudaError_t(number))
            case _:
                _, text = nvrtc.nvrtcGetErrorString(nvrtc.nvrtcResult(number))
    except RuntimeError:
        return None
    # The runtime and NVRTC answer an unknown status with these fillers.
    if not text or text in (b"unrecognized error code", b"NVRTC_ERROR unknown"):
        return None
    return text.decode(errors="replace")
