"""RMSNorm in Triton, with the arguments and the division of work of examples/jit_rmsnorm.py.

A row stays in registers. Triton specialises on strides of 1 and on multiples of 16, so its loads are vectors too.
The widths are powers of two, so it needs no masks.
"""

# mypy: disable-error-code="no-untyped-def"

from typing import Any

import triton
import triton.language as tl


def _forward(x, weight, y, scales, eps, x0, x1, WIDTH: tl.constexpr):
    row, columns = tl.program_id(0).to(tl.int64), tl.arange(0, WIDTH)
    values = tl.load(x + row * x0 + columns * x1).to(tl.float32)
    weights = tl.load(weight + columns).to(tl.float32)
    scale = tl.rsqrt(tl.sum(values * values) / WIDTH + eps)
    tl.store(scales + row, scale)
    tl.store(y + row * WIDTH + columns, values * scale * weights)


def _backward(dy, x, weight, scales, dx, parts, rows, dy0, dy1, x0, x1, WIDTH: tl.constexpr, STAGES: tl.constexpr):
    part, columns = tl.program_id(0).to(tl.int64), tl.arange(0, WIDTH)
    weights = tl.load(weight + columns).to(tl.float32)
    total = tl.zeros((WIDTH,), tl.float32)
    for row in tl.range(part, rows, tl.num_programs(0), num_stages=STAGES):
        scale = tl.load(scales + row)
        gradients = tl.load(dy + row * dy0 + columns * dy1).to(tl.float32)
        units = tl.load(x + row * x0 + columns * x1).to(tl.float32) * scale
        mean = tl.sum(gradients * weights * units) / WIDTH
        total += gradients * units
        tl.store(dx + row * WIDTH + columns, (gradients * weights - units * mean) * scale)
    tl.store(parts + part * WIDTH + columns, total)


forward: Any = triton.jit(_forward)
backward: Any = triton.jit(_backward)
