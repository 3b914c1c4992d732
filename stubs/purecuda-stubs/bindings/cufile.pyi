# Written by `python -m codegen`. Change the generator or its rules, not this file.

from os import PathLike
from typing import Any, ClassVar

from purecuda._ffi import typing as _t
from purecuda._ffi.enums import Enum as _Enum
from purecuda.bindings._generated.cufile.errors import cuFileError as cuFileError
from purecuda.bindings._manual.cufile import batch_io_get_status as batch_io_get_status
from purecuda.bindings._manual.cufile import op_status_error as op_status_error
from purecuda.bindings._support.records.record import Record as _Record
from purecuda.bindings._support.records.record import RecordArray as _RecordArray

__all__ = [
    "ArrayConfigParameter",
    "BatchMode",
    "BoolConfigParameter",
    "Descr",
    "DescrHandle",
    "DriverControlFlags",
    "DriverStatusFlags",
    "DrvProps",
    "DrvPropsNvfs",
    "FeatureFlags",
    "FileHandleType",
    "IOEvents",
    "IOParams",
    "IOParamsU",
    "IOParamsUBatch",
    "IOVec",
    "OpCounter",
    "OpError",
    "Opcode",
    "P2PFlags",
    "PerGpuStats",
    "SizeTConfigParameter",
    "StatsLevel1",
    "StatsLevel2",
    "StatsLevel3",
    "Status",
    "StringConfigParameter",
    "batch_io_cancel",
    "batch_io_destroy",
    "batch_io_get_status",
    "batch_io_set_up",
    "batch_io_submit",
    "buf_deregister",
    "buf_register",
    "cuFileError",
    "driver_close",
    "driver_get_p2p_flags",
    "driver_get_properties",
    "driver_open",
    "driver_set_max_cache_size",
    "driver_set_max_direct_io_size",
    "driver_set_max_pinned_mem_size",
    "driver_set_p2p_flags",
    "driver_set_poll_mode",
    "export_pcie_topology",
    "get_bar_size_in_kb",
    "get_parameter_bool",
    "get_parameter_gpu_bounce_buffer_slab_array",
    "get_parameter_min_max_value",
    "get_parameter_posix_pool_slab_array",
    "get_parameter_size_t",
    "get_parameter_string",
    "get_stats_l1",
    "get_stats_l2",
    "get_stats_l3",
    "get_stats_level",
    "get_version",
    "handle_deregister",
    "handle_register",
    "op_status_error",
    "read",
    "read_async",
    "readv",
    "set_parameter_bool",
    "set_parameter_gpu_bounce_buffer_slab_array",
    "set_parameter_posix_pool_slab_array",
    "set_parameter_size_t",
    "set_parameter_string",
    "set_stats_level",
    "stats_reset",
    "stats_start",
    "stats_stop",
    "stream_deregister",
    "stream_register",
    "use_count",
    "write",
    "write_async",
    "writev",
]

class ArrayConfigParameter(_Enum):
    POSIX_POOL_SLAB_SIZE_KB: ClassVar[ArrayConfigParameter]
    POSIX_POOL_SLAB_COUNT: ClassVar[ArrayConfigParameter]
    GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: ClassVar[ArrayConfigParameter]
    GPU_BOUNCE_BUFFER_SLAB_COUNT: ClassVar[ArrayConfigParameter]

class BatchMode(_Enum):
    BATCH: ClassVar[BatchMode]

class BoolConfigParameter(_Enum):
    PROPERTIES_USE_POLL_MODE: ClassVar[BoolConfigParameter]
    PROPERTIES_ALLOW_COMPAT_MODE: ClassVar[BoolConfigParameter]
    FORCE_COMPAT_MODE: ClassVar[BoolConfigParameter]
    FS_MISC_API_CHECK_AGGRESSIVE: ClassVar[BoolConfigParameter]
    EXECUTION_PARALLEL_IO: ClassVar[BoolConfigParameter]
    PROFILE_NVTX: ClassVar[BoolConfigParameter]
    PROPERTIES_ALLOW_SYSTEM_MEMORY: ClassVar[BoolConfigParameter]
    USE_PCIP2PDMA: ClassVar[BoolConfigParameter]
    PREFER_IO_URING: ClassVar[BoolConfigParameter]
    FORCE_ODIRECT_MODE: ClassVar[BoolConfigParameter]
    SKIP_TOPOLOGY_DETECTION: ClassVar[BoolConfigParameter]
    STREAM_MEMOPS_BYPASS: ClassVar[BoolConfigParameter]
    PROPERTIES_POSIX_IO_MODE: ClassVar[BoolConfigParameter]
    GDS_FALLBACK_IO: ClassVar[BoolConfigParameter]

class DriverControlFlags(_Enum):
    USE_POLL_MODE: ClassVar[DriverControlFlags]
    ALLOW_COMPAT_MODE: ClassVar[DriverControlFlags]
    VANILLA_POSIX_IO_MODE: ClassVar[DriverControlFlags]
    POSIX_IO_MODE: ClassVar[DriverControlFlags]
    FALLBACK_IO_MODE: ClassVar[DriverControlFlags]

class DriverStatusFlags(_Enum):
    LUSTRE_SUPPORTED: ClassVar[DriverStatusFlags]
    WEKAFS_SUPPORTED: ClassVar[DriverStatusFlags]
    NFS_SUPPORTED: ClassVar[DriverStatusFlags]
    GPFS_SUPPORTED: ClassVar[DriverStatusFlags]
    NVME_SUPPORTED: ClassVar[DriverStatusFlags]
    NVMEOF_SUPPORTED: ClassVar[DriverStatusFlags]
    SCSI_SUPPORTED: ClassVar[DriverStatusFlags]
    SCALEFLUX_CSD_SUPPORTED: ClassVar[DriverStatusFlags]
    NVMESH_SUPPORTED: ClassVar[DriverStatusFlags]
    BEEGFS_SUPPORTED: ClassVar[DriverStatusFlags]
    NVME_P2P_SUPPORTED: ClassVar[DriverStatusFlags]
    SCATEFS_SUPPORTED: ClassVar[DriverStatusFlags]
    VIRTIOFS_SUPPORTED: ClassVar[DriverStatusFlags]
    PANFS_SUPPORTED: ClassVar[DriverStatusFlags]
    MAX_TARGET_TYPES: ClassVar[DriverStatusFlags]

class FeatureFlags(_Enum):
    DYN_ROUTING_SUPPORTED: ClassVar[FeatureFlags]
    BATCH_IO_SUPPORTED: ClassVar[FeatureFlags]
    STREAMS_SUPPORTED: ClassVar[FeatureFlags]
    PARALLEL_IO_SUPPORTED: ClassVar[FeatureFlags]
    P2P_SUPPORTED: ClassVar[FeatureFlags]

class FileHandleType(_Enum):
    OPAQUE_FD: ClassVar[FileHandleType]
    OPAQUE_WIN32: ClassVar[FileHandleType]
    USERSPACE_FS: ClassVar[FileHandleType]

class OpError(_Enum):
    SUCCESS: ClassVar[OpError]
    DRIVER_NOT_INITIALIZED: ClassVar[OpError]
    DRIVER_INVALID_PROPS: ClassVar[OpError]
    DRIVER_UNSUPPORTED_LIMIT: ClassVar[OpError]
    DRIVER_VERSION_MISMATCH: ClassVar[OpError]
    DRIVER_VERSION_READ_ERROR: ClassVar[OpError]
    DRIVER_CLOSING: ClassVar[OpError]
    PLATFORM_NOT_SUPPORTED: ClassVar[OpError]
    IO_NOT_SUPPORTED: ClassVar[OpError]
    DEVICE_NOT_SUPPORTED: ClassVar[OpError]
    NVFS_DRIVER_ERROR: ClassVar[OpError]
    CUDA_DRIVER_ERROR: ClassVar[OpError]
    CUDA_POINTER_INVALID: ClassVar[OpError]
    CUDA_MEMORY_TYPE_INVALID: ClassVar[OpError]
    CUDA_POINTER_RANGE_ERROR: ClassVar[OpError]
    CUDA_CONTEXT_MISMATCH: ClassVar[OpError]
    INVALID_MAPPING_SIZE: ClassVar[OpError]
    INVALID_MAPPING_RANGE: ClassVar[OpError]
    INVALID_FILE_TYPE: ClassVar[OpError]
    INVALID_FILE_OPEN_FLAG: ClassVar[OpError]
    DIO_NOT_SET: ClassVar[OpError]
    INVALID_VALUE: ClassVar[OpError]
    MEMORY_ALREADY_REGISTERED: ClassVar[OpError]
    MEMORY_NOT_REGISTERED: ClassVar[OpError]
    PERMISSION_DENIED: ClassVar[OpError]
    DRIVER_ALREADY_OPEN: ClassVar[OpError]
    HANDLE_NOT_REGISTERED: ClassVar[OpError]
    HANDLE_ALREADY_REGISTERED: ClassVar[OpError]
    DEVICE_NOT_FOUND: ClassVar[OpError]
    INTERNAL_ERROR: ClassVar[OpError]
    GETNEWFD_FAILED: ClassVar[OpError]
    NVFS_SETUP_ERROR: ClassVar[OpError]
    IO_DISABLED: ClassVar[OpError]
    BATCH_SUBMIT_FAILED: ClassVar[OpError]
    GPU_MEMORY_PINNING_FAILED: ClassVar[OpError]
    BATCH_FULL: ClassVar[OpError]
    ASYNC_NOT_SUPPORTED: ClassVar[OpError]
    INTERNAL_BATCH_SETUP_ERROR: ClassVar[OpError]
    INTERNAL_BATCH_SUBMIT_ERROR: ClassVar[OpError]
    INTERNAL_BATCH_GETSTATUS_ERROR: ClassVar[OpError]
    INTERNAL_BATCH_CANCEL_ERROR: ClassVar[OpError]
    NOMEM_ERROR: ClassVar[OpError]
    IO_ERROR: ClassVar[OpError]
    INTERNAL_BUF_REGISTER_ERROR: ClassVar[OpError]
    HASH_OPR_ERROR: ClassVar[OpError]
    INVALID_CONTEXT_ERROR: ClassVar[OpError]
    NVFS_INTERNAL_DRIVER_ERROR: ClassVar[OpError]
    BATCH_NOCOMPAT_ERROR: ClassVar[OpError]
    IO_MAX_ERROR: ClassVar[OpError]

class Opcode(_Enum):
    READ: ClassVar[Opcode]
    WRITE: ClassVar[Opcode]

class P2PFlags(_Enum):
    P2PDMA: ClassVar[P2PFlags]
    NVFS: ClassVar[P2PFlags]
    DMABUF: ClassVar[P2PFlags]
    C2C: ClassVar[P2PFlags]
    NVIDIA_PEERMEM: ClassVar[P2PFlags]

class SizeTConfigParameter(_Enum):
    PROFILE_STATS: ClassVar[SizeTConfigParameter]
    EXECUTION_MAX_IO_QUEUE_DEPTH: ClassVar[SizeTConfigParameter]
    EXECUTION_MAX_IO_THREADS: ClassVar[SizeTConfigParameter]
    EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: ClassVar[SizeTConfigParameter]
    EXECUTION_MAX_REQUEST_PARALLELISM: ClassVar[SizeTConfigParameter]
    PROPERTIES_MAX_DIRECT_IO_SIZE_KB: ClassVar[SizeTConfigParameter]
    PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: ClassVar[SizeTConfigParameter]
    PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: ClassVar[SizeTConfigParameter]
    PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: ClassVar[SizeTConfigParameter]
    PROPERTIES_IO_BATCHSIZE: ClassVar[SizeTConfigParameter]
    POLLTHRESHOLD_SIZE_KB: ClassVar[SizeTConfigParameter]
    PROPERTIES_BATCH_IO_TIMEOUT_MS: ClassVar[SizeTConfigParameter]

class Status(_Enum):
    WAITING: ClassVar[Status]
    PENDING: ClassVar[Status]
    INVALID: ClassVar[Status]
    CANCELED: ClassVar[Status]
    COMPLETE: ClassVar[Status]
    TIMEOUT: ClassVar[Status]
    FAILED: ClassVar[Status]

class StringConfigParameter(_Enum):
    LOGGING_LEVEL: ClassVar[StringConfigParameter]
    ENV_LOGFILE_PATH: ClassVar[StringConfigParameter]
    LOG_DIR: ClassVar[StringConfigParameter]
    RDMA_TRANSPORT: ClassVar[StringConfigParameter]

class DrvProps(_Record):
    nvfs: DrvPropsNvfs
    fflags: int
    max_device_cache_size: int
    per_buffer_cache_size: int
    max_device_pinned_mem_size: int
    max_batch_io_size: int
    max_batch_io_timeout_msecs: int

drv_props_dtype: Any

class DrvPropsNvfs(_Record):
    major_version: int
    minor_version: int
    poll_thresh_size: int
    max_direct_io_size: int
    dstatusflags: int
    dcontrolflags: int

drv_props_nvfs_dtype: Any

class Descr(_RecordArray):
    type: int | Any
    handle: DescrHandle | Any
    fs_ops: int | Any

descr_dtype: Any

class DescrHandle(_Record):
    fd: int
    handle: int

descr_handle_dtype: Any

class IOParams(_RecordArray):
    mode: int | Any
    u: IOParamsU | Any
    fh: int | Any
    opcode: int | Any
    cookie: int | Any

io_params_dtype: Any

class IOParamsU(_Record):
    batch: IOParamsUBatch

io_params_u_dtype: Any

class IOParamsUBatch(_Record):
    dev_ptr_base: int
    file_offset: int
    dev_ptr_offset: int
    size_: int

io_params_u_batch_dtype: Any

class IOEvents(_RecordArray):
    cookie: int | Any
    status: int | Any
    ret: int | Any

io_events_dtype: Any

class IOVec(_RecordArray):
    base_: int | Any
    len: int | Any

io_vec_dtype: Any

class OpCounter(_Record):
    ok: int
    err: int

op_counter_dtype: Any

class StatsLevel1(_Record):
    read_ops: OpCounter
    write_ops: OpCounter
    hdl_register_ops: OpCounter
    hdl_deregister_ops: OpCounter
    buf_register_ops: OpCounter
    buf_deregister_ops: OpCounter
    read_bytes: int
    write_bytes: int
    read_bw_bytes_per_sec: int
    write_bw_bytes_per_sec: int
    read_lat_avg_us: int
    write_lat_avg_us: int
    read_ops_per_sec: int
    write_ops_per_sec: int
    read_lat_sum_us: int
    write_lat_sum_us: int
    batch_submit_ops: OpCounter
    batch_complete_ops: OpCounter
    batch_setup_ops: OpCounter
    batch_cancel_ops: OpCounter
    batch_destroy_ops: OpCounter
    batch_enqueued_ops: OpCounter
    batch_posix_enqueued_ops: OpCounter
    batch_processed_ops: OpCounter
    batch_posix_processed_ops: OpCounter
    batch_nvfs_submit_ops: OpCounter
    batch_p2p_submit_ops: OpCounter
    batch_aio_submit_ops: OpCounter
    batch_iouring_submit_ops: OpCounter
    batch_mixed_io_submit_ops: OpCounter
    batch_total_submit_ops: OpCounter
    batch_read_bytes: int
    batch_write_bytes: int
    batch_read_bw_bytes: int
    batch_write_bw_bytes: int
    batch_submit_lat_avg_us: int
    batch_completion_lat_avg_us: int
    batch_submit_ops_per_sec: int
    batch_complete_ops_per_sec: int
    batch_submit_lat_sum_us: int
    batch_completion_lat_sum_us: int
    last_batch_read_bytes: int
    last_batch_write_bytes: int
    readv_ops: OpCounter
    writev_ops: OpCounter
    readv_bytes: int
    writev_bytes: int
    readv_bw_bytes_per_sec: int
    writev_bw_bytes_per_sec: int
    readv_lat_avg_us: int
    writev_lat_avg_us: int
    readv_ops_per_sec: int
    writev_ops_per_sec: int
    readv_lat_sum_us: int
    writev_lat_sum_us: int

stats_level1_dtype: Any

class StatsLevel2(_Record):
    basic: StatsLevel1
    read_size_kb_hist: list[int]
    write_size_kb_hist: list[int]

stats_level2_dtype: Any

class PerGpuStats(_RecordArray):
    uuid: list[int] | Any
    read_bytes: int | Any
    read_bw_bytes_per_sec: int | Any
    read_utilization: int | Any
    read_duration_us: int | Any
    n_total_reads: int | Any
    n_p2p_reads: int | Any
    n_nvfs_reads: int | Any
    n_posix_reads: int | Any
    n_unaligned_reads: int | Any
    n_dr_reads: int | Any
    n_sparse_regions: int | Any
    n_inline_regions: int | Any
    n_reads_err: int | Any
    writes_bytes: int | Any
    write_bw_bytes_per_sec: int | Any
    write_utilization: int | Any
    write_duration_us: int | Any
    n_total_writes: int | Any
    n_p2p_writes: int | Any
    n_nvfs_writes: int | Any
    n_posix_writes: int | Any
    n_unaligned_writes: int | Any
    n_dr_writes: int | Any
    n_writes_err: int | Any
    n_mmap: int | Any
    n_mmap_ok: int | Any
    n_mmap_err: int | Any
    n_mmap_free: int | Any
    reg_bytes: int | Any

per_gpu_stats_dtype: Any

class StatsLevel3(_Record):
    detailed: StatsLevel2
    num_gpus: int
    per_gpu_stats: list[PerGpuStats]

stats_level3_dtype: Any

def handle_register(descr: Descr | list[Descr] | _t.Index | _t.Buffer | _t.NumPyArray) -> int: ...
def handle_deregister(fh: _t.Index) -> None: ...
def buf_register(buf_ptr_base: _t.Pointer, length: _t.Count, flags: _t.Count) -> None: ...
def buf_deregister(buf_ptr_base: _t.Pointer) -> None: ...
def read(
    fh: _t.Index, buf_ptr_base: _t.Pointer, size: _t.Count, file_offset: _t.Count, buf_ptr_offset: _t.Count
) -> int: ...
def write(
    fh: _t.Index, buf_ptr_base: _t.Pointer, size: _t.Count, file_offset: _t.Count, buf_ptr_offset: _t.Count
) -> int: ...
def driver_open() -> None: ...
def driver_close() -> None: ...
def use_count() -> int: ...
def driver_get_properties(props: DrvProps | list[DrvProps] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def driver_set_poll_mode(poll: object, poll_threshold_size: _t.Count) -> None: ...
def driver_set_max_direct_io_size(max_direct_io_size: _t.Count) -> None: ...
def driver_set_max_cache_size(max_cache_size: _t.Count) -> None: ...
def driver_set_max_pinned_mem_size(max_pinned_size: _t.Count) -> None: ...
def batch_io_set_up(nr: _t.Count) -> int: ...
def batch_io_submit(
    batch_idp: _t.Index,
    nr: _t.Count,
    iocbp: IOParams | list[IOParams] | _t.Index | _t.Buffer | _t.NumPyArray,
    flags: _t.Count,
) -> None: ...
def batch_io_cancel(batch_idp: _t.Index) -> None: ...
def batch_io_destroy(batch_idp: _t.Index) -> None: ...
def read_async(
    fh: _t.Index,
    buf_ptr_base: _t.Pointer,
    size_p: _t.Pointer,
    file_offset_p: _t.Pointer,
    buf_ptr_offset_p: _t.Pointer,
    bytes_read_p: _t.Pointer,
    stream: _t.Index,
) -> None: ...
def write_async(
    fh: _t.Index,
    buf_ptr_base: _t.Pointer,
    size_p: _t.Pointer,
    file_offset_p: _t.Pointer,
    buf_ptr_offset_p: _t.Pointer,
    bytes_written_p: _t.Pointer,
    stream: _t.Index,
) -> None: ...
def stream_register(stream: _t.Index, flags: _t.Count) -> None: ...
def stream_deregister(stream: _t.Index) -> None: ...
def readv(fh: _t.Index, iov: IOVec | list[IOVec], file_offset: _t.Count, flags: _t.Count = 0) -> int: ...
def writev(fh: _t.Index, iov: IOVec | list[IOVec], file_offset: _t.Count, flags: _t.Count = 0) -> int: ...
def get_version() -> int: ...
def export_pcie_topology(filename: _t.Text | PathLike[str]) -> None: ...
def get_parameter_size_t(param: _t.Count) -> int: ...
def get_parameter_bool(param: _t.Count) -> bool: ...
def get_parameter_string(param: _t.Count, len: _t.Count) -> str: ...
def get_parameter_min_max_value(param: _t.Count) -> tuple[int, int]: ...
def set_parameter_size_t(param: _t.Count, value: _t.Count) -> None: ...
def set_parameter_bool(param: _t.Count, value: object) -> None: ...
def set_parameter_string(param: _t.Count, desc_str: _t.Text | _t.Index) -> None: ...
def set_stats_level(level: _t.Count) -> None: ...
def get_stats_level() -> int: ...
def stats_start() -> None: ...
def stats_stop() -> None: ...
def stats_reset() -> None: ...
def get_stats_l1(stats: StatsLevel1 | list[StatsLevel1] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def get_stats_l2(stats: StatsLevel2 | list[StatsLevel2] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def get_stats_l3(stats: StatsLevel3 | list[StatsLevel3] | _t.Index | _t.Buffer | _t.NumPyArray) -> None: ...
def get_bar_size_in_kb(gpu_index: _t.Count) -> int: ...
def set_parameter_posix_pool_slab_array(size_values: _t.Pointer, count_values: _t.Pointer, len: _t.Count) -> None: ...
def get_parameter_posix_pool_slab_array(size_values: _t.Pointer, count_values: _t.Pointer, len: _t.Count) -> None: ...
def set_parameter_gpu_bounce_buffer_slab_array(
    size_values: _t.Pointer, count_values: _t.Pointer, len: _t.Count
) -> None: ...
def get_parameter_gpu_bounce_buffer_slab_array(
    size_values: _t.Pointer, count_values: _t.Pointer, len: _t.Count
) -> None: ...
def driver_get_p2p_flags(status_flag: _t.Count) -> int: ...
def driver_set_p2p_flags(status_flag: _t.Count, p2p_flags: _t.Count) -> None: ...
