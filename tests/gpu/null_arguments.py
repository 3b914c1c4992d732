"""Calls every function with None for its pointers and handles, where CUDA does not always check for NULL.

`python -m tests.gpu.null_arguments LIBRARY FIRST` prints each case before it runs, so the last line names a crash.
"""

import ast
import contextlib
import ctypes
import importlib
import re
import sys

from purecuda import check
from purecuda.bindings import driver as cu
from tests.gpu.toolkit import enter_primary_context, kernel
from tests.support import ROOT

# These reach beyond the process, or end the context that the other cases need.
LEFT_OUT = re.compile("Checkpoint|Coredump|Managed|Profiler|Reset|PrimaryCtxRe|cuCtxDetach|cuCtxDestroy|^make_")
NULLABLE = re.compile(r"None|Like|Pointer|KernelParams")


def cases(library):
    """Each function with everything null, then with one parameter null at a time."""
    for node in ast.parse((ROOT / f"stubs/purecuda-stubs/bindings/{library}.pyi").read_text()).body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("cu") and not LEFT_OUT.search(node.name):
            hints = {arg.arg: ast.unparse(arg.annotation) for arg in node.args.args}
            nullable = [name for name, hint in hints.items() if NULLABLE.search(hint)]
            for nulls in [nullable, *([name] for name in nullable if len(nullable) > 1), *[[]] * bool(nullable)]:
                yield node.name, hints, nulls


class Live:
    """Real handles, new for each case, so that a call gets past its first check."""

    def __init__(self, context):
        check(cu.cuCtxSetCurrent(context))
        self.graph, self.stream = check(cu.cuGraphCreate(0)), check(cu.cuStreamCreate(1))
        node = check(cu.cuGraphAddEmptyNode(self.graph, None, 0))
        self.makers = {
            "graphexec": lambda: check(cu.cuGraphInstantiate(self.graph, 0)),
            "graphnode": lambda: node,
            "graph": lambda: self.graph,
            "stream": lambda: self.stream,
            "event": lambda: check(cu.cuEventCreate(0)),
            "context": lambda: context,
            "function": lambda: kernel("idle", 'extern "C" __global__ void idle() {}'),
            "memorypool": lambda: check(cu.cuDeviceGetDefaultMemPool(0)),
            "mempool": lambda: check(cu.cuDeviceGetDefaultMemPool(0)),
        }

    def value(self, module, hint):
        if handle := re.fullmatch(r"_(?:CU|cuda)(\w+?)(?:_t)?Like", hint):
            return self.makers.get(handle[1].lower(), int)()
        cls = getattr(module, hint.partition(" ")[0], None)
        if hasattr(cls, "_storage"):
            return cls()
        if "Pointer" in hint:
            return ctypes.create_string_buffer(4096)
        return b"" if "Text" in hint else [] if hint.startswith("Sequence") else 0


def main(library, first):
    module, context = importlib.import_module(f"purecuda.bindings.{library}"), enter_primary_context()
    for number, (name, hints, nulls) in list(enumerate(cases(library)))[first:]:
        live = Live(context)
        arguments = {param: None if param in nulls else live.value(module, hint) for param, hint in hints.items()}
        print(number, name, *nulls, flush=True)
        with contextlib.suppress(TypeError, ValueError, RuntimeError):
            getattr(module, name)(**arguments)
        if "Begin" in name:
            cu.cuStreamEndCapture(live.stream)
        cu.cuCtxSetCurrent(context)
        check(cu.cuCtxSynchronize())
    print("done", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
