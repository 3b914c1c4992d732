"""cuda.compute reduces and sorts."""

import cuda.compute
import cupy
import numpy as np
from cuda.compute import OpKind, SortOrder

host = np.random.default_rng(0).integers(-1000, 1000, 100_003, dtype=np.int32)
keys, total = cupy.asarray(host), cupy.zeros(1, np.int32)
start = np.array([7], np.int32)
cuda.compute.reduce_into(d_in=keys, d_out=total, num_items=host.size, op=OpKind.PLUS, h_init=start)
assert total.get()[0] == host.sum() + 7

ordered = cupy.empty_like(keys)
cuda.compute.radix_sort(d_in_keys=keys, d_out_keys=ordered, num_items=host.size, order=SortOrder.ASCENDING)
assert np.array_equal(ordered.get(), np.sort(host))
