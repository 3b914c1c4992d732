# Written by `python -m codegen`. Change the generator or its rules, not this file.

import builtins
from typing import Any, ClassVar, Final

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._generated.nvml.errors import AlreadyInitializedError as AlreadyInitializedError
from purecuda.bindings._generated.nvml.errors import ArgumentVersionMismatchError as ArgumentVersionMismatchError
from purecuda.bindings._generated.nvml.errors import CorruptedInforomError as CorruptedInforomError
from purecuda.bindings._generated.nvml.errors import DeprecatedError as DeprecatedError
from purecuda.bindings._generated.nvml.errors import DriverNotLoadedError as DriverNotLoadedError
from purecuda.bindings._generated.nvml.errors import FreqNotSupportedError as FreqNotSupportedError
from purecuda.bindings._generated.nvml.errors import FunctionNotFoundError as FunctionNotFoundError
from purecuda.bindings._generated.nvml.errors import GpuIsLostError as GpuIsLostError
from purecuda.bindings._generated.nvml.errors import GpuNotFoundError as GpuNotFoundError
from purecuda.bindings._generated.nvml.errors import InsufficientPowerError as InsufficientPowerError
from purecuda.bindings._generated.nvml.errors import InsufficientResourcesError as InsufficientResourcesError
from purecuda.bindings._generated.nvml.errors import InsufficientSizeError as InsufficientSizeError
from purecuda.bindings._generated.nvml.errors import InUseError as InUseError
from purecuda.bindings._generated.nvml.errors import InvalidArgumentError as InvalidArgumentError
from purecuda.bindings._generated.nvml.errors import InvalidStateError as InvalidStateError
from purecuda.bindings._generated.nvml.errors import IrqIssueError as IrqIssueError
from purecuda.bindings._generated.nvml.errors import LibraryNotFoundError as LibraryNotFoundError
from purecuda.bindings._generated.nvml.errors import LibRmVersionMismatchError as LibRmVersionMismatchError
from purecuda.bindings._generated.nvml.errors import MemoryError as MemoryError
from purecuda.bindings._generated.nvml.errors import NoDataError as NoDataError
from purecuda.bindings._generated.nvml.errors import NoPermissionError as NoPermissionError
from purecuda.bindings._generated.nvml.errors import NotFoundError as NotFoundError
from purecuda.bindings._generated.nvml.errors import NotReadyError as NotReadyError
from purecuda.bindings._generated.nvml.errors import NotSupportedError as NotSupportedError
from purecuda.bindings._generated.nvml.errors import NvmlError as NvmlError
from purecuda.bindings._generated.nvml.errors import NvmlMemoryError as NvmlMemoryError
from purecuda.bindings._generated.nvml.errors import NvmlTimeoutError as NvmlTimeoutError
from purecuda.bindings._generated.nvml.errors import OperatingSystemError as OperatingSystemError
from purecuda.bindings._generated.nvml.errors import ResetRequiredError as ResetRequiredError
from purecuda.bindings._generated.nvml.errors import ResetTypeNotSupportedError as ResetTypeNotSupportedError
from purecuda.bindings._generated.nvml.errors import TimeoutError as TimeoutError
from purecuda.bindings._generated.nvml.errors import UninitializedError as UninitializedError
from purecuda.bindings._generated.nvml.errors import UnknownError as UnknownError
from purecuda.bindings._generated.nvml.errors import VgpuEccNotSupportedError as VgpuEccNotSupportedError
from purecuda.bindings._manual.nvml import device_clear_field_values as device_clear_field_values
from purecuda.bindings._manual.nvml import (
    device_get_conf_compute_gpu_attestation_report as device_get_conf_compute_gpu_attestation_report,
)
from purecuda.bindings._manual.nvml import device_get_field_values as device_get_field_values
from purecuda.bindings._manual.nvml import device_get_gpu_fabric_info_v as device_get_gpu_fabric_info_v
from purecuda.bindings._manual.nvml import device_get_handle_by_uuidv as device_get_handle_by_uuidv
from purecuda.bindings._manual.nvml import device_get_memory_limits_v1 as device_get_memory_limits_v1
from purecuda.bindings._manual.nvml import (
    device_get_nv_link_telemetry_samples_v1 as device_get_nv_link_telemetry_samples_v1,
)
from purecuda.bindings._manual.nvml import device_get_pgpu_metadata_string as device_get_pgpu_metadata_string
from purecuda.bindings._manual.nvml import device_read_prm_counters_v1 as device_read_prm_counters_v1
from purecuda.bindings._manual.nvml import device_read_write_prm_v1 as device_read_write_prm_v1
from purecuda.bindings._manual.nvml import event_set_get_context_data_v1 as event_set_get_context_data_v1
from purecuda.bindings._manual.nvml import system_event_set_wait as system_event_set_wait
from purecuda.bindings._manual.nvml import system_get_cper_v1 as system_get_cper_v1
from purecuda.bindings._manual.nvml_vgpu import device_get_vgpu_metadata as device_get_vgpu_metadata
from purecuda.bindings._manual.nvml_vgpu import get_vgpu_compatibility as get_vgpu_compatibility
from purecuda.bindings._manual.nvml_vgpu import vgpu_instance_get_metadata as vgpu_instance_get_metadata
from purecuda.bindings._support.nvml import check_status as check_status
from purecuda.bindings._support.nvml import check_status_size as check_status_size
from purecuda.bindings._support.records.record import Record as _Record
from purecuda.bindings._support.records.record import RecordArray as _RecordArray

__all__ = [
    "GRID_LICENSE_FEATURE_MAX_COUNT",
    "MAX_GPU_UTILIZATIONS",
    "NVLINK_MAX_LINKS",
    "RUSD",
    "AccountingStats",
    "AccountingStats_v2",
    "ActiveVgpuInstanceInfo_v1",
    "AdaptiveClockingInfoStatus",
    "AdaptiveTgpModeInfo_v1",
    "AffinityScope",
    "AlreadyInitializedError",
    "ArgumentVersionMismatchError",
    "BAR1Memory",
    "BBXTimeData_v1",
    "BrandType",
    "BridgeChipHierarchy",
    "BridgeChipInfo",
    "BridgeChipType",
    "BusType",
    "C2CPowerState",
    "C2cModeInfo_v1",
    "CCAcceptingClientRequests",
    "CCSystemCpuCaps",
    "CCSystemDevtoolsMode",
    "CCSystemEnvironment",
    "CCSystemFeature",
    "CCSystemGpus",
    "CCSystemMultiGpu",
    "CPERCursor_v1",
    "CPERType",
    "ClkMonFaultInfo",
    "ClkMonStatus",
    "ClockId",
    "ClockLimitId",
    "ClockOffset_v1",
    "ClockType",
    "ClocksEventReasons",
    "ComputeInstanceEngineProfile",
    "ComputeInstanceInfo",
    "ComputeInstancePlacement",
    "ComputeInstanceProfile",
    "ComputeInstanceProfileCaps",
    "ComputeInstanceProfileInfo",
    "ComputeInstanceProfileInfo_v2",
    "ComputeInstanceProfileInfo_v3",
    "ComputeMode",
    "ConfComputeGetKeyRotationThresholdInfo_v1",
    "ConfComputeGpuAttestationReport",
    "ConfComputeGpuCertificate",
    "ConfComputeMemSizeInfo",
    "ConfComputeSetKeyRotationThresholdInfo_v1",
    "ConfComputeSystemCaps",
    "ConfComputeSystemState",
    "CoolerControl",
    "CoolerInfo_v1",
    "CoolerTarget",
    "CoreRailMetrics",
    "CorruptedInforomError",
    "DeprecatedError",
    "DetachGpuState",
    "DeviceAddressingModeType",
    "DeviceAddressingMode_v1",
    "DeviceArch",
    "DeviceAttributes",
    "DeviceCapabilities_v1",
    "DeviceCurrentClockFreqs_v1",
    "DeviceGpuRecoveryAction",
    "DeviceMig",
    "DevicePerfModes_v1",
    "DevicePowerMizerModes_v1",
    "DeviceVgpuCapability",
    "DramEncryptionInfo_v1",
    "DriverModel",
    "DriverNotLoadedError",
    "EccBankRemapperHistogram_v1",
    "EccBankRemapperStatus_v1",
    "EccCounterType",
    "EccErrorCounts",
    "EccSramErrorStatus_v1",
    "EccSramUniqueUncorrectedErrorCounts_v1",
    "EccSramUniqueUncorrectedErrorEntry_v1",
    "EnableState",
    "EncoderQuery",
    "EncoderSessionInfo",
    "EncoderType",
    "EventData",
    "EventDataType",
    "EventSetGetContextCount_v1",
    "EventSetGetContextData_v1",
    "EventSetGetContextInfo_v1",
    "EventSetGetGpuOperationalEventContextLegacyXid_v1",
    "EventSetWait_v3",
    "EventType",
    "ExcludedDeviceInfo",
    "FBCSessionInfo",
    "FBCSessionType",
    "FBCStats",
    "FanControlPolicy",
    "FanSpeedInfo_v1",
    "FanState",
    "FieldId",
    "FieldValue",
    "FreqNotSupportedError",
    "FunctionNotFoundError",
    "GetCPER_v1",
    "GetMemoryLimits_v1",
    "GpmMetric",
    "GpmMetricId",
    "GpmMetricMetricInfo",
    "GpmMetricsGet",
    "GpmSupport",
    "GpuDynamicPstatesInfo",
    "GpuDynamicPstatesInfoUtilization",
    "GpuFabricClique_v1",
    "GpuFabricHealthMaskAccessTimeout",
    "GpuFabricHealthMaskDegradedBw",
    "GpuFabricHealthMaskIncorrectConfiguration",
    "GpuFabricHealthMaskRouteRecovery",
    "GpuFabricHealthMaskRouteUnhealthy",
    "GpuFabricHealthSummary",
    "GpuFabricInfo",
    "GpuFabricInfo_v2",
    "GpuFabricInfo_v3",
    "GpuFabricInfo_v4",
    "GpuFabricInfo_v5",
    "GpuFabricState",
    "GpuInstanceInfo",
    "GpuInstancePlacement",
    "GpuInstanceProfile",
    "GpuInstanceProfileCaps",
    "GpuInstanceProfileInfo",
    "GpuInstanceProfileInfo_v2",
    "GpuInstanceProfileInfo_v3",
    "GpuIsLostError",
    "GpuNotFoundError",
    "GpuOperationMode",
    "GpuOperationalEventConfig_v1",
    "GpuOperationalEventContextType",
    "GpuOperationalEventLogLevel",
    "GpuP2PCapsIndex",
    "GpuP2PStatus",
    "GpuThermalSettings",
    "GpuThermalSettingsSensor",
    "GpuTopologyLevel",
    "GpuUptime_v1",
    "GpuUtilizationDomainId",
    "GpuVirtualizationMode",
    "GridLicensableFeature",
    "GridLicensableFeatures",
    "GridLicenseExpiry",
    "GridLicenseExpiryEnum",
    "GridLicenseFeatureCode",
    "GridLicenseState",
    "HostVgpuMode",
    "Hostname_v1",
    "HwbcEntry",
    "InUseError",
    "InforomObject",
    "InitFlag",
    "InsufficientPowerError",
    "InsufficientResourcesError",
    "InsufficientSizeError",
    "IntNvLinkDeviceType",
    "InvalidArgumentError",
    "InvalidStateError",
    "IrqIssueError",
    "LedColor",
    "LedState",
    "LibRmVersionMismatchError",
    "LibraryNotFoundError",
    "MarginTemperature_v1",
    "Mask255",
    "Memory",
    "MemoryError",
    "MemoryErrorType",
    "MemoryLocation",
    "Memory_v2",
    "NoDataError",
    "NoPermissionError",
    "NotFoundError",
    "NotReadyError",
    "NotSupportedError",
    "NvFBCSessionFlag",
    "NvLinkCapability",
    "NvLinkErrorCounter",
    "NvLinkInfo_v1",
    "NvLinkInfo_v2",
    "NvLinkInfo_v3",
    "NvLinkPowerThres",
    "NvLinkUtilizationControl",
    "NvLinkUtilizationCountPktTypes",
    "NvLinkUtilizationCountUnits",
    "NvlinkFirmwareInfo",
    "NvlinkFirmwareUcodeType",
    "NvlinkFirmwareVersion",
    "NvlinkGetBwMode_v1",
    "NvlinkGetRemapTableInfo_v1",
    "NvlinkLockRemapTable_v1",
    "NvlinkLowPowerThreshold",
    "NvlinkLowPowerThresholdUnit",
    "NvlinkNvlePrivateInfo_v1",
    "NvlinkPowerState",
    "NvlinkSetBwModeAsync_v1",
    "NvlinkSetBwMode_v1",
    "NvlinkSetNvleReady_v1",
    "NvlinkSetupNvleEncryptionKey_v1",
    "NvlinkState",
    "NvlinkSupportedBwModes_v1",
    "NvlinkTelemetrySampleType",
    "NvlinkTelemetrySample_v1",
    "NvlinkTelemetrySamples_v1",
    "NvlinkVersion",
    "NvmlError",
    "NvmlMemoryError",
    "NvmlTimeoutError",
    "ObservedMetrics",
    "OperatingSystemError",
    "OperationalEventSeverity",
    "PRMCounterId",
    "PRMCounterInput_v1",
    "PRMCounterList_v1",
    "PRMCounterValue_v1",
    "PRMCounter_v1",
    "PRMTLV_v1",
    "PSUInfo",
    "PageRetirementCause",
    "PciInfo",
    "PciInfoExt_v1",
    "PcieAtomicsCap",
    "PcieLinkMaxSpeed",
    "PcieLinkState",
    "PcieUtilCounter",
    "Pdi_v1",
    "PerfMetricControllerSample",
    "PerfMetricControllerSampleData",
    "PerfMetricsDlppc2xSample",
    "PerfMetricsPfpp1xSample",
    "PerfMetricsSample",
    "PerfMetricsSamples_v1",
    "PerfPolicyType",
    "PlatformInfo_v1",
    "PlatformInfo_v2",
    "PmgrPwrTuple",
    "PowerMizerMode",
    "PowerProfileOperation",
    "PowerProfileType",
    "PowerScope",
    "PowerSmoothingProfileParam",
    "PowerSmoothingProfile_v1",
    "PowerSmoothingState_v1",
    "PowerSource",
    "PowerValue_v2",
    "ProcessDetailList_v1",
    "ProcessDetail_v1",
    "ProcessInfo",
    "ProcessInfo_v1",
    "ProcessMode",
    "ProcessUtilizationInfo_v1",
    "ProcessUtilizationSample",
    "ProcessesUtilizationInfo_v1",
    "Pstates",
    "PwrModelMetricsDlppm1x",
    "PwrModelMetricsDlppm1xDramclkEstimates",
    "PwrModelMetricsDlppm1xPerf",
    "PwrModelMetricsPfpp1x",
    "PwrModelMetricsSamplePfpp1x",
    "PwrModelOperatingPointPfpp1x",
    "RailMetrics",
    "RemappedRowsInfo_v2",
    "RepairStatus_v1",
    "ResetRequiredError",
    "ResetTypeNotSupportedError",
    "RestrictedAPI",
    "Return",
    "RowRemapperHistogramValues",
    "RusdSettings_v1",
    "Sample",
    "SamplingType",
    "SetMemoryLimits_v1",
    "SystemConfComputeSettings_v1",
    "SystemConfComputeSettings_v2",
    "SystemDriverBranchInfo_v1",
    "SystemEventData_v1",
    "SystemEventSetCreateRequest_v1",
    "SystemEventSetFreeRequest_v1",
    "SystemEventSetWaitRequest_v1",
    "SystemEventType",
    "SystemRegisterEventRequest_v1",
    "TemperatureSensors",
    "TemperatureThresholds",
    "Temperature_v1",
    "ThermalController",
    "ThermalTarget",
    "TimeoutError",
    "UUIDType",
    "UUIDValue",
    "UUID_v1",
    "UninitializedError",
    "UnitFanInfo",
    "UnitFanSpeeds",
    "UnitInfo",
    "UnknownError",
    "UnrepairableMemoryStatus_v1",
    "Utilization",
    "Value",
    "ValueType",
    "VgpuCapability",
    "VgpuCreatablePlacementInfo_v1",
    "VgpuDriverCapability",
    "VgpuEccNotSupportedError",
    "VgpuGuestInfoState",
    "VgpuHeterogeneousMode_v1",
    "VgpuInstanceUtilizationInfo_v1",
    "VgpuInstanceUtilizationSample",
    "VgpuInstancesUtilizationInfo_v1",
    "VgpuLicenseExpiry",
    "VgpuLicenseInfo",
    "VgpuMetadata",
    "VgpuPgpu",
    "VgpuPgpuCompatibility",
    "VgpuPgpuCompatibilityLimitCode",
    "VgpuPgpuMetadata",
    "VgpuPgpuVirtualizationCapMigration",
    "VgpuPlacementId_v1",
    "VgpuPlacementList_v1",
    "VgpuPlacementList_v2",
    "VgpuProcessUtilizationInfo_v1",
    "VgpuProcessUtilizationSample",
    "VgpuProcessesUtilizationInfo_v1",
    "VgpuRuntimeState_v1",
    "VgpuSchedulerArr",
    "VgpuSchedulerCapabilities",
    "VgpuSchedulerEngineType",
    "VgpuSchedulerGetState",
    "VgpuSchedulerLog",
    "VgpuSchedulerLogEntry",
    "VgpuSchedulerLogEntry_v2",
    "VgpuSchedulerLogInfo_v1",
    "VgpuSchedulerLogInfo_v2",
    "VgpuSchedulerParams",
    "VgpuSchedulerParamsVgpuSchedData",
    "VgpuSchedulerParamsVgpuSchedDataWithARR",
    "VgpuSchedulerPolicy",
    "VgpuSchedulerSetParams",
    "VgpuSchedulerSetParamsVgpuSchedData",
    "VgpuSchedulerSetParamsVgpuSchedDataWithARR",
    "VgpuSchedulerSetState",
    "VgpuSchedulerStateInfo_v1",
    "VgpuSchedulerStateInfo_v2",
    "VgpuSchedulerState_v1",
    "VgpuSchedulerState_v2",
    "VgpuTypeBar1Info_v1",
    "VgpuTypeIdInfo_v1",
    "VgpuTypeMaxInstance_v1",
    "VgpuVersion",
    "VgpuVirtualizationCapMigration",
    "VgpuVmCompatibility",
    "VgpuVmIdType",
    "ViolationTime",
    "WorkloadPowerProfileCurrentProfiles_v1",
    "WorkloadPowerProfileInfo_v1",
    "WorkloadPowerProfileProfilesInfo_v1",
    "WorkloadPowerProfileRequestedProfiles_v1",
    "WorkloadPowerProfileUpdateProfiles_v1",
    "check_status",
    "check_status_size",
    "compute_instance_destroy",
    "compute_instance_get_info_v2",
    "device_clear_accounting_pids",
    "device_clear_cpu_affinity",
    "device_clear_ecc_error_counts",
    "device_clear_field_values",
    "device_create_gpu_instance",
    "device_create_gpu_instance_with_placement",
    "device_discover_gpus",
    "device_freeze_nvlink_utilization_counter",
    "device_get_accounting_buffer_size",
    "device_get_accounting_mode",
    "device_get_accounting_pids",
    "device_get_accounting_stats",
    "device_get_accounting_stats_v2",
    "device_get_active_vgpus",
    "device_get_adaptive_clock_info_status",
    "device_get_adaptive_tgp_mode_info_v1",
    "device_get_addressing_mode",
    "device_get_api_restriction",
    "device_get_applications_clock",
    "device_get_architecture",
    "device_get_attributes_v2",
    "device_get_auto_boosted_clocks_enabled",
    "device_get_bank_remapper_status_v1",
    "device_get_bar1_memory_info",
    "device_get_bbx_time_data_v1",
    "device_get_board_id",
    "device_get_board_part_number",
    "device_get_brand",
    "device_get_bridge_chip_info",
    "device_get_bus_type",
    "device_get_c2c_mode_info_v",
    "device_get_capabilities",
    "device_get_clk_mon_status",
    "device_get_clock",
    "device_get_clock_info",
    "device_get_clock_offsets",
    "device_get_compute_instance_id",
    "device_get_compute_mode",
    "device_get_compute_running_processes_v3",
    "device_get_conf_compute_gpu_attestation_report",
    "device_get_conf_compute_gpu_certificate",
    "device_get_conf_compute_mem_size_info",
    "device_get_conf_compute_protected_memory_usage",
    "device_get_cooler_info",
    "device_get_count_v2",
    "device_get_cpu_affinity",
    "device_get_cpu_affinity_within_scope",
    "device_get_creatable_vgpus",
    "device_get_cuda_compute_capability",
    "device_get_curr_pcie_link_generation",
    "device_get_curr_pcie_link_width",
    "device_get_current_clock_freqs",
    "device_get_current_clocks_event_reasons",
    "device_get_current_clocks_throttle_reasons",
    "device_get_decoder_utilization",
    "device_get_default_applications_clock",
    "device_get_default_ecc_mode",
    "device_get_detailed_ecc_errors",
    "device_get_device_handle_from_mig_device_handle",
    "device_get_display_active",
    "device_get_display_mode",
    "device_get_dram_encryption_mode",
    "device_get_driver_model_v2",
    "device_get_dynamic_pstates_info",
    "device_get_ecc_mode",
    "device_get_encoder_capacity",
    "device_get_encoder_sessions",
    "device_get_encoder_stats",
    "device_get_encoder_utilization",
    "device_get_enforced_power_limit",
    "device_get_fan_control_policy_v2",
    "device_get_fan_speed",
    "device_get_fan_speed_rpm",
    "device_get_fan_speed_v2",
    "device_get_fbc_sessions",
    "device_get_fbc_stats",
    "device_get_field_values",
    "device_get_gpc_clk_min_max_vf_offset",
    "device_get_gpc_clk_vf_offset",
    "device_get_gpu_fabric_info",
    "device_get_gpu_fabric_info_v",
    "device_get_gpu_fabric_info_v4",
    "device_get_gpu_fabric_info_v5",
    "device_get_gpu_instance_by_id",
    "device_get_gpu_instance_id",
    "device_get_gpu_instance_possible_placements_v2",
    "device_get_gpu_instance_profile_info",
    "device_get_gpu_instance_profile_info_by_id_v",
    "device_get_gpu_instance_profile_info_v",
    "device_get_gpu_instance_remaining_capacity",
    "device_get_gpu_instances",
    "device_get_gpu_max_pcie_link_generation",
    "device_get_gpu_operation_mode",
    "device_get_gpu_uptime_v1",
    "device_get_graphics_running_processes_v3",
    "device_get_grid_licensable_features_v4",
    "device_get_gsp_firmware_mode",
    "device_get_gsp_firmware_version",
    "device_get_handle_by_index_v2",
    "device_get_handle_by_pci_bus_id_v2",
    "device_get_handle_by_serial",
    "device_get_handle_by_uuid",
    "device_get_handle_by_uuidv",
    "device_get_host_vgpu_mode",
    "device_get_hostname_v1",
    "device_get_index",
    "device_get_inforom_configuration_checksum",
    "device_get_inforom_image_version",
    "device_get_inforom_version",
    "device_get_irq_num",
    "device_get_jpg_utilization",
    "device_get_last_bbx_flush_time",
    "device_get_margin_temperature",
    "device_get_max_clock_info",
    "device_get_max_customer_boost_clock",
    "device_get_max_mig_device_count",
    "device_get_max_pcie_link_generation",
    "device_get_max_pcie_link_width",
    "device_get_mem_clk_min_max_vf_offset",
    "device_get_mem_clk_vf_offset",
    "device_get_memory_affinity",
    "device_get_memory_bus_width",
    "device_get_memory_error_counter",
    "device_get_memory_info",
    "device_get_memory_info_v2",
    "device_get_memory_limits_v1",
    "device_get_mig_device_handle_by_index",
    "device_get_mig_mode",
    "device_get_min_max_clock_of_p_state",
    "device_get_min_max_fan_speed",
    "device_get_minor_number",
    "device_get_module_id",
    "device_get_mps_compute_running_processes_v3",
    "device_get_multi_gpu_board",
    "device_get_name",
    "device_get_num_fans",
    "device_get_num_gpu_cores",
    "device_get_numa_node_id",
    "device_get_nv_link_telemetry_samples_v1",
    "device_get_nvlink_bw_mode",
    "device_get_nvlink_capability",
    "device_get_nvlink_error_counter",
    "device_get_nvlink_info",
    "device_get_nvlink_info_v3",
    "device_get_nvlink_nvle_private_info_v1",
    "device_get_nvlink_remap_table_info_v1",
    "device_get_nvlink_remote_device_type",
    "device_get_nvlink_remote_pci_info_v2",
    "device_get_nvlink_state",
    "device_get_nvlink_supported_bw_modes",
    "device_get_nvlink_utilization_control",
    "device_get_nvlink_utilization_counter",
    "device_get_nvlink_version",
    "device_get_ofa_utilization",
    "device_get_p2p_status",
    "device_get_pci_info_ext",
    "device_get_pci_info_v3",
    "device_get_pcie_link_max_speed",
    "device_get_pcie_replay_counter",
    "device_get_pcie_speed",
    "device_get_pcie_throughput",
    "device_get_pdi",
    "device_get_performance_modes",
    "device_get_performance_state",
    "device_get_persistence_mode",
    "device_get_pgpu_metadata_string",
    "device_get_platform_info",
    "device_get_power_management_default_limit",
    "device_get_power_management_limit",
    "device_get_power_management_limit_constraints",
    "device_get_power_management_mode",
    "device_get_power_mizer_mode_v1",
    "device_get_power_source",
    "device_get_power_state",
    "device_get_power_usage",
    "device_get_process_utilization",
    "device_get_processes_utilization_info",
    "device_get_remapped_rows",
    "device_get_remapped_rows_v2",
    "device_get_repair_status",
    "device_get_retired_pages",
    "device_get_retired_pages_pending_status",
    "device_get_retired_pages_v2",
    "device_get_row_remapper_histogram",
    "device_get_running_process_detail_list",
    "device_get_samples",
    "device_get_serial",
    "device_get_sram_ecc_error_status",
    "device_get_sram_unique_uncorrected_ecc_error_counts",
    "device_get_supported_clocks_event_reasons",
    "device_get_supported_clocks_throttle_reasons",
    "device_get_supported_event_types",
    "device_get_supported_graphics_clocks",
    "device_get_supported_memory_clocks",
    "device_get_supported_performance_states",
    "device_get_supported_vgpus",
    "device_get_target_fan_speed",
    "device_get_temperature",
    "device_get_temperature_threshold",
    "device_get_temperature_v",
    "device_get_thermal_settings",
    "device_get_topology_common_ancestor",
    "device_get_topology_nearest_gpus",
    "device_get_total_ecc_errors",
    "device_get_total_energy_consumption",
    "device_get_unrepairable_memory_flag_v1",
    "device_get_utilization_rates",
    "device_get_uuid",
    "device_get_vbios_version",
    "device_get_vgpu_capabilities",
    "device_get_vgpu_heterogeneous_mode",
    "device_get_vgpu_instances_utilization_info",
    "device_get_vgpu_metadata",
    "device_get_vgpu_process_utilization",
    "device_get_vgpu_processes_utilization_info",
    "device_get_vgpu_scheduler_capabilities",
    "device_get_vgpu_scheduler_log",
    "device_get_vgpu_scheduler_log_v2",
    "device_get_vgpu_scheduler_state",
    "device_get_vgpu_scheduler_state_v2",
    "device_get_vgpu_type_creatable_placements",
    "device_get_vgpu_type_supported_placements",
    "device_get_vgpu_utilization",
    "device_get_violation_status",
    "device_get_virtualization_mode",
    "device_is_mig_device_handle",
    "device_lock_nvlink_remap_table_v1",
    "device_modify_drain_state",
    "device_on_same_board",
    "device_perf_metrics_get_samples_v1",
    "device_power_smoothing_activate_preset_profile",
    "device_power_smoothing_set_state",
    "device_power_smoothing_update_preset_profile_param",
    "device_query_drain_state",
    "device_read_prm_counters_v1",
    "device_read_write_prm_v1",
    "device_register_events",
    "device_remove_gpu_v2",
    "device_reset_applications_clocks",
    "device_reset_gpu_locked_clocks",
    "device_reset_memory_locked_clocks",
    "device_reset_nvlink_error_counters",
    "device_reset_nvlink_utilization_counter",
    "device_set_accounting_mode",
    "device_set_adaptive_tgp_mode_v1",
    "device_set_api_restriction",
    "device_set_applications_clocks",
    "device_set_auto_boosted_clocks_enabled",
    "device_set_clock_offsets",
    "device_set_compute_mode",
    "device_set_conf_compute_unprotected_mem_size",
    "device_set_cpu_affinity",
    "device_set_default_auto_boosted_clocks_enabled",
    "device_set_default_fan_speed_v2",
    "device_set_dram_encryption_mode",
    "device_set_driver_model",
    "device_set_ecc_mode",
    "device_set_fan_control_policy",
    "device_set_fan_speed_v2",
    "device_set_gpc_clk_vf_offset",
    "device_set_gpu_locked_clocks",
    "device_set_gpu_operation_mode",
    "device_set_hostname_v1",
    "device_set_mem_clk_vf_offset",
    "device_set_memory_limits_v1",
    "device_set_memory_locked_clocks",
    "device_set_mig_mode",
    "device_set_nvlink_bw_mode",
    "device_set_nvlink_bw_mode_async_v1",
    "device_set_nvlink_device_low_power_threshold",
    "device_set_nvlink_nvle_ready_v1",
    "device_set_nvlink_utilization_control",
    "device_set_persistence_mode",
    "device_set_power_management_limit",
    "device_set_power_management_limit_v2",
    "device_set_power_mizer_mode_v1",
    "device_set_rusd_settings_v1",
    "device_set_temperature_threshold",
    "device_set_vgpu_capabilities",
    "device_set_vgpu_heterogeneous_mode",
    "device_set_vgpu_scheduler_state",
    "device_set_vgpu_scheduler_state_v2",
    "device_set_virtualization_mode",
    "device_setup_nvlink_nvle_encryption_key_v1",
    "device_validate_inforom",
    "device_vgpu_force_gsp_unload",
    "device_workload_power_profile_clear_requested_profiles",
    "device_workload_power_profile_get_current_profiles",
    "device_workload_power_profile_get_profiles_info",
    "device_workload_power_profile_set_requested_profiles",
    "device_workload_power_profile_update_profiles_v1",
    "error_string",
    "event_set_create",
    "event_set_free",
    "event_set_get_context_count_v1",
    "event_set_get_context_data_v1",
    "event_set_get_context_info_v1",
    "event_set_get_gpu_operational_event_context_legacy_xid_v1",
    "event_set_register_gpu_operational_events_v1",
    "event_set_wait_v2",
    "event_set_wait_v3",
    "get_excluded_device_count",
    "get_excluded_device_info_by_index",
    "get_vgpu_compatibility",
    "get_vgpu_driver_capabilities",
    "get_vgpu_version",
    "gpm_metrics_get",
    "gpm_mig_sample_get",
    "gpm_query_device_support",
    "gpm_query_if_streaming_enabled",
    "gpm_sample_alloc",
    "gpm_sample_free",
    "gpm_sample_get",
    "gpm_set_streaming_enabled",
    "gpu_instance_create_compute_instance",
    "gpu_instance_create_compute_instance_with_placement",
    "gpu_instance_destroy",
    "gpu_instance_get_active_vgpus",
    "gpu_instance_get_compute_instance_by_id",
    "gpu_instance_get_compute_instance_possible_placements",
    "gpu_instance_get_compute_instance_profile_info",
    "gpu_instance_get_compute_instance_profile_info_v",
    "gpu_instance_get_compute_instance_remaining_capacity",
    "gpu_instance_get_compute_instances",
    "gpu_instance_get_creatable_vgpus",
    "gpu_instance_get_info",
    "gpu_instance_get_vgpu_heterogeneous_mode",
    "gpu_instance_get_vgpu_scheduler_log",
    "gpu_instance_get_vgpu_scheduler_log_v2",
    "gpu_instance_get_vgpu_scheduler_state",
    "gpu_instance_get_vgpu_scheduler_state_v2",
    "gpu_instance_get_vgpu_type_creatable_placements",
    "gpu_instance_set_vgpu_heterogeneous_mode",
    "gpu_instance_set_vgpu_scheduler_state",
    "gpu_instance_set_vgpu_scheduler_state_v2",
    "init_v2",
    "init_with_flags",
    "set_vgpu_version",
    "shutdown",
    "system_event_set_create",
    "system_event_set_free",
    "system_event_set_wait",
    "system_get_conf_compute_capabilities",
    "system_get_conf_compute_gpus_ready_state",
    "system_get_conf_compute_key_rotation_threshold_info",
    "system_get_conf_compute_settings",
    "system_get_conf_compute_settings_v2",
    "system_get_conf_compute_state",
    "system_get_cper_v1",
    "system_get_cuda_driver_version",
    "system_get_cuda_driver_version_v2",
    "system_get_driver_branch",
    "system_get_driver_version",
    "system_get_hic_version",
    "system_get_nvlink_bw_mode",
    "system_get_nvml_version",
    "system_get_process_name",
    "system_get_topology_gpu_set",
    "system_register_events",
    "system_set_conf_compute_gpus_ready_state",
    "system_set_conf_compute_key_rotation_threshold_info",
    "system_set_nvlink_bw_mode",
    "unit_get_count",
    "unit_get_devices",
    "unit_get_fan_speed_info",
    "unit_get_handle_by_index",
    "unit_get_led_state",
    "unit_get_psu_info",
    "unit_get_temperature",
    "unit_get_unit_info",
    "unit_set_led_state",
    "vgpu_instance_clear_accounting_pids",
    "vgpu_instance_get_accounting_mode",
    "vgpu_instance_get_accounting_pids",
    "vgpu_instance_get_accounting_stats",
    "vgpu_instance_get_ecc_mode",
    "vgpu_instance_get_encoder_capacity",
    "vgpu_instance_get_encoder_sessions",
    "vgpu_instance_get_encoder_stats",
    "vgpu_instance_get_fb_usage",
    "vgpu_instance_get_fbc_sessions",
    "vgpu_instance_get_fbc_stats",
    "vgpu_instance_get_frame_rate_limit",
    "vgpu_instance_get_gpu_instance_id",
    "vgpu_instance_get_gpu_pci_id",
    "vgpu_instance_get_license_info_v2",
    "vgpu_instance_get_license_status",
    "vgpu_instance_get_mdev_uuid",
    "vgpu_instance_get_metadata",
    "vgpu_instance_get_placement_id",
    "vgpu_instance_get_runtime_state_size",
    "vgpu_instance_get_type",
    "vgpu_instance_get_uuid",
    "vgpu_instance_get_vm_driver_version",
    "vgpu_instance_get_vm_id",
    "vgpu_instance_set_encoder_capacity",
    "vgpu_type_get_bar1_info",
    "vgpu_type_get_capabilities",
    "vgpu_type_get_class",
    "vgpu_type_get_device_id",
    "vgpu_type_get_fb_reservation",
    "vgpu_type_get_frame_rate_limit",
    "vgpu_type_get_framebuffer_size",
    "vgpu_type_get_gpu_instance_profile_id",
    "vgpu_type_get_gsp_heap_size",
    "vgpu_type_get_license",
    "vgpu_type_get_max_instances",
    "vgpu_type_get_max_instances_per_gpu_instance",
    "vgpu_type_get_max_instances_per_vm",
    "vgpu_type_get_name",
    "vgpu_type_get_num_display_heads",
    "vgpu_type_get_resolution",
]
NVLINK_MAX_LINKS: Final = 36
MAX_GPU_UTILIZATIONS: Final = 8
GRID_LICENSE_FEATURE_MAX_COUNT: Final = 3

class AdaptiveClockingInfoStatus(_Enum):
    DISABLED: ClassVar[AdaptiveClockingInfoStatus]
    ENABLED: ClassVar[AdaptiveClockingInfoStatus]

class AffinityScope(_Enum):
    NODE: ClassVar[AffinityScope]
    SOCKET: ClassVar[AffinityScope]

class BrandType(_Enum):
    UNKNOWN: ClassVar[BrandType]
    BRAND_UNKNOWN: ClassVar[BrandType]
    QUADRO: ClassVar[BrandType]
    BRAND_QUADRO: ClassVar[BrandType]
    TESLA: ClassVar[BrandType]
    BRAND_TESLA: ClassVar[BrandType]
    NVS: ClassVar[BrandType]
    BRAND_NVS: ClassVar[BrandType]
    GRID: ClassVar[BrandType]
    BRAND_GRID: ClassVar[BrandType]
    GEFORCE: ClassVar[BrandType]
    BRAND_GEFORCE: ClassVar[BrandType]
    TITAN: ClassVar[BrandType]
    BRAND_TITAN: ClassVar[BrandType]
    NVIDIA_VAPPS: ClassVar[BrandType]
    BRAND_NVIDIA_VAPPS: ClassVar[BrandType]
    NVIDIA_VPC: ClassVar[BrandType]
    BRAND_NVIDIA_VPC: ClassVar[BrandType]
    NVIDIA_VCS: ClassVar[BrandType]
    BRAND_NVIDIA_VCS: ClassVar[BrandType]
    NVIDIA_VWS: ClassVar[BrandType]
    BRAND_NVIDIA_VWS: ClassVar[BrandType]
    NVIDIA_CLOUD_GAMING: ClassVar[BrandType]
    BRAND_NVIDIA_CLOUD_GAMING: ClassVar[BrandType]
    NVIDIA_VGAMING: ClassVar[BrandType]
    BRAND_NVIDIA_VGAMING: ClassVar[BrandType]
    QUADRO_RTX: ClassVar[BrandType]
    BRAND_QUADRO_RTX: ClassVar[BrandType]
    NVIDIA_RTX: ClassVar[BrandType]
    BRAND_NVIDIA_RTX: ClassVar[BrandType]
    NVIDIA: ClassVar[BrandType]
    BRAND_NVIDIA: ClassVar[BrandType]
    GEFORCE_RTX: ClassVar[BrandType]
    BRAND_GEFORCE_RTX: ClassVar[BrandType]
    TITAN_RTX: ClassVar[BrandType]
    BRAND_TITAN_RTX: ClassVar[BrandType]
    NVIDIA_DLA: ClassVar[BrandType]
    BRAND_NVIDIA_DLA: ClassVar[BrandType]
    NVIDIA_NPU: ClassVar[BrandType]
    BRAND_NVIDIA_NPU: ClassVar[BrandType]
    NVIDIA_VGAMEDEV: ClassVar[BrandType]
    BRAND_NVIDIA_VGAMEDEV: ClassVar[BrandType]
    COUNT: ClassVar[BrandType]
    BRAND_COUNT: ClassVar[BrandType]

class BridgeChipType(_Enum):
    PLX: ClassVar[BridgeChipType]
    BRIDGE_CHIP_PLX: ClassVar[BridgeChipType]
    BRO4: ClassVar[BridgeChipType]
    BRIDGE_CHIP_BRO4: ClassVar[BridgeChipType]

class BusType(_Enum):
    UNKNOWN: ClassVar[BusType]
    PCI: ClassVar[BusType]
    PCIE: ClassVar[BusType]
    FPCI: ClassVar[BusType]
    AGP: ClassVar[BusType]

class C2CPowerState(_Enum):
    FULL_POWER: ClassVar[C2CPowerState]
    LOW_POWER: ClassVar[C2CPowerState]

class CCAcceptingClientRequests(_Enum):
    FALSE: ClassVar[CCAcceptingClientRequests]
    TRUE: ClassVar[CCAcceptingClientRequests]

class CCSystemCpuCaps(_Enum):
    NONE: ClassVar[CCSystemCpuCaps]
    AMD_SEV: ClassVar[CCSystemCpuCaps]
    INTEL_TDX: ClassVar[CCSystemCpuCaps]
    AMD_SEV_SNP: ClassVar[CCSystemCpuCaps]
    AMD_SNP_VTOM: ClassVar[CCSystemCpuCaps]
    ARM_CCA: ClassVar[CCSystemCpuCaps]
    INTEL_TDX_CONNECT: ClassVar[CCSystemCpuCaps]
    AMD_SEV_TIO: ClassVar[CCSystemCpuCaps]

class CCSystemDevtoolsMode(_Enum):
    OFF: ClassVar[CCSystemDevtoolsMode]
    ON: ClassVar[CCSystemDevtoolsMode]

class CCSystemEnvironment(_Enum):
    UNAVAILABLE: ClassVar[CCSystemEnvironment]
    SIM: ClassVar[CCSystemEnvironment]
    PROD: ClassVar[CCSystemEnvironment]

class CCSystemFeature(_Enum):
    DISABLED: ClassVar[CCSystemFeature]
    ENABLED: ClassVar[CCSystemFeature]
    BMSAI_ENABLED: ClassVar[CCSystemFeature]

class CCSystemGpus(_Enum):
    CC_NOT_CAPABLE: ClassVar[CCSystemGpus]
    CC_CAPABLE: ClassVar[CCSystemGpus]
    CC_BMSAI_CAPABLE: ClassVar[CCSystemGpus]

class CCSystemMultiGpu(_Enum):
    NONE: ClassVar[CCSystemMultiGpu]
    PROTECTED_PCIE: ClassVar[CCSystemMultiGpu]
    NVLE: ClassVar[CCSystemMultiGpu]

class CPERType(_Enum):
    CPER_ACCESS_TYPE_GPU: ClassVar[CPERType]
    GPU: ClassVar[CPERType]

class ClockId(_Enum):
    CURRENT: ClassVar[ClockId]
    APP_CLOCK_TARGET: ClassVar[ClockId]
    APP_CLOCK_DEFAULT: ClassVar[ClockId]
    CUSTOMER_BOOST_MAX: ClassVar[ClockId]
    COUNT: ClassVar[ClockId]

class ClockLimitId(_Enum):
    RANGE_START: ClassVar[ClockLimitId]
    TDP: ClassVar[ClockLimitId]
    UNLIMITED: ClassVar[ClockLimitId]

class ClockType(_Enum):
    GRAPHICS: ClassVar[ClockType]
    CLOCK_GRAPHICS: ClassVar[ClockType]
    SM: ClassVar[ClockType]
    CLOCK_SM: ClassVar[ClockType]
    MEM: ClassVar[ClockType]
    CLOCK_MEM: ClassVar[ClockType]
    VIDEO: ClassVar[ClockType]
    CLOCK_VIDEO: ClassVar[ClockType]
    COUNT: ClassVar[ClockType]
    CLOCK_COUNT: ClassVar[ClockType]

class ClocksEventReasons(_Enum):
    EVENT_REASON_GPU_IDLE: ClassVar[ClocksEventReasons]
    EVENT_REASON_APPLICATIONS_CLOCKS_SETTING: ClassVar[ClocksEventReasons]
    EVENT_REASON_SW_POWER_CAP: ClassVar[ClocksEventReasons]
    THROTTLE_REASON_HW_SLOWDOWN: ClassVar[ClocksEventReasons]
    EVENT_REASON_SYNC_BOOST: ClassVar[ClocksEventReasons]
    EVENT_REASON_SW_THERMAL_SLOWDOWN: ClassVar[ClocksEventReasons]
    THROTTLE_REASON_HW_THERMAL_SLOWDOWN: ClassVar[ClocksEventReasons]
    THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN: ClassVar[ClocksEventReasons]
    EVENT_REASON_DISPLAY_CLOCK_SETTING: ClassVar[ClocksEventReasons]
    EVENT_REASON_BOARD_LIMIT: ClassVar[ClocksEventReasons]
    EVENT_REASON_RELIABILITY: ClassVar[ClocksEventReasons]
    EVENT_REASON_NONE: ClassVar[ClocksEventReasons]

class ComputeInstanceEngineProfile(_Enum):
    SHARED: ClassVar[ComputeInstanceEngineProfile]
    COUNT: ClassVar[ComputeInstanceEngineProfile]

class ComputeInstanceProfile(_Enum):
    PROFILE_1_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_2_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_3_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_4_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_7_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_8_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_6_SLICE: ClassVar[ComputeInstanceProfile]
    PROFILE_1_SLICE_REV1: ClassVar[ComputeInstanceProfile]
    PROFILE_7_SLICE_NVL: ClassVar[ComputeInstanceProfile]
    PROFILE_COUNT: ClassVar[ComputeInstanceProfile]

class ComputeInstanceProfileCaps(_Enum):
    GFX: ClassVar[ComputeInstanceProfileCaps]

class ComputeMode(_Enum):
    DEFAULT: ClassVar[ComputeMode]
    COMPUTEMODE_DEFAULT: ClassVar[ComputeMode]
    EXCLUSIVE_THREAD: ClassVar[ComputeMode]
    COMPUTEMODE_EXCLUSIVE_THREAD: ClassVar[ComputeMode]
    PROHIBITED: ClassVar[ComputeMode]
    COMPUTEMODE_PROHIBITED: ClassVar[ComputeMode]
    EXCLUSIVE_PROCESS: ClassVar[ComputeMode]
    COMPUTEMODE_EXCLUSIVE_PROCESS: ClassVar[ComputeMode]
    COUNT: ClassVar[ComputeMode]
    COMPUTEMODE_COUNT: ClassVar[ComputeMode]

class CoolerControl(_Enum):
    NONE: ClassVar[CoolerControl]
    THERMAL_COOLER_SIGNAL_NONE: ClassVar[CoolerControl]
    TOGGLE: ClassVar[CoolerControl]
    THERMAL_COOLER_SIGNAL_TOGGLE: ClassVar[CoolerControl]
    VARIABLE: ClassVar[CoolerControl]
    THERMAL_COOLER_SIGNAL_VARIABLE: ClassVar[CoolerControl]
    COUNT: ClassVar[CoolerControl]
    THERMAL_COOLER_SIGNAL_COUNT: ClassVar[CoolerControl]

class CoolerTarget(_Enum):
    NONE: ClassVar[CoolerTarget]
    GPU: ClassVar[CoolerTarget]
    MEMORY: ClassVar[CoolerTarget]
    POWER_SUPPLY: ClassVar[CoolerTarget]
    GPU_RELATED: ClassVar[CoolerTarget]
    THERMAL_NONE: ClassVar[CoolerTarget]
    THERMAL_GPU: ClassVar[CoolerTarget]
    THERMAL_MEMORY: ClassVar[CoolerTarget]
    THERMAL_POWER_SUPPLY: ClassVar[CoolerTarget]
    THERMAL_GPU_RELATED: ClassVar[CoolerTarget]

class DetachGpuState(_Enum):
    KEEP: ClassVar[DetachGpuState]
    DETACH_GPU_KEEP: ClassVar[DetachGpuState]
    REMOVE: ClassVar[DetachGpuState]
    DETACH_GPU_REMOVE: ClassVar[DetachGpuState]

class DeviceAddressingModeType(_Enum):
    NONE: ClassVar[DeviceAddressingModeType]
    DEVICE_ADDRESSING_MODE_NONE: ClassVar[DeviceAddressingModeType]
    HMM: ClassVar[DeviceAddressingModeType]
    DEVICE_ADDRESSING_MODE_HMM: ClassVar[DeviceAddressingModeType]
    ATS: ClassVar[DeviceAddressingModeType]
    DEVICE_ADDRESSING_MODE_ATS: ClassVar[DeviceAddressingModeType]

class DeviceArch(_Enum):
    KEPLER: ClassVar[DeviceArch]
    MAXWELL: ClassVar[DeviceArch]
    PASCAL: ClassVar[DeviceArch]
    VOLTA: ClassVar[DeviceArch]
    TURING: ClassVar[DeviceArch]
    AMPERE: ClassVar[DeviceArch]
    ADA: ClassVar[DeviceArch]
    HOPPER: ClassVar[DeviceArch]
    BLACKWELL: ClassVar[DeviceArch]
    DLA: ClassVar[DeviceArch]
    DLA2: ClassVar[DeviceArch]
    RUBIN: ClassVar[DeviceArch]
    NPU3: ClassVar[DeviceArch]
    UNKNOWN: ClassVar[DeviceArch]

class DeviceGpuRecoveryAction(_Enum):
    NONE: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_NONE: ClassVar[DeviceGpuRecoveryAction]
    GPU_RESET: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_GPU_RESET: ClassVar[DeviceGpuRecoveryAction]
    NODE_REBOOT: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_NODE_REBOOT: ClassVar[DeviceGpuRecoveryAction]
    DRAIN_P2P: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_DRAIN_P2P: ClassVar[DeviceGpuRecoveryAction]
    DRAIN_AND_RESET: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_DRAIN_AND_RESET: ClassVar[DeviceGpuRecoveryAction]
    RECOVER_IMEX_DOMAIN: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN: ClassVar[DeviceGpuRecoveryAction]
    BUS_RESET: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_BUS_RESET: ClassVar[DeviceGpuRecoveryAction]
    SYSTEM_REBOOT: ClassVar[DeviceGpuRecoveryAction]
    GPU_RECOVERY_ACTION_SYSTEM_REBOOT: ClassVar[DeviceGpuRecoveryAction]

class DeviceMig(_Enum):
    DISABLE: ClassVar[DeviceMig]
    ENABLE: ClassVar[DeviceMig]

class DeviceVgpuCapability(_Enum):
    FRACTIONAL_MULTI_VGPU: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU: ClassVar[DeviceVgpuCapability]
    HETEROGENEOUS_TIMESLICE_PROFILES: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES: ClassVar[DeviceVgpuCapability]
    HETEROGENEOUS_TIMESLICE_SIZES: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES: ClassVar[DeviceVgpuCapability]
    READ_DEVICE_BUFFER_BW: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW: ClassVar[DeviceVgpuCapability]
    WRITE_DEVICE_BUFFER_BW: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW: ClassVar[DeviceVgpuCapability]
    DEVICE_STREAMING: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_DEVICE_STREAMING: ClassVar[DeviceVgpuCapability]
    MINI_QUARTER_GPU: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_MINI_QUARTER_GPU: ClassVar[DeviceVgpuCapability]
    COMPUTE_MEDIA_ENGINE_GPU: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU: ClassVar[DeviceVgpuCapability]
    WARM_UPDATE: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_WARM_UPDATE: ClassVar[DeviceVgpuCapability]
    HOMOGENEOUS_PLACEMENTS: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS: ClassVar[DeviceVgpuCapability]
    MIG_TIMESLICING_SUPPORTED: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED: ClassVar[DeviceVgpuCapability]
    MIG_TIMESLICING_ENABLED: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED: ClassVar[DeviceVgpuCapability]
    UVM_STUN: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_UVM_STUN: ClassVar[DeviceVgpuCapability]
    COUNT: ClassVar[DeviceVgpuCapability]
    DEVICE_VGPU_CAP_COUNT: ClassVar[DeviceVgpuCapability]

class DriverModel(_Enum):
    WDDM: ClassVar[DriverModel]
    DRIVER_WDDM: ClassVar[DriverModel]
    WDM: ClassVar[DriverModel]
    DRIVER_WDM: ClassVar[DriverModel]
    MCDM: ClassVar[DriverModel]
    DRIVER_MCDM: ClassVar[DriverModel]

class EccCounterType(_Enum):
    VOLATILE_ECC: ClassVar[EccCounterType]
    AGGREGATE_ECC: ClassVar[EccCounterType]
    ECC_COUNTER_TYPE_COUNT: ClassVar[EccCounterType]
    COUNT: ClassVar[EccCounterType]

class EnableState(_Enum):
    DISABLED: ClassVar[EnableState]
    FEATURE_DISABLED: ClassVar[EnableState]
    ENABLED: ClassVar[EnableState]
    FEATURE_ENABLED: ClassVar[EnableState]

class EncoderQuery(_Enum):
    H264: ClassVar[EncoderQuery]
    HEVC: ClassVar[EncoderQuery]
    AV1: ClassVar[EncoderQuery]
    UNKNOWN: ClassVar[EncoderQuery]

class EncoderType(_Enum):
    H264: ClassVar[EncoderType]
    ENCODER_QUERY_H264: ClassVar[EncoderType]
    HEVC: ClassVar[EncoderType]
    ENCODER_QUERY_HEVC: ClassVar[EncoderType]
    AV1: ClassVar[EncoderType]
    ENCODER_QUERY_AV1: ClassVar[EncoderType]
    UNKNOWN: ClassVar[EncoderType]
    ENCODER_QUERY_UNKNOWN: ClassVar[EncoderType]

class EventDataType(_Enum):
    NVML_EVENT: ClassVar[EventDataType]
    GPU_OPERATIONAL_EVENT: ClassVar[EventDataType]
    EVENT: ClassVar[EventDataType]

class EventType(_Enum):
    NONE: ClassVar[EventType]
    SINGLE_BIT_ECC_ERROR: ClassVar[EventType]
    DOUBLE_BIT_ECC_ERROR: ClassVar[EventType]
    PSTATE: ClassVar[EventType]
    XID_CRITICAL_ERROR: ClassVar[EventType]
    CLOCK: ClassVar[EventType]
    POWER_SOURCE_CHANGE: ClassVar[EventType]
    MIG_CONFIG_CHANGE: ClassVar[EventType]
    SINGLE_BIT_ECC_ERROR_STORM: ClassVar[EventType]
    DRAM_RETIREMENT_EVENT: ClassVar[EventType]
    DRAM_RETIREMENT_FAILURE: ClassVar[EventType]
    NON_FATAL_POISON_ERROR: ClassVar[EventType]
    FATAL_POISON_ERROR: ClassVar[EventType]
    GPU_UNAVAILABLE_ERROR: ClassVar[EventType]
    GPU_RECOVERY_ACTION: ClassVar[EventType]

class FBCSessionType(_Enum):
    UNKNOWN: ClassVar[FBCSessionType]
    TOSYS: ClassVar[FBCSessionType]
    CUDA: ClassVar[FBCSessionType]
    VID: ClassVar[FBCSessionType]
    HWENC: ClassVar[FBCSessionType]

class FanControlPolicy(_Enum):
    TEMPERATURE_CONTINUOUS_SW: ClassVar[FanControlPolicy]
    MANUAL: ClassVar[FanControlPolicy]

class FanState(_Enum):
    NORMAL: ClassVar[FanState]
    FAN_NORMAL: ClassVar[FanState]
    FAILED: ClassVar[FanState]
    FAN_FAILED: ClassVar[FanState]

class FieldId(_Enum):
    DEV_ECC_CURRENT: ClassVar[FieldId]
    DEV_ECC_PENDING: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_TOTAL: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_TOTAL: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_TOTAL: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_TOTAL: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_L1: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_L1: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_L2: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_L2: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_DEV: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_DEV: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_REG: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_REG: ClassVar[FieldId]
    DEV_ECC_SBE_VOL_TEX: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_TEX: ClassVar[FieldId]
    DEV_ECC_DBE_VOL_CBU: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_L1: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_L1: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_L2: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_L2: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_DEV: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_DEV: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_REG: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_REG: ClassVar[FieldId]
    DEV_ECC_SBE_AGG_TEX: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_TEX: ClassVar[FieldId]
    DEV_ECC_DBE_AGG_CBU: ClassVar[FieldId]
    DEV_RETIRED_SBE: ClassVar[FieldId]
    DEV_RETIRED_DBE: ClassVar[FieldId]
    DEV_RETIRED_PENDING: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L0: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L1: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L2: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L3: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L4: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L5: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L0: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L1: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L2: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L3: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L4: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L5: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L0: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L1: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L2: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L3: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L4: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L5: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L0: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L1: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L2: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L3: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L4: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L5: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_TOTAL: ClassVar[FieldId]
    DEV_PERF_POLICY_POWER: ClassVar[FieldId]
    DEV_PERF_POLICY_THERMAL: ClassVar[FieldId]
    DEV_PERF_POLICY_SYNC_BOOST: ClassVar[FieldId]
    DEV_PERF_POLICY_BOARD_LIMIT: ClassVar[FieldId]
    DEV_PERF_POLICY_LOW_UTILIZATION: ClassVar[FieldId]
    DEV_PERF_POLICY_RELIABILITY: ClassVar[FieldId]
    DEV_PERF_POLICY_TOTAL_APP_CLOCKS: ClassVar[FieldId]
    DEV_PERF_POLICY_TOTAL_BASE_CLOCKS: ClassVar[FieldId]
    DEV_MEMORY_TEMP: ClassVar[FieldId]
    DEV_TOTAL_ENERGY_CONSUMPTION: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L0: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L1: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L2: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L3: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L4: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L5: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_COMMON: ClassVar[FieldId]
    DEV_NVLINK_LINK_COUNT: ClassVar[FieldId]
    DEV_RETIRED_PENDING_SBE: ClassVar[FieldId]
    DEV_RETIRED_PENDING_DBE: ClassVar[FieldId]
    DEV_PCIE_REPLAY_COUNTER: ClassVar[FieldId]
    DEV_PCIE_REPLAY_ROLLOVER_COUNTER: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10: ClassVar[FieldId]
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10: ClassVar[FieldId]
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L6: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L7: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L8: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L9: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L10: ClassVar[FieldId]
    DEV_NVLINK_REPLAY_ERROR_COUNT_L11: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L6: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L7: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L8: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L9: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L10: ClassVar[FieldId]
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L11: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L6: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L7: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L8: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L9: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L10: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C0_L11: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L6: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L7: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L8: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L9: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L10: ClassVar[FieldId]
    DEV_NVLINK_BANDWIDTH_C1_L11: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L6: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L7: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L8: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L9: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L10: ClassVar[FieldId]
    DEV_NVLINK_SPEED_MBPS_L11: ClassVar[FieldId]
    DEV_NVLINK_THROUGHPUT_DATA_TX: ClassVar[FieldId]
    DEV_NVLINK_THROUGHPUT_DATA_RX: ClassVar[FieldId]
    DEV_NVLINK_THROUGHPUT_RAW_TX: ClassVar[FieldId]
    DEV_NVLINK_THROUGHPUT_RAW_RX: ClassVar[FieldId]
    DEV_REMAPPED_COR: ClassVar[FieldId]
    DEV_REMAPPED_UNC: ClassVar[FieldId]
    DEV_REMAPPED_PENDING: ClassVar[FieldId]
    DEV_REMAPPED_FAILURE: ClassVar[FieldId]
    DEV_NVLINK_REMOTE_NVLINK_ID: ClassVar[FieldId]
    DEV_NVSWITCH_CONNECTED_LINK_COUNT: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11: ClassVar[FieldId]
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL: ClassVar[FieldId]
    DEV_NVLINK_ERROR_DL_REPLAY: ClassVar[FieldId]
    DEV_NVLINK_ERROR_DL_RECOVERY: ClassVar[FieldId]
    DEV_NVLINK_ERROR_DL_CRC: ClassVar[FieldId]
    DEV_NVLINK_GET_SPEED: ClassVar[FieldId]
    DEV_NVLINK_GET_STATE: ClassVar[FieldId]
    DEV_NVLINK_GET_VERSION: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_STATE: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_THRESHOLD: ClassVar[FieldId]
    DEV_PCIE_L0_TO_RECOVERY_COUNTER: ClassVar[FieldId]
    DEV_C2C_LINK_COUNT: ClassVar[FieldId]
    DEV_C2C_LINK_GET_STATUS: ClassVar[FieldId]
    DEV_C2C_LINK_GET_MAX_BW: ClassVar[FieldId]
    DEV_PCIE_COUNT_CORRECTABLE_ERRORS: ClassVar[FieldId]
    DEV_PCIE_COUNT_NAKS_RECEIVED: ClassVar[FieldId]
    DEV_PCIE_COUNT_RECEIVER_ERROR: ClassVar[FieldId]
    DEV_PCIE_COUNT_BAD_TLP: ClassVar[FieldId]
    DEV_PCIE_COUNT_NAKS_SENT: ClassVar[FieldId]
    DEV_PCIE_COUNT_BAD_DLLP: ClassVar[FieldId]
    DEV_PCIE_COUNT_NON_FATAL_ERROR: ClassVar[FieldId]
    DEV_PCIE_COUNT_FATAL_ERROR: ClassVar[FieldId]
    DEV_PCIE_COUNT_UNSUPPORTED_REQ: ClassVar[FieldId]
    DEV_PCIE_COUNT_LCRC_ERROR: ClassVar[FieldId]
    DEV_PCIE_COUNT_LANE_ERROR: ClassVar[FieldId]
    DEV_IS_RESETLESS_MIG_SUPPORTED: ClassVar[FieldId]
    DEV_POWER_AVERAGE: ClassVar[FieldId]
    DEV_POWER_INSTANT: ClassVar[FieldId]
    DEV_POWER_MIN_LIMIT: ClassVar[FieldId]
    DEV_POWER_MAX_LIMIT: ClassVar[FieldId]
    DEV_POWER_DEFAULT_LIMIT: ClassVar[FieldId]
    DEV_POWER_CURRENT_LIMIT: ClassVar[FieldId]
    DEV_ENERGY: ClassVar[FieldId]
    DEV_POWER_REQUESTED_LIMIT: ClassVar[FieldId]
    DEV_TEMPERATURE_SHUTDOWN_TLIMIT: ClassVar[FieldId]
    DEV_TEMPERATURE_SLOWDOWN_TLIMIT: ClassVar[FieldId]
    DEV_TEMPERATURE_MEM_MAX_TLIMIT: ClassVar[FieldId]
    DEV_TEMPERATURE_GPU_MAX_TLIMIT: ClassVar[FieldId]
    DEV_PCIE_COUNT_TX_BYTES: ClassVar[FieldId]
    DEV_PCIE_COUNT_RX_BYTES: ClassVar[FieldId]
    DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_THRESHOLD_MAX: ClassVar[FieldId]
    DEV_NVLINK_COUNT_XMIT_PACKETS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_XMIT_BYTES: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RCV_PACKETS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RCV_BYTES: ClassVar[FieldId]
    DEV_NVLINK_COUNT_VL15_DROPPED: ClassVar[FieldId]
    DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RCV_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_XMIT_DISCARDS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER_LANE0: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER_LANE1: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER: ClassVar[FieldId]
    DEV_NVLINK_COUNT_EFFECTIVE_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_EFFECTIVE_BER: ClassVar[FieldId]
    DEV_NVLINK_COUNT_SYMBOL_ERRORS: ClassVar[FieldId]
    DEV_NVLINK_COUNT_SYMBOL_BER: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_THRESHOLD_MIN: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_THRESHOLD_UNITS: ClassVar[FieldId]
    DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED: ClassVar[FieldId]
    DEV_RESET_STATUS: ClassVar[FieldId]
    DEV_DRAIN_AND_RESET_STATUS: ClassVar[FieldId]
    DEV_PCIE_OUTBOUND_ATOMICS_MASK: ClassVar[FieldId]
    DEV_PCIE_INBOUND_ATOMICS_MASK: ClassVar[FieldId]
    DEV_GET_GPU_RECOVERY_ACTION: ClassVar[FieldId]
    DEV_C2C_LINK_ERROR_INTR: ClassVar[FieldId]
    DEV_C2C_LINK_ERROR_REPLAY: ClassVar[FieldId]
    DEV_C2C_LINK_ERROR_REPLAY_B2B: ClassVar[FieldId]
    DEV_C2C_LINK_POWER_STATE: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_0: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_1: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_2: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_3: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_4: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_5: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_6: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_7: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_8: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_9: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_10: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_11: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_12: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_13: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_14: ClassVar[FieldId]
    DEV_NVLINK_COUNT_FEC_HISTORY_15: ClassVar[FieldId]
    PWR_SMOOTHING_ENABLED: ClassVar[FieldId]
    PWR_SMOOTHING_PRIV_LVL: ClassVar[FieldId]
    PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED: ClassVar[FieldId]
    PWR_SMOOTHING_APPLIED_TMP_CEIL: ClassVar[FieldId]
    PWR_SMOOTHING_APPLIED_TMP_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING: ClassVar[FieldId]
    PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING: ClassVar[FieldId]
    PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING: ClassVar[FieldId]
    PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_RAMP_UP_RATE: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL: ClassVar[FieldId]
    PWR_SMOOTHING_ACTIVE_PRESET_PROFILE: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL: ClassVar[FieldId]
    DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP: ClassVar[FieldId]
    DEV_CLOCKS_EVENT_REASON_SYNC_BOOST: ClassVar[FieldId]
    DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN: ClassVar[FieldId]
    DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN: ClassVar[FieldId]
    DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN: ClassVar[FieldId]
    DEV_POWER_SYNC_BALANCING_FREQ: ClassVar[FieldId]
    DEV_POWER_SYNC_BALANCING_AF: ClassVar[FieldId]
    DEV_EDPP_MULTIPLIER: ClassVar[FieldId]
    PWR_SMOOTHING_PRIMARY_POWER_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_SECONDARY_POWER_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET: ClassVar[FieldId]
    PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT: ClassVar[FieldId]
    PWR_SMOOTHING_WINDOW_MULTIPLIER: ClassVar[FieldId]
    PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT: ClassVar[FieldId]
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT: ClassVar[FieldId]
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_ERRORS_LANE0: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_ERRORS_LANE1: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER_LANE0_V2: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER_LANE1_V2: ClassVar[FieldId]
    DEV_NVLINK_COUNT_RAW_BER_V2: ClassVar[FieldId]
    DEV_NVLINK_PLR_XMIT_BLOCKS: ClassVar[FieldId]
    DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS: ClassVar[FieldId]
    DEV_NVLINK_GET_DATA_RATE: ClassVar[FieldId]
    DEV_MMA_STALL_PERCENT: ClassVar[FieldId]
    DEV_MCLK_SWITCH_TYPE: ClassVar[FieldId]
    DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS: ClassVar[FieldId]
    PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED: ClassVar[FieldId]
    DEV_REMAPPED_ROWS_COR_INACTIVE: ClassVar[FieldId]
    DEV_REMAPPED_ROWS_UNC_INACTIVE: ClassVar[FieldId]
    DEV_ACTIVE_BANK_REMAPPINGS: ClassVar[FieldId]
    DEV_INACTIVE_BANK_REMAPPINGS: ClassVar[FieldId]
    DEV_BANK_REMAPPER_HISTOGRAM_MAX: ClassVar[FieldId]
    DEV_BANK_REMAPPER_HISTOGRAM_NONE: ClassVar[FieldId]
    DEV_PENDING_BANK_REMAPPING: ClassVar[FieldId]
    DEV_GPU_TEMP: ClassVar[FieldId]
    PWR_SMOOTHING_LIMITED_TIME: ClassVar[FieldId]
    DEV_NVLINK_GET_ADMIN_STATE: ClassVar[FieldId]

class GpmMetricId(_Enum):
    GRAPHICS_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_GRAPHICS_UTIL: ClassVar[GpmMetricId]
    SM_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_SM_UTIL: ClassVar[GpmMetricId]
    SM_OCCUPANCY: ClassVar[GpmMetricId]
    GPM_METRIC_SM_OCCUPANCY: ClassVar[GpmMetricId]
    INTEGER_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_INTEGER_UTIL: ClassVar[GpmMetricId]
    ANY_TENSOR_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_ANY_TENSOR_UTIL: ClassVar[GpmMetricId]
    DFMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_DFMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    HMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_HMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    DMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_DMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    IMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_IMMA_TENSOR_UTIL: ClassVar[GpmMetricId]
    DRAM_BW_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_DRAM_BW_UTIL: ClassVar[GpmMetricId]
    FP64_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_FP64_UTIL: ClassVar[GpmMetricId]
    FP32_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_FP32_UTIL: ClassVar[GpmMetricId]
    FP16_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_FP16_UTIL: ClassVar[GpmMetricId]
    PCIE_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_PCIE_TX_PER_SEC: ClassVar[GpmMetricId]
    PCIE_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_PCIE_RX_PER_SEC: ClassVar[GpmMetricId]
    NVDEC_0_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_0_UTIL: ClassVar[GpmMetricId]
    NVDEC_1_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_1_UTIL: ClassVar[GpmMetricId]
    NVDEC_2_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_2_UTIL: ClassVar[GpmMetricId]
    NVDEC_3_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_3_UTIL: ClassVar[GpmMetricId]
    NVDEC_4_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_4_UTIL: ClassVar[GpmMetricId]
    NVDEC_5_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_5_UTIL: ClassVar[GpmMetricId]
    NVDEC_6_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_6_UTIL: ClassVar[GpmMetricId]
    NVDEC_7_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVDEC_7_UTIL: ClassVar[GpmMetricId]
    NVJPG_0_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_0_UTIL: ClassVar[GpmMetricId]
    NVJPG_1_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_1_UTIL: ClassVar[GpmMetricId]
    NVJPG_2_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_2_UTIL: ClassVar[GpmMetricId]
    NVJPG_3_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_3_UTIL: ClassVar[GpmMetricId]
    NVJPG_4_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_4_UTIL: ClassVar[GpmMetricId]
    NVJPG_5_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_5_UTIL: ClassVar[GpmMetricId]
    NVJPG_6_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_6_UTIL: ClassVar[GpmMetricId]
    NVJPG_7_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVJPG_7_UTIL: ClassVar[GpmMetricId]
    NVOFA_0_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVOFA_0_UTIL: ClassVar[GpmMetricId]
    NVOFA_1_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVOFA_1_UTIL: ClassVar[GpmMetricId]
    NVLINK_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L0_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L0_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L0_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L0_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L1_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L1_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L1_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L1_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L2_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L2_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L2_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L2_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L3_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L3_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L3_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L3_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L4_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L4_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L4_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L4_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L5_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L5_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L5_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L5_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L6_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L6_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L6_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L6_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L7_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L7_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L7_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L7_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L8_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L8_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L8_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L8_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L9_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L9_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L9_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L9_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L10_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L10_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L10_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L10_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L11_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L11_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L11_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L11_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L12_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L12_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L12_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L12_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L13_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L13_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L13_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L13_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L14_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L14_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L14_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L14_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L15_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L15_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L15_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L15_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L16_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L16_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L16_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L16_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L17_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L17_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L17_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L17_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK0_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK0_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK0_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK0_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK1_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK1_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK1_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK1_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK2_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK2_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK2_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK2_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK3_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK3_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK3_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK3_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK4_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK4_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK4_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK4_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK5_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK5_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK5_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK5_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK6_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK6_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK6_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK6_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK7_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK7_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK7_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK7_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK8_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK8_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK8_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK8_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK9_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK9_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK9_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK9_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK10_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK10_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK10_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK10_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK11_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK11_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK11_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK11_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK12_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK12_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK12_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK12_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK13_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK13_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK13_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC: ClassVar[GpmMetricId]
    C2C_LINK13_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC: ClassVar[GpmMetricId]
    HOSTMEM_CACHE_HIT: ClassVar[GpmMetricId]
    GPM_METRIC_HOSTMEM_CACHE_HIT: ClassVar[GpmMetricId]
    HOSTMEM_CACHE_MISS: ClassVar[GpmMetricId]
    GPM_METRIC_HOSTMEM_CACHE_MISS: ClassVar[GpmMetricId]
    PEERMEM_CACHE_HIT: ClassVar[GpmMetricId]
    GPM_METRIC_PEERMEM_CACHE_HIT: ClassVar[GpmMetricId]
    PEERMEM_CACHE_MISS: ClassVar[GpmMetricId]
    GPM_METRIC_PEERMEM_CACHE_MISS: ClassVar[GpmMetricId]
    DRAM_CACHE_HIT: ClassVar[GpmMetricId]
    GPM_METRIC_DRAM_CACHE_HIT: ClassVar[GpmMetricId]
    DRAM_CACHE_MISS: ClassVar[GpmMetricId]
    GPM_METRIC_DRAM_CACHE_MISS: ClassVar[GpmMetricId]
    NVENC_0_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVENC_0_UTIL: ClassVar[GpmMetricId]
    NVENC_1_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVENC_1_UTIL: ClassVar[GpmMetricId]
    NVENC_2_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVENC_2_UTIL: ClassVar[GpmMetricId]
    NVENC_3_UTIL: ClassVar[GpmMetricId]
    GPM_METRIC_NVENC_3_UTIL: ClassVar[GpmMetricId]
    GR0_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR0_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR0_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR0_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR0_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR0_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR0_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR1_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR1_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR1_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR1_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR1_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR1_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR1_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR2_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR2_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR2_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR2_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR2_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR2_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR2_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR3_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR3_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR3_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR3_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR3_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR3_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR3_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR4_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR4_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR4_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR4_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR4_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR4_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR4_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR5_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR5_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR5_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR5_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR5_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR5_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR5_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR6_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR6_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR6_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR6_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR6_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR6_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR6_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GR7_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GR7_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GR7_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GPM_METRIC_GR7_CTXSW_REQUESTS: ClassVar[GpmMetricId]
    GR7_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ: ClassVar[GpmMetricId]
    GR7_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    GPM_METRIC_GR7_CTXSW_ACTIVE_PCT: ClassVar[GpmMetricId]
    NVLINK_L18_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L18_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L18_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L18_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L19_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L19_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L19_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L19_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L20_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L20_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L20_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L20_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L21_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L21_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L21_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L21_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L22_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L22_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L22_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L22_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L23_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L23_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L23_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L23_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L24_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L24_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L24_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L24_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L25_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L25_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L25_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L25_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L26_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L26_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L26_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L26_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L27_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L27_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L27_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L27_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L28_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L28_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L28_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L28_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L29_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L29_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L29_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L29_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L30_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L30_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L30_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L30_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L31_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L31_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L31_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L31_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L32_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L32_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L32_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L32_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L33_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L33_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L33_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L33_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L34_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L34_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L34_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L34_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L35_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L35_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L35_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L35_TX_PER_SEC: ClassVar[GpmMetricId]
    SM_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    GPM_METRIC_SM_CYCLES_ELAPSED: ClassVar[GpmMetricId]
    SM_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_SM_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    MMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_MMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    DMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_DMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    HMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_HMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    IMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_IMMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    DFMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_DFMA_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    PCIE_TX: ClassVar[GpmMetricId]
    GPM_METRIC_PCIE_TX: ClassVar[GpmMetricId]
    PCIE_RX: ClassVar[GpmMetricId]
    GPM_METRIC_PCIE_RX: ClassVar[GpmMetricId]
    INTEGER_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_INTEGER_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    FP64_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_FP64_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    FP32_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_FP32_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    FP16_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    GPM_METRIC_FP16_CYCLES_ACTIVE: ClassVar[GpmMetricId]
    NVLINK_L0_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L0_RX: ClassVar[GpmMetricId]
    NVLINK_L0_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L0_TX: ClassVar[GpmMetricId]
    NVLINK_L1_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L1_RX: ClassVar[GpmMetricId]
    NVLINK_L1_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L1_TX: ClassVar[GpmMetricId]
    NVLINK_L2_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L2_RX: ClassVar[GpmMetricId]
    NVLINK_L2_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L2_TX: ClassVar[GpmMetricId]
    NVLINK_L3_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L3_RX: ClassVar[GpmMetricId]
    NVLINK_L3_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L3_TX: ClassVar[GpmMetricId]
    NVLINK_L4_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L4_RX: ClassVar[GpmMetricId]
    NVLINK_L4_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L4_TX: ClassVar[GpmMetricId]
    NVLINK_L5_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L5_RX: ClassVar[GpmMetricId]
    NVLINK_L5_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L5_TX: ClassVar[GpmMetricId]
    NVLINK_L6_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L6_RX: ClassVar[GpmMetricId]
    NVLINK_L6_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L6_TX: ClassVar[GpmMetricId]
    NVLINK_L7_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L7_RX: ClassVar[GpmMetricId]
    NVLINK_L7_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L7_TX: ClassVar[GpmMetricId]
    NVLINK_L8_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L8_RX: ClassVar[GpmMetricId]
    NVLINK_L8_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L8_TX: ClassVar[GpmMetricId]
    NVLINK_L9_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L9_RX: ClassVar[GpmMetricId]
    NVLINK_L9_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L9_TX: ClassVar[GpmMetricId]
    NVLINK_L10_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L10_RX: ClassVar[GpmMetricId]
    NVLINK_L10_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L10_TX: ClassVar[GpmMetricId]
    NVLINK_L11_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L11_RX: ClassVar[GpmMetricId]
    NVLINK_L11_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L11_TX: ClassVar[GpmMetricId]
    NVLINK_L12_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L12_RX: ClassVar[GpmMetricId]
    NVLINK_L12_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L12_TX: ClassVar[GpmMetricId]
    NVLINK_L13_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L13_RX: ClassVar[GpmMetricId]
    NVLINK_L13_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L13_TX: ClassVar[GpmMetricId]
    NVLINK_L14_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L14_RX: ClassVar[GpmMetricId]
    NVLINK_L14_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L14_TX: ClassVar[GpmMetricId]
    NVLINK_L15_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L15_RX: ClassVar[GpmMetricId]
    NVLINK_L15_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L15_TX: ClassVar[GpmMetricId]
    NVLINK_L16_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L16_RX: ClassVar[GpmMetricId]
    NVLINK_L16_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L16_TX: ClassVar[GpmMetricId]
    NVLINK_L17_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L17_RX: ClassVar[GpmMetricId]
    NVLINK_L17_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L17_TX: ClassVar[GpmMetricId]
    NVLINK_L18_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L18_RX: ClassVar[GpmMetricId]
    NVLINK_L18_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L18_TX: ClassVar[GpmMetricId]
    NVLINK_L19_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L19_RX: ClassVar[GpmMetricId]
    NVLINK_L19_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L19_TX: ClassVar[GpmMetricId]
    NVLINK_L20_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L20_RX: ClassVar[GpmMetricId]
    NVLINK_L20_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L20_TX: ClassVar[GpmMetricId]
    NVLINK_L21_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L21_RX: ClassVar[GpmMetricId]
    NVLINK_L21_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L21_TX: ClassVar[GpmMetricId]
    NVLINK_L22_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L22_RX: ClassVar[GpmMetricId]
    NVLINK_L22_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L22_TX: ClassVar[GpmMetricId]
    NVLINK_L23_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L23_RX: ClassVar[GpmMetricId]
    NVLINK_L23_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L23_TX: ClassVar[GpmMetricId]
    NVLINK_L24_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L24_RX: ClassVar[GpmMetricId]
    NVLINK_L24_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L24_TX: ClassVar[GpmMetricId]
    NVLINK_L25_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L25_RX: ClassVar[GpmMetricId]
    NVLINK_L25_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L25_TX: ClassVar[GpmMetricId]
    NVLINK_L26_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L26_RX: ClassVar[GpmMetricId]
    NVLINK_L26_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L26_TX: ClassVar[GpmMetricId]
    NVLINK_L27_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L27_RX: ClassVar[GpmMetricId]
    NVLINK_L27_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L27_TX: ClassVar[GpmMetricId]
    NVLINK_L28_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L28_RX: ClassVar[GpmMetricId]
    NVLINK_L28_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L28_TX: ClassVar[GpmMetricId]
    NVLINK_L29_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L29_RX: ClassVar[GpmMetricId]
    NVLINK_L29_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L29_TX: ClassVar[GpmMetricId]
    NVLINK_L30_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L30_RX: ClassVar[GpmMetricId]
    NVLINK_L30_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L30_TX: ClassVar[GpmMetricId]
    NVLINK_L31_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L31_RX: ClassVar[GpmMetricId]
    NVLINK_L31_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L31_TX: ClassVar[GpmMetricId]
    NVLINK_L32_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L32_RX: ClassVar[GpmMetricId]
    NVLINK_L32_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L32_TX: ClassVar[GpmMetricId]
    NVLINK_L33_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L33_RX: ClassVar[GpmMetricId]
    NVLINK_L33_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L33_TX: ClassVar[GpmMetricId]
    NVLINK_L34_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L34_RX: ClassVar[GpmMetricId]
    NVLINK_L34_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L34_TX: ClassVar[GpmMetricId]
    NVLINK_L35_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L35_RX: ClassVar[GpmMetricId]
    NVLINK_L35_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L35_TX: ClassVar[GpmMetricId]
    NVLINK_L36_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L36_RX: ClassVar[GpmMetricId]
    NVLINK_L36_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L36_TX: ClassVar[GpmMetricId]
    NVLINK_L37_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L37_RX: ClassVar[GpmMetricId]
    NVLINK_L37_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L37_TX: ClassVar[GpmMetricId]
    NVLINK_L38_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L38_RX: ClassVar[GpmMetricId]
    NVLINK_L38_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L38_TX: ClassVar[GpmMetricId]
    NVLINK_L39_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L39_RX: ClassVar[GpmMetricId]
    NVLINK_L39_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L39_TX: ClassVar[GpmMetricId]
    NVLINK_L40_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L40_RX: ClassVar[GpmMetricId]
    NVLINK_L40_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L40_TX: ClassVar[GpmMetricId]
    NVLINK_L41_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L41_RX: ClassVar[GpmMetricId]
    NVLINK_L41_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L41_TX: ClassVar[GpmMetricId]
    NVLINK_L42_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L42_RX: ClassVar[GpmMetricId]
    NVLINK_L42_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L42_TX: ClassVar[GpmMetricId]
    NVLINK_L43_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L43_RX: ClassVar[GpmMetricId]
    NVLINK_L43_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L43_TX: ClassVar[GpmMetricId]
    NVLINK_L44_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L44_RX: ClassVar[GpmMetricId]
    NVLINK_L44_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L44_TX: ClassVar[GpmMetricId]
    NVLINK_L45_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L45_RX: ClassVar[GpmMetricId]
    NVLINK_L45_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L45_TX: ClassVar[GpmMetricId]
    NVLINK_L46_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L46_RX: ClassVar[GpmMetricId]
    NVLINK_L46_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L46_TX: ClassVar[GpmMetricId]
    NVLINK_L47_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L47_RX: ClassVar[GpmMetricId]
    NVLINK_L47_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L47_TX: ClassVar[GpmMetricId]
    NVLINK_L48_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L48_RX: ClassVar[GpmMetricId]
    NVLINK_L48_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L48_TX: ClassVar[GpmMetricId]
    NVLINK_L49_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L49_RX: ClassVar[GpmMetricId]
    NVLINK_L49_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L49_TX: ClassVar[GpmMetricId]
    NVLINK_L50_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L50_RX: ClassVar[GpmMetricId]
    NVLINK_L50_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L50_TX: ClassVar[GpmMetricId]
    NVLINK_L51_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L51_RX: ClassVar[GpmMetricId]
    NVLINK_L51_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L51_TX: ClassVar[GpmMetricId]
    NVLINK_L52_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L52_RX: ClassVar[GpmMetricId]
    NVLINK_L52_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L52_TX: ClassVar[GpmMetricId]
    NVLINK_L53_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L53_RX: ClassVar[GpmMetricId]
    NVLINK_L53_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L53_TX: ClassVar[GpmMetricId]
    NVLINK_L54_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L54_RX: ClassVar[GpmMetricId]
    NVLINK_L54_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L54_TX: ClassVar[GpmMetricId]
    NVLINK_L55_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L55_RX: ClassVar[GpmMetricId]
    NVLINK_L55_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L55_TX: ClassVar[GpmMetricId]
    NVLINK_L56_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L56_RX: ClassVar[GpmMetricId]
    NVLINK_L56_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L56_TX: ClassVar[GpmMetricId]
    NVLINK_L57_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L57_RX: ClassVar[GpmMetricId]
    NVLINK_L57_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L57_TX: ClassVar[GpmMetricId]
    NVLINK_L58_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L58_RX: ClassVar[GpmMetricId]
    NVLINK_L58_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L58_TX: ClassVar[GpmMetricId]
    NVLINK_L59_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L59_RX: ClassVar[GpmMetricId]
    NVLINK_L59_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L59_TX: ClassVar[GpmMetricId]
    NVLINK_L60_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L60_RX: ClassVar[GpmMetricId]
    NVLINK_L60_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L60_TX: ClassVar[GpmMetricId]
    NVLINK_L61_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L61_RX: ClassVar[GpmMetricId]
    NVLINK_L61_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L61_TX: ClassVar[GpmMetricId]
    NVLINK_L62_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L62_RX: ClassVar[GpmMetricId]
    NVLINK_L62_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L62_TX: ClassVar[GpmMetricId]
    NVLINK_L63_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L63_RX: ClassVar[GpmMetricId]
    NVLINK_L63_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L63_TX: ClassVar[GpmMetricId]
    NVLINK_L64_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L64_RX: ClassVar[GpmMetricId]
    NVLINK_L64_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L64_TX: ClassVar[GpmMetricId]
    NVLINK_L65_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L65_RX: ClassVar[GpmMetricId]
    NVLINK_L65_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L65_TX: ClassVar[GpmMetricId]
    NVLINK_L66_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L66_RX: ClassVar[GpmMetricId]
    NVLINK_L66_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L66_TX: ClassVar[GpmMetricId]
    NVLINK_L67_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L67_RX: ClassVar[GpmMetricId]
    NVLINK_L67_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L67_TX: ClassVar[GpmMetricId]
    NVLINK_L68_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L68_RX: ClassVar[GpmMetricId]
    NVLINK_L68_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L68_TX: ClassVar[GpmMetricId]
    NVLINK_L69_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L69_RX: ClassVar[GpmMetricId]
    NVLINK_L69_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L69_TX: ClassVar[GpmMetricId]
    NVLINK_L70_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L70_RX: ClassVar[GpmMetricId]
    NVLINK_L70_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L70_TX: ClassVar[GpmMetricId]
    NVLINK_L71_RX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L71_RX: ClassVar[GpmMetricId]
    NVLINK_L71_TX: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L71_TX: ClassVar[GpmMetricId]
    NVLINK_L36_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L36_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L36_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L36_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L37_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L37_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L37_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L37_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L38_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L38_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L38_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L38_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L39_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L39_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L39_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L39_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L40_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L40_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L40_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L40_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L41_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L41_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L41_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L41_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L42_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L42_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L42_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L42_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L43_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L43_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L43_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L43_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L44_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L44_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L44_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L44_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L45_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L45_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L45_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L45_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L46_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L46_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L46_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L46_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L47_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L47_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L47_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L47_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L48_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L48_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L48_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L48_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L49_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L49_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L49_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L49_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L50_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L50_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L50_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L50_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L51_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L51_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L51_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L51_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L52_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L52_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L52_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L52_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L53_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L53_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L53_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L53_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L54_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L54_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L54_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L54_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L55_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L55_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L55_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L55_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L56_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L56_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L56_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L56_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L57_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L57_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L57_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L57_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L58_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L58_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L58_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L58_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L59_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L59_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L59_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L59_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L60_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L60_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L60_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L60_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L61_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L61_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L61_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L61_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L62_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L62_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L62_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L62_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L63_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L63_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L63_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L63_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L64_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L64_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L64_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L64_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L65_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L65_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L65_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L65_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L66_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L66_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L66_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L66_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L67_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L67_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L67_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L67_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L68_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L68_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L68_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L68_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L69_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L69_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L69_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L69_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L70_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L70_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L70_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L70_TX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L71_RX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L71_RX_PER_SEC: ClassVar[GpmMetricId]
    NVLINK_L71_TX_PER_SEC: ClassVar[GpmMetricId]
    GPM_METRIC_NVLINK_L71_TX_PER_SEC: ClassVar[GpmMetricId]
    MAX: ClassVar[GpmMetricId]
    GPM_METRIC_MAX: ClassVar[GpmMetricId]

class GpuFabricHealthMaskAccessTimeout(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthMaskAccessTimeout]
    TRUE: ClassVar[GpuFabricHealthMaskAccessTimeout]
    FALSE: ClassVar[GpuFabricHealthMaskAccessTimeout]

class GpuFabricHealthMaskDegradedBw(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthMaskDegradedBw]
    TRUE: ClassVar[GpuFabricHealthMaskDegradedBw]
    FALSE: ClassVar[GpuFabricHealthMaskDegradedBw]

class GpuFabricHealthMaskIncorrectConfiguration(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    NONE: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    INCORRECT_SYSGUID: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    INCORRECT_CHASSIS_SN: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    NO_PARTITION: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    INSUFFICIENT_NVLINKS: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    INCOMPATIBLE_GPU_FW: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    INVALID_LOCATION: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    GPU_STATE_INVALID: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]
    FABRIC_OUT_OF_SYNC: ClassVar[GpuFabricHealthMaskIncorrectConfiguration]

class GpuFabricHealthMaskRouteRecovery(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthMaskRouteRecovery]
    TRUE: ClassVar[GpuFabricHealthMaskRouteRecovery]
    FALSE: ClassVar[GpuFabricHealthMaskRouteRecovery]

class GpuFabricHealthMaskRouteUnhealthy(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthMaskRouteUnhealthy]
    TRUE: ClassVar[GpuFabricHealthMaskRouteUnhealthy]
    FALSE: ClassVar[GpuFabricHealthMaskRouteUnhealthy]

class GpuFabricHealthSummary(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricHealthSummary]
    HEALTHY: ClassVar[GpuFabricHealthSummary]
    UNHEALTHY: ClassVar[GpuFabricHealthSummary]
    LIMITED_CAPACITY: ClassVar[GpuFabricHealthSummary]

class GpuFabricState(_Enum):
    NOT_SUPPORTED: ClassVar[GpuFabricState]
    NOT_STARTED: ClassVar[GpuFabricState]
    IN_PROGRESS: ClassVar[GpuFabricState]
    COMPLETED: ClassVar[GpuFabricState]

class GpuInstanceProfile(_Enum):
    PROFILE_1_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_2_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_3_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_4_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_7_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_8_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_6_SLICE: ClassVar[GpuInstanceProfile]
    PROFILE_1_SLICE_REV1: ClassVar[GpuInstanceProfile]
    PROFILE_2_SLICE_REV1: ClassVar[GpuInstanceProfile]
    PROFILE_1_SLICE_REV2: ClassVar[GpuInstanceProfile]
    PROFILE_1_SLICE_GFX: ClassVar[GpuInstanceProfile]
    PROFILE_2_SLICE_GFX: ClassVar[GpuInstanceProfile]
    PROFILE_4_SLICE_GFX: ClassVar[GpuInstanceProfile]
    PROFILE_1_SLICE_NO_ME: ClassVar[GpuInstanceProfile]
    PROFILE_2_SLICE_NO_ME: ClassVar[GpuInstanceProfile]
    PROFILE_1_SLICE_ALL_ME: ClassVar[GpuInstanceProfile]
    PROFILE_2_SLICE_ALL_ME: ClassVar[GpuInstanceProfile]
    PROFILE_3_SLICE_GFX: ClassVar[GpuInstanceProfile]
    PROFILE_COUNT: ClassVar[GpuInstanceProfile]

class GpuInstanceProfileCaps(_Enum):
    P2P: ClassVar[GpuInstanceProfileCaps]
    GFX: ClassVar[GpuInstanceProfileCaps]

class GpuOperationMode(_Enum):
    ALL_ON: ClassVar[GpuOperationMode]
    GOM_ALL_ON: ClassVar[GpuOperationMode]
    COMPUTE: ClassVar[GpuOperationMode]
    GOM_COMPUTE: ClassVar[GpuOperationMode]
    LOW_DP: ClassVar[GpuOperationMode]
    GOM_LOW_DP: ClassVar[GpuOperationMode]

class GpuOperationalEventContextType(_Enum):
    UNKNOWN: ClassVar[GpuOperationalEventContextType]
    LEGACY_XID: ClassVar[GpuOperationalEventContextType]

class GpuOperationalEventLogLevel(_Enum):
    ALL: ClassVar[GpuOperationalEventLogLevel]
    TELEMETRY: ClassVar[GpuOperationalEventLogLevel]
    DIAG: ClassVar[GpuOperationalEventLogLevel]
    NOTICE: ClassVar[GpuOperationalEventLogLevel]
    WARNING: ClassVar[GpuOperationalEventLogLevel]
    ERROR: ClassVar[GpuOperationalEventLogLevel]

class GpuP2PCapsIndex(_Enum):
    READ: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_READ: ClassVar[GpuP2PCapsIndex]
    WRITE: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_WRITE: ClassVar[GpuP2PCapsIndex]
    NVLINK: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_NVLINK: ClassVar[GpuP2PCapsIndex]
    ATOMICS: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_ATOMICS: ClassVar[GpuP2PCapsIndex]
    PCI: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_PCI: ClassVar[GpuP2PCapsIndex]
    PROP: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_PROP: ClassVar[GpuP2PCapsIndex]
    UNKNOWN: ClassVar[GpuP2PCapsIndex]
    P2P_CAPS_INDEX_UNKNOWN: ClassVar[GpuP2PCapsIndex]

class GpuP2PStatus(_Enum):
    OK: ClassVar[GpuP2PStatus]
    P2P_STATUS_OK: ClassVar[GpuP2PStatus]
    CHIPSET_NOT_SUPPORED: ClassVar[GpuP2PStatus]
    P2P_STATUS_CHIPSET_NOT_SUPPORED: ClassVar[GpuP2PStatus]
    CHIPSET_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    P2P_STATUS_CHIPSET_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    GPU_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    P2P_STATUS_GPU_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    IOH_TOPOLOGY_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    DISABLED_BY_REGKEY: ClassVar[GpuP2PStatus]
    P2P_STATUS_DISABLED_BY_REGKEY: ClassVar[GpuP2PStatus]
    NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    P2P_STATUS_NOT_SUPPORTED: ClassVar[GpuP2PStatus]
    UNKNOWN: ClassVar[GpuP2PStatus]
    P2P_STATUS_UNKNOWN: ClassVar[GpuP2PStatus]

class GpuTopologyLevel(_Enum):
    INTERNAL: ClassVar[GpuTopologyLevel]
    TOPOLOGY_INTERNAL: ClassVar[GpuTopologyLevel]
    SINGLE: ClassVar[GpuTopologyLevel]
    TOPOLOGY_SINGLE: ClassVar[GpuTopologyLevel]
    MULTIPLE: ClassVar[GpuTopologyLevel]
    TOPOLOGY_MULTIPLE: ClassVar[GpuTopologyLevel]
    HOSTBRIDGE: ClassVar[GpuTopologyLevel]
    TOPOLOGY_HOSTBRIDGE: ClassVar[GpuTopologyLevel]
    NODE: ClassVar[GpuTopologyLevel]
    TOPOLOGY_NODE: ClassVar[GpuTopologyLevel]
    SYSTEM: ClassVar[GpuTopologyLevel]
    TOPOLOGY_SYSTEM: ClassVar[GpuTopologyLevel]

class GpuUtilizationDomainId(_Enum):
    GPU: ClassVar[GpuUtilizationDomainId]
    GPU_UTILIZATION_DOMAIN_GPU: ClassVar[GpuUtilizationDomainId]
    FB: ClassVar[GpuUtilizationDomainId]
    GPU_UTILIZATION_DOMAIN_FB: ClassVar[GpuUtilizationDomainId]
    VID: ClassVar[GpuUtilizationDomainId]
    GPU_UTILIZATION_DOMAIN_VID: ClassVar[GpuUtilizationDomainId]
    BUS: ClassVar[GpuUtilizationDomainId]
    GPU_UTILIZATION_DOMAIN_BUS: ClassVar[GpuUtilizationDomainId]

class GpuVirtualizationMode(_Enum):
    NONE: ClassVar[GpuVirtualizationMode]
    PASSTHROUGH: ClassVar[GpuVirtualizationMode]
    VGPU: ClassVar[GpuVirtualizationMode]
    HOST_VGPU: ClassVar[GpuVirtualizationMode]
    HOST_VSGA: ClassVar[GpuVirtualizationMode]

class GridLicenseExpiryEnum(_Enum):
    NOT_AVAILABLE: ClassVar[GridLicenseExpiryEnum]
    INVALID: ClassVar[GridLicenseExpiryEnum]
    VALID: ClassVar[GridLicenseExpiryEnum]
    NOT_APPLICABLE: ClassVar[GridLicenseExpiryEnum]
    PERMANENT: ClassVar[GridLicenseExpiryEnum]

class GridLicenseFeatureCode(_Enum):
    UNKNOWN: ClassVar[GridLicenseFeatureCode]
    VGPU: ClassVar[GridLicenseFeatureCode]
    NVIDIA_RTX: ClassVar[GridLicenseFeatureCode]
    VWORKSTATION: ClassVar[GridLicenseFeatureCode]
    GAMING: ClassVar[GridLicenseFeatureCode]
    COMPUTE: ClassVar[GridLicenseFeatureCode]
    VGAMEDEV: ClassVar[GridLicenseFeatureCode]

class GridLicenseState(_Enum):
    UNKNOWN: ClassVar[GridLicenseState]
    UNINITIALIZED: ClassVar[GridLicenseState]
    UNLICENSED_UNRESTRICTED: ClassVar[GridLicenseState]
    UNLICENSED_RESTRICTED: ClassVar[GridLicenseState]
    UNLICENSED: ClassVar[GridLicenseState]
    LICENSED: ClassVar[GridLicenseState]

class HostVgpuMode(_Enum):
    NON_SRIOV: ClassVar[HostVgpuMode]
    SRIOV: ClassVar[HostVgpuMode]

class InforomObject(_Enum):
    OEM: ClassVar[InforomObject]
    INFOROM_OEM: ClassVar[InforomObject]
    ECC: ClassVar[InforomObject]
    INFOROM_ECC: ClassVar[InforomObject]
    POWER: ClassVar[InforomObject]
    INFOROM_POWER: ClassVar[InforomObject]
    DEN: ClassVar[InforomObject]
    INFOROM_DEN: ClassVar[InforomObject]
    COUNT: ClassVar[InforomObject]
    INFOROM_COUNT: ClassVar[InforomObject]

class InitFlag(_Enum):
    NO_GPUS: ClassVar[InitFlag]
    NO_ATTACH: ClassVar[InitFlag]
    FORCE_INIT: ClassVar[InitFlag]

class IntNvLinkDeviceType(_Enum):
    GPU: ClassVar[IntNvLinkDeviceType]
    NVLINK_DEVICE_TYPE_GPU: ClassVar[IntNvLinkDeviceType]
    IBMNPU: ClassVar[IntNvLinkDeviceType]
    NVLINK_DEVICE_TYPE_IBMNPU: ClassVar[IntNvLinkDeviceType]
    SWITCH: ClassVar[IntNvLinkDeviceType]
    NVLINK_DEVICE_TYPE_SWITCH: ClassVar[IntNvLinkDeviceType]
    UNKNOWN: ClassVar[IntNvLinkDeviceType]
    NVLINK_DEVICE_TYPE_UNKNOWN: ClassVar[IntNvLinkDeviceType]

class LedColor(_Enum):
    GREEN: ClassVar[LedColor]
    AMBER: ClassVar[LedColor]

class MemoryErrorType(_Enum):
    CORRECTED: ClassVar[MemoryErrorType]
    UNCORRECTED: ClassVar[MemoryErrorType]
    COUNT: ClassVar[MemoryErrorType]

class MemoryLocation(_Enum):
    L1_CACHE: ClassVar[MemoryLocation]
    L2_CACHE: ClassVar[MemoryLocation]
    DRAM: ClassVar[MemoryLocation]
    DEVICE_MEMORY: ClassVar[MemoryLocation]
    REGISTER_FILE: ClassVar[MemoryLocation]
    TEXTURE_MEMORY: ClassVar[MemoryLocation]
    TEXTURE_SHM: ClassVar[MemoryLocation]
    CBU: ClassVar[MemoryLocation]
    SRAM: ClassVar[MemoryLocation]
    COUNT: ClassVar[MemoryLocation]

class NvFBCSessionFlag(_Enum):
    DIFFMAP_ENABLED: ClassVar[NvFBCSessionFlag]
    CLASSIFICATIONMAP_ENABLED: ClassVar[NvFBCSessionFlag]
    CAPTURE_WITH_WAIT_NO_WAIT: ClassVar[NvFBCSessionFlag]
    CAPTURE_WITH_WAIT_INFINITE: ClassVar[NvFBCSessionFlag]
    CAPTURE_WITH_WAIT_TIMEOUT: ClassVar[NvFBCSessionFlag]

class NvLinkCapability(_Enum):
    P2P_SUPPORTED: ClassVar[NvLinkCapability]
    NVLINK_CAP_P2P_SUPPORTED: ClassVar[NvLinkCapability]
    SYSMEM_ACCESS: ClassVar[NvLinkCapability]
    NVLINK_CAP_SYSMEM_ACCESS: ClassVar[NvLinkCapability]
    P2P_ATOMICS: ClassVar[NvLinkCapability]
    NVLINK_CAP_P2P_ATOMICS: ClassVar[NvLinkCapability]
    SYSMEM_ATOMICS: ClassVar[NvLinkCapability]
    NVLINK_CAP_SYSMEM_ATOMICS: ClassVar[NvLinkCapability]
    SLI_BRIDGE: ClassVar[NvLinkCapability]
    NVLINK_CAP_SLI_BRIDGE: ClassVar[NvLinkCapability]
    VALID: ClassVar[NvLinkCapability]
    NVLINK_CAP_VALID: ClassVar[NvLinkCapability]
    COUNT: ClassVar[NvLinkCapability]
    NVLINK_CAP_COUNT: ClassVar[NvLinkCapability]

class NvLinkErrorCounter(_Enum):
    DL_REPLAY: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_DL_REPLAY: ClassVar[NvLinkErrorCounter]
    DL_RECOVERY: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_DL_RECOVERY: ClassVar[NvLinkErrorCounter]
    DL_CRC_FLIT: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_DL_CRC_FLIT: ClassVar[NvLinkErrorCounter]
    DL_CRC_DATA: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_DL_CRC_DATA: ClassVar[NvLinkErrorCounter]
    DL_ECC_DATA: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_DL_ECC_DATA: ClassVar[NvLinkErrorCounter]
    COUNT: ClassVar[NvLinkErrorCounter]
    NVLINK_ERROR_COUNT: ClassVar[NvLinkErrorCounter]

class NvLinkUtilizationCountPktTypes(_Enum):
    NOP: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_NOP: ClassVar[NvLinkUtilizationCountPktTypes]
    READ: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_READ: ClassVar[NvLinkUtilizationCountPktTypes]
    WRITE: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_WRITE: ClassVar[NvLinkUtilizationCountPktTypes]
    RATOM: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_RATOM: ClassVar[NvLinkUtilizationCountPktTypes]
    NRATOM: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_NRATOM: ClassVar[NvLinkUtilizationCountPktTypes]
    FLUSH: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_FLUSH: ClassVar[NvLinkUtilizationCountPktTypes]
    RESPDATA: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_RESPDATA: ClassVar[NvLinkUtilizationCountPktTypes]
    RESPNODATA: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_RESPNODATA: ClassVar[NvLinkUtilizationCountPktTypes]
    ALL: ClassVar[NvLinkUtilizationCountPktTypes]
    NVLINK_COUNTER_PKTFILTER_ALL: ClassVar[NvLinkUtilizationCountPktTypes]

class NvLinkUtilizationCountUnits(_Enum):
    CYCLES: ClassVar[NvLinkUtilizationCountUnits]
    NVLINK_COUNTER_UNIT_CYCLES: ClassVar[NvLinkUtilizationCountUnits]
    PACKETS: ClassVar[NvLinkUtilizationCountUnits]
    NVLINK_COUNTER_UNIT_PACKETS: ClassVar[NvLinkUtilizationCountUnits]
    BYTES: ClassVar[NvLinkUtilizationCountUnits]
    NVLINK_COUNTER_UNIT_BYTES: ClassVar[NvLinkUtilizationCountUnits]
    RESERVED: ClassVar[NvLinkUtilizationCountUnits]
    NVLINK_COUNTER_UNIT_RESERVED: ClassVar[NvLinkUtilizationCountUnits]
    COUNT: ClassVar[NvLinkUtilizationCountUnits]
    NVLINK_COUNTER_UNIT_COUNT: ClassVar[NvLinkUtilizationCountUnits]

class NvlinkFirmwareUcodeType(_Enum):
    MSE: ClassVar[NvlinkFirmwareUcodeType]
    NETIR: ClassVar[NvlinkFirmwareUcodeType]
    NETIR_UPHY: ClassVar[NvlinkFirmwareUcodeType]
    NETIR_CLN: ClassVar[NvlinkFirmwareUcodeType]
    NETIR_DLN: ClassVar[NvlinkFirmwareUcodeType]

class NvlinkLowPowerThreshold(_Enum):
    MIN: ClassVar[NvlinkLowPowerThreshold]
    MAX: ClassVar[NvlinkLowPowerThreshold]
    RESET: ClassVar[NvlinkLowPowerThreshold]
    DEFAULT: ClassVar[NvlinkLowPowerThreshold]

class NvlinkLowPowerThresholdUnit(_Enum):
    UNIT_100US: ClassVar[NvlinkLowPowerThresholdUnit]
    UNIT_50US: ClassVar[NvlinkLowPowerThresholdUnit]

class NvlinkPowerState(_Enum):
    HIGH_SPEED: ClassVar[NvlinkPowerState]
    LOW_SPEED: ClassVar[NvlinkPowerState]

class NvlinkState(_Enum):
    INACTIVE: ClassVar[NvlinkState]
    ACTIVE: ClassVar[NvlinkState]
    SLEEP: ClassVar[NvlinkState]
    ACTIVE_TRAFFIC_DISABLED: ClassVar[NvlinkState]

class NvlinkTelemetrySampleType(_Enum):
    THROUGHPUT_RAW_TX: ClassVar[NvlinkTelemetrySampleType]
    THROUGHPUT_RAW_RX: ClassVar[NvlinkTelemetrySampleType]
    COUNT: ClassVar[NvlinkTelemetrySampleType]

class NvlinkVersion(_Enum):
    NVLINK_VERSION_INVALID: ClassVar[NvlinkVersion]
    NVLINK_VERSION_1_0: ClassVar[NvlinkVersion]
    NVLINK_VERSION_2_0: ClassVar[NvlinkVersion]
    NVLINK_VERSION_2_2: ClassVar[NvlinkVersion]
    NVLINK_VERSION_3_0: ClassVar[NvlinkVersion]
    NVLINK_VERSION_3_1: ClassVar[NvlinkVersion]
    NVLINK_VERSION_4_0: ClassVar[NvlinkVersion]
    NVLINK_VERSION_5_0: ClassVar[NvlinkVersion]
    NVLINK_VERSION_6_0: ClassVar[NvlinkVersion]
    VERSION_INVALID: ClassVar[NvlinkVersion]
    VERSION_1_0: ClassVar[NvlinkVersion]
    VERSION_2_0: ClassVar[NvlinkVersion]
    VERSION_2_2: ClassVar[NvlinkVersion]
    VERSION_3_0: ClassVar[NvlinkVersion]
    VERSION_3_1: ClassVar[NvlinkVersion]
    VERSION_4_0: ClassVar[NvlinkVersion]
    VERSION_5_0: ClassVar[NvlinkVersion]
    VERSION_6_0: ClassVar[NvlinkVersion]

class OperationalEventSeverity(_Enum):
    ALL: ClassVar[OperationalEventSeverity]
    INFORMATIONAL: ClassVar[OperationalEventSeverity]
    CORRECTED: ClassVar[OperationalEventSeverity]
    RECOVERABLE: ClassVar[OperationalEventSeverity]
    FATAL: ClassVar[OperationalEventSeverity]

class PRMCounterId(_Enum):
    NONE: ClassVar[PRMCounterId]
    PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS: ClassVar[PRMCounterId]
    PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME: ClassVar[PRMCounterId]
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME: ClassVar[PRMCounterId]
    PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT: ClassVar[PRMCounterId]
    PPCNT_PLR_RCV_CODES: ClassVar[PRMCounterId]
    PPCNT_PLR_RCV_CODE_ERR: ClassVar[PRMCounterId]
    PPCNT_PLR_RCV_UNCORRECTABLE_CODE: ClassVar[PRMCounterId]
    PPCNT_PLR_XMIT_CODES: ClassVar[PRMCounterId]
    PPCNT_PLR_XMIT_RETRY_CODES: ClassVar[PRMCounterId]
    PPCNT_PLR_XMIT_RETRY_EVENTS: ClassVar[PRMCounterId]
    PPCNT_PLR_SYNC_EVENTS: ClassVar[PRMCounterId]
    PPRM_OPER_RECOVERY: ClassVar[PRMCounterId]

class PageRetirementCause(_Enum):
    MULTIPLE_SINGLE_BIT_ECC_ERRORS: ClassVar[PageRetirementCause]
    DOUBLE_BIT_ECC_ERROR: ClassVar[PageRetirementCause]
    COUNT: ClassVar[PageRetirementCause]

class PcieAtomicsCap(_Enum):
    FETCHADD32: ClassVar[PcieAtomicsCap]
    FETCHADD64: ClassVar[PcieAtomicsCap]
    SWAP32: ClassVar[PcieAtomicsCap]
    SWAP64: ClassVar[PcieAtomicsCap]
    CAS32: ClassVar[PcieAtomicsCap]
    CAS64: ClassVar[PcieAtomicsCap]
    CAS128: ClassVar[PcieAtomicsCap]
    MAX: ClassVar[PcieAtomicsCap]

class PcieLinkMaxSpeed(_Enum):
    SPEED_INVALID: ClassVar[PcieLinkMaxSpeed]
    SPEED_2500MBPS: ClassVar[PcieLinkMaxSpeed]
    SPEED_5000MBPS: ClassVar[PcieLinkMaxSpeed]
    SPEED_8000MBPS: ClassVar[PcieLinkMaxSpeed]
    SPEED_16000MBPS: ClassVar[PcieLinkMaxSpeed]
    SPEED_32000MBPS: ClassVar[PcieLinkMaxSpeed]
    SPEED_64000MBPS: ClassVar[PcieLinkMaxSpeed]

class PcieLinkState(_Enum):
    KEEP: ClassVar[PcieLinkState]
    PCIE_LINK_KEEP: ClassVar[PcieLinkState]
    SHUT_DOWN: ClassVar[PcieLinkState]
    PCIE_LINK_SHUT_DOWN: ClassVar[PcieLinkState]

class PcieUtilCounter(_Enum):
    TX_BYTES: ClassVar[PcieUtilCounter]
    PCIE_UTIL_TX_BYTES: ClassVar[PcieUtilCounter]
    RX_BYTES: ClassVar[PcieUtilCounter]
    PCIE_UTIL_RX_BYTES: ClassVar[PcieUtilCounter]
    COUNT: ClassVar[PcieUtilCounter]
    PCIE_UTIL_COUNT: ClassVar[PcieUtilCounter]

class PerfPolicyType(_Enum):
    POWER: ClassVar[PerfPolicyType]
    PERF_POLICY_POWER: ClassVar[PerfPolicyType]
    THERMAL: ClassVar[PerfPolicyType]
    PERF_POLICY_THERMAL: ClassVar[PerfPolicyType]
    SYNC_BOOST: ClassVar[PerfPolicyType]
    PERF_POLICY_SYNC_BOOST: ClassVar[PerfPolicyType]
    BOARD_LIMIT: ClassVar[PerfPolicyType]
    PERF_POLICY_BOARD_LIMIT: ClassVar[PerfPolicyType]
    LOW_UTILIZATION: ClassVar[PerfPolicyType]
    PERF_POLICY_LOW_UTILIZATION: ClassVar[PerfPolicyType]
    RELIABILITY: ClassVar[PerfPolicyType]
    PERF_POLICY_RELIABILITY: ClassVar[PerfPolicyType]
    TOTAL_APP_CLOCKS: ClassVar[PerfPolicyType]
    PERF_POLICY_TOTAL_APP_CLOCKS: ClassVar[PerfPolicyType]
    TOTAL_BASE_CLOCKS: ClassVar[PerfPolicyType]
    PERF_POLICY_TOTAL_BASE_CLOCKS: ClassVar[PerfPolicyType]
    COUNT: ClassVar[PerfPolicyType]
    PERF_POLICY_COUNT: ClassVar[PerfPolicyType]

class PowerMizerMode(_Enum):
    ADAPTIVE: ClassVar[PowerMizerMode]
    PREFER_MAXIMUM_PERFORMANCE: ClassVar[PowerMizerMode]
    AUTO: ClassVar[PowerMizerMode]
    PREFER_CONSISTENT_PERFORMANCE: ClassVar[PowerMizerMode]

class PowerProfileOperation(_Enum):
    CLEAR: ClassVar[PowerProfileOperation]
    SET: ClassVar[PowerProfileOperation]
    SET_AND_OVERWRITE: ClassVar[PowerProfileOperation]
    MAX: ClassVar[PowerProfileOperation]

class PowerProfileType(_Enum):
    MAX_P: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX_P: ClassVar[PowerProfileType]
    MAX_Q: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX_Q: ClassVar[PowerProfileType]
    COMPUTE: ClassVar[PowerProfileType]
    POWER_PROFILE_COMPUTE: ClassVar[PowerProfileType]
    MEMORY_BOUND: ClassVar[PowerProfileType]
    POWER_PROFILE_MEMORY_BOUND: ClassVar[PowerProfileType]
    NETWORK: ClassVar[PowerProfileType]
    POWER_PROFILE_NETWORK: ClassVar[PowerProfileType]
    BALANCED: ClassVar[PowerProfileType]
    POWER_PROFILE_BALANCED: ClassVar[PowerProfileType]
    LLM_INFERENCE: ClassVar[PowerProfileType]
    POWER_PROFILE_LLM_INFERENCE: ClassVar[PowerProfileType]
    LLM_TRAINING: ClassVar[PowerProfileType]
    POWER_PROFILE_LLM_TRAINING: ClassVar[PowerProfileType]
    RBM: ClassVar[PowerProfileType]
    POWER_PROFILE_RBM: ClassVar[PowerProfileType]
    DCPCIE: ClassVar[PowerProfileType]
    POWER_PROFILE_DCPCIE: ClassVar[PowerProfileType]
    HMMA_SPARSE: ClassVar[PowerProfileType]
    POWER_PROFILE_HMMA_SPARSE: ClassVar[PowerProfileType]
    HMMA_DENSE: ClassVar[PowerProfileType]
    POWER_PROFILE_HMMA_DENSE: ClassVar[PowerProfileType]
    SYNC_BALANCED: ClassVar[PowerProfileType]
    POWER_PROFILE_SYNC_BALANCED: ClassVar[PowerProfileType]
    HPC: ClassVar[PowerProfileType]
    POWER_PROFILE_HPC: ClassVar[PowerProfileType]
    MIG: ClassVar[PowerProfileType]
    POWER_PROFILE_MIG: ClassVar[PowerProfileType]
    MAX_Q_1: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX_Q_1: ClassVar[PowerProfileType]
    NETWORK_BOUND: ClassVar[PowerProfileType]
    POWER_PROFILE_NETWORK_BOUND: ClassVar[PowerProfileType]
    HIGH_THROUGHPUT_INFERENCE: ClassVar[PowerProfileType]
    POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE: ClassVar[PowerProfileType]
    MEDIUM_THROUGHPUT_INFERENCE: ClassVar[PowerProfileType]
    POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE: ClassVar[PowerProfileType]
    LOW_LATENCY_INFERENCE: ClassVar[PowerProfileType]
    POWER_PROFILE_LOW_LATENCY_INFERENCE: ClassVar[PowerProfileType]
    TRAINING: ClassVar[PowerProfileType]
    POWER_PROFILE_TRAINING: ClassVar[PowerProfileType]
    INFERENCE: ClassVar[PowerProfileType]
    POWER_PROFILE_INFERENCE: ClassVar[PowerProfileType]
    MAX_Q_2: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX_Q_2: ClassVar[PowerProfileType]
    MAX_Q_3: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX_Q_3: ClassVar[PowerProfileType]
    LOW_PRIORITY_BACKGROUND: ClassVar[PowerProfileType]
    POWER_PROFILE_LOW_PRIORITY_BACKGROUND: ClassVar[PowerProfileType]
    MAX: ClassVar[PowerProfileType]
    POWER_PROFILE_MAX: ClassVar[PowerProfileType]

class PowerScope(_Enum):
    GPU: ClassVar[PowerScope]
    MODULE: ClassVar[PowerScope]
    MEMORY: ClassVar[PowerScope]
    GPU_BASE: ClassVar[PowerScope]
    COUNT: ClassVar[PowerScope]

class PowerSmoothingProfileParam(_Enum):
    PERCENT_TMP_FLOOR: ClassVar[PowerSmoothingProfileParam]
    RAMP_UP_RATE: ClassVar[PowerSmoothingProfileParam]
    RAMP_DOWN_RATE: ClassVar[PowerSmoothingProfileParam]
    RAMP_DOWN_HYSTERESIS: ClassVar[PowerSmoothingProfileParam]
    SECONDARY_POWER_FLOOR: ClassVar[PowerSmoothingProfileParam]
    PRIMARY_FLOOR_ACT_WIN_MULT: ClassVar[PowerSmoothingProfileParam]
    PRIMARY_FLOOR_TAR_WIN_MULT: ClassVar[PowerSmoothingProfileParam]
    PRIMARY_FLOOR_ACT_OFFSET: ClassVar[PowerSmoothingProfileParam]

class PowerSource(_Enum):
    AC: ClassVar[PowerSource]
    BATTERY: ClassVar[PowerSource]
    UNDERSIZED: ClassVar[PowerSource]

class ProcessMode(_Enum):
    COMPUTE: ClassVar[ProcessMode]
    GRAPHICS: ClassVar[ProcessMode]
    MPS: ClassVar[ProcessMode]
    ALL: ClassVar[ProcessMode]
    MAX: ClassVar[ProcessMode]

class Pstates(_Enum):
    PSTATE_0: ClassVar[Pstates]
    PSTATE_1: ClassVar[Pstates]
    PSTATE_2: ClassVar[Pstates]
    PSTATE_3: ClassVar[Pstates]
    PSTATE_4: ClassVar[Pstates]
    PSTATE_5: ClassVar[Pstates]
    PSTATE_6: ClassVar[Pstates]
    PSTATE_7: ClassVar[Pstates]
    PSTATE_8: ClassVar[Pstates]
    PSTATE_9: ClassVar[Pstates]
    PSTATE_10: ClassVar[Pstates]
    PSTATE_11: ClassVar[Pstates]
    PSTATE_12: ClassVar[Pstates]
    PSTATE_13: ClassVar[Pstates]
    PSTATE_14: ClassVar[Pstates]
    PSTATE_15: ClassVar[Pstates]
    PSTATE_UNKNOWN: ClassVar[Pstates]

class RUSD(_Enum):
    POLL_NONE: ClassVar[RUSD]
    POLL_CLOCK: ClassVar[RUSD]
    POLL_PERF: ClassVar[RUSD]
    POLL_MEMORY: ClassVar[RUSD]
    POLL_POWER: ClassVar[RUSD]
    POLL_THERMAL: ClassVar[RUSD]
    POLL_PCI: ClassVar[RUSD]
    POLL_FAN: ClassVar[RUSD]
    POLL_PROC_UTIL: ClassVar[RUSD]
    POLL_ALL: ClassVar[RUSD]

class RestrictedAPI(_Enum):
    SET_APPLICATION_CLOCKS: ClassVar[RestrictedAPI]
    SET_AUTO_BOOSTED_CLOCKS: ClassVar[RestrictedAPI]
    COUNT: ClassVar[RestrictedAPI]

class Return(_Enum):
    SUCCESS: ClassVar[Return]
    ERROR_UNINITIALIZED: ClassVar[Return]
    ERROR_INVALID_ARGUMENT: ClassVar[Return]
    ERROR_NOT_SUPPORTED: ClassVar[Return]
    ERROR_NO_PERMISSION: ClassVar[Return]
    ERROR_ALREADY_INITIALIZED: ClassVar[Return]
    ERROR_NOT_FOUND: ClassVar[Return]
    ERROR_INSUFFICIENT_SIZE: ClassVar[Return]
    ERROR_INSUFFICIENT_POWER: ClassVar[Return]
    ERROR_DRIVER_NOT_LOADED: ClassVar[Return]
    ERROR_TIMEOUT: ClassVar[Return]
    ERROR_IRQ_ISSUE: ClassVar[Return]
    ERROR_LIBRARY_NOT_FOUND: ClassVar[Return]
    ERROR_FUNCTION_NOT_FOUND: ClassVar[Return]
    ERROR_CORRUPTED_INFOROM: ClassVar[Return]
    ERROR_GPU_IS_LOST: ClassVar[Return]
    ERROR_RESET_REQUIRED: ClassVar[Return]
    ERROR_OPERATING_SYSTEM: ClassVar[Return]
    ERROR_LIB_RM_VERSION_MISMATCH: ClassVar[Return]
    ERROR_IN_USE: ClassVar[Return]
    ERROR_MEMORY: ClassVar[Return]
    ERROR_NO_DATA: ClassVar[Return]
    ERROR_VGPU_ECC_NOT_SUPPORTED: ClassVar[Return]
    ERROR_INSUFFICIENT_RESOURCES: ClassVar[Return]
    ERROR_FREQ_NOT_SUPPORTED: ClassVar[Return]
    ERROR_ARGUMENT_VERSION_MISMATCH: ClassVar[Return]
    ERROR_DEPRECATED: ClassVar[Return]
    ERROR_NOT_READY: ClassVar[Return]
    ERROR_GPU_NOT_FOUND: ClassVar[Return]
    ERROR_INVALID_STATE: ClassVar[Return]
    ERROR_RESET_TYPE_NOT_SUPPORTED: ClassVar[Return]
    ERROR_UNKNOWN: ClassVar[Return]

class SamplingType(_Enum):
    TOTAL_POWER_SAMPLES: ClassVar[SamplingType]
    GPU_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    MEMORY_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    ENC_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    DEC_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    PROCESSOR_CLK_SAMPLES: ClassVar[SamplingType]
    MEMORY_CLK_SAMPLES: ClassVar[SamplingType]
    MODULE_POWER_SAMPLES: ClassVar[SamplingType]
    JPG_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    OFA_UTILIZATION_SAMPLES: ClassVar[SamplingType]
    SAMPLINGTYPE_COUNT: ClassVar[SamplingType]

class SystemEventType(_Enum):
    GPU_DRIVER_UNBIND: ClassVar[SystemEventType]
    GPU_DRIVER_BIND: ClassVar[SystemEventType]

class TemperatureSensors(_Enum):
    GPU: ClassVar[TemperatureSensors]
    TEMPERATURE_GPU: ClassVar[TemperatureSensors]
    GPU_MAX: ClassVar[TemperatureSensors]
    TEMPERATURE_GPU_MAX: ClassVar[TemperatureSensors]
    COUNT: ClassVar[TemperatureSensors]
    TEMPERATURE_COUNT: ClassVar[TemperatureSensors]

class TemperatureThresholds(_Enum):
    SHUTDOWN: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_SHUTDOWN: ClassVar[TemperatureThresholds]
    SLOWDOWN: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_SLOWDOWN: ClassVar[TemperatureThresholds]
    MEM_MAX: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_MEM_MAX: ClassVar[TemperatureThresholds]
    GPU_MAX: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_GPU_MAX: ClassVar[TemperatureThresholds]
    ACOUSTIC_MIN: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_ACOUSTIC_MIN: ClassVar[TemperatureThresholds]
    ACOUSTIC_CURR: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_ACOUSTIC_CURR: ClassVar[TemperatureThresholds]
    ACOUSTIC_MAX: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_ACOUSTIC_MAX: ClassVar[TemperatureThresholds]
    GPS_CURR: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_GPS_CURR: ClassVar[TemperatureThresholds]
    COUNT: ClassVar[TemperatureThresholds]
    TEMPERATURE_THRESHOLD_COUNT: ClassVar[TemperatureThresholds]

class ThermalController(_Enum):
    NONE: ClassVar[ThermalController]
    GPU_INTERNAL: ClassVar[ThermalController]
    ADM1032: ClassVar[ThermalController]
    ADT7461: ClassVar[ThermalController]
    MAX6649: ClassVar[ThermalController]
    MAX1617: ClassVar[ThermalController]
    LM99: ClassVar[ThermalController]
    LM89: ClassVar[ThermalController]
    LM64: ClassVar[ThermalController]
    G781: ClassVar[ThermalController]
    ADT7473: ClassVar[ThermalController]
    SBMAX6649: ClassVar[ThermalController]
    VBIOSEVT: ClassVar[ThermalController]
    OS: ClassVar[ThermalController]
    NVSYSCON_CANOAS: ClassVar[ThermalController]
    NVSYSCON_E551: ClassVar[ThermalController]
    MAX6649R: ClassVar[ThermalController]
    ADT7473S: ClassVar[ThermalController]
    UNKNOWN: ClassVar[ThermalController]

class ThermalTarget(_Enum):
    NONE: ClassVar[ThermalTarget]
    GPU: ClassVar[ThermalTarget]
    MEMORY: ClassVar[ThermalTarget]
    POWER_SUPPLY: ClassVar[ThermalTarget]
    BOARD: ClassVar[ThermalTarget]
    VCD_BOARD: ClassVar[ThermalTarget]
    VCD_INLET: ClassVar[ThermalTarget]
    VCD_OUTLET: ClassVar[ThermalTarget]
    ALL: ClassVar[ThermalTarget]
    UNKNOWN: ClassVar[ThermalTarget]

class UUIDType(_Enum):
    NONE: ClassVar[UUIDType]
    ASCII: ClassVar[UUIDType]
    BINARY: ClassVar[UUIDType]

class ValueType(_Enum):
    DOUBLE: ClassVar[ValueType]
    UNSIGNED_INT: ClassVar[ValueType]
    UNSIGNED_LONG: ClassVar[ValueType]
    UNSIGNED_LONG_LONG: ClassVar[ValueType]
    SIGNED_LONG_LONG: ClassVar[ValueType]
    SIGNED_INT: ClassVar[ValueType]
    UNSIGNED_SHORT: ClassVar[ValueType]
    COUNT: ClassVar[ValueType]

class VgpuCapability(_Enum):
    NVLINK_P2P: ClassVar[VgpuCapability]
    VGPU_CAP_NVLINK_P2P: ClassVar[VgpuCapability]
    GPUDIRECT: ClassVar[VgpuCapability]
    VGPU_CAP_GPUDIRECT: ClassVar[VgpuCapability]
    MULTI_VGPU_EXCLUSIVE: ClassVar[VgpuCapability]
    VGPU_CAP_MULTI_VGPU_EXCLUSIVE: ClassVar[VgpuCapability]
    EXCLUSIVE_TYPE: ClassVar[VgpuCapability]
    VGPU_CAP_EXCLUSIVE_TYPE: ClassVar[VgpuCapability]
    EXCLUSIVE_SIZE: ClassVar[VgpuCapability]
    VGPU_CAP_EXCLUSIVE_SIZE: ClassVar[VgpuCapability]
    COUNT: ClassVar[VgpuCapability]
    VGPU_CAP_COUNT: ClassVar[VgpuCapability]

class VgpuDriverCapability(_Enum):
    HETEROGENEOUS_MULTI_VGPU: ClassVar[VgpuDriverCapability]
    VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU: ClassVar[VgpuDriverCapability]
    WARM_UPDATE: ClassVar[VgpuDriverCapability]
    VGPU_DRIVER_CAP_WARM_UPDATE: ClassVar[VgpuDriverCapability]
    COUNT: ClassVar[VgpuDriverCapability]
    VGPU_DRIVER_CAP_COUNT: ClassVar[VgpuDriverCapability]

class VgpuGuestInfoState(_Enum):
    UNINITIALIZED: ClassVar[VgpuGuestInfoState]
    VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED: ClassVar[VgpuGuestInfoState]
    INITIALIZED: ClassVar[VgpuGuestInfoState]
    VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED: ClassVar[VgpuGuestInfoState]

class VgpuPgpu(_Enum):
    HETEROGENEOUS_MODE: ClassVar[VgpuPgpu]
    HOMOGENEOUS_MODE: ClassVar[VgpuPgpu]

class VgpuPgpuCompatibilityLimitCode(_Enum):
    NONE: ClassVar[VgpuPgpuCompatibilityLimitCode]
    VGPU_COMPATIBILITY_LIMIT_NONE: ClassVar[VgpuPgpuCompatibilityLimitCode]
    HOST_DRIVER: ClassVar[VgpuPgpuCompatibilityLimitCode]
    VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER: ClassVar[VgpuPgpuCompatibilityLimitCode]
    GUEST_DRIVER: ClassVar[VgpuPgpuCompatibilityLimitCode]
    VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER: ClassVar[VgpuPgpuCompatibilityLimitCode]
    GPU: ClassVar[VgpuPgpuCompatibilityLimitCode]
    VGPU_COMPATIBILITY_LIMIT_GPU: ClassVar[VgpuPgpuCompatibilityLimitCode]
    OTHER: ClassVar[VgpuPgpuCompatibilityLimitCode]
    VGPU_COMPATIBILITY_LIMIT_OTHER: ClassVar[VgpuPgpuCompatibilityLimitCode]

class VgpuPgpuVirtualizationCapMigration(_Enum):
    NO: ClassVar[VgpuPgpuVirtualizationCapMigration]
    YES: ClassVar[VgpuPgpuVirtualizationCapMigration]

class VgpuSchedulerArr(_Enum):
    DEFAULT: ClassVar[VgpuSchedulerArr]
    DISABLE: ClassVar[VgpuSchedulerArr]
    ENABLE: ClassVar[VgpuSchedulerArr]

class VgpuSchedulerEngineType(_Enum):
    GRAPHICS: ClassVar[VgpuSchedulerEngineType]
    NVENC1: ClassVar[VgpuSchedulerEngineType]
    NVENC0: ClassVar[VgpuSchedulerEngineType]

class VgpuSchedulerPolicy(_Enum):
    UNKNOWN: ClassVar[VgpuSchedulerPolicy]
    BEST_EFFORT: ClassVar[VgpuSchedulerPolicy]
    EQUAL_SHARE: ClassVar[VgpuSchedulerPolicy]
    FIXED_SHARE: ClassVar[VgpuSchedulerPolicy]

class VgpuVirtualizationCapMigration(_Enum):
    NO: ClassVar[VgpuVirtualizationCapMigration]
    YES: ClassVar[VgpuVirtualizationCapMigration]

class VgpuVmCompatibility(_Enum):
    NONE: ClassVar[VgpuVmCompatibility]
    COLD: ClassVar[VgpuVmCompatibility]
    HIBERNATE: ClassVar[VgpuVmCompatibility]
    SLEEP: ClassVar[VgpuVmCompatibility]
    LIVE: ClassVar[VgpuVmCompatibility]

class VgpuVmIdType(_Enum):
    DOMAIN_ID: ClassVar[VgpuVmIdType]
    VGPU_VM_ID_DOMAIN_ID: ClassVar[VgpuVmIdType]
    UUID: ClassVar[VgpuVmIdType]
    VGPU_VM_ID_UUID: ClassVar[VgpuVmIdType]

class PciInfoExt_v1(_Record):
    version: int
    domain: int
    bus: int
    device_: int
    pci_device_id: int
    pci_sub_system_id: int
    base_class: int
    sub_class: int
    bus_id: str

pci_info_ext_v1_dtype: Any

class PciInfo(_Record):
    bus_id_legacy: str
    domain: int
    bus: int
    device_: int
    pci_device_id: int
    pci_sub_system_id: int
    bus_id: str

pci_info_dtype: Any

class EccErrorCounts(_Record):
    l1_cache: int
    l2_cache: int
    device_memory: int
    register_file: int

ecc_error_counts_dtype: Any

class Utilization(_Record):
    gpu: int
    memory: int

utilization_dtype: Any

class Memory(_Record):
    total: int
    free: int
    used: int

memory_dtype: Any

class Memory_v2(_Record):
    version: int
    total: int
    reserved: int
    free: int
    used: int

memory_v2_dtype: Any

class SetMemoryLimits_v1(_Record):
    name_space: str
    soft_limit: int
    hard_limit: int

set_memory_limits_v1_dtype: Any

class GetMemoryLimits_v1(_Record):
    name_space: str
    soft_limit: int
    hard_limit: int
    current_used: int

get_memory_limits_v1_dtype: Any

class BAR1Memory(_Record):
    bar1_total: int
    bar1_free: int
    bar1_used: int

ba_r1memory_dtype: Any

class ProcessInfo_v1(_Record):
    pid: int
    used_gpu_memory: int

process_info_v1_dtype: Any

class ProcessInfo(_RecordArray):
    pid: int | Any
    used_gpu_memory: int | Any
    gpu_instance_id: int | Any
    compute_instance_id: int | Any

process_info_dtype: Any

class ProcessDetail_v1(_RecordArray):
    pid: int | Any
    used_gpu_memory: int | Any
    gpu_instance_id: int | Any
    compute_instance_id: int | Any
    used_gpu_cc_protected_memory: int | Any

process_detail_v1_dtype: Any

class ProcessDetailList_v1(_Record):
    version: int
    mode: int
    num_proc_array_entries: int
    proc_array: list[ProcessDetail_v1]

process_detail_list_v1_dtype: Any

class DeviceAttributes(_Record):
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    gpu_instance_slice_count: int
    compute_instance_slice_count: int
    memory_size_mb: int

device_attributes_dtype: Any

class C2cModeInfo_v1(_Record):
    is_c2c_enabled: int

c2c_mode_info_v1_dtype: Any

class DeviceAddressingMode_v1(_Record):
    version: int
    value: int

device_addressing_mode_v1_dtype: Any

class RepairStatus_v1(_Record):
    version: int
    b_channel_repair_pending: int
    b_tpc_repair_pending: int

repair_status_v1_dtype: Any

class UnrepairableMemoryStatus_v1(_Record):
    b_unrepairable_memory: int

unrepairable_memory_status_v1_dtype: Any

class RowRemapperHistogramValues(_Record):
    max_: int
    high: int
    partial: int
    low: int
    none: int

row_remapper_histogram_values_dtype: Any

class NvLinkUtilizationControl(_Record):
    units: int
    pktfilter: int

nv_link_utilization_control_dtype: Any

class BridgeChipInfo(_RecordArray):
    type: int | Any
    fw_version: int | Any

bridge_chip_info_dtype: Any

class BridgeChipHierarchy(_Record):
    bridge_count: int
    bridge_chip_info: list[BridgeChipInfo]

bridge_chip_hierarchy_dtype: Any

class Value(_Record):
    d_val: float
    si_val: int
    ui_val: int
    ul_val: int
    ull_val: int
    sll_val: int
    us_val: int

value_dtype: Any

class Sample(_RecordArray):
    time_stamp: int | Any
    sample_value: Value | Any

sample_dtype: Any

class ViolationTime(_Record):
    reference_time: int
    violation_time: int

violation_time_dtype: Any

class GpuThermalSettings(_Record):
    count: int
    sensor: list[GpuThermalSettingsSensor]

gpu_thermal_settings_dtype: Any

class GpuThermalSettingsSensor(_Record):
    controller: int
    default_min_temp: int
    default_max_temp: int
    current_temp: int
    target: int

gpu_thermal_settings_sensor_dtype: Any

class CoolerInfo_v1(_Record):
    version: int
    index: int
    signal_type: int
    target: int

cooler_info_v1_dtype: Any

class UUIDValue(_Record):
    str: builtins.str
    bytes: list[int]

uuid_value_dtype: Any

class UUID_v1(_Record):
    version: int
    type: int
    value: UUIDValue

uuid_v1_dtype: Any

class Pdi_v1(_Record):
    version: int
    value: int

pdi_v1_dtype: Any

class PmgrPwrTuple(_RecordArray):
    pwrm_w: int | Any

pmgr_pwr_tuple_dtype: Any

class RailMetrics(_RecordArray):
    freqk_hz: int | Any
    util_pct: int | Any

rail_metrics_dtype: Any

class CoreRailMetrics(_RecordArray):
    rails: list[RailMetrics] | Any

core_rail_metrics_dtype: Any

class PwrModelMetricsDlppm1xPerf(_RecordArray):
    perfms: int | Any

pwr_model_metrics_dlppm1x_perf_dtype: Any

class PwrModelMetricsDlppm1x(_RecordArray):
    b_valid: int | Any
    core_rail: CoreRailMetrics | Any
    fb_rail: RailMetrics | Any
    tgp_pwr_tuple: PmgrPwrTuple | Any
    perf_metrics: PwrModelMetricsDlppm1xPerf | Any

pwr_model_metrics_dlppm1x_dtype: Any

class PwrModelMetricsDlppm1xDramclkEstimates(_RecordArray):
    estimated_metrics: list[PwrModelMetricsDlppm1x] | Any
    num_estimated_metrics: int | Any

pwr_model_metrics_dlppm1x_dramclk_estimates_dtype: Any

class ObservedMetrics(_RecordArray):
    initial_dramclk_est: list[PwrModelMetricsDlppm1xDramclkEstimates] | Any
    b_valid: int | Any
    core_rail: CoreRailMetrics | Any
    fb_rail: RailMetrics | Any
    tgp_pwr_tuple: PmgrPwrTuple | Any
    perf_metrics: PwrModelMetricsDlppm1xPerf | Any

observed_metrics_dtype: Any

class PerfMetricsDlppc2xSample(_RecordArray):
    observed_metrics: ObservedMetrics | Any

perf_metrics_dlppc2x_sample_dtype: Any

class PwrModelMetricsSamplePfpp1x(_RecordArray):
    freqk_hz: list[int] | Any
    est_tgp_pwrm_w: int | Any

pwr_model_metrics_sample_pfpp1x_dtype: Any

class PwrModelOperatingPointPfpp1x(_RecordArray):
    freqk_hz: int | Any
    pwrm_w: int | Any

pwr_model_operating_point_pfpp1x_dtype: Any

class PwrModelMetricsPfpp1x(_RecordArray):
    num_vf_points: int | Any
    estimated_metrics: list[PwrModelMetricsSamplePfpp1x] | Any
    b_valid: int | Any
    max_perf_per_watt_point: PwrModelOperatingPointPfpp1x | Any
    fmax_at_vmax_point: PwrModelOperatingPointPfpp1x | Any
    tgp_headroomm_w: int | Any

pwr_model_metrics_pfpp1x_dtype: Any

class PerfMetricsPfpp1xSample(_RecordArray):
    estimated_metrics: PwrModelMetricsPfpp1x | Any

perf_metrics_pfpp1x_sample_dtype: Any

class PerfMetricControllerSample(_RecordArray):
    controller_type: int | Any
    data_: PerfMetricControllerSampleData | Any

perf_metric_controller_sample_dtype: Any

class PerfMetricControllerSampleData(_Record):
    dlppc2x: PerfMetricsDlppc2xSample
    pfpp1x: PerfMetricsPfpp1xSample

perf_metric_controller_sample_data_dtype: Any

class PerfMetricsSample(_RecordArray):
    num_controller_data: int | Any
    controller_data: list[PerfMetricControllerSample] | Any

perf_metrics_sample_dtype: Any

class PerfMetricsSamples_v1(_Record):
    num_samples: int
    samples: list[PerfMetricsSample]

perf_metrics_samples_v1_dtype: Any

class BBXTimeData_v1(_Record):
    time_run: int

bbx_time_data_v1_dtype: Any

class GpuUptime_v1(_Record):
    uptime: int

gpu_uptime_v1_dtype: Any

class DramEncryptionInfo_v1(_Record):
    version: int
    encryption_state: int

dram_encryption_info_v1_dtype: Any

class MarginTemperature_v1(_Record):
    version: int
    margin_temperature: int

margin_temperature_v1_dtype: Any

class ClkMonFaultInfo(_RecordArray):
    clk_api_domain: int | Any
    clk_domain_fault_mask: int | Any

clk_mon_fault_info_dtype: Any

class ClkMonStatus(_Record):
    b_global_status: int
    clk_mon_list_size: int
    clk_mon_list: list[ClkMonFaultInfo]

clk_mon_status_dtype: Any

class ClockOffset_v1(_Record):
    version: int
    type: int
    pstate: int
    clock_offset_m_hz: int
    min_clock_offset_m_hz: int
    max_clock_offset_m_hz: int

clock_offset_v1_dtype: Any

class FanSpeedInfo_v1(_Record):
    version: int
    fan: int
    speed: int

fan_speed_info_v1_dtype: Any

class DevicePerfModes_v1(_Record):
    version: int
    str: builtins.str

device_perf_modes_v1_dtype: Any

class DeviceCurrentClockFreqs_v1(_Record):
    version: int
    str: builtins.str

device_current_clock_freqs_v1_dtype: Any

class DevicePowerMizerModes_v1(_Record):
    current_mode: int
    mode: int
    supported_power_mizer_modes: int

device_power_mizer_modes_v1_dtype: Any

class ProcessUtilizationSample(_RecordArray):
    pid: int | Any
    time_stamp: int | Any
    sm_util: int | Any
    mem_util: int | Any
    enc_util: int | Any
    dec_util: int | Any

process_utilization_sample_dtype: Any

class ProcessUtilizationInfo_v1(_RecordArray):
    time_stamp: int | Any
    pid: int | Any
    sm_util: int | Any
    mem_util: int | Any
    enc_util: int | Any
    dec_util: int | Any
    jpg_util: int | Any
    ofa_util: int | Any

process_utilization_info_v1_dtype: Any

class ProcessesUtilizationInfo_v1(_Record):
    version: int
    process_samples_count: int
    last_seen_time_stamp: int
    proc_util_array: list[ProcessUtilizationInfo_v1]

processes_utilization_info_v1_dtype: Any

class EccSramErrorStatus_v1(_Record):
    version: int
    aggregate_unc_parity: int
    aggregate_unc_sec_ded: int
    aggregate_cor: int
    volatile_unc_parity: int
    volatile_unc_sec_ded: int
    volatile_cor: int
    aggregate_unc_bucket_l2: int
    aggregate_unc_bucket_sm: int
    aggregate_unc_bucket_pcie: int
    aggregate_unc_bucket_mcu: int
    aggregate_unc_bucket_other: int
    b_threshold_exceeded: int

ecc_sram_error_status_v1_dtype: Any

class PlatformInfo_v1(_Record):
    version: int
    ib_guid: list[int]
    rack_guid: list[int]
    chassis_physical_slot_number: int
    compute_slot_index: int
    node_index: int
    peer_type: int
    module_id: int

platform_info_v1_dtype: Any

class PlatformInfo_v2(_Record):
    version: int
    ib_guid: list[int]
    chassis_serial_number: list[int]
    slot_number: int
    tray_index: int
    host_id: int
    peer_type: int
    module_id: int

platform_info_v2_dtype: Any

class Hostname_v1(_Record):
    value: str

hostname_v1_dtype: Any

class EccSramUniqueUncorrectedErrorEntry_v1(_RecordArray):
    unit: int | Any
    location: int | Any
    sublocation: int | Any
    extlocation: int | Any
    address: int | Any
    is_parity: int | Any
    count: int | Any

ecc_sram_unique_uncorrected_error_entry_v1_dtype: Any

class EccSramUniqueUncorrectedErrorCounts_v1(_Record):
    version: int
    entry_count: int
    entries: list[EccSramUniqueUncorrectedErrorEntry_v1]

ecc_sram_unique_uncorrected_error_counts_v1_dtype: Any

class RemappedRowsInfo_v2(_Record):
    corr_active_remaps: int
    corr_inactive_remaps: int
    unc_active_remaps: int
    unc_inactive_remaps: int
    b_pending: int
    b_failure_occurred: int

remapped_rows_info_v2_dtype: Any

class RusdSettings_v1(_Record):
    version: int
    poll_mask: int

rusd_settings_v1_dtype: Any

class GpuDynamicPstatesInfo(_Record):
    flags_: int
    utilization: list[GpuDynamicPstatesInfoUtilization]

gpu_dynamic_pstates_info_dtype: Any

class GpuDynamicPstatesInfoUtilization(_Record):
    b_is_present: int
    percentage: int
    inc_threshold: int
    dec_threshold: int

gpu_dynamic_pstates_info_utilization_dtype: Any

class PowerValue_v2(_Record):
    version: int
    power_scope: int
    power_value_mw: int

power_value_v2_dtype: Any

class AdaptiveTgpModeInfo_v1(_Record):
    in_band_enable_request: int
    feature_allowed_by_admin: int
    admin_override_enabled: int
    enablement_status: int
    adjusted_limit_mw: int

adaptive_tgp_mode_info_v1_dtype: Any

class VgpuHeterogeneousMode_v1(_Record):
    version: int
    mode: int

vgpu_heterogeneous_mode_v1_dtype: Any

class VgpuPlacementId_v1(_Record):
    version: int
    placement_id: int

vgpu_placement_id_v1_dtype: Any

class VgpuPlacementList_v1(_Record):
    version: int
    placement_size: int
    count: int
    placement_ids: list[int]

vgpu_placement_list_v1_dtype: Any

class VgpuPlacementList_v2(_Record):
    version: int
    placement_size: int
    count: int
    placement_ids: list[int]
    mode: int

vgpu_placement_list_v2_dtype: Any

class VgpuTypeBar1Info_v1(_Record):
    version: int
    bar1size: int

vgpu_type_bar1info_v1_dtype: Any

class VgpuInstanceUtilizationSample(_RecordArray):
    vgpu_instance: int | Any
    time_stamp: int | Any
    sm_util: Value | Any
    mem_util: Value | Any
    enc_util: Value | Any
    dec_util: Value | Any

vgpu_instance_utilization_sample_dtype: Any

class VgpuInstanceUtilizationInfo_v1(_RecordArray):
    time_stamp: int | Any
    vgpu_instance: int | Any
    sm_util: Value | Any
    mem_util: Value | Any
    enc_util: Value | Any
    dec_util: Value | Any
    jpg_util: Value | Any
    ofa_util: Value | Any

vgpu_instance_utilization_info_v1_dtype: Any

class VgpuInstancesUtilizationInfo_v1(_Record):
    version: int
    sample_val_type: int
    vgpu_instance_count: int
    last_seen_time_stamp: int
    vgpu_util_array: list[VgpuInstanceUtilizationInfo_v1]

vgpu_instances_utilization_info_v1_dtype: Any

class VgpuProcessUtilizationSample(_RecordArray):
    vgpu_instance: int | Any
    pid: int | Any
    process_name: str | Any
    time_stamp: int | Any
    sm_util: int | Any
    mem_util: int | Any
    enc_util: int | Any
    dec_util: int | Any

vgpu_process_utilization_sample_dtype: Any

class VgpuProcessUtilizationInfo_v1(_RecordArray):
    process_name: str | Any
    time_stamp: int | Any
    vgpu_instance: int | Any
    pid: int | Any
    sm_util: int | Any
    mem_util: int | Any
    enc_util: int | Any
    dec_util: int | Any
    jpg_util: int | Any
    ofa_util: int | Any

vgpu_process_utilization_info_v1_dtype: Any

class VgpuProcessesUtilizationInfo_v1(_Record):
    version: int
    vgpu_process_count: int
    last_seen_time_stamp: int
    vgpu_proc_util_array: list[VgpuProcessUtilizationInfo_v1]

vgpu_processes_utilization_info_v1_dtype: Any

class VgpuRuntimeState_v1(_Record):
    version: int
    size_: int

vgpu_runtime_state_v1_dtype: Any

class VgpuSchedulerParams(_Record):
    vgpu_sched_data_with_arr: VgpuSchedulerParamsVgpuSchedDataWithARR
    vgpu_sched_data: VgpuSchedulerParamsVgpuSchedData

vgpu_scheduler_params_dtype: Any

class VgpuSchedulerParamsVgpuSchedDataWithARR(_Record):
    avg_factor: int
    timeslice: int

vgpu_scheduler_params_vgpu_sched_data_with_arr_dtype: Any

class VgpuSchedulerParamsVgpuSchedData(_Record):
    timeslice: int

vgpu_scheduler_params_vgpu_sched_data_dtype: Any

class VgpuSchedulerLogEntry(_RecordArray):
    timestamp: int | Any
    time_run_total: int | Any
    time_run: int | Any
    sw_runlist_id: int | Any
    target_time_slice: int | Any
    cumulative_preemption_time: int | Any

vgpu_scheduler_log_entry_dtype: Any

class VgpuSchedulerLog(_Record):
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
    entries_count: int
    log_entries: list[VgpuSchedulerLogEntry]

vgpu_scheduler_log_dtype: Any

class VgpuSchedulerGetState(_Record):
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams

vgpu_scheduler_get_state_dtype: Any

class VgpuSchedulerSetParams(_Record):
    vgpu_sched_data_with_arr: VgpuSchedulerSetParamsVgpuSchedDataWithARR
    vgpu_sched_data: VgpuSchedulerSetParamsVgpuSchedData

vgpu_scheduler_set_params_dtype: Any

class VgpuSchedulerSetParamsVgpuSchedDataWithARR(_Record):
    avg_factor: int
    frequency: int

vgpu_scheduler_set_params_vgpu_sched_data_with_arr_dtype: Any

class VgpuSchedulerSetParamsVgpuSchedData(_Record):
    timeslice: int

vgpu_scheduler_set_params_vgpu_sched_data_dtype: Any

class VgpuSchedulerSetState(_Record):
    scheduler_policy: int
    enable_arr_mode: int
    scheduler_params: VgpuSchedulerSetParams

vgpu_scheduler_set_state_dtype: Any

class VgpuSchedulerCapabilities(_Record):
    supported_schedulers: list[int]
    max_timeslice: int
    min_timeslice: int
    is_arr_mode_supported: int
    max_frequency_for_arr: int
    min_frequency_for_arr: int
    max_avg_factor_for_arr: int
    min_avg_factor_for_arr: int

vgpu_scheduler_capabilities_dtype: Any

class VgpuLicenseExpiry(_Record):
    year: int
    month: int
    day: int
    hour: int
    min_: int
    sec: int
    status: int

vgpu_license_expiry_dtype: Any

class VgpuLicenseInfo(_Record):
    is_licensed: int
    license_expiry: VgpuLicenseExpiry
    current_state: int

vgpu_license_info_dtype: Any

class GridLicenseExpiry(_Record):
    year: int
    month: int
    day: int
    hour: int
    min_: int
    sec: int
    status: int

grid_license_expiry_dtype: Any

class GridLicensableFeature(_RecordArray):
    feature_code: int | Any
    feature_state: int | Any
    license_info: str | Any
    product_name: str | Any
    feature_enabled: int | Any
    license_expiry: GridLicenseExpiry | Any

grid_licensable_feature_dtype: Any

class GridLicensableFeatures(_Record):
    is_grid_license_supported: int
    licensable_features_count: int
    grid_licensable_features: list[GridLicensableFeature]

grid_licensable_features_dtype: Any

class VgpuTypeIdInfo_v1(_Record):
    version: int
    vgpu_count: int
    vgpu_type_ids: list[int]

vgpu_type_id_info_v1_dtype: Any

class VgpuTypeMaxInstance_v1(_Record):
    version: int
    vgpu_type_id: int
    max_instance_per_gi: int

vgpu_type_max_instance_v1_dtype: Any

class ActiveVgpuInstanceInfo_v1(_Record):
    version: int
    vgpu_count: int
    vgpu_instances: list[int]

active_vgpu_instance_info_v1_dtype: Any

class VgpuSchedulerState_v1(_Record):
    version: int
    engine_id: int
    scheduler_policy: int
    enable_arr_mode: int
    scheduler_params: VgpuSchedulerSetParams

vgpu_scheduler_state_v1_dtype: Any

class VgpuSchedulerStateInfo_v1(_Record):
    version: int
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams

vgpu_scheduler_state_info_v1_dtype: Any

class VgpuSchedulerLogInfo_v1(_Record):
    version: int
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
    entries_count: int
    log_entries: list[VgpuSchedulerLogEntry]

vgpu_scheduler_log_info_v1_dtype: Any

class VgpuCreatablePlacementInfo_v1(_Record):
    version: int
    vgpu_type_id: int
    count: int
    placement_ids: list[int]
    placement_size: int

vgpu_creatable_placement_info_v1_dtype: Any

class VgpuSchedulerStateInfo_v2(_Record):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    timeslice: int

vgpu_scheduler_state_info_v2_dtype: Any

class VgpuSchedulerLogEntry_v2(_RecordArray):
    timestamp: int | Any
    time_run_total: int | Any
    time_run: int | Any
    sw_runlist_id: int | Any
    target_time_slice: int | Any
    cumulative_preemption_time: int | Any
    weight: int | Any

vgpu_scheduler_log_entry_v2_dtype: Any

class VgpuSchedulerLogInfo_v2(_Record):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    timeslice: int
    entries_count: int
    log_entries: list[VgpuSchedulerLogEntry_v2]

vgpu_scheduler_log_info_v2_dtype: Any

class VgpuSchedulerState_v2(_Record):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    frequency: int

vgpu_scheduler_state_v2_dtype: Any

class NvLinkPowerThres(_Record):
    low_pwr_threshold: int

nv_link_power_thres_dtype: Any

class FieldValue(_RecordArray):
    field_id: int | Any
    scope_id: int | Any
    timestamp: int | Any
    latency_usec: int | Any
    value_type: int | Any
    nvml_return: int | Any
    value: Value | Any

field_value_dtype: Any

class HwbcEntry(_RecordArray):
    hwbc_id: int | Any
    firmware_version: str | Any

hwbc_entry_dtype: Any

class LedState(_Record):
    cause: str
    color: int

led_state_dtype: Any

class UnitInfo(_Record):
    name: str
    id: str
    serial: str
    firmware_version: str

unit_info_dtype: Any

class PSUInfo(_Record):
    state: str
    current: int
    voltage: int
    power: int

psu_info_dtype: Any

class UnitFanInfo(_RecordArray):
    speed: int | Any
    state: int | Any

unit_fan_info_dtype: Any

class UnitFanSpeeds(_Record):
    fans: list[UnitFanInfo]
    count: int

unit_fan_speeds_dtype: Any

class EventData(_Record):
    device_: int
    event_type: int
    event_data: int
    gpu_instance_id: int
    compute_instance_id: int

event_data_dtype: Any

class EventSetGetContextCount_v1(_Record):
    count: int

event_set_get_context_count_v1_dtype: Any

class EventSetGetContextInfo_v1(_Record):
    index: int
    nvml_gpu_operational_event_context_type: int
    source_event_context_type: int
    data_size: int
    data_format_version: int

event_set_get_context_info_v1_dtype: Any

class EventSetGetContextData_v1(_Record):
    data_: int
    index: int
    data_size: int

event_set_get_context_data_v1_dtype: Any

class EventSetGetGpuOperationalEventContextLegacyXid_v1(_Record):
    index: int
    xid_code: int

event_set_get_gpu_operational_event_context_legacy_xid_v1_dtype: Any

class SystemEventSetCreateRequest_v1(_Record):
    version: int
    set: int

system_event_set_create_request_v1_dtype: Any

class SystemEventSetFreeRequest_v1(_Record):
    version: int
    set: int

system_event_set_free_request_v1_dtype: Any

class SystemRegisterEventRequest_v1(_Record):
    version: int
    event_types: int
    set: int

system_register_event_request_v1_dtype: Any

class SystemEventData_v1(_RecordArray):
    event_type: int | Any
    gpu_id: int | Any

system_event_data_v1_dtype: Any

class SystemEventSetWaitRequest_v1(_Record):
    version: int
    timeoutms: int
    set: int
    data_: int
    data_size: int
    num_event: int

system_event_set_wait_request_v1_dtype: Any

class AccountingStats(_Record):
    gpu_utilization: int
    memory_utilization: int
    max_memory_usage: int
    time: int
    start_time: int
    is_running: int
    reserved: list[int]

accounting_stats_dtype: Any

class AccountingStats_v2(_Record):
    pid: int
    is_running: int
    gpu_utilization: int
    memory_utilization: int
    max_memory_usage: int
    sample_count: int
    sum_gpu_util: int
    sum_fb_util: int
    time: int
    start_time: int

accounting_stats_v2_dtype: Any

class EncoderSessionInfo(_RecordArray):
    session_id: int | Any
    pid: int | Any
    vgpu_instance: int | Any
    codec_type: int | Any
    h_resolution: int | Any
    v_resolution: int | Any
    average_fps: int | Any
    average_latency: int | Any

encoder_session_info_dtype: Any

class FBCStats(_Record):
    sessions_count: int
    average_fps: int
    average_latency: int

fbc_stats_dtype: Any

class FBCSessionInfo(_RecordArray):
    session_id: int | Any
    pid: int | Any
    vgpu_instance: int | Any
    display_ordinal: int | Any
    session_type: int | Any
    session_flags: int | Any
    h_max_resolution: int | Any
    v_max_resolution: int | Any
    h_resolution: int | Any
    v_resolution: int | Any
    average_fps: int | Any
    average_latency: int | Any

fbc_session_info_dtype: Any

class ConfComputeSystemCaps(_Record):
    cpu_caps: int
    gpus_caps: int

conf_compute_system_caps_dtype: Any

class ConfComputeSystemState(_Record):
    environment: int
    cc_feature: int
    dev_tools_mode: int

conf_compute_system_state_dtype: Any

class SystemConfComputeSettings_v1(_Record):
    version: int
    environment: int
    cc_feature: int
    dev_tools_mode: int
    multi_gpu_mode: int

system_conf_compute_settings_v1_dtype: Any

class SystemConfComputeSettings_v2(_Record):
    version: int
    environment: int
    cc_feature: int
    dev_tools_mode: int
    multi_gpu_mode: int
    tdisp_state: int

system_conf_compute_settings_v2_dtype: Any

class ConfComputeMemSizeInfo(_Record):
    protected_mem_size_kib: int
    unprotected_mem_size_kib: int

conf_compute_mem_size_info_dtype: Any

class ConfComputeGpuCertificate(_Record):
    cert_chain_size: int
    attestation_cert_chain_size: int
    cert_chain: list[int]
    attestation_cert_chain: list[int]

conf_compute_gpu_certificate_dtype: Any

class ConfComputeGpuAttestationReport(_Record):
    is_cec_attestation_report_present: int
    attestation_report_size: int
    cec_attestation_report_size: int
    nonce: list[int]
    attestation_report: list[int]
    cec_attestation_report: list[int]

conf_compute_gpu_attestation_report_dtype: Any

class ConfComputeSetKeyRotationThresholdInfo_v1(_Record):
    version: int
    max_attacker_advantage: int

conf_compute_set_key_rotation_threshold_info_v1_dtype: Any

class ConfComputeGetKeyRotationThresholdInfo_v1(_Record):
    version: int
    attacker_advantage: int

conf_compute_get_key_rotation_threshold_info_v1_dtype: Any

class GpuFabricInfo(_Record):
    cluster_uuid: list[int]
    status: int
    clique_id: int
    state: int

gpu_fabric_info_dtype: Any

class GpuFabricInfo_v2(_Record):
    version: int
    cluster_uuid: list[int]
    status: int
    clique_id: int
    state: int
    health_mask: int

gpu_fabric_info_v2_dtype: Any

class GpuFabricInfo_v3(_Record):
    version: int
    cluster_uuid: list[int]
    status: int
    clique_id: int
    state: int
    health_mask: int
    health_summary: int

gpu_fabric_info_v3_dtype: Any

class GpuFabricClique_v1(_Record):
    type: int
    id: int

gpu_fabric_clique_v1_dtype: Any

class GpuFabricInfo_v4(_Record):
    cluster_uuid: list[int]
    status: int
    cliques: list[GpuFabricClique_v1]
    num_cliques: int
    state: int
    health_mask: int
    health_summary: int

gpu_fabric_info_v4_dtype: Any

class GpuFabricInfo_v5(_Record):
    cluster_uuid: list[int]
    status: int
    cliques: list[GpuFabricClique_v1]
    num_cliques: int
    state: int
    health_mask: int
    health_summary: int
    fabric_caps: int

gpu_fabric_info_v5_dtype: Any

class GpuOperationalEventConfig_v1(_Record):
    uuid: str
    min_log_level: int
    min_severity: int

gpu_operational_event_config_v1_dtype: Any

class EventSetWait_v3(_Record):
    timeout_ms: int
    data_type: int
    uuid: str
    source_module: str
    event_type: int
    event_data: int
    group_cursor: int
    instance_id: int
    timestamp_usec: int
    trace_id: int
    gpu_instance_id: int
    compute_instance_id: int
    severity: int
    category_id: int
    module_event_code: int
    scope: int
    originator: int
    module_instance: int
    chiplet_id: int
    log_level: int
    attributes: int
    group_cper_size: int
    group_attributes: int
    group_size: int
    group_index: int

event_set_wait_v3_dtype: Any

class CPERCursor_v1(_Record):
    cper_type_mask: int
    uuid: str
    handle: int

cper_cursor_v1_dtype: Any

class GetCPER_v1(_Record):
    cursor: CPERCursor_v1
    buffer: int
    buffer_size: int

get_cper_v1_dtype: Any

class SystemDriverBranchInfo_v1(_Record):
    version: int
    branch: str

system_driver_branch_info_v1_dtype: Any

class Temperature_v1(_Record):
    version: int
    sensor_type: int
    temperature: int

temperature_v1_dtype: Any

class NvlinkSupportedBwModes_v1(_Record):
    version: int
    bw_modes: list[int]
    total_bw_modes: int

nvlink_supported_bw_modes_v1_dtype: Any

class NvlinkGetBwMode_v1(_Record):
    version: int
    b_is_best: int
    bw_mode: int

nvlink_get_bw_mode_v1_dtype: Any

class NvlinkSetBwMode_v1(_Record):
    version: int
    b_set_best: int
    bw_mode: int

nvlink_set_bw_mode_v1_dtype: Any

class NvlinkSetBwModeAsync_v1(_Record):
    b_set_best: int
    bw_mode: int
    async_poll_timeout_ms: int

nvlink_set_bw_mode_async_v1_dtype: Any

class NvLinkInfo_v1(_Record):
    version: int
    is_nvle_enabled: int

nv_link_info_v1_dtype: Any

class NvlinkFirmwareVersion(_RecordArray):
    ucode_type: int | Any
    major: int | Any
    minor: int | Any
    sub_minor: int | Any

nvlink_firmware_version_dtype: Any

class NvlinkFirmwareInfo(_Record):
    firmware_version: list[NvlinkFirmwareVersion]
    num_valid_entries: int

nvlink_firmware_info_dtype: Any

class NvLinkInfo_v2(_Record):
    version: int
    is_nvle_enabled: int
    firmware_info: NvlinkFirmwareInfo

nv_link_info_v2_dtype: Any

class NvLinkInfo_v3(_Record):
    is_nvle_enabled: int
    firmware_info: NvlinkFirmwareInfo
    is_nvle_ready: int

nv_link_info_v3_dtype: Any

class NvlinkTelemetrySample_v1(_RecordArray):
    link_id: int | Any
    sample_type: int | Any
    sample_count: int | Any
    samples: list[int] | Any
    nvml_return: int | Any

nvlink_telemetry_sample_v1_dtype: Any

class NvlinkTelemetrySamples_v1(_Record):
    telemetry_count: int
    telemetry_samples: list[NvlinkTelemetrySample_v1]

nvlink_telemetry_samples_v1_dtype: Any

class NvlinkGetRemapTableInfo_v1(_Record):
    alid: int
    fla_remap_tab_addr: list[int]
    gpa_remap_tab_addr: list[int]
    remap_tab_size: int

nvlink_get_remap_table_info_v1_dtype: Any

class NvlinkSetNvleReady_v1(_Record):
    b_nvle_ready: int

nvlink_set_nvle_ready_v1_dtype: Any

class NvlinkLockRemapTable_v1(_Record):
    b_remap_table_locked: int
    b_remap_table_lock_disabled: int

nvlink_lock_remap_table_v1_dtype: Any

class NvlinkNvlePrivateInfo_v1(_Record):
    data_: list[int]
    size_: int

nvlink_nvle_private_info_v1_dtype: Any

class NvlinkSetupNvleEncryptionKey_v1(_Record):
    nvle_key: list[int]
    local_gpu_alid: int
    remote_gpu_alid: int
    local_gpu_nvle_private_info: NvlinkNvlePrivateInfo_v1
    remote_gpu_nvle_private_info: NvlinkNvlePrivateInfo_v1

nvlink_setup_nvle_encryption_key_v1_dtype: Any

class VgpuVersion(_Record):
    min_version: int
    max_version: int

vgpu_version_dtype: Any

class VgpuMetadata(_Record):
    version: int
    revision: int
    guest_info_state: int
    guest_driver_version: str
    host_driver_version: str
    reserved: list[int]
    vgpu_virtualization_caps: int
    guest_vgpu_version: int
    opaque_data_size: int
    opaque_data: str

vgpu_metadata_dtype: Any

class VgpuPgpuMetadata(_Record):
    version: int
    revision: int
    host_driver_version: str
    pgpu_virtualization_caps: int
    reserved: list[int]
    host_supported_vgpu_range: VgpuVersion
    opaque_data_size: int
    opaque_data: str

vgpu_pgpu_metadata_dtype: Any

class VgpuPgpuCompatibility(_Record):
    vgpu_vm_compatibility: int
    compatibility_limit_code: int

vgpu_pgpu_compatibility_dtype: Any

class ExcludedDeviceInfo(_Record):
    pci_info: PciInfo
    uuid: str

excluded_device_info_dtype: Any

class PRMTLV_v1(_Record):
    data_size: int
    status: int
    in_data: list[int]
    out_data: list[int]

prmtlv_v1_dtype: Any

class PRMCounterInput_v1(_Record):
    local_port: int

prm_counter_input_v1_dtype: Any

class PRMCounterValue_v1(_Record):
    status: int
    output_type: int
    output_value: Value

prm_counter_value_v1_dtype: Any

class PRMCounter_v1(_RecordArray):
    counter_id: int | Any
    in_data: PRMCounterInput_v1 | Any
    counter_value: PRMCounterValue_v1 | Any

prm_counter_v1_dtype: Any

class PRMCounterList_v1(_Record):
    num_counters: int
    counters: list[PRMCounter_v1]

prm_counter_list_v1_dtype: Any

class GpuInstancePlacement(_RecordArray):
    start: int | Any
    size_: int | Any

gpu_instance_placement_dtype: Any

class GpuInstanceProfileInfo(_Record):
    id: int
    is_p2p_supported: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    copy_engine_count: int
    decoder_count: int
    encoder_count: int
    jpeg_count: int
    ofa_count: int
    memory_size_mb: int

gpu_instance_profile_info_dtype: Any

class GpuInstanceProfileInfo_v2(_Record):
    version: int
    id: int
    is_p2p_supported: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    copy_engine_count: int
    decoder_count: int
    encoder_count: int
    jpeg_count: int
    ofa_count: int
    memory_size_mb: int
    name: str

gpu_instance_profile_info_v2_dtype: Any

class GpuInstanceProfileInfo_v3(_Record):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    copy_engine_count: int
    decoder_count: int
    encoder_count: int
    jpeg_count: int
    ofa_count: int
    memory_size_mb: int
    name: str
    capabilities: int

gpu_instance_profile_info_v3_dtype: Any

class GpuInstanceInfo(_Record):
    device_: int
    id: int
    profile_id: int
    placement: GpuInstancePlacement

gpu_instance_info_dtype: Any

class ComputeInstancePlacement(_RecordArray):
    start: int | Any
    size_: int | Any

compute_instance_placement_dtype: Any

class ComputeInstanceProfileInfo(_Record):
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int

compute_instance_profile_info_dtype: Any

class ComputeInstanceProfileInfo_v2(_Record):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    name: str

compute_instance_profile_info_v2_dtype: Any

class ComputeInstanceProfileInfo_v3(_Record):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    name: str
    capabilities: int

compute_instance_profile_info_v3_dtype: Any

class ComputeInstanceInfo(_Record):
    device_: int
    gpu_instance: int
    id: int
    profile_id: int
    placement: ComputeInstancePlacement

compute_instance_info_dtype: Any

class GpmMetric(_Record):
    metric_id: int
    nvml_return: int
    value: float
    metric_info: GpmMetricMetricInfo

gpm_metric_dtype: Any

class GpmMetricMetricInfo(_Record):
    short_name: str
    long_name: str
    unit: str

gpm_metric_metric_info_dtype: Any

class GpmMetricsGet(_Record):
    version: int
    num_metrics: int
    sample1: int
    sample2: int
    metrics: list[GpmMetric]

gpm_metrics_get_dtype: Any

class GpmSupport(_Record):
    version: int
    is_supported_device: int

gpm_support_dtype: Any

class DeviceCapabilities_v1(_Record):
    version: int
    cap_mask: int

device_capabilities_v1_dtype: Any

class Mask255(_Record):
    mask: list[int]

mask255_dtype: Any

class WorkloadPowerProfileInfo_v1(_Record):
    version: int
    profile_id: int
    priority: int
    conflicting_mask: Mask255

workload_power_profile_info_v1_dtype: Any

class WorkloadPowerProfileProfilesInfo_v1(_Record):
    version: int
    perf_profiles_mask: Mask255
    perf_profile: list[WorkloadPowerProfileInfo_v1]

workload_power_profile_profiles_info_v1_dtype: Any

class WorkloadPowerProfileCurrentProfiles_v1(_Record):
    version: int
    perf_profiles_mask: Mask255
    requested_profiles_mask: Mask255
    enforced_profiles_mask: Mask255

workload_power_profile_current_profiles_v1_dtype: Any

class WorkloadPowerProfileRequestedProfiles_v1(_Record):
    version: int
    requested_profiles_mask: Mask255

workload_power_profile_requested_profiles_v1_dtype: Any

class WorkloadPowerProfileUpdateProfiles_v1(_Record):
    operation: int
    update_profiles_mask: Mask255

workload_power_profile_update_profiles_v1_dtype: Any

class PowerSmoothingProfile_v1(_Record):
    version: int
    profile_id: int
    param_id: int
    value: float

power_smoothing_profile_v1_dtype: Any

class PowerSmoothingState_v1(_Record):
    version: int
    state: int

power_smoothing_state_v1_dtype: Any

class EccBankRemapperHistogram_v1(_Record):
    max_spare_group_count: int
    no_spare_group_count: int

ecc_bank_remapper_histogram_v1_dtype: Any

class EccBankRemapperStatus_v1(_Record):
    active_remappings: int
    inactive_remappings: int
    b_pending: int
    histogram: EccBankRemapperHistogram_v1

ecc_bank_remapper_status_v1_dtype: Any

def init_v2() -> None: ...
def init_with_flags(flags: _t.Count) -> None: ...
def shutdown() -> None: ...
def error_string(result: _t.Count) -> str: ...
def system_get_driver_version() -> str: ...
def system_get_nvml_version() -> str: ...
def system_get_cuda_driver_version() -> int: ...
def system_get_cuda_driver_version_v2() -> int: ...
def system_get_process_name(pid: _t.Count) -> str: ...
def system_get_hic_version() -> list[HwbcEntry]: ...
def system_get_topology_gpu_set(cpu_number: _t.Count) -> list[int]: ...
def system_get_driver_branch() -> str: ...
def unit_get_count() -> int: ...
def unit_get_handle_by_index(index: _t.Count) -> int: ...
def unit_get_unit_info(unit: _t.Index) -> UnitInfo: ...
def unit_get_led_state(unit: _t.Index) -> LedState: ...
def unit_get_psu_info(unit: _t.Index) -> PSUInfo: ...
def unit_get_temperature(unit: _t.Index, type: _t.Count) -> int: ...
def unit_get_fan_speed_info(unit: _t.Index) -> UnitFanSpeeds: ...
def unit_get_devices(unit: _t.Index) -> list[int]: ...
def device_get_count_v2() -> int: ...
def device_get_attributes_v2(device: _t.Index) -> DeviceAttributes: ...
def device_get_handle_by_index_v2(index: _t.Count) -> int: ...
def device_get_handle_by_serial(serial: _t.Text) -> int: ...
def device_get_handle_by_uuid(uuid: _t.Text) -> int: ...
def device_get_handle_by_pci_bus_id_v2(pci_bus_id: _t.Text) -> int: ...
def device_get_name(device: _t.Index) -> str: ...
def device_get_brand(device: _t.Index) -> int: ...
def device_get_index(device: _t.Index) -> int: ...
def device_get_serial(device: _t.Index) -> str: ...
def device_get_module_id(device: _t.Index) -> int: ...
def device_get_c2c_mode_info_v(device: _t.Index) -> C2cModeInfo_v1: ...
def device_get_memory_affinity(device: _t.Index, node_set_size: _t.Count, scope: _t.Count) -> list[int]: ...
def device_get_cpu_affinity_within_scope(device: _t.Index, cpu_set_size: _t.Count, scope: _t.Count) -> list[int]: ...
def device_get_cpu_affinity(device: _t.Index, cpu_set_size: _t.Count) -> list[int]: ...
def device_set_cpu_affinity(device: _t.Index) -> None: ...
def device_clear_cpu_affinity(device: _t.Index) -> None: ...
def device_get_numa_node_id(device: _t.Index) -> int: ...
def device_get_addressing_mode(device: _t.Index) -> DeviceAddressingMode_v1: ...
def device_get_repair_status(device: _t.Index) -> RepairStatus_v1: ...
def device_get_unrepairable_memory_flag_v1(device: _t.Index) -> int: ...
def device_get_topology_common_ancestor(device1: _t.Index, device2: _t.Index) -> int: ...
def device_get_topology_nearest_gpus(device: _t.Index, level: _t.Count) -> list[int]: ...
def device_get_p2p_status(device1: _t.Index, device2: _t.Index, p2p_index: _t.Count) -> int: ...
def device_get_uuid(device: _t.Index) -> str: ...
def device_get_minor_number(device: _t.Index) -> int: ...
def device_get_board_part_number(device: _t.Index) -> str: ...
def device_get_inforom_version(device: _t.Index, object: _t.Count) -> str: ...
def device_get_inforom_image_version(device: _t.Index) -> str: ...
def device_get_inforom_configuration_checksum(device: _t.Index) -> int: ...
def device_validate_inforom(device: _t.Index) -> None: ...
def device_get_last_bbx_flush_time(device: _t.Index) -> tuple[int, int]: ...
def device_get_bbx_time_data_v1(device: _t.Index) -> BBXTimeData_v1: ...
def device_get_gpu_uptime_v1(device: _t.Index) -> GpuUptime_v1: ...
def device_get_display_mode(device: _t.Index) -> int: ...
def device_get_display_active(device: _t.Index) -> int: ...
def device_get_persistence_mode(device: _t.Index) -> int: ...
def device_get_pci_info_ext(device: _t.Index) -> PciInfoExt_v1: ...
def device_get_pci_info_v3(device: _t.Index) -> PciInfo: ...
def device_get_max_pcie_link_generation(device: _t.Index) -> int: ...
def device_get_gpu_max_pcie_link_generation(device: _t.Index) -> int: ...
def device_get_max_pcie_link_width(device: _t.Index) -> int: ...
def device_get_curr_pcie_link_generation(device: _t.Index) -> int: ...
def device_get_curr_pcie_link_width(device: _t.Index) -> int: ...
def device_get_pcie_throughput(device: _t.Index, counter: _t.Count) -> int: ...
def device_get_pcie_replay_counter(device: _t.Index) -> int: ...
def device_get_clock_info(device: _t.Index, type: _t.Count) -> int: ...
def device_get_max_clock_info(device: _t.Index, type: _t.Count) -> int: ...
def device_get_gpc_clk_vf_offset(device: _t.Index) -> int: ...
def device_get_applications_clock(device: _t.Index, clock_type: _t.Count) -> int: ...
def device_get_default_applications_clock(device: _t.Index, clock_type: _t.Count) -> int: ...
def device_get_clock(device: _t.Index, clock_type: _t.Count, clock_id: _t.Count) -> int: ...
def device_get_max_customer_boost_clock(device: _t.Index, clock_type: _t.Count) -> int: ...
def device_get_supported_memory_clocks(device: _t.Index) -> list[int]: ...
def device_get_supported_graphics_clocks(device: _t.Index, memory_clock_m_hz: _t.Count) -> list[int]: ...
def device_get_auto_boosted_clocks_enabled(device: _t.Index) -> tuple[int, int]: ...
def device_get_fan_speed(device: _t.Index) -> int: ...
def device_get_fan_speed_v2(device: _t.Index, fan: _t.Count) -> int: ...
def device_get_fan_speed_rpm(device: _t.Index, fan: _t.Count) -> int: ...
def device_get_target_fan_speed(device: _t.Index, fan: _t.Count) -> int: ...
def device_get_min_max_fan_speed(device: _t.Index) -> tuple[int, int]: ...
def device_get_fan_control_policy_v2(device: _t.Index, fan: _t.Count) -> int: ...
def device_get_num_fans(device: _t.Index) -> int: ...
def device_get_temperature(device: _t.Index, sensor_type: _t.Count) -> int: ...
def device_get_cooler_info(device: _t.Index, index: _t.Count = 0) -> CoolerInfo_v1: ...
def device_get_temperature_v(device: _t.Index, sensorType: _t.Count) -> int: ...
def device_get_temperature_threshold(device: _t.Index, threshold_type: _t.Count) -> int: ...
def device_get_margin_temperature(device: _t.Index) -> int: ...
def device_get_thermal_settings(device: _t.Index, sensor_index: _t.Count) -> GpuThermalSettings: ...
def device_get_performance_state(device: _t.Index) -> int: ...
def device_get_current_clocks_event_reasons(device: _t.Index) -> int: ...
def device_get_current_clocks_throttle_reasons(device: _t.Index) -> int: ...
def device_get_supported_clocks_event_reasons(device: _t.Index) -> int: ...
def device_get_supported_clocks_throttle_reasons(device: _t.Index) -> int: ...
def device_get_power_state(device: _t.Index) -> int: ...
def device_get_dynamic_pstates_info(device: _t.Index) -> GpuDynamicPstatesInfo: ...
def device_get_mem_clk_vf_offset(device: _t.Index) -> int: ...
def device_get_min_max_clock_of_p_state(device: _t.Index, type: _t.Count, pstate: _t.Count) -> tuple[int, int]: ...
def device_get_supported_performance_states(device: _t.Index) -> list[int]: ...
def device_get_gpc_clk_min_max_vf_offset(device: _t.Index) -> tuple[int, int]: ...
def device_get_mem_clk_min_max_vf_offset(device: _t.Index) -> tuple[int, int]: ...
def device_get_clock_offsets(device: _t.Index, clock_type: _t.Count, pstate: _t.Count) -> ClockOffset_v1: ...
def device_set_clock_offsets(
    device: _t.Index, info: ClockOffset_v1 | list[ClockOffset_v1] | _t.Index | _t.Buffer | _t.NumPyArray
) -> None: ...
def device_get_performance_modes(device: _t.Index) -> str: ...
def device_get_current_clock_freqs(device: _t.Index) -> str: ...
def device_get_power_management_mode(device: _t.Index) -> int: ...
def device_get_power_management_limit(device: _t.Index) -> int: ...
def device_get_power_management_limit_constraints(device: _t.Index) -> tuple[int, int]: ...
def device_get_power_management_default_limit(device: _t.Index) -> int: ...
def device_get_power_usage(device: _t.Index) -> int: ...
def device_get_power_mizer_mode_v1(device: _t.Index) -> DevicePowerMizerModes_v1: ...
def device_set_power_mizer_mode_v1(
    device: _t.Index,
    power_mizer_mode: DevicePowerMizerModes_v1 | list[DevicePowerMizerModes_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_get_total_energy_consumption(device: _t.Index) -> int: ...
def device_get_enforced_power_limit(device: _t.Index) -> int: ...
def device_set_adaptive_tgp_mode_v1(device: _t.Index, mode: _t.Count) -> None: ...
def device_get_adaptive_tgp_mode_info_v1(device: _t.Index) -> AdaptiveTgpModeInfo_v1: ...
def device_get_gpu_operation_mode(device: _t.Index) -> tuple[int, int]: ...
def device_get_memory_info(device: _t.Index) -> Memory: ...
def device_get_memory_info_v2(device: _t.Index) -> Memory_v2: ...
def device_set_memory_limits_v1(
    device: _t.Index, limits: SetMemoryLimits_v1 | list[SetMemoryLimits_v1] | _t.Index | _t.Buffer | _t.NumPyArray
) -> None: ...
def device_get_compute_mode(device: _t.Index) -> int: ...
def device_get_cuda_compute_capability(device: _t.Index) -> tuple[int, int]: ...
def device_get_dram_encryption_mode(device: _t.Index) -> tuple[int, int]: ...
def device_set_dram_encryption_mode(device: _t.Index, dram_encryption: _t.Count) -> None: ...
def device_get_ecc_mode(device: _t.Index) -> tuple[int, int]: ...
def device_get_default_ecc_mode(device: _t.Index) -> int: ...
def device_get_board_id(device: _t.Index) -> int: ...
def device_get_multi_gpu_board(device: _t.Index) -> int: ...
def device_get_total_ecc_errors(device: _t.Index, error_type: _t.Count, counter_type: _t.Count) -> int: ...
def device_get_detailed_ecc_errors(
    device: _t.Index, error_type: _t.Count, counter_type: _t.Count
) -> EccErrorCounts: ...
def device_get_memory_error_counter(
    device: _t.Index, error_type: _t.Count, counter_type: _t.Count, location_type: _t.Count
) -> int: ...
def device_get_utilization_rates(device: _t.Index) -> Utilization: ...
def device_get_encoder_utilization(device: _t.Index) -> tuple[int, int]: ...
def device_get_encoder_capacity(device: _t.Index, encoder_query_type: _t.Count) -> int: ...
def device_get_encoder_stats(device: _t.Index) -> tuple[int, int, int]: ...
def device_get_encoder_sessions(device: _t.Index) -> list[EncoderSessionInfo]: ...
def device_get_decoder_utilization(device: _t.Index) -> tuple[int, int]: ...
def device_get_jpg_utilization(device: _t.Index) -> tuple[int, int]: ...
def device_get_ofa_utilization(device: _t.Index) -> tuple[int, int]: ...
def device_get_fbc_stats(device: _t.Index) -> FBCStats: ...
def device_get_fbc_sessions(device: _t.Index) -> list[FBCSessionInfo]: ...
def device_get_driver_model_v2(device: _t.Index) -> tuple[int, int]: ...
def device_get_vbios_version(device: _t.Index) -> str: ...
def device_get_bridge_chip_info(device: _t.Index) -> BridgeChipHierarchy: ...
def device_get_compute_running_processes_v3(device: _t.Index) -> list[ProcessInfo]: ...
def device_get_graphics_running_processes_v3(device: _t.Index) -> list[ProcessInfo]: ...
def device_get_mps_compute_running_processes_v3(device: _t.Index) -> list[ProcessInfo]: ...
def device_get_running_process_detail_list(device: _t.Index, mode: _t.Count) -> ProcessDetailList_v1: ...
def device_on_same_board(device1: _t.Index, device2: _t.Index) -> int: ...
def device_get_api_restriction(device: _t.Index, api_type: _t.Count) -> int: ...
def device_get_samples(
    device: _t.Index, type: _t.Count, last_seen_time_stamp: _t.Count
) -> tuple[int, list[Sample]]: ...
def device_get_bar1_memory_info(device: _t.Index) -> BAR1Memory: ...
def device_get_violation_status(device: _t.Index, perf_policy_type: _t.Count) -> ViolationTime: ...
def device_get_irq_num(device: _t.Index) -> int: ...
def device_get_num_gpu_cores(device: _t.Index) -> int: ...
def device_get_power_source(device: _t.Index) -> int: ...
def device_get_memory_bus_width(device: _t.Index) -> int: ...
def device_get_pcie_link_max_speed(device: _t.Index) -> int: ...
def device_get_pcie_speed(device: _t.Index) -> int: ...
def device_get_adaptive_clock_info_status(device: _t.Index) -> int: ...
def device_get_bus_type(device: _t.Index) -> int: ...
def device_get_gpu_fabric_info(device: _t.Index) -> GpuFabricInfo: ...
def device_get_gpu_fabric_info_v4(device: _t.Index) -> GpuFabricInfo_v4: ...
def device_get_gpu_fabric_info_v5(device: _t.Index) -> GpuFabricInfo_v5: ...
def system_get_conf_compute_capabilities() -> ConfComputeSystemCaps: ...
def system_get_conf_compute_state() -> ConfComputeSystemState: ...
def device_get_conf_compute_mem_size_info(device: _t.Index) -> ConfComputeMemSizeInfo: ...
def system_get_conf_compute_gpus_ready_state() -> int: ...
def device_get_conf_compute_protected_memory_usage(device: _t.Index) -> Memory: ...
def device_get_conf_compute_gpu_certificate(device: _t.Index) -> ConfComputeGpuCertificate: ...
def system_get_conf_compute_key_rotation_threshold_info() -> int: ...
def device_set_conf_compute_unprotected_mem_size(device: _t.Index, size_ki_b: _t.Count) -> None: ...
def system_set_conf_compute_gpus_ready_state(is_accepting_work: _t.Count) -> None: ...
def system_set_conf_compute_key_rotation_threshold_info(max_attacker_advantage: _t.Count) -> None: ...
def system_get_conf_compute_settings() -> SystemConfComputeSettings_v1: ...
def system_get_conf_compute_settings_v2() -> SystemConfComputeSettings_v2: ...
def device_get_gsp_firmware_version(device: _t.Index) -> str: ...
def device_get_gsp_firmware_mode(device: _t.Index) -> tuple[int, int]: ...
def device_get_sram_ecc_error_status(device: _t.Index) -> EccSramErrorStatus_v1: ...
def device_set_power_management_limit_v2(device: _t.Index, power_scope: _t.Count, power_value_mw: _t.Count) -> None: ...
def device_get_accounting_mode(device: _t.Index) -> int: ...
def device_get_accounting_stats(device: _t.Index, pid: _t.Count) -> AccountingStats: ...
def device_get_accounting_pids(device: _t.Index) -> list[int]: ...
def device_get_accounting_buffer_size(device: _t.Index) -> int: ...
def device_get_accounting_stats_v2(device: _t.Index, pid: _t.Count = 0) -> AccountingStats_v2: ...
def device_get_retired_pages(device: _t.Index, cause: _t.Count) -> list[int]: ...
def device_get_retired_pages_v2(device: _t.Index, cause: _t.Count) -> tuple[list[int], list[int]]: ...
def device_get_retired_pages_pending_status(device: _t.Index) -> int: ...
def device_get_remapped_rows(device: _t.Index) -> tuple[int, int, int, int]: ...
def device_get_row_remapper_histogram(device: _t.Index) -> RowRemapperHistogramValues: ...
def device_get_architecture(device: _t.Index) -> int: ...
def device_get_clk_mon_status(device: _t.Index) -> ClkMonStatus: ...
def device_get_process_utilization(
    device: _t.Index, last_seen_time_stamp: _t.Count
) -> list[ProcessUtilizationSample]: ...
def device_get_processes_utilization_info(
    device: _t.Index, last_seen_time_stamp: _t.Count
) -> ProcessesUtilizationInfo_v1: ...
def device_get_platform_info(device: _t.Index) -> PlatformInfo_v2: ...
def device_get_pdi(device: _t.Index) -> int: ...
def device_set_hostname_v1(device: _t.Index, hostname: _t.Text) -> None: ...
def device_get_hostname_v1(device: _t.Index) -> str: ...
def device_perf_metrics_get_samples_v1(device: _t.Index) -> PerfMetricsSamples_v1: ...
def unit_set_led_state(unit: _t.Index, color: _t.Count) -> None: ...
def device_set_persistence_mode(device: _t.Index, mode: _t.Count) -> None: ...
def device_set_compute_mode(device: _t.Index, mode: _t.Count) -> None: ...
def device_set_ecc_mode(device: _t.Index, ecc: _t.Count) -> None: ...
def device_clear_ecc_error_counts(device: _t.Index, counter_type: _t.Count) -> None: ...
def device_set_driver_model(device: _t.Index, driver_model: _t.Count, flags: _t.Count) -> None: ...
def device_set_gpu_locked_clocks(
    device: _t.Index, min_gpu_clock_m_hz: _t.Count, max_gpu_clock_m_hz: _t.Count
) -> None: ...
def device_reset_gpu_locked_clocks(device: _t.Index) -> None: ...
def device_set_memory_locked_clocks(
    device: _t.Index, min_mem_clock_m_hz: _t.Count, max_mem_clock_m_hz: _t.Count
) -> None: ...
def device_reset_memory_locked_clocks(device: _t.Index) -> None: ...
def device_set_applications_clocks(
    device: _t.Index, mem_clock_m_hz: _t.Count, graphics_clock_m_hz: _t.Count
) -> None: ...
def device_reset_applications_clocks(device: _t.Index) -> None: ...
def device_set_auto_boosted_clocks_enabled(device: _t.Index, enabled: _t.Count) -> None: ...
def device_set_default_auto_boosted_clocks_enabled(device: _t.Index, enabled: _t.Count, flags: _t.Count) -> None: ...
def device_set_default_fan_speed_v2(device: _t.Index, fan: _t.Count) -> None: ...
def device_set_fan_control_policy(device: _t.Index, fan: _t.Count, policy: _t.Count) -> None: ...
def device_set_temperature_threshold(device: _t.Index, threshold_type: _t.Count, temp: _t.Count) -> None: ...
def device_set_power_management_limit(device: _t.Index, limit: _t.Count) -> None: ...
def device_set_gpu_operation_mode(device: _t.Index, mode: _t.Count) -> None: ...
def device_set_api_restriction(device: _t.Index, api_type: _t.Count, is_restricted: _t.Count) -> None: ...
def device_set_fan_speed_v2(device: _t.Index, fan: _t.Count, speed: _t.Count) -> None: ...
def device_set_gpc_clk_vf_offset(device: _t.Index, offset: _t.Count) -> None: ...
def device_set_mem_clk_vf_offset(device: _t.Index, offset: _t.Count) -> None: ...
def device_set_accounting_mode(device: _t.Index, mode: _t.Count) -> None: ...
def device_clear_accounting_pids(device: _t.Index) -> None: ...
def device_get_nvlink_state(device: _t.Index, link: _t.Count) -> int: ...
def device_get_nvlink_version(device: _t.Index, link: _t.Count) -> int: ...
def device_get_nvlink_capability(device: _t.Index, link: _t.Count, capability: _t.Count) -> int: ...
def device_get_nvlink_remote_pci_info_v2(device: _t.Index, link: _t.Count) -> PciInfo: ...
def device_get_nvlink_error_counter(device: _t.Index, link: _t.Count, counter: _t.Count) -> int: ...
def device_reset_nvlink_error_counters(device: _t.Index, link: _t.Count) -> None: ...
def device_set_nvlink_utilization_control(
    device: _t.Index,
    link: _t.Count,
    counter: _t.Count,
    control: NvLinkUtilizationControl | list[NvLinkUtilizationControl] | _t.Index | _t.Buffer | _t.NumPyArray,
    reset: _t.Count,
) -> None: ...
def device_get_nvlink_utilization_control(
    device: _t.Index, link: _t.Count, counter: _t.Count
) -> NvLinkUtilizationControl: ...
def device_get_nvlink_utilization_counter(device: _t.Index, link: _t.Count, counter: _t.Count) -> tuple[int, int]: ...
def device_freeze_nvlink_utilization_counter(
    device: _t.Index, link: _t.Count, counter: _t.Count, freeze: _t.Count
) -> None: ...
def device_reset_nvlink_utilization_counter(device: _t.Index, link: _t.Count, counter: _t.Count) -> None: ...
def device_get_nvlink_remote_device_type(device: _t.Index, link: _t.Count) -> int: ...
def device_set_nvlink_device_low_power_threshold(device: _t.Index, threshold: _t.Count) -> None: ...
def system_set_nvlink_bw_mode(nvlink_bw_mode: _t.Count) -> None: ...
def system_get_nvlink_bw_mode() -> int: ...
def device_get_nvlink_supported_bw_modes(device: _t.Index) -> NvlinkSupportedBwModes_v1: ...
def device_get_nvlink_bw_mode(device: _t.Index) -> NvlinkGetBwMode_v1: ...
def device_set_nvlink_bw_mode(
    device: _t.Index, set_bw_mode: NvlinkSetBwMode_v1 | list[NvlinkSetBwMode_v1] | _t.Index | _t.Buffer | _t.NumPyArray
) -> None: ...
def device_set_nvlink_bw_mode_async_v1(
    device: _t.Index, set_best: _t.Count = 0, bw_mode: _t.Count = 0
) -> NvlinkSetBwModeAsync_v1: ...
def device_get_nvlink_info(device: _t.Index) -> NvLinkInfo_v2: ...
def device_get_nvlink_info_v3(device: _t.Index) -> NvLinkInfo_v3: ...
def device_get_nvlink_remap_table_info_v1(device: _t.Index) -> NvlinkGetRemapTableInfo_v1: ...
def device_set_nvlink_nvle_ready_v1(
    device: _t.Index,
    set_nvle_ready: NvlinkSetNvleReady_v1 | list[NvlinkSetNvleReady_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_lock_nvlink_remap_table_v1(
    device: _t.Index,
    remap_table_lock_info: NvlinkLockRemapTable_v1
    | list[NvlinkLockRemapTable_v1]
    | _t.Index
    | _t.Buffer
    | _t.NumPyArray,
) -> None: ...
def device_setup_nvlink_nvle_encryption_key_v1(
    device: _t.Index,
    encryption_key: NvlinkSetupNvleEncryptionKey_v1
    | list[NvlinkSetupNvleEncryptionKey_v1]
    | _t.Index
    | _t.Buffer
    | _t.NumPyArray,
) -> None: ...
def device_get_nvlink_nvle_private_info_v1(device: _t.Index) -> NvlinkNvlePrivateInfo_v1: ...
def event_set_create() -> int: ...
def device_register_events(device: _t.Index, event_types: _t.Count, set: _t.Index) -> None: ...
def device_get_supported_event_types(device: _t.Index) -> int: ...
def event_set_wait_v2(set: _t.Index, timeoutms: _t.Count) -> EventData: ...
def event_set_register_gpu_operational_events_v1(
    event_set: _t.Index,
    config: GpuOperationalEventConfig_v1 | list[GpuOperationalEventConfig_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def event_set_wait_v3(set: _t.Index, timeout_ms: _t.Count) -> EventSetWait_v3: ...
def event_set_get_context_count_v1(set: _t.Index) -> EventSetGetContextCount_v1: ...
def event_set_get_context_info_v1(set: _t.Index, index: _t.Count) -> EventSetGetContextInfo_v1: ...
def event_set_get_gpu_operational_event_context_legacy_xid_v1(
    set: _t.Index, index: _t.Count
) -> EventSetGetGpuOperationalEventContextLegacyXid_v1: ...
def event_set_free(set: _t.Index) -> None: ...
def system_event_set_create() -> int: ...
def system_event_set_free(event_set: _t.Index) -> None: ...
def system_register_events(event_types: _t.Count, event_set: _t.Index) -> None: ...
def device_modify_drain_state(
    pci_info: PciInfo | list[PciInfo] | _t.Index | _t.Buffer | _t.NumPyArray, new_state: _t.Count
) -> None: ...
def device_query_drain_state(pci_info: PciInfo | list[PciInfo] | _t.Index | _t.Buffer | _t.NumPyArray) -> int: ...
def device_remove_gpu_v2(
    pci_info: PciInfo | list[PciInfo] | _t.Index | _t.Buffer | _t.NumPyArray, gpu_state: _t.Count, link_state: _t.Count
) -> None: ...
def device_discover_gpus(pci_info: PciInfo | list[PciInfo] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def device_get_virtualization_mode(device: _t.Index) -> int: ...
def device_get_host_vgpu_mode(device: _t.Index) -> int: ...
def device_set_virtualization_mode(device: _t.Index, virtual_mode: _t.Count) -> None: ...
def device_get_vgpu_heterogeneous_mode(device: _t.Index) -> int: ...
def device_set_vgpu_heterogeneous_mode(device: _t.Index, mode: _t.Count) -> None: ...
def vgpu_instance_get_placement_id(vgpu_instance: _t.Count) -> int: ...
def device_get_vgpu_type_supported_placements(
    device: _t.Index, vgpu_type_id: _t.Count, mode: _t.Count
) -> VgpuPlacementList_v2: ...
def device_get_vgpu_type_creatable_placements(
    device: _t.Index, vgpu_type_id: _t.Count, mode: _t.Count
) -> VgpuPlacementList_v2: ...
def vgpu_type_get_gsp_heap_size(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_fb_reservation(vgpu_type_id: _t.Count) -> int: ...
def vgpu_instance_get_runtime_state_size(vgpu_instance: _t.Count) -> int: ...
def device_set_vgpu_capabilities(device: _t.Index, capability: _t.Count, state: _t.Count) -> None: ...
def device_vgpu_force_gsp_unload(device: _t.Index) -> None: ...
def device_get_grid_licensable_features_v4(device: _t.Index) -> GridLicensableFeatures: ...
def get_vgpu_driver_capabilities(capability: _t.Count) -> int: ...
def device_get_vgpu_capabilities(device: _t.Index, capability: _t.Count) -> int: ...
def device_get_supported_vgpus(device: _t.Index) -> list[int]: ...
def device_get_creatable_vgpus(device: _t.Index) -> list[int]: ...
def vgpu_type_get_class(vgpu_type_id: _t.Count) -> str: ...
def vgpu_type_get_name(vgpu_type_id: _t.Count) -> str: ...
def vgpu_type_get_gpu_instance_profile_id(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_device_id(vgpu_type_id: _t.Count) -> tuple[int, int]: ...
def vgpu_type_get_framebuffer_size(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_num_display_heads(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_resolution(vgpu_type_id: _t.Count, display_index: _t.Count) -> tuple[int, int]: ...
def vgpu_type_get_license(vgpu_type_id: _t.Count) -> str: ...
def vgpu_type_get_frame_rate_limit(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_max_instances(device: _t.Index, vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_max_instances_per_vm(vgpu_type_id: _t.Count) -> int: ...
def vgpu_type_get_bar1_info(vgpu_type_id: _t.Count) -> VgpuTypeBar1Info_v1: ...
def device_get_active_vgpus(device: _t.Index) -> list[int]: ...
def vgpu_instance_get_vm_id(vgpu_instance: _t.Count) -> tuple[str, int]: ...
def vgpu_instance_get_uuid(vgpu_instance: _t.Count) -> str: ...
def vgpu_instance_get_vm_driver_version(vgpu_instance: _t.Count) -> str: ...
def vgpu_instance_get_fb_usage(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_license_status(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_type(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_frame_rate_limit(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_ecc_mode(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_encoder_capacity(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_set_encoder_capacity(vgpu_instance: _t.Count, encoder_capacity: _t.Count) -> None: ...
def vgpu_instance_get_encoder_stats(vgpu_instance: _t.Count) -> tuple[int, int, int]: ...
def vgpu_instance_get_encoder_sessions(vgpu_instance: _t.Count) -> list[EncoderSessionInfo]: ...
def vgpu_instance_get_fbc_stats(vgpu_instance: _t.Count) -> FBCStats: ...
def vgpu_instance_get_fbc_sessions(vgpu_instance: _t.Count) -> list[FBCSessionInfo]: ...
def vgpu_instance_get_gpu_instance_id(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_gpu_pci_id(vgpu_instance: _t.Count) -> str: ...
def vgpu_type_get_capabilities(vgpu_type_id: _t.Count, capability: _t.Count) -> int: ...
def vgpu_instance_get_mdev_uuid(vgpu_instance: _t.Count) -> str: ...
def gpu_instance_get_creatable_vgpus(gpu_instance: _t.Index) -> VgpuTypeIdInfo_v1: ...
def vgpu_type_get_max_instances_per_gpu_instance(vgpu_type_id: _t.Count) -> int: ...
def gpu_instance_get_active_vgpus(gpu_instance: _t.Index) -> ActiveVgpuInstanceInfo_v1: ...
def gpu_instance_set_vgpu_scheduler_state(
    gpu_instance: _t.Index,
    p_scheduler: VgpuSchedulerState_v1 | list[VgpuSchedulerState_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def gpu_instance_get_vgpu_scheduler_state(
    gpu_instance: _t.Index, engine_id: _t.Count = 0
) -> VgpuSchedulerStateInfo_v1: ...
def gpu_instance_get_vgpu_scheduler_log(gpu_instance: _t.Index, engine_id: _t.Count = 0) -> VgpuSchedulerLogInfo_v1: ...
def gpu_instance_get_vgpu_type_creatable_placements(
    gpu_instance: _t.Index, vgpu_type_id: _t.Count
) -> VgpuCreatablePlacementInfo_v1: ...
def gpu_instance_get_vgpu_heterogeneous_mode(gpu_instance: _t.Index) -> int: ...
def gpu_instance_set_vgpu_heterogeneous_mode(gpu_instance: _t.Index, mode: _t.Count) -> None: ...
def device_get_vgpu_scheduler_state_v2(device: _t.Index, engine_id: _t.Count = 0) -> VgpuSchedulerStateInfo_v2: ...
def gpu_instance_get_vgpu_scheduler_state_v2(
    gpu_instance: _t.Index, engine_id: _t.Count = 0
) -> VgpuSchedulerStateInfo_v2: ...
def device_get_vgpu_scheduler_log_v2(device: _t.Index, engine_id: _t.Count = 0) -> VgpuSchedulerLogInfo_v2: ...
def gpu_instance_get_vgpu_scheduler_log_v2(
    gpu_instance: _t.Index, engine_id: _t.Count = 0
) -> VgpuSchedulerLogInfo_v2: ...
def device_set_vgpu_scheduler_state_v2(
    device: _t.Index,
    p_scheduler_state: VgpuSchedulerState_v2 | list[VgpuSchedulerState_v2] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def gpu_instance_set_vgpu_scheduler_state_v2(
    gpu_instance: _t.Index,
    p_scheduler_state: VgpuSchedulerState_v2 | list[VgpuSchedulerState_v2] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_get_vgpu_scheduler_log(device: _t.Index) -> VgpuSchedulerLog: ...
def device_get_vgpu_scheduler_state(device: _t.Index) -> VgpuSchedulerGetState: ...
def device_set_vgpu_scheduler_state(
    device: _t.Index,
    p_scheduler_state: VgpuSchedulerSetState | list[VgpuSchedulerSetState] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_get_vgpu_scheduler_capabilities(device: _t.Index) -> VgpuSchedulerCapabilities: ...
def get_vgpu_version() -> tuple[VgpuVersion, VgpuVersion]: ...
def set_vgpu_version(vgpu_version: VgpuVersion | list[VgpuVersion] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def device_get_vgpu_utilization(
    device: _t.Index, last_seen_time_stamp: _t.Count
) -> tuple[int, list[VgpuInstanceUtilizationSample]]: ...
def device_get_vgpu_instances_utilization_info(
    device: _t.Index, last_seen_time_stamp: _t.Count = 0
) -> VgpuInstancesUtilizationInfo_v1: ...
def device_get_vgpu_process_utilization(
    device: _t.Index, last_seen_time_stamp: _t.Count
) -> list[VgpuProcessUtilizationSample]: ...
def device_get_vgpu_processes_utilization_info(
    device: _t.Index, last_seen_time_stamp: _t.Count
) -> VgpuProcessesUtilizationInfo_v1: ...
def vgpu_instance_get_accounting_mode(vgpu_instance: _t.Count) -> int: ...
def vgpu_instance_get_accounting_pids(vgpu_instance: _t.Count) -> list[int]: ...
def vgpu_instance_get_accounting_stats(vgpu_instance: _t.Count, pid: _t.Count) -> AccountingStats: ...
def vgpu_instance_clear_accounting_pids(vgpu_instance: _t.Count) -> None: ...
def vgpu_instance_get_license_info_v2(vgpu_instance: _t.Count) -> VgpuLicenseInfo: ...
def get_excluded_device_count() -> int: ...
def get_excluded_device_info_by_index(index: _t.Count) -> ExcludedDeviceInfo: ...
def device_set_mig_mode(device: _t.Index, mode: _t.Count) -> int: ...
def device_get_mig_mode(device: _t.Index) -> tuple[int, int]: ...
def device_get_gpu_instance_profile_info(device: _t.Index, profile: _t.Count) -> GpuInstanceProfileInfo: ...
def device_get_gpu_instance_profile_info_v(device: _t.Index, profile: _t.Count) -> GpuInstanceProfileInfo_v3: ...
def device_get_gpu_instance_profile_info_by_id_v(
    device: _t.Index, profile_id: _t.Count
) -> GpuInstanceProfileInfo_v3: ...
def device_get_gpu_instance_possible_placements_v2(
    device: _t.Index, profile_id: _t.Count
) -> list[GpuInstancePlacement]: ...
def device_get_gpu_instance_remaining_capacity(device: _t.Index, profile_id: _t.Count) -> int: ...
def device_create_gpu_instance(device: _t.Index, profile_id: _t.Count) -> int: ...
def device_create_gpu_instance_with_placement(
    device: _t.Index,
    profile_id: _t.Count,
    placement: GpuInstancePlacement | list[GpuInstancePlacement] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> int: ...
def gpu_instance_destroy(gpu_instance: _t.Index) -> None: ...
def device_get_gpu_instances(device: _t.Index, profile_id: _t.Count) -> list[int]: ...
def device_get_gpu_instance_by_id(device: _t.Index, id: _t.Count) -> int: ...
def gpu_instance_get_info(gpu_instance: _t.Index) -> GpuInstanceInfo: ...
def gpu_instance_get_compute_instance_profile_info(
    gpu_instance: _t.Index, profile: _t.Count, eng_profile: _t.Count
) -> ComputeInstanceProfileInfo: ...
def gpu_instance_get_compute_instance_profile_info_v(
    gpu_instance: _t.Index, profile: _t.Count, eng_profile: _t.Count
) -> ComputeInstanceProfileInfo_v2: ...
def gpu_instance_get_compute_instance_remaining_capacity(gpu_instance: _t.Index, profile_id: _t.Count) -> int: ...
def gpu_instance_get_compute_instance_possible_placements(
    gpu_instance: _t.Index, profile_id: _t.Count
) -> list[ComputeInstancePlacement]: ...
def gpu_instance_create_compute_instance(gpu_instance: _t.Index, profile_id: _t.Count) -> int: ...
def gpu_instance_create_compute_instance_with_placement(
    gpu_instance: _t.Index,
    profile_id: _t.Count,
    placement: ComputeInstancePlacement | list[ComputeInstancePlacement] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> int: ...
def compute_instance_destroy(compute_instance: _t.Index) -> None: ...
def gpu_instance_get_compute_instances(gpu_instance: _t.Index, profile_id: _t.Count) -> list[int]: ...
def gpu_instance_get_compute_instance_by_id(gpu_instance: _t.Index, id: _t.Count) -> int: ...
def compute_instance_get_info_v2(compute_instance: _t.Index) -> ComputeInstanceInfo: ...
def device_is_mig_device_handle(device: _t.Index) -> int: ...
def device_get_gpu_instance_id(device: _t.Index) -> int: ...
def device_get_compute_instance_id(device: _t.Index) -> int: ...
def device_get_max_mig_device_count(device: _t.Index) -> int: ...
def device_get_mig_device_handle_by_index(device: _t.Index, index: _t.Count) -> int: ...
def device_get_device_handle_from_mig_device_handle(mig_device: _t.Index) -> int: ...
def gpm_metrics_get(
    metrics_get: GpmMetricsGet | list[GpmMetricsGet] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def gpm_sample_free(gpm_sample: _t.Index) -> None: ...
def gpm_sample_alloc() -> int: ...
def gpm_sample_get(device: _t.Index, gpm_sample: _t.Index) -> None: ...
def gpm_mig_sample_get(device: _t.Index, gpu_instance_id: _t.Count, gpm_sample: _t.Index) -> None: ...
def gpm_query_device_support(device: _t.Index) -> GpmSupport: ...
def gpm_query_if_streaming_enabled(device: _t.Index) -> int: ...
def gpm_set_streaming_enabled(device: _t.Index, state: _t.Count) -> None: ...
def device_get_capabilities(device: _t.Index) -> int: ...
def device_workload_power_profile_get_profiles_info(device: _t.Index) -> WorkloadPowerProfileProfilesInfo_v1: ...
def device_workload_power_profile_get_current_profiles(device: _t.Index) -> WorkloadPowerProfileCurrentProfiles_v1: ...
def device_workload_power_profile_set_requested_profiles(
    device: _t.Index,
    requested_profiles: WorkloadPowerProfileRequestedProfiles_v1
    | list[WorkloadPowerProfileRequestedProfiles_v1]
    | _t.Index
    | _t.Buffer
    | _t.NumPyArray,
) -> None: ...
def device_workload_power_profile_clear_requested_profiles(
    device: _t.Index,
    requested_profiles: WorkloadPowerProfileRequestedProfiles_v1
    | list[WorkloadPowerProfileRequestedProfiles_v1]
    | _t.Index
    | _t.Buffer
    | _t.NumPyArray,
) -> None: ...
def device_workload_power_profile_update_profiles_v1(
    device: _t.Index,
    update_profiles: WorkloadPowerProfileUpdateProfiles_v1
    | list[WorkloadPowerProfileUpdateProfiles_v1]
    | _t.Index
    | _t.Buffer
    | _t.NumPyArray,
) -> None: ...
def device_power_smoothing_activate_preset_profile(
    device: _t.Index,
    profile: PowerSmoothingProfile_v1 | list[PowerSmoothingProfile_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_power_smoothing_update_preset_profile_param(
    device: _t.Index,
    profile: PowerSmoothingProfile_v1 | list[PowerSmoothingProfile_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_power_smoothing_set_state(
    device: _t.Index,
    state: PowerSmoothingState_v1 | list[PowerSmoothingState_v1] | _t.Index | _t.Buffer | _t.NumPyArray,
) -> None: ...
def device_get_sram_unique_uncorrected_ecc_error_counts(device: _t.Index) -> EccSramUniqueUncorrectedErrorCounts_v1: ...
def device_get_remapped_rows_v2(device: _t.Index) -> RemappedRowsInfo_v2: ...
def device_set_rusd_settings_v1(device: _t.Index, poll_mask: _t.Count) -> None: ...
def device_get_bank_remapper_status_v1(device: _t.Index) -> EccBankRemapperStatus_v1: ...
