# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda._ffi.pointers import as_path, as_pointer
from purecuda._ffi.scalars import INT32, INT64, UINT8, UINT32, UINT64, as_int, word
from purecuda.bindings._generated.cufile import types
from purecuda.bindings._libraries import libcufile
from purecuda.bindings._support import records
from purecuda.bindings._support.cufile import check_status, handle_number, transfer_source, transfer_target, transferred
from purecuda.bindings._support.raising import LOWEST_ADDRESS, as_output, text_buffer, text_or_address


def handle_register(descr):
    """(descr: Descr | list[Descr] | Index | Buffer | NumPyArray) -> int

    cuFileHandleRegister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    fh = UINT64.cell()
    descr = records.as_structs(descr, "descr", types.Descr)
    if _returned := libcufile.cuFileHandleRegister(fh, descr):
        check_status(_returned, "cuFileHandleRegister")
    return fh[0]


def handle_deregister(fh):
    """(fh: Index) -> None

    cuFileHandleDeregister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    libcufile.cuFileHandleDeregister(word(fh))


def buf_register(buf_ptr_base, length, flags):
    """(buf_ptr_base: Pointer, length: Count, flags: Count) -> None

    cuFileBufRegister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    length = as_int(length, UINT64, "length")
    flags = as_int(flags, INT32, "flags")
    buf_ptr_base = as_pointer(buf_ptr_base, "buf_ptr_base", length)
    if _returned := libcufile.cuFileBufRegister(buf_ptr_base, word(length), flags):
        check_status(_returned, "cuFileBufRegister")


def buf_deregister(buf_ptr_base):
    """(buf_ptr_base: Pointer) -> None

    cuFileBufDeregister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    buf_ptr_base = as_pointer(buf_ptr_base, "buf_ptr_base")
    if _returned := libcufile.cuFileBufDeregister(buf_ptr_base):
        check_status(_returned, "cuFileBufDeregister")


def read(fh, buf_ptr_base, size, file_offset, buf_ptr_offset):
    """(fh: Index, buf_ptr_base: Pointer, size: Count, file_offset: Count, buf_ptr_offset: Count) -> int

    cuFileRead: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    size = as_int(size, UINT64, "size")
    file_offset = as_int(file_offset, INT64, "file_offset")
    buf_ptr_offset = as_int(buf_ptr_offset, INT64, "buf_ptr_offset")
    buf_ptr_base = transfer_target(buf_ptr_base, "buf_ptr_base", size, buf_ptr_offset)
    return transferred(
        libcufile.cuFileRead, word(fh), buf_ptr_base, word(size), word(file_offset), word(buf_ptr_offset)
    )


def write(fh, buf_ptr_base, size, file_offset, buf_ptr_offset):
    """(fh: Index, buf_ptr_base: Pointer, size: Count, file_offset: Count, buf_ptr_offset: Count) -> int

    cuFileWrite: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    size = as_int(size, UINT64, "size")
    file_offset = as_int(file_offset, INT64, "file_offset")
    buf_ptr_offset = as_int(buf_ptr_offset, INT64, "buf_ptr_offset")
    buf_ptr_base = transfer_source(buf_ptr_base, "buf_ptr_base", size, buf_ptr_offset)
    return transferred(
        libcufile.cuFileWrite, word(fh), buf_ptr_base, word(size), word(file_offset), word(buf_ptr_offset)
    )


def driver_open():
    """() -> None

    cuFileDriverOpen: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if _returned := libcufile.cuFileDriverOpen():
        check_status(_returned, "cuFileDriverOpen")


def driver_close():
    """() -> None

    cuFileDriverClose: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if _returned := libcufile.cuFileDriverClose():
        check_status(_returned, "cuFileDriverClose")


def use_count():
    """() -> int

    cuFileUseCount: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    return libcufile.cuFileUseCount()


def driver_get_properties(props):
    """(props: DrvProps | list[DrvProps] | Index | Buffer | NumPyArray) -> None

    cuFileDriverGetProperties: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    props = records.as_structs(props, "props", types.DrvProps, written=True)
    if _returned := libcufile.cuFileDriverGetProperties(props):
        check_status(_returned, "cuFileDriverGetProperties")


def driver_set_poll_mode(poll, poll_threshold_size):
    """(poll: object, poll_threshold_size: Count) -> None

    cuFileDriverSetPollMode: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    poll = bool(poll)
    poll_threshold_size = as_int(poll_threshold_size, UINT64, "poll_threshold_size")
    if _returned := libcufile.cuFileDriverSetPollMode(poll, word(poll_threshold_size)):
        check_status(_returned, "cuFileDriverSetPollMode")


def driver_set_max_direct_io_size(max_direct_io_size):
    """(max_direct_io_size: Count) -> None

    cuFileDriverSetMaxDirectIOSize: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    max_direct_io_size = as_int(max_direct_io_size, UINT64, "max_direct_io_size")
    if _returned := libcufile.cuFileDriverSetMaxDirectIOSize(word(max_direct_io_size)):
        check_status(_returned, "cuFileDriverSetMaxDirectIOSize")


def driver_set_max_cache_size(max_cache_size):
    """(max_cache_size: Count) -> None

    cuFileDriverSetMaxCacheSize: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    max_cache_size = as_int(max_cache_size, UINT64, "max_cache_size")
    if _returned := libcufile.cuFileDriverSetMaxCacheSize(word(max_cache_size)):
        check_status(_returned, "cuFileDriverSetMaxCacheSize")


def driver_set_max_pinned_mem_size(max_pinned_size):
    """(max_pinned_size: Count) -> None

    cuFileDriverSetMaxPinnedMemSize: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    max_pinned_size = as_int(max_pinned_size, UINT64, "max_pinned_size")
    if _returned := libcufile.cuFileDriverSetMaxPinnedMemSize(word(max_pinned_size)):
        check_status(_returned, "cuFileDriverSetMaxPinnedMemSize")


def batch_io_set_up(nr):
    """(nr: Count) -> int

    cuFileBatchIOSetUp: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    nr = as_int(nr, UINT32, "nr")
    batch_idp = UINT64.cell()
    if _returned := libcufile.cuFileBatchIOSetUp(batch_idp, nr):
        check_status(_returned, "cuFileBatchIOSetUp")
    return batch_idp[0]


def batch_io_submit(batch_idp, nr, iocbp, flags):
    """(batch_idp: Index, nr: Count, iocbp: IOParams | list[IOParams] | Index | Buffer | NumPyArray, flags: Count) -> None

    cuFileBatchIOSubmit: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if batch_idp.__class__ is not int or not LOWEST_ADDRESS <= batch_idp < 1 << 64:
        batch_idp = handle_number(batch_idp, "batch_idp")
    nr = as_int(nr, UINT32, "nr")
    flags = as_int(flags, UINT32, "flags")
    iocbp = records.as_structs(iocbp, "iocbp", types.IOParams, nr)
    if _returned := libcufile.cuFileBatchIOSubmit(word(batch_idp), nr, iocbp, flags):
        check_status(_returned, "cuFileBatchIOSubmit")


def batch_io_cancel(batch_idp):
    """(batch_idp: Index) -> None

    cuFileBatchIOCancel: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if batch_idp.__class__ is not int or not LOWEST_ADDRESS <= batch_idp < 1 << 64:
        batch_idp = handle_number(batch_idp, "batch_idp")
    if _returned := libcufile.cuFileBatchIOCancel(word(batch_idp)):
        check_status(_returned, "cuFileBatchIOCancel")


def batch_io_destroy(batch_idp):
    """(batch_idp: Index) -> None

    cuFileBatchIODestroy: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if batch_idp.__class__ is not int or not LOWEST_ADDRESS <= batch_idp < 1 << 64:
        batch_idp = handle_number(batch_idp, "batch_idp")
    libcufile.cuFileBatchIODestroy(word(batch_idp))


def read_async(fh, buf_ptr_base, size_p, file_offset_p, buf_ptr_offset_p, bytes_read_p, stream):
    """(fh: Index, buf_ptr_base: Pointer, size_p: Pointer, file_offset_p: Pointer, buf_ptr_offset_p: Pointer, bytes_read_p: Pointer, stream: Index) -> None

    cuFileReadAsync: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    if stream.__class__ is not int or not LOWEST_ADDRESS <= stream < 1 << 64:
        stream = handle_number(stream, "stream")
    buf_ptr_base = as_pointer(buf_ptr_base, "buf_ptr_base")
    size_p = as_pointer(size_p, "size_p", 8)
    file_offset_p = as_pointer(file_offset_p, "file_offset_p", 8)
    buf_ptr_offset_p = as_pointer(buf_ptr_offset_p, "buf_ptr_offset_p", 8)
    bytes_read_p = as_output(bytes_read_p, "bytes_read_p", 8)
    if _returned := libcufile.cuFileReadAsync(
        word(fh), buf_ptr_base, size_p, file_offset_p, buf_ptr_offset_p, bytes_read_p, word(stream)
    ):
        check_status(_returned, "cuFileReadAsync")


def write_async(fh, buf_ptr_base, size_p, file_offset_p, buf_ptr_offset_p, bytes_written_p, stream):
    """(fh: Index, buf_ptr_base: Pointer, size_p: Pointer, file_offset_p: Pointer, buf_ptr_offset_p: Pointer, bytes_written_p: Pointer, stream: Index) -> None

    cuFileWriteAsync: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    if stream.__class__ is not int or not LOWEST_ADDRESS <= stream < 1 << 64:
        stream = handle_number(stream, "stream")
    buf_ptr_base = as_pointer(buf_ptr_base, "buf_ptr_base")
    size_p = as_pointer(size_p, "size_p", 8)
    file_offset_p = as_pointer(file_offset_p, "file_offset_p", 8)
    buf_ptr_offset_p = as_pointer(buf_ptr_offset_p, "buf_ptr_offset_p", 8)
    bytes_written_p = as_output(bytes_written_p, "bytes_written_p", 8)
    if _returned := libcufile.cuFileWriteAsync(
        word(fh), buf_ptr_base, size_p, file_offset_p, buf_ptr_offset_p, bytes_written_p, word(stream)
    ):
        check_status(_returned, "cuFileWriteAsync")


def stream_register(stream, flags):
    """(stream: Index, flags: Count) -> None

    cuFileStreamRegister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if stream.__class__ is not int or not LOWEST_ADDRESS <= stream < 1 << 64:
        stream = handle_number(stream, "stream")
    flags = as_int(flags, UINT32, "flags")
    if _returned := libcufile.cuFileStreamRegister(word(stream), flags):
        check_status(_returned, "cuFileStreamRegister")


def stream_deregister(stream):
    """(stream: Index) -> None

    cuFileStreamDeregister: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if stream.__class__ is not int or not LOWEST_ADDRESS <= stream < 1 << 64:
        stream = handle_number(stream, "stream")
    if _returned := libcufile.cuFileStreamDeregister(word(stream)):
        check_status(_returned, "cuFileStreamDeregister")


def readv(fh, iov, file_offset, flags=0):
    """(fh: Index, iov: IOVec | list[IOVec], file_offset: Count, flags: Count = 0) -> int

    cuFileReadv: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    file_offset = as_int(file_offset, INT64, "file_offset")
    flags = as_int(flags, UINT32, "flags")
    iovcnt = records.count_structs(iov, "iov")
    iov = records.as_structs(iov, "iov", types.IOVec, 0)
    return transferred(libcufile.cuFileReadv, word(fh), iov, word(iovcnt), word(file_offset), flags)


def writev(fh, iov, file_offset, flags=0):
    """(fh: Index, iov: IOVec | list[IOVec], file_offset: Count, flags: Count = 0) -> int

    cuFileWritev: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if fh.__class__ is not int or not LOWEST_ADDRESS <= fh < 1 << 64:
        fh = handle_number(fh, "fh")
    file_offset = as_int(file_offset, INT64, "file_offset")
    flags = as_int(flags, UINT32, "flags")
    iovcnt = records.count_structs(iov, "iov")
    iov = records.as_structs(iov, "iov", types.IOVec, 0)
    return transferred(libcufile.cuFileWritev, word(fh), iov, word(iovcnt), word(file_offset), flags)


def get_version():
    """() -> int

    cuFileGetVersion: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    version = INT32.cell()
    if _returned := libcufile.cuFileGetVersion(version):
        check_status(_returned, "cuFileGetVersion")
    return version[0]


def export_pcie_topology(filename):
    """(filename: Text | PathLike[str]) -> None

    cuFileExportPCIeTopology: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    filename = as_path(filename, "filename")
    if _returned := libcufile.cuFileExportPCIeTopology(filename):
        check_status(_returned, "cuFileExportPCIeTopology")


def get_parameter_size_t(param):
    """(param: Count) -> int

    cuFileGetParameterSizeT: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    value = UINT64.cell()
    if _returned := libcufile.cuFileGetParameterSizeT(param, value):
        check_status(_returned, "cuFileGetParameterSizeT")
    return value[0]


def get_parameter_bool(param):
    """(param: Count) -> bool

    cuFileGetParameterBool: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    value = UINT8.cell()
    if _returned := libcufile.cuFileGetParameterBool(param, value):
        check_status(_returned, "cuFileGetParameterBool")
    return bool(value[0])


def get_parameter_string(param, len):
    """(param: Count, len: Count) -> str

    cuFileGetParameterString: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    len = as_int(len, INT32, "len")
    desc_str = text_buffer(len, "len")
    if _returned := libcufile.cuFileGetParameterString(param, desc_str, len):
        check_status(_returned, "cuFileGetParameterString")
    return desc_str.value.decode("utf-8", "replace")


def get_parameter_min_max_value(param):
    """(param: Count) -> tuple[int, int]

    cuFileGetParameterMinMaxValue: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    min_value = UINT64.cell()
    max_value = UINT64.cell()
    if _returned := libcufile.cuFileGetParameterMinMaxValue(param, min_value, max_value):
        check_status(_returned, "cuFileGetParameterMinMaxValue")
    return min_value[0], max_value[0]


def set_parameter_size_t(param, value):
    """(param: Count, value: Count) -> None

    cuFileSetParameterSizeT: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    value = as_int(value, UINT64, "value")
    if _returned := libcufile.cuFileSetParameterSizeT(param, word(value)):
        check_status(_returned, "cuFileSetParameterSizeT")


def set_parameter_bool(param, value):
    """(param: Count, value: object) -> None

    cuFileSetParameterBool: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    value = bool(value)
    if _returned := libcufile.cuFileSetParameterBool(param, value):
        check_status(_returned, "cuFileSetParameterBool")


def set_parameter_string(param, desc_str):
    """(param: Count, desc_str: Text|Index) -> None

    cuFileSetParameterString: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    param = as_int(param, INT32, "param")
    desc_str = text_or_address(desc_str, "desc_str")
    if _returned := libcufile.cuFileSetParameterString(param, desc_str):
        check_status(_returned, "cuFileSetParameterString")


def set_stats_level(level):
    """(level: Count) -> None

    cuFileSetStatsLevel: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    level = as_int(level, INT32, "level")
    if _returned := libcufile.cuFileSetStatsLevel(level):
        check_status(_returned, "cuFileSetStatsLevel")


def get_stats_level():
    """() -> int

    cuFileGetStatsLevel: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    level = INT32.cell()
    if _returned := libcufile.cuFileGetStatsLevel(level):
        check_status(_returned, "cuFileGetStatsLevel")
    return level[0]


def stats_start():
    """() -> None

    cuFileStatsStart: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if _returned := libcufile.cuFileStatsStart():
        check_status(_returned, "cuFileStatsStart")


def stats_stop():
    """() -> None

    cuFileStatsStop: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if _returned := libcufile.cuFileStatsStop():
        check_status(_returned, "cuFileStatsStop")


def stats_reset():
    """() -> None

    cuFileStatsReset: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    if _returned := libcufile.cuFileStatsReset():
        check_status(_returned, "cuFileStatsReset")


def get_stats_l1(stats):
    """(stats: StatsLevel1 | list[StatsLevel1] | Index | Buffer | NumPyArray) -> None

    cuFileGetStatsL1: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    stats = records.as_structs(stats, "stats", types.StatsLevel1, written=True)
    if _returned := libcufile.cuFileGetStatsL1(stats):
        check_status(_returned, "cuFileGetStatsL1")


def get_stats_l2(stats):
    """(stats: StatsLevel2 | list[StatsLevel2] | Index | Buffer | NumPyArray) -> None

    cuFileGetStatsL2: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    stats = records.as_structs(stats, "stats", types.StatsLevel2, written=True)
    if _returned := libcufile.cuFileGetStatsL2(stats):
        check_status(_returned, "cuFileGetStatsL2")


def get_stats_l3(stats):
    """(stats: StatsLevel3 | list[StatsLevel3] | Index | Buffer | NumPyArray) -> None

    cuFileGetStatsL3: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    stats = records.as_structs(stats, "stats", types.StatsLevel3, written=True)
    if _returned := libcufile.cuFileGetStatsL3(stats):
        check_status(_returned, "cuFileGetStatsL3")


def get_bar_size_in_kb(gpu_index):
    """(gpu_index: Count) -> int

    cuFileGetBARSizeInKB: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    gpu_index = as_int(gpu_index, INT32, "gpu_index")
    bar_size = UINT64.cell()
    if _returned := libcufile.cuFileGetBARSizeInKB(gpu_index, bar_size):
        check_status(_returned, "cuFileGetBARSizeInKB")
    return bar_size[0]


def set_parameter_posix_pool_slab_array(size_values, count_values, len):
    """(size_values: Pointer, count_values: Pointer, len: Count) -> None

    cuFileSetParameterPosixPoolSlabArray: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    len = as_int(len, INT32, "len")
    size_values = as_pointer(size_values, "size_values", 8 * len)
    count_values = as_pointer(count_values, "count_values", 8 * len)
    if _returned := libcufile.cuFileSetParameterPosixPoolSlabArray(size_values, count_values, len):
        check_status(_returned, "cuFileSetParameterPosixPoolSlabArray")


def get_parameter_posix_pool_slab_array(size_values, count_values, len):
    """(size_values: Pointer, count_values: Pointer, len: Count) -> None

    cuFileGetParameterPosixPoolSlabArray: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    len = as_int(len, INT32, "len")
    size_values = as_output(size_values, "size_values", 8 * len)
    count_values = as_output(count_values, "count_values", 8 * len)
    if _returned := libcufile.cuFileGetParameterPosixPoolSlabArray(size_values, count_values, len):
        check_status(_returned, "cuFileGetParameterPosixPoolSlabArray")


def set_parameter_gpu_bounce_buffer_slab_array(size_values, count_values, len):
    """(size_values: Pointer, count_values: Pointer, len: Count) -> None

    cuFileSetParameterGpuBounceBufferSlabArray: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    len = as_int(len, INT32, "len")
    size_values = as_pointer(size_values, "size_values", 8 * len)
    count_values = as_pointer(count_values, "count_values", 8 * len)
    if _returned := libcufile.cuFileSetParameterGpuBounceBufferSlabArray(size_values, count_values, len):
        check_status(_returned, "cuFileSetParameterGpuBounceBufferSlabArray")


def get_parameter_gpu_bounce_buffer_slab_array(size_values, count_values, len):
    """(size_values: Pointer, count_values: Pointer, len: Count) -> None

    cuFileGetParameterGpuBounceBufferSlabArray: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    len = as_int(len, INT32, "len")
    size_values = as_output(size_values, "size_values", 8 * len)
    count_values = as_output(count_values, "count_values", 8 * len)
    if _returned := libcufile.cuFileGetParameterGpuBounceBufferSlabArray(size_values, count_values, len):
        check_status(_returned, "cuFileGetParameterGpuBounceBufferSlabArray")


def driver_get_p2p_flags(status_flag):
    """(status_flag: Count) -> int

    cuFileDriverGetP2PFlags: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    status_flag = as_int(status_flag, INT32, "status_flag")
    p2p_flags = INT32.cell()
    if _returned := libcufile.cuFileDriverGetP2PFlags(status_flag, p2p_flags):
        check_status(_returned, "cuFileDriverGetP2PFlags")
    return p2p_flags[0]


def driver_set_p2p_flags(status_flag, p2p_flags):
    """(status_flag: Count, p2p_flags: Count) -> None

    cuFileDriverSetP2PFlags: https://docs.nvidia.com/gpudirect-storage/api-reference-guide/
    """
    status_flag = as_int(status_flag, INT32, "status_flag")
    p2p_flags = as_int(p2p_flags, INT32, "p2p_flags")
    if _returned := libcufile.cuFileDriverSetP2PFlags(status_flag, p2p_flags):
        check_status(_returned, "cuFileDriverSetP2PFlags")
