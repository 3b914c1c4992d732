"""The kernel for strided copies on a device. It is PTX, so it needs only the driver."""

from __future__ import annotations

import ctypes
import functools
import math
from typing import TYPE_CHECKING

from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import launch

if TYPE_CHECKING:
    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import Stream
    from purecuda.core.utils._copy_plan import Plan

_MOST_AXES = 32
_THREADS, _MOST_BLOCKS = 256, 1 << 16


class _Job(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint64) for name in ("target", "source", "count", "unit", "ndim")),
        ("axes", ctypes.c_int64 * 3 * _MOST_AXES),  # An extent and the two strides, innermost first.
    )


_MOVES = {1: ("u8", "%small"), 2: ("u16", "%small"), 4: ("u32", "%word"), 8: ("u64", "%low")}
_MOVES[16] = ("v2.u64", "{%low, %high}")
_MOVE = """
    setp.eq.u64 %test, %unit, {0};
    @%test ld.global.{1} {2}, [%from];
    @%test st.global.{1} [%to], {2};"""

_PTX = f"""
.version 7.0
.target sm_50
.address_size 64

.visible .entry purecuda_strided_copy(.param .align 8 .b8 job[{ctypes.sizeof(_Job)}])
{{
    .reg .pred %test;
    .reg .u16 %small;
    .reg .u32 %word, %block, %threads;
    .reg .u64 %index, %step, %count, %unit, %left, %axis, %rest, %outer, %extent, %stride, %to, %from, %low, %high;

    mov.u32 %threads, %ntid.x;
    mov.u32 %block, %ctaid.x;
    mov.u32 %word, %tid.x;
    mad.lo.u32 %word, %block, %threads, %word;
    cvt.u64.u32 %index, %word;
    mov.u32 %block, %nctaid.x;
    mul.wide.u32 %step, %block, %threads;
    ld.param.u64 %count, [job+{_Job.count.offset}];
    ld.param.u64 %unit, [job+{_Job.unit.offset}];
NEXT_UNIT:
    setp.ge.u64 %test, %index, %count;
    @%test ret;
    ld.param.u64 %to, [job+{_Job.target.offset}];
    ld.param.u64 %from, [job+{_Job.source.offset}];
    ld.param.u64 %left, [job+{_Job.ndim.offset}];
    mov.u64 %axis, job;
    add.u64 %axis, %axis, {_Job.axes.offset};
    mov.u64 %rest, %index;
NEXT_AXIS:
    ld.param.u64 %extent, [%axis];
    div.u64 %outer, %rest, %extent;
    mul.lo.u64 %extent, %outer, %extent;
    sub.u64 %rest, %rest, %extent;
    ld.param.u64 %stride, [%axis+8];
    mad.lo.u64 %to, %rest, %stride, %to;
    ld.param.u64 %stride, [%axis+16];
    mad.lo.u64 %from, %rest, %stride, %from;
    mov.u64 %rest, %outer;
    add.u64 %axis, %axis, 24;
    sub.u64 %left, %left, 1;
    setp.ne.u64 %test, %left, 0;
    @%test bra NEXT_AXIS;
{"".join(_MOVE.format(unit, *move) for unit, move in _MOVES.items())}
    add.u64 %index, %index, %step;
    bra NEXT_UNIT;
}}
"""


@functools.cache
def _kernel() -> Kernel:
    return ObjectCode.from_ptx(_PTX.encode()).get_kernel("purecuda_strided_copy")


def launch_copy(plan: Plan, stream: Stream) -> None:
    """`plan` has at least one axis."""
    shape, unit, target, source = plan.in_units()
    if len(shape) > _MOST_AXES:
        raise ValueError(f"a strided copy can have {_MOST_AXES} axes that cannot be merged; this one has {len(shape)}")
    job = _Job(target.address, source.address, math.prod(shape), unit, len(shape))
    job.axes[: len(shape)] = list(zip(shape, target.strides, source.strides, strict=True))[::-1]
    launch(stream, LaunchConfig(grid=min(-(-job.count // _THREADS), _MOST_BLOCKS), block=_THREADS), _kernel(), job)
