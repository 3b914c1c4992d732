"""Times every driver and runtime function and every kind of struct field beside the peer, and lists the worst first.

The libraries are the tests' recording ones, which do nothing, so what is timed is the bindings alone and no GPU is
needed. Run `python -m benchmarks.survey` in a checkout, with the `test` and `benchmarks` dependency groups.
"""

from __future__ import annotations

import argparse
import ctypes
import importlib
import os
import re
import statistics
import timeit
from collections.abc import Iterator
from typing import Any, NamedTuple

OURS, PEER, BARE = "purecuda", "cuda", "bare"
_CALLS, _TIMES_PEER, _TIMES_BARE = 100, 3, 2

# A struct, one of its fields, and a value for it. In these, `cu` is the driver's module and `rt` the runtime's.
FIELDS = {
    "32-bit integer": ("cu.CUlaunchConfig", "gridDimX", "256"),
    "64-bit integer": ("cu.CUDA_MEMCPY2D", "srcPitch", "1 << 40"),
    "enum": ("cu.CUDA_MEMCPY2D", "srcMemoryType", "cu.CUmemorytype(2)"),
    "float": ("cu.CUaccessPolicyWindow", "hitRatio", "0.5"),
    "handle": ("cu.CUlaunchConfig", "hStream", "cu.CUstream(1 << 40)"),
    "handle, as an int": ("cu.CUlaunchConfig", "hStream", "1 << 40"),
    "address": ("cu.CUDA_MEMCPY2D", "srcHost", "1 << 40"),
    "address, as a buffer": ("cu.CUDA_MEMCPY2D", "srcHost", "bytearray(8)"),
    "callback, as an address": ("cu.CUDA_HOST_NODE_PARAMS", "fn", "1 << 40"),
    "pattern": ("cu.CUDA_MEMSET_NODE_PARAMS", "value", "7"),
    "nested struct": ("cu.CUmemAllocationProp", "location", "cu.CUmemLocation()"),
    "array of numbers": ("cu.CUDA_TEXTURE_DESC", "borderColor", "[0.5] * 4"),
    "array of enums": ("cu.CUDA_TEXTURE_DESC", "addressMode", "[cu.CUaddress_mode(1)] * 3"),
    "list of structs": ("cu.CUlaunchConfig", "attrs", "[cu.CUlaunchAttribute()]"),
    "list of handles": ("cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS", "extSemArray", "[cu.CUexternalSemaphore(8)] * 3"),
    "bytes": ("rt.cudaDeviceProp", "luid", "b'12345678'"),
    "text": ("rt.cudaDeviceProp", "name", "b'x' * 255 + bytes(1)"),
    "kernel arguments": ("cu.CUDA_KERNEL_NODE_PARAMS", "kernelParams", "((1, 2.0), (c_void_p, c_float))"),
}


class Row(NamedTuple):
    name: str
    nanoseconds: dict[str, float]

    @property
    def excess(self) -> float:
        """Our time over the most that is allowed: three times the peer's, or twice the bare foreign call's."""
        times = self.nanoseconds
        return times[OURS] / max(_TIMES_PEER * times.get(PEER, 0), _TIMES_BARE * times.get(BARE, 0), 1)


def load() -> dict[str, dict[str, Any]]:
    """Bind both packages to the recording libraries. Returns each one's modules by library."""
    recording = importlib.import_module("tests.standins.recording")
    paths = {library: str(recording.build(library)) for library in ("driver", "runtime")}
    os.environ.update(PURECUDA_LIBCUDA=paths["driver"], PURECUDA_LIBCUDART=paths["runtime"])
    os.environ["PURECUDA_TEST_RECORDING"] = "13 13"
    ctypes.CDLL(paths["driver"], mode=ctypes.RTLD_GLOBAL)
    packages = [OURS]
    try:
        importlib.import_module("tests.standins.peer_runtime").peer_runtime_on(paths["runtime"])
        packages.append(PEER)
    except ImportError:
        print("cuda-bindings is not installed, so functions are compared with the bare call alone.\n")
    return {each: {name: importlib.import_module(f"{each}.bindings.{name}") for name in paths} for each in packages}


def race(statements: dict[str, tuple[str, dict[str, Any]]], rounds: int) -> dict[str, float]:
    """Each contestant's best time for its statement in its namespace. One that refuses the statement is left out."""
    timers = {}
    for contestant, (statement, namespace) in statements.items():
        timer = timeit.Timer(statement, "import gc; gc.enable()", globals=namespace)
        try:
            timer.timeit(_CALLS)
        except (TypeError, ValueError, AttributeError):
            if contestant == OURS:
                raise
        else:
            timers[contestant] = timer
    samples = [{name: timer.timeit(_CALLS) for name, timer in timers.items()} for _ in range(rounds)]
    return {name: 1e9 * min(sample[name] for sample in samples) / _CALLS for name in timers}


def _call(function: Any, arguments: list[Any]) -> tuple[str, dict[str, Any]]:
    names = {f"a{index}": argument for index, argument in enumerate(arguments)}
    return f"function({', '.join(names)})", {"function": function, **names}


def _ready(ctype: Any) -> Any:
    """The cheapest argument that ctypes can pass for a C type."""
    if ctype.kind == "record":
        return importlib.import_module("purecuda._ffi.structs").value_type(ctype.size)()
    return ctypes.c_float() if ctype.kind == "float" else ctypes.c_void_p.from_param(0) if ctype.size == 8 else 0


def functions(modules: dict[str, dict[str, Any]], wanted: re.Pattern[str], rounds: int) -> Iterator[Row]:
    samples = importlib.import_module("tests.recording.suite.samples")
    libraries = importlib.import_module("purecuda.bindings._libraries")

    class Everyday(samples.Sample):  # type: ignore[name-defined,misc]
        """The tests fill every bit of an argument. Programs give small numbers, and structs that are mostly zero."""

        def content(self, ctype: Any, seed: int) -> bytes:
            if ctype.kind == "enum":
                return bytes(super().content(ctype, seed))
            number = (
                0
                if ctype.kind == "record"
                else (1 << 40) + seed
                if ctype.size == 8 and ctype.typedefs != ("size_t",)
                else 1
            )
            return number.to_bytes(ctype.size, "little")

    for library, raw in ("driver", libraries.libcuda), ("runtime", libraries.libcudart):
        for name in filter(wanted.search, samples.regular(library)):
            each = {package: Everyday(library, name, modules[package][library]) for package in modules}
            statements = {package: _call(s.callable, list(s.arguments.values())) for package, s in each.items()}
            scratch = ctypes.byref((ctypes.c_uint64 * 4)())
            bare = [scratch if p.type.kind == "pointer" else _ready(p.type) for p in each[OURS].function.params]
            yield Row(name, race(statements | {BARE: _call(getattr(raw, name), bare)}, rounds))


def fields(modules: dict[str, dict[str, Any]], wanted: re.Pattern[str], rounds: int) -> Iterator[Row]:
    for kind, (cls, field, value) in FIELDS.items():
        namespaces = {}
        for package, each in modules.items():
            names = namespaces[package] = {**vars(ctypes), "cu": each["driver"], "rt": each["runtime"]}
            exec(f"struct, value = {cls}(), {value}", names)
        for name, statement in (f"set {kind}", f"struct.{field} = value"), (f"read {kind}", f"struct.{field}"):
            if wanted.search(name):
                yield Row(name, race({package: (statement, names) for package, names in namespaces.items()}, rounds))


def report(title: str, rows: list[Row], most: int) -> None:
    rows = sorted(rows, key=lambda row: -row.excess)
    print(f"{title:58}{'ns':>8}{'peer':>8}{'bare':>8}{'/ peer':>8}{'/ most':>8}")
    for row in rows[:most]:
        ours, peer, bare = (row.nanoseconds.get(name, float("nan")) for name in (OURS, PEER, BARE))
        print(f"{row.name:58}{ours:8.0f}{peer:8.0f}{bare:8.0f}{ours / peer:8.2f}{row.excess:8.2f}")
    ratios = [row.nanoseconds[OURS] / row.nanoseconds[PEER] for row in rows if PEER in row.nanoseconds]
    mean = f", {statistics.geometric_mean(ratios):.2f} times the peer on the geometric mean" if ratios else ""
    print(f"{sum(row.excess > 1 for row in rows)} of {len(rows)} take more than the most{mean}.\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.survey", description=__doc__)
    parser.add_argument("--only", type=re.compile, default=re.compile(""), help="a pattern for the names of rows")
    parser.add_argument("--rows", type=int, default=30, help="how many of the worst to list")
    parser.add_argument("--rounds", type=int, default=15, help="each time is the best of so many")
    options = parser.parse_args()
    modules = load()
    report("Function", list(functions(modules, options.only, options.rounds)), options.rows)
    if PEER in modules:
        report("Field", list(fields(modules, options.only, options.rounds)), options.rows)


if __name__ == "__main__":
    main()
