"""The kernels for strided copies on a device. They are PTX, so they need only the driver.

A unit is what one load moves: 1, 2, 4, 8 or 16 bytes, as the alignment allows.
"""

from __future__ import annotations

import ctypes
import functools
import math
from typing import TYPE_CHECKING

from purecuda.core._compile.object_code import ObjectCode
from purecuda.core._kernel.config import LaunchConfig
from purecuda.core._kernel.launch import launch
from purecuda.core.utils._copy_plan import once_per_layout

if TYPE_CHECKING:
    from collections.abc import Callable

    from purecuda.core._kernel.kernel import Kernel
    from purecuda.core._stream import Stream
    from purecuda.core.utils._copy_plan import Axes, Plan

_MOST_AXES = 32
_THREADS, _MOST_BLOCKS = 256, 1 << 16
_BANKS = 32  # Of shared memory.
# By the bytes in a unit: its type in PTX, the type of a register for it, and how many units a thread moves in a tile.
_UNITS = {1: ("u8", ".u16", 16), 2: ("u16", ".u16", 16), 4: ("u32", ".u32", 16), 8: ("u64", ".u64", 8)}
_UNITS[16] = ("v2.u64", ".v2 .u64", 4)
_EMPTIEST_TILE = 1 / 8  # If the tiles would be less full than this, moving single units is quicker.


class _Job(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint64) for name in ("target", "source", "count", "unit", "ndim")),
        ("axes", ctypes.c_int64 * 3 * _MOST_AXES),  # An extent and the two strides, innermost first.
        # A tile spans the first two axes. For each: the log2 of its extent there, and its stride in shared memory.
        ("tile", ctypes.c_uint32 * 2 * 2),
        ("walks", ctypes.c_uint32 * 3 * 2),  # What _walk() gives for each of those axes.
    )


_HEAD = f"""
.version 7.0
.target sm_50
.address_size 64

.extern .shared .align 16 .b8 tile[];

.visible .entry NAME(.param .align 8 .b8 job[{ctypes.sizeof(_Job)}]) .maxntid {_THREADS}, 1, 1
{{
    .reg .pred %test;
    .reg .u32 %word, %divisor, %block, %thread;
    .reg .u64 %left, %axis, %rest, %outer, %extent, %stride, %to, %from;
    mov.u32 %block, %ctaid.x;
    mov.u32 %thread, %tid.x;"""

_ORIGIN = f"""
    ld.param.u64 %to, [job+{_Job.target.offset}];
    ld.param.u64 %from, [job+{_Job.source.offset}];
    ld.param.u64 %left, [job+{_Job.ndim.offset}];
    mov.u64 %axis, job;
    add.u64 %axis, %axis, {_Job.axes.offset};"""

# Splits the flat index %rest by an axis of %extent: the index along it stays in %rest, and the quotient goes to %outer.
# A division of 64 bits is a long subroutine, so it is kept for numbers that need it.
_DIVIDE = """
    or.b64 %outer, %rest, %extent;
    setp.gt.u64 %test, %outer, 0xffffffff;
    @%test div.u64 %outer, %rest, %extent;
    cvt.u32.u64 %word, %rest;
    cvt.u32.u64 %divisor, %extent;
    @!%test div.u32 %word, %word, %divisor;
    @!%test cvt.u64.u32 %outer, %word;
    mul.lo.u64 %extent, %outer, %extent;
    sub.u64 %rest, %rest, %extent;"""

# Moves both addresses by that index, and turns to the next axis.
_ADVANCE = """
    ld.param.u64 %stride, [%axis+8];
    mad.lo.u64 %to, %rest, %stride, %to;
    ld.param.u64 %stride, [%axis+16];
    mad.lo.u64 %from, %rest, %stride, %from;
    mov.u64 %rest, %outer;
    add.u64 %axis, %axis, 24;
    sub.u64 %left, %left, 1;"""

_REMAINING_AXES = f"""
NEXT_AXIS:
    setp.eq.u64 %test, %left, 0;
    @%test bra PLACED;
    ld.param.u64 %extent, [%axis];{_DIVIDE}{_ADVANCE}
    bra NEXT_AXIS;
PLACED:"""

_LOAD, _STORE = "ld.global.{kind} {value}, [%address]", "st.global.{kind} [%address], {value}"


def _by_units(unit: int) -> str:
    """Each thread finds the two addresses of a unit, and moves it."""
    kind, register, _ = _UNITS[unit]
    return f"""
    .reg {register} %value;
    .reg .u64 %index, %step, %count;
    mad.lo.u32 %word, %block, {_THREADS}, %thread;
    cvt.u64.u32 %index, %word;
    mov.u32 %word, %nctaid.x;
    mul.wide.u32 %step, %word, {_THREADS};
    ld.param.u64 %count, [job+{_Job.count.offset}];
NEXT_UNIT:
    setp.ge.u64 %test, %index, %count;
    @%test ret;
    mov.u64 %rest, %index;{_ORIGIN}{_REMAINING_AXES}
    ld.global.{kind} %value, [%from];
    st.global.{kind} [%to], %value;
    add.u64 %index, %index, %step;
    bra NEXT_UNIT;"""


def _place_tile(axis: int) -> str:
    """The last tile along an axis may be cut short, so %last is the index of its last unit."""
    return f"""
    ld.param.u32 %log{axis}, [job+{_Job.tile.offset + 8 * axis}];
    ld.param.u32 %pitch{axis}, [job+{_Job.tile.offset + 8 * axis + 4}];
    ld.param.u64 %to{axis}, [job+{_Job.axes.offset + 24 * axis + 8}];
    ld.param.u64 %from{axis}, [job+{_Job.axes.offset + 24 * axis + 16}];
    ld.param.u64 %whole, [%axis];
    sub.u64 %extent, %whole, 1;
    shr.u64 %extent, %extent, %log{axis};
    add.u64 %extent, %extent, 1;{_DIVIDE}
    shl.b64 %rest, %rest, %log{axis};
    sub.u64 %whole, %whole, %rest;
    shl.b64 %extent, 1, %log{axis};
    min.u64 %whole, %whole, %extent;
    cvt.u32.u64 %last{axis}, %whole;
    sub.u32 %last{axis}, %last{axis}, 1;{_ADVANCE}"""


def _first_unit(side: str, along: int) -> str:
    """Finds a thread's first unit, so that consecutive threads touch consecutive units along the axis `along`.

    Each turn takes it a step further. %final is its last turn inside the tile, or negative if it has none.
    """
    walk = _Job.walks.offset + 12 * along
    return f"""
    ld.param.u32 %word, [job+{walk}];
    ld.param.u32 %step0, [job+{walk + 4}];
    ld.param.u32 %step1, [job+{walk + 8}];
    bfe.u32 %at{along}, %thread, 0, %word;
    shr.u32 %at{1 - along}, %thread, %word;{_offset("%address", "%at", side)}{_offset("%stride", "%step", side)}
    add.u64 %address, %address, %{side};
    mad.lo.u32 %slot, %at0, %pitch0, %tile;
    mad.lo.u32 %slot, %at1, %pitch1, %slot;
    mul.lo.u32 %pitch, %step0, %pitch0;
    mad.lo.u32 %pitch, %step1, %pitch1, %pitch;
    sub.s32 %room0, %last0, %at0;
    sub.s32 %room1, %last1, %at1;
    setp.eq.u32 %test, %step1, 0;
    selp.s32 %final, %room0, %room1, %test;
    add.u32 %word, %step0, %step1;
    bfind.u32 %word, %word;
    shr.s32 %final, %final, %word;
    min.s32 %word, %room0, %room1;
    setp.lt.s32 %test, %word, 0;
    @%test mov.s32 %final, -1;"""


def _offset(result: str, units: str, side: str) -> str:
    """The bytes on one side for so many units along each axis of the tile."""
    return f"""
    cvt.u64.u32 %whole, {units}0;
    mul.lo.u64 {result}, %whole, %{side}0;
    cvt.u64.u32 %whole, {units}1;
    mad.lo.u64 {result}, %whole, %{side}1, {result};"""


def _each_unit(unit: int, side: str, along: int, *moves: str) -> str:
    """PTX that makes these moves for each of a thread's units in the tile.

    It steps the addresses by adding, since a multiplication for each unit would limit the kernel's speed.
    """
    kind, _, each = _UNITS[unit]
    lines = [_first_unit(side, along)]
    for turn in range(each):
        lines.append(f"setp.ge.s32 %test, %final, {turn};")
        lines += (f"@%test {move.format(kind=kind, value=f'%value{turn}')};" for move in moves)
        lines += "add.u64 %address, %address, %stride;", "add.u32 %slot, %slot, %pitch;"
    return "\n".join(lines)


def _find_tile(unit: int) -> str:
    _, register, each = _UNITS[unit]
    return f"""
    .reg {register} %value<{each}>;
    .reg .u32 %log<2>, %pitch<2>, %last<2>, %at<2>, %step<2>, %room<2>, %tile, %slot, %pitch, %final;
    .reg .u64 %whole, %address, %to<2>, %from<2>;
    cvt.u64.u32 %rest, %block;{_ORIGIN}{_place_tile(0)}{_place_tile(1)}{_REMAINING_AXES}"""


def _by_rows(unit: int) -> str:
    """For sides that have the same innermost axis. Each block moves a tile, so a thread divides once for many units."""
    return f"""{_find_tile(unit)}
    {_each_unit(unit, "from", 0, _LOAD)}
    {_each_unit(unit, "to", 0, _STORE)}
    ret;"""


def _by_tiles(unit: int) -> str:
    """Each block reads a tile along the second axis and writes it along the first, so both sides move whole lines.

    All of a thread's loads are under way before it puts the first in shared memory.
    """
    return f"""{_find_tile(unit)}
    mov.u32 %tile, tile;
    {_each_unit(unit, "from", 1, _LOAD)}
    {_each_unit(unit, "from", 1, "st.shared.{kind} [%slot], {value}")}
    bar.sync 0;
    {_each_unit(unit, "to", 0, "ld.shared.{kind} {value}, [%slot]", _STORE)}
    ret;"""


@functools.cache
def _kernel(body: Callable[[int], str], unit: int) -> Kernel:
    name = f"purecuda_strided_copy{body.__name__}_of_{unit}"
    return ObjectCode.from_ptx(f"{_HEAD.replace('NAME', name)}{body(unit)}\n}}\n".encode()).get_kernel(name)


def _tile_logs(extents: list[int], units: int, *, is_square: bool) -> list[int]:
    """The log2 of the extents of the squarest or the widest tile that has at most so many units."""
    logs = [(extent - 1).bit_length() for extent in extents]
    while 1 << sum(logs) > units:
        logs[logs[1] > logs[0] * is_square] -= 1
    return logs


def _walk(logs: list[int], along: int) -> tuple[int, ...]:
    """How a block covers a tile: the log2 of how many threads lie along this axis, and their step on each axis.

    They step across it if they span it, and else along it.
    """
    steps = [0, 0]
    if 1 << logs[along] <= _THREADS:
        width, steps[1 - along] = 1 << logs[along], _THREADS >> logs[along]
    else:
        width = steps[along] = _THREADS >> logs[1 - along]
    return width.bit_length() - 1, *steps


def launch_copy(plan: Plan, stream: Stream) -> None:
    """`plan` has at least one axis, and its last is the target's innermost."""
    shape, unit, target, source = plan.in_units()
    config, kernel, template = _launch_for(shape, unit, target.strides, source.strides)
    job = _Job.from_buffer_copy(template)
    job.target, job.source = target.address, source.address
    launch(stream, config, kernel, job)


@once_per_layout
def _launch_for(
    shape: Axes, unit: int, target_strides: Axes, source_strides: Axes
) -> tuple[LaunchConfig, Kernel, _Job]:
    """The job lacks the addresses."""
    if len(shape) > _MOST_AXES:
        raise ValueError(f"a strided copy can have {_MOST_AXES} axes that cannot be merged; this one has {len(shape)}")
    job = _Job(count=math.prod(shape), unit=unit, ndim=len(shape))
    axes = list(zip(shape, target_strides, source_strides, strict=True))[::-1]
    body, blocks, shared = _by_units, min(-(-job.count // _THREADS), _MOST_BLOCKS), 0

    # Find the axis with the source's smallest stride, not counting 0. If it is not the target's too, this transposes.
    across = min(range(len(axes)), key=lambda axis: abs(axes[axis][2]) or math.inf)
    if len(axes) > 1:
        second = across or 1
        extents, units = [axes[0][0], axes[second][0]], _THREADS * _UNITS[unit][2]
        logs = _tile_logs(extents, units, is_square=bool(across))
        tiles = job.count // math.prod(extents) * math.prod(-(-n >> log) for n, log in zip(extents, logs, strict=True))
        if job.count >= _EMPTIEST_TILE * tiles * units:
            axes.insert(1, axes.pop(second))
            # The padding puts the units that a warp writes out into different banks. It at most doubles a row.
            padding = min(max(_BANKS >> logs[0], 4 // unit, 1), 1 << logs[1])
            pitch = ((1 << logs[1]) + padding) * unit
            job.tile[:], job.walks[:] = [(logs[0], pitch), (logs[1], unit)], [_walk(logs, 0), _walk(logs, 1)]
            body, blocks, shared = (_by_tiles, tiles, pitch << logs[0]) if across else (_by_rows, tiles, 0)
    job.axes[: len(axes)] = axes
    return LaunchConfig(grid=blocks, block=_THREADS, shmem_size=shared), _kernel(body, unit), job
