"""Temperatures, fans and coolers."""

from __future__ import annotations

import warnings

from purecuda.bindings import nvml
from purecuda.core.system._identity import OfDevice
from purecuda.core.system._snapshot import Snapshot, Snapshots
from purecuda.core.system.typing import (
    CoolerControl,
    CoolerTarget,
    DeviceArch,
    FanControlPolicy,
    TemperatureThresholds,
    ThermalController,
    ThermalTarget,
)

_THRESHOLD_FIELDS = {
    TemperatureThresholds.SHUTDOWN: "DEV_TEMPERATURE_SHUTDOWN_TLIMIT",
    TemperatureThresholds.SLOWDOWN: "DEV_TEMPERATURE_SLOWDOWN_TLIMIT",
    TemperatureThresholds.MEM_MAX: "DEV_TEMPERATURE_MEM_MAX_TLIMIT",
    TemperatureThresholds.GPU_MAX: "DEV_TEMPERATURE_GPU_MAX_TLIMIT",
}


class ThermalSensor(Snapshot["nvml.GpuThermalSettingsSensor"]):
    """One sensor's reading and range, in degrees Celsius."""

    _shown = ("target", "controller", "current_temp", "default_min_temp", "default_max_temp")

    @property
    def target(self) -> ThermalTarget:
        """What the sensor measures."""
        return ThermalTarget._find(self._struct.target) or ThermalTarget.NONE

    @property
    def controller(self) -> ThermalController:
        """The chip that reads the sensor."""
        return ThermalController._find(self._struct.controller) or ThermalController.UNKNOWN

    @property
    def current_temp(self) -> int:
        """The reading."""
        return self._struct.current_temp

    @property
    def default_min_temp(self) -> int:
        """The low end of the sensor's default range."""
        return self._struct.default_min_temp

    @property
    def default_max_temp(self) -> int:
        """The high end of the sensor's default range."""
        return self._struct.default_max_temp


class ThermalSettings(Snapshots[ThermalSensor]):
    """The sensors that answered one query."""


class Temperature(OfDevice):
    """A GPU's temperatures, in degrees Celsius."""

    def __init__(self, handle: int) -> None:
        self._handle = handle

    def get_sensor(self) -> int:
        """The temperature of the die."""
        return nvml.device_get_temperature_v(self._handle, nvml.TemperatureSensors.GPU)

    @property
    def margin(self) -> int:
        """How much warmer the GPU may get before it slows down."""
        return nvml.device_get_margin_temperature(self._handle)

    def get_threshold(self, threshold_type: TemperatureThresholds | str) -> int:
        """One threshold. From Ada on NVML is moving four of them to `Device.get_field_values`; those warn."""
        threshold = TemperatureThresholds._coerce(threshold_type, "threshold_type")
        if threshold in _THRESHOLD_FIELDS and nvml.device_get_architecture(self._handle) >= DeviceArch.ADA:
            warnings.warn(
                f"NVML will stop reporting the {threshold} threshold this way on Ada and later GPUs; "
                f"see get_field_values([FieldId.{_THRESHOLD_FIELDS[threshold]}])",
                DeprecationWarning,
                stacklevel=2,
            )
        return nvml.device_get_temperature_threshold(self._handle, threshold.number)

    def get_thermal_settings(self, sensor_index: ThermalTarget | str) -> ThermalSettings:
        """The sensors that NVML lists under `sensor_index`; "all" gives every one."""
        settings = nvml.device_get_thermal_settings(self._handle, ThermalTarget._encode(sensor_index, "sensor_index"))
        return ThermalSettings(map(ThermalSensor, settings.sensor[: settings.count]))


class CoolerInfo(Snapshot["nvml.CoolerInfo_v1"]):
    """How a GPU's cooler is driven, and what it cools."""

    _shown = ("signal_type", "target")

    @property
    def signal_type(self) -> CoolerControl | None:
        """Whether the cooler is switched or varied; None if it takes no signal."""
        return CoolerControl._find(self._struct.signal_type)

    @property
    def target(self) -> list[CoolerTarget]:
        """The parts that it cools."""
        return CoolerTarget._decode_mask(self._struct.target)


class FanInfo(OfDevice):
    """One fan. Speeds are percentages of the board's noise limit, so they can pass 100."""

    def __init__(self, handle: int, fan: int) -> None:
        self._handle = handle
        self._fan = fan

    @property
    def speed(self) -> int:
        """The speed that the fan is driven at, even if it is stuck. Setting it turns automatic control off."""
        return nvml.device_get_fan_speed_v2(self._handle, self._fan)

    @speed.setter
    def speed(self, speed: int) -> None:
        nvml.device_set_fan_speed_v2(self._handle, self._fan, speed)

    @property
    def speed_rpm(self) -> int:
        """The speed that the fan is driven at, in revolutions a minute."""
        return nvml.device_get_fan_speed_rpm(self._handle, self._fan)

    @property
    def target_speed(self) -> int:
        """The speed that the driver is steering towards."""
        return nvml.device_get_target_fan_speed(self._handle, self._fan)

    @property
    def min_max_speed(self) -> tuple[int, int]:
        """The range that `speed` can be set to."""
        return nvml.device_get_min_max_fan_speed(self._handle)

    @property
    def control_policy(self) -> FanControlPolicy:
        """Whether the speed follows the temperature or was set by hand."""
        return FanControlPolicy._decode(nvml.device_get_fan_control_policy_v2(self._handle, self._fan))

    def set_default_speed(self) -> None:
        """Hand the fan back to the driver."""
        nvml.device_set_default_fan_speed_v2(self._handle, self._fan)
