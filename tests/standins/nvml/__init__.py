"""A stand-in libnvidia-ml.so.1, compiled against the real header. NVIDIA's own packages run on it too."""

import ctypes
import sys
from functools import cache
from pathlib import Path

from tests.standins import build_library, header

HERE = Path(__file__).parent
FILE = "nvml.dll" if sys.platform == "win32" else "libnvidia-ml.so.1"
FIRST_HANDLE = 0x5A0000000000

# Where a made-up number would make no sense.
USUAL_ANSWERS = {
    "nvmlSystemGetDriverVersion.version": "580.65.06",
    "nvmlSystemGetNVMLVersion.version": "13.580.65.06",
    "nvmlSystemGetCudaDriverVersion.cudaDriverVersion": 13020,
    "nvmlSystemGetCudaDriverVersion_v2.cudaDriverVersion": 13020,
    "nvmlDeviceGetName.name": "Stand-in GPU",
    "nvmlDeviceGetArchitecture.arch": 9,
    "nvmlDeviceGetAddressingMode.value": 1,
    "nvmlDeviceGetNumFans.numFans": 2,
    "nvmlDeviceGetFanControlPolicy_v2.policy": 1,
    "nvmlDeviceGetNvLinkVersion.version": 6,
    "nvmlDeviceGetNvLinkState.isActive": 1,
    "nvmlDeviceGetMigMode.currentMode": 1,
    "nvmlDeviceGetMigMode.pendingMode": 0,
    "nvmlDeviceGetCoolerInfo.target": 14,
    "nvmlDeviceGetThermalSettings.sensor.target": 1,
    "nvmlDeviceGetCurrentClocksEventReasons.clocksEventReasons": 0x5,
    "nvmlDeviceGetSupportedClocksEventReasons.supportedClocksEventReasons": 0x7FF,
    "nvmlDeviceGetSupportedEventTypes.eventTypes": 0xFF9F,
}


@cache
def build(without=()):
    """The library's path. It lacks the symbols in `without`, as an older driver does."""

    def write(folder):
        from tests.standins.nvml.entry_points import source

        (folder / "entry_points.c").write_text(source())
        hidden = "local: " + "".join(f"{symbol}; " for symbol in without) if without else ""
        (folder / "exports").write_text(f"{{ global: *; {hidden}}};")
        return ["entry_points.c", *HERE.glob("*.c"), f"-I{HERE}", "-Wl,--version-script=exports"]

    inputs = [header("nvml.h"), *sorted(HERE.glob("*.[ch]")), *sorted(HERE.glob("*.py"))]
    return build_library(FILE, inputs, write, variant=without, flags=("-Werror", "-DNVML_STATIC_IMPORT"))


def build_early_535(minor):
    """Enough of driver 535.86 or 535.98 to list processes."""
    source = HERE / "early_535" / "library.c"
    return build_library(FILE, [source], lambda _: [source], flags=(f"-DMINOR={minor}",))


class StandIn:
    """Dictates the library's answers and reads back the calls that it got."""

    def __init__(self, path=None):
        self.library = ctypes.CDLL(str(path or build()))
        self.library.standin_take_calls.restype = ctypes.c_char_p
        self.reset()

    def reset(self):
        self.library.standin_forget_answers()
        for key, value in USUAL_ANSWERS.items():
            self.answer(key, value)
        self.calls()

    def answer(self, key, value):
        """`key` is "function" for its status, or "function.output" with C's name of a parameter or field."""
        value = value.encode() if isinstance(value, str) else value
        number, text = (0, value) if isinstance(value, bytes) else (value, b"")
        self.library.standin_answer(key.encode(), ctypes.c_longlong(number), text)

    def calls(self):
        """The calls since the last look, each as "function name=value ...", with device N's handle as gpuN."""
        log = self.library.standin_take_calls().decode(errors="surrogateescape").replace("\t", " ")
        for index in range(4):
            log = log.replace(f"={FIRST_HANDLE + index}", f"=gpu{index}")
        return log.splitlines()[1:]
