"""Launches in every form that their arguments can take."""

from __future__ import annotations

from benchmarks.cases.case import OURS, PEER, Case, both

# Each form's parameter in PTX, the value that is passed for it, and its type.
_FORMS = {
    "ints": (".u64 p{}", "source_address", "ctypes.c_void_p"),
    "floats": (".f32 p{}", "2.0", "ctypes.c_float"),
    "handles": (".u64 p{}", "source", "None"),
    "ctypes values": (".f32 p{}", "ctypes.c_float(2)", "ctypes.c_float"),
    "structs": (".align 8 .b8 p{}[16]", "Pair(1, 2)", "None"),
    "tensor maps": (".align 64 .b8 p{}[128]", "cu.CUtensorMap()", "None"),
}
_MOST_TENSOR_MAPS = 255  # A kernel's arguments must be under 32 KiB.
_KERNEL = """
from benchmarks.workspace import PTX_HEADER
class Pair(ctypes.Structure):
    _fields_ = [("first", ctypes.c_double), ("second", ctypes.c_int)]
parameters = ", ".join(".param " + {parameter!r}.format(index) for index in range({count}))
module = cu.cuModuleLoadData((PTX_HEADER + ".visible .entry form(" + parameters + ") {{ ret; }}").encode())[1]
kernel = cu.cuModuleGetFunction(module, b"form")[1]
values, types = tuple({value} for _ in range({count})), ({ctype},) * {count}
"""
_SHAPE = "1, 1, 1, 1, 1, 1, 0, stream"


def _form(form: str, count: int) -> Case:
    parameter, value, ctype = _FORMS[form]
    count = min(count, _MOST_TENSOR_MAPS) if form == "tensor maps" else count
    setup = _KERNEL.format(parameter=parameter, count=count, value=value, ctype=ctype)
    statement = f"cu.cuLaunchKernel(kernel, {_SHAPE}, (values, types), 0)"
    return both(f"{form}, {count}", statement, setup, calls=100 if count < 100 else 20)


def _packed(count: int) -> Case:
    return both(
        f"a packed buffer, {count}",
        f"cu.cuLaunchKernel(kernel{count}, {_SHAPE}, addresses, 0)",
        f"addresses = np.array((ctypes.c_uint64 * {count}).from_address(packed{count}))",
        bare=f"cu.cuLaunchKernelEx(config, kernel{count}, addresses{count}, None)",
        calls=100,
    )


_COUNTS = 5, 16, 256
FORMS = (*(_form(form, count) for form in _FORMS for count in _COUNTS), *map(_packed, _COUNTS))

# Each of three pointers is given in one of four ways.
_MIXES = """
import itertools
buffer = values5[1]
ways = buffer, int(buffer.handle), np.uint64(int(buffer.handle)), ctypes.c_uint64(int(buffer.handle))
mixes = itertools.cycle([(values5[0], *pointers, values5[4]) for pointers in itertools.product(ways, repeat=3)])
"""
OTHER = (
    Case(
        "`launch`, 64 mixes of argument types in turn",
        dict.fromkeys((OURS, PEER), "launch(stream, config, kernel5, *next(mixes))"),
        setups=dict.fromkeys((OURS, PEER), _MIXES),
        core=True,
    ),
)
