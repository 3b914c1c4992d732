"""10,000 small launches of a Numba kernel."""

import time
from typing import Any

import numpy as np
from numba import cuda

LAUNCHES = 10_000
vars(np).setdefault("row_stack", np.vstack)  # numba-cuda still names it, and NumPy 2.5 has dropped it.


def add_step(total: Any, step: int) -> None:
    total[cuda.threadIdx.x] += step


kernel, total = cuda.jit(add_step), cuda.to_device(np.zeros(32, np.int64))
kernel[1, 32](total, 0)
start = time.perf_counter()
for _ in range(LAUNCHES):
    kernel[1, 32](total, 1)
cuda.synchronize()
print(time.perf_counter() - start)
assert (total.copy_to_host() == LAUNCHES).all()
