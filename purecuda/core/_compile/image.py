"""Prepares code in memory for the driver, which is told no length and so reads as far as the headers say."""

from __future__ import annotations

from purecuda._ffi.pointers import ELF, FATBIN, as_image
from purecuda.bindings import driver
from purecuda.core._base.call import call
from purecuda.core._base.text import log_text

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def loadable(code: bytes | bytearray, code_type: str) -> bytes:
    """The code as bytes, which always end with a hidden zero. Refuses what is empty or damaged."""
    image = bytes(code)
    if not image:
        advice = {
            "cubin": ". NVRTC gives no cubin for a 'compute_' architecture or with link_time_optimization",
            "ptx": ". NVRTC gives no PTX with link_time_optimization",
            "ltoir": ". NVRTC gives LTO IR only with link_time_optimization",
        }
        raise ValueError(f"the {code_type} is empty{advice.get(code_type, '')}")
    as_image(image, f"the {code_type}")
    if code_type != "ptx" or image.startswith((ELF, FATBIN)):  # The driver takes a binary under any label.
        return image
    if b"\0" in image.rstrip(b"\0"):
        raise ValueError(f"the ptx has a zero at byte {image.index(0)}, where the driver would stop: is it UTF-16?")
    return image.removeprefix(_BYTE_ORDER_MARK).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def jit_log(ptx: bytes) -> str:
    """Why the driver rejects this PTX, found by compiling it again with a log. Empty without a current context."""
    log = bytearray(1 << 14)
    options = [driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER, driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
    status, module = driver.cuModuleLoadDataEx(ptx, len(options), options, [log, len(log) - 1])
    if not status:
        call(driver.cuModuleUnload, module)
    return log_text(bytes(log[: log.index(0)]))
