"""RMSNorm in Triton, with the arguments and the division of work of examples/jit_rmsnorm.py.

A row stays in registers. Triton specialises on strides of 1 and on multiples of 16, so its loads are vectors too.
"""

# mypy: disable-error-code="no-untyped-def"

from typing import Any

import triton
import triton.language as tl


def _forward(x, weight, y, scales, eps, n, x0, x1, w0, y0, y1, WIDTH: tl.constexpr):
    row, columns = tl.program_id(0).to(tl.int64), tl.arange(0, WIDTH)
    inside = columns < n
    values = tl.load(x + row * x0 + columns * x1, inside, 0.0).to(tl.float32)
    weights = tl.load(weight + columns * w0, inside, 0.0).to(tl.float32)
    scale = tl.rsqrt(tl.sum(values * values) / n + eps)
    tl.store(scales + row, scale)
    tl.store(y + row * y0 + columns * y1, values * scale * weights, inside)


def _backward(
    dy, x, weight, scales, dx, parts, rows, n, dy0, dy1, x0, x1, w0, dx0, dx1, WIDTH: tl.constexpr, STAGES: tl.constexpr
):
    part, columns = tl.program_id(0).to(tl.int64), tl.arange(0, WIDTH)
    inside = columns < n
    weights = tl.load(weight + columns * w0, inside, 0.0).to(tl.float32)
    total = tl.zeros((WIDTH,), tl.float32)
    for row in tl.range(part, rows, tl.num_programs(0), num_stages=STAGES):
        scale = tl.load(scales + row)
        gradients = tl.load(dy + row * dy0 + columns * dy1, inside, 0.0).to(tl.float32)
        units = tl.load(x + row * x0 + columns * x1, inside, 0.0).to(tl.float32) * scale
        mean = tl.sum(gradients * weights * units) / n
        total += gradients * units
        tl.store(dx + row * dx0 + columns * dx1, (gradients * weights - units * mean) * scale, inside)
    tl.store(parts + part * n + columns, total, inside)


forward: Any = triton.jit(_forward)
backward: Any = triton.jit(_backward)
