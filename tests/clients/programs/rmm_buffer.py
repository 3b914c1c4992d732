"""RMM, whose extension modules cimport cuda.bindings.cyruntime, round-trips a DeviceBuffer."""

import sys

import rmm

assert "cuda.bindings.cyruntime" in sys.modules

if "gpu" in sys.argv:
    data = bytes(range(256)) * 1000
    for upstream in rmm.mr.CudaMemoryResource(), rmm.mr.CudaAsyncMemoryResource():
        counted = rmm.mr.StatisticsResourceAdaptor(upstream)
        rmm.mr.set_current_device_resource(counted)
        buffer = rmm.DeviceBuffer.to_device(data)
        assert buffer.copy().tobytes() == data and counted.allocation_counts.total_bytes == 2 * len(data)
