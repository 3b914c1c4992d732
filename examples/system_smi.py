"""A small nvidia-smi: one row for each GPU, then the processes that use them. It creates no CUDA context."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from purecuda.bindings import nvml
from purecuda.core import system

MIB = 1 << 20
NOT_REPORTED = 2**64 - 1


def power(gpu: system.Device) -> str:
    # core.system has no power reading, but the bindings have every query.
    handle = nvml.device_get_handle_by_uuid(gpu.uuid)
    return f"{nvml.device_get_power_usage(handle) // 1000} / {nvml.device_get_enforced_power_limit(handle) // 1000} W"


def memory(gpu: system.Device) -> str:
    info = gpu.memory_info
    return f"{info.used // MIB} / {info.total // MIB} MiB"


COLUMNS: dict[str, Callable[[system.Device], object]] = {
    "GPU": lambda gpu: gpu.index,
    "Name": lambda gpu: gpu.name,
    "Bus": lambda gpu: gpu.pci_bus_id,
    "Temp": lambda gpu: f"{gpu.temperature.get_sensor()} C",
    "Fan": lambda gpu: f"{gpu.get_fan().speed}%" if gpu.num_fans else "-",
    "Power": power,
    "SM clock": lambda gpu: f"{gpu.get_clock('sm').get_current_mhz()} MHz",
    "Memory": memory,
    "Busy": lambda gpu: f"{gpu.utilization.gpu}%",
    "Held back by": lambda gpu: ", ".join(gpu.current_clock_event_reasons) or "-",
}


def attempt(read: Callable[..., object], *arguments: object, otherwise: object = "-") -> Any:
    """No GPU has every reading, and some need privileges."""
    try:
        return read(*arguments)
    except system.NvmlError:
        return otherwise


def print_table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
    table = [[str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def process_rows(gpu: system.Device) -> Iterator[tuple[object, ...]]:
    for process in attempt(lambda: gpu.compute_running_processes, otherwise=[]):
        used = "-" if process.used_gpu_memory == NOT_REPORTED else f"{process.used_gpu_memory // MIB} MiB"
        yield gpu.index, process.pid, used, attempt(system.get_process_name, process.pid)


def main() -> None:
    gpus = list(system.Device.get_all_devices())
    cuda = "{}.{}".format(*system.get_user_mode_driver_version())
    print(f"Driver {nvml.system_get_driver_version()}, CUDA {cuda}\n")
    print_table(COLUMNS, [[attempt(read, gpu) for read in COLUMNS.values()] for gpu in gpus])
    print()
    print_table(["GPU", "PID", "Memory", "Process"], [row for gpu in gpus for row in process_rows(gpu)])


if __name__ == "__main__":
    main()
