"""A valid call of any function, worked out from its C prototype and its stub, never from the generator's rules."""

import ast
import ctypes
import inspect
import re
import struct
import sys
from functools import cache

from purecuda.bindings import driver, runtime
from tests.recording.suite.recorder import write
from tests.standins.recording import api
from tests.support import ROOT

MODULES = {"driver": driver, "runtime": runtime}
COUNT = 3
C_NAMES = {"from_": "from", "input_": "input", "typename": "type", "pformat": "format"}
ALSO = {"length": "len", "numbytes": "bytes"}
COUNTS = re.compile(r"(?i)count$|^p?num|^nb|^tensorRank$")
BORROWED = ctypes.create_string_buffer(bytes(range(1, 200)))
TEXT = ctypes.create_string_buffer(b"from C")

# One test each in test_irregular.py, because several arguments must agree or the C call is another.
IRREGULAR = {
    "cuLaunchKernel": "it reaches the driver as cuLaunchKernelEx",
    "cuPointerGetAttributes": "each output has its own type",
    "cuMemRangeGetAttributes": "each output has its own size",
    "cudaMemRangeGetAttributes": "each output has its own size",
    "cuCoredumpSetAttribute": "the value's size travels by pointer",
    "cuCoredumpSetAttributeGlobal": "the value's size travels by pointer",
    "cuCoredumpGetAttribute": "the value's size travels by pointer",
    "cuCoredumpGetAttributeGlobal": "the value's size travels by pointer",
    "cuTexRefGetBorderColor": "the peer gives C one float where it writes four",
    "cuTexRefSetBorderColor": "the peer gives C one float where it reads four",
    "cuLogsDumpToMemory": "the buffer must be as large as the size that travels by pointer",
    "cudaLogsDumpToMemory": "the buffer must be as large as the size that travels by pointer",
    "cudaGetLastError": "it also reports errors that we took out of libcudart",
    "cudaPeekAtLastError": "it also reports errors that we took out of libcudart",
    "cudaGetErrorName": "its C result is no status",
    "cudaGetErrorString": "its C result is no status",
    "cudaCreateChannelDesc": "its C result is no status",
}


@cache
def hints(library):
    """The stub's annotations: by parameter name, and the outputs under "return"."""
    tree = ast.parse((ROOT / f"stubs/purecuda-stubs/bindings/{library}.pyi").read_text())
    found = {"cudaGetDeviceProperties": {"device": "", "return": [""]}}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = {arg.arg: ast.unparse(arg.annotation) for arg in node.args.args}
            found[node.name]["return"] = list(map(ast.unparse, getattr(node.returns.slice, "elts", [])[1:]))
    return found


def regular(library):
    names = MODULES[library].__all__
    return [name for name in api(library).functions if name in names and name not in IRREGULAR and name[:4] != "make"]


def pattern(size, seed):
    """Bytes with the top bit set, so that any narrowing or sign extension shows."""
    return bytes(0x80 + (37 * seed + 11 * index) % 0x7F for index in range(size))


def encode(value, size):
    """The C bytes that a Python value stands for."""
    if isinstance(value, list):
        return b"".join(encode(item, size) for item in value)
    if isinstance(value, bytes):
        return value
    if isinstance(value, float):
        return struct.pack("f", value)
    if hasattr(value, "__int__"):
        return int(value).to_bytes(size, "little", signed=int(value) < 0)
    return ctypes.string_at(value.getPtr(), size)


class Sample:
    def __init__(self, library, name, module=None):
        self.api = api(library)
        self.function = self.api.functions[name]
        self.module = module or MODULES[library]
        self.callable = getattr(self.module, name)
        self.hints = hints(library)[name]
        types = {param.name: param.type for param in self.function.params}
        python_names = inspect.signature(self.callable).parameters
        self.c_names = {n: n if n in types else {**C_NAMES, **ALSO}[n] for n in python_names}
        self.types = {name: types[c_name] for name, c_name in self.c_names.items()}
        self.has_lists = any(re.search(r"Sequence|list\[", str(hint)) for hint in self.hints.values())
        self.arguments = {name: self._argument(name, seed) for seed, name in enumerate(self.types)}
        self.outputs = [p for p in self.function.params if p.name not in self.c_names.values() or self._inout(p)]

    def _inout(self, param):
        return (
            self.points_to_number(param.type) and "Sequence" not in self.hints[param.name] and param.name[:5] != "pBord"
        )

    @staticmethod
    def points_to_number(ctype):
        return ctype.kind == "pointer" and not ctype.typedefs and ctype.target.kind in ("int", "enum")

    def is_list(self, name):
        return self.hints[name].startswith("Sequence")

    def _class(self, ctype):
        names = [*ctype.typedefs, ctype.tag]
        if names[0] == "cudaLaunchAttributeValue":  # The header's macros for it are subclasses in the peer.
            names = ["cudaStreamAttrValue" if "Stream" in self.function.name else "cudaKernelNodeAttrValue"]
        return next((getattr(self.module, name) for name in names if hasattr(self.module, name)), None)

    def _argument(self, name, seed):
        ctype = self.types[name]
        if (self.has_lists and COUNTS.search(name) and "min" not in name) or name in ("length", "dataSize"):
            return 1 if "| Sequence" in str(self.hints) and "Split" not in self.function.name else COUNT
        if self.function.name.endswith("LocationInfo") and name in ("size", "summaryGranularity"):
            return 1 << 62
        if self.is_list(name) or name == "groupParams":
            return [self._value(ctype.target, seed + 7 * i, name) for i in range(COUNT)]
        if ctype.kind == "pointer" and not ctype.typedefs:
            if ctype.target.kind == "char" and ctype.target.const:
                return b"text %d" % seed
            if ctype.target.kind not in ("void", "char", "function") and name not in ("kernelParams", "extra"):
                return self._value(ctype.target, seed, name)
        return self._value(ctype, seed, name)

    def _value(self, ctype, seed, name):
        cls = self._class(ctype)
        if ctype.kind == "enum":
            members = [member for member in cls if not member.name.endswith("_MAX")][:2]
            return members[0 if re.search("^(jitO|o)ptions|^attr$", name) and len(cls) < 40 else -1]
        if ctype.kind == "float":
            return 1.5 + seed
        if ctype.kind == "record":
            value = cls()
            write(value.getPtr(), self.content(ctype, seed))
            return value
        if name.endswith("Values") or (name == "value" and ctype.kind == "pointer"):
            drivers = sys.modules[self.module.__name__.replace("runtime", "driver")]
            return drivers.cuuint64_t(1) if self.function.name.endswith("DeviceSetGraphMemAttribute") else 1
        number = int.from_bytes(self.content(ctype, seed), "little", signed=ctype.signed)
        return cls(number) if cls else number

    def content(self, ctype, seed):
        """Bytes for a C value. Enums are members, and pointers to lists are NULL."""
        if ctype.kind == "enum":
            return self.api.enums[ctype.tag].members[1][1].to_bytes(4, "little")
        data = bytearray(pattern(ctype.size, seed))
        # The peer cannot hold a negative EGLint, or one in a list of devices.
        if ctype.signed and (ctype.typedefs or self.function.name == "cudaGLGetDevices"):
            data[-1] &= 0x7F
        for field in self.api.records[ctype.tag].fields if ctype.kind == "record" else ():
            if field.type.kind == "pointer" and not field.type.typedefs and field.type.target.kind != "void":
                data[field.offset : field.offset + 8] = bytes(8)
            elif re.search(r"^num|Count$|^count$", field.name) and "Prop" not in ctype.tag:
                data[field.offset : field.offset + field.type.size] = bytes(field.type.size)
        return bytes(data)

    def expected(self, name, value):
        """What `observe` should see for an input."""
        ctype = self.types[name]
        if self._by_pointer(name, value):
            return encode(value, ctype.target.size or 4)
        return encode(value, ctype.size) if ctype.kind in ("float", "record") else int(value)

    def _by_pointer(self, name, value):
        ctype = self.types[name]
        if ctype.kind != "pointer" or ctype.typedefs:
            return False
        return name == "value" or self.points_to_number(ctype) or not isinstance(value, int)

    def observe(self, call, name, value):
        received = call[self.c_names[name]]
        if not self._by_pointer(name, value):
            return received
        if self.types[name].target.kind == "char":
            return ctypes.string_at(received)
        return ctypes.string_at(received, len(self.expected(name, value)))

    def answer(self, call):
        """Fill each output as C would, and return the bytes that each Python result should stand for."""
        answers = []
        for seed, (param, hint) in enumerate(zip(self.outputs, self.hints["return"], strict=True)):
            target, address = param.type.target, call[param.name]
            borrowed = target.kind == "pointer" and not target.typedefs and target.target.kind
            if borrowed == "char" or (borrowed in ("pointer", "record") and hint.startswith("list")):
                text = target.target.kind == "char"
                write(address, ctypes.addressof(TEXT if text else BORROWED))
                size = target.target.size
                answers.append((TEXT.value if text else BORROWED.raw[: COUNT * size], size))
                continue
            if target.kind == "char":
                data, size = pattern(call.get("len", 8), seed), 1
            elif target.kind == "void":
                size = 8 if param.name == "dptr_out" else 4
                data = b"\1\2\3\4\5\6\7\x88"[:size]
            elif self.has_lists and COUNTS.search(param.name):
                data, size = COUNT.to_bytes(target.size, "little"), target.size
            else:
                items = COUNT if hint.startswith("list") else 1
                data, size = b"".join(self.content(target, seed + i) for i in range(items)), target.size
            write(address, data)
            answers.append((data, size))
        return answers


def describe(value):
    """A result in a form that compares across the two packages."""
    if isinstance(value, (list, tuple)):
        return [describe(item) for item in value]
    if hasattr(value, "getPtr") and not hasattr(value, "__int__"):
        module = inspect.getmodule(type(value))
        name = re.sub("cuda(Stream|KernelNode)AttrValue", "cudaLaunchAttributeValue", type(value).__name__)
        return name, ctypes.string_at(value.getPtr(), module.sizeof(type(value)))
    return type(value).__name__, int(value) if hasattr(value, "__int__") and not isinstance(value, float) else value
