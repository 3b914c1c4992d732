"""Odd values for every parameter of every function: a clear exception, or C gets exactly what was asked."""

import ctypes
import re
import struct
from functools import cache

from hypothesis import given, settings

from tests.odd_values import CLEAR_ERRORS, address_of, meaning, odd_values, with_edge_cases
from tests.recording.suite.samples import COUNT, COUNTS, MODULES, Sample, encode, regular

# These touch as many bytes as their other arguments say, which is nearly always a 64-bit number.
SIZED = re.compile("Memcpy|Memset|HostRegister|cuParamSetv|cuLinkAddData|LogsDumpToMemory")


@cache
def targets():
    samples = [(library, Sample(library, name)) for library in MODULES for name in regular(library)]
    return [(library, sample, name) for library, sample in samples for name in sample.arguments]


def check_received(sample, name, value, call):
    """Runs inside the C call. Returns a complaint, or None."""
    ctype, received = sample.types[name], call[sample.c_names[name]]
    if ctype.kind == "float":
        return received != struct.pack("f", value) and "another float"
    if ctype.kind == "record":
        return received != encode(value, ctype.size) and "another struct"
    if ctype.kind != "pointer" or ctype.typedefs:
        return received != meaning(value) and "another number"
    target = ctype.target
    if name == "value" or name.endswith("Values") or name == "kernelParams":
        return None  # Their types depend on other arguments: see test_irregular.py.
    one_or_many = "| Sequence" in sample.hints[name]
    if one_or_many and hasattr(value, "getPtr"):
        return received != value.getPtr() and "another address"
    if (one_or_many or sample.is_list(name)) and hasattr(value, "__len__"):
        asked = b"".join(item_bytes(item, target) for item in value)
        if len(value) < COUNT and sample.is_list(name) and received and "tensorRank" not in call:
            return "a short list"
        return asked != ctypes.string_at(received, len(asked)) and "other items"
    if target.kind in ("int", "enum") and not sample.is_list(name) and received:
        return ctypes.string_at(received, target.size) != item_bytes(value, target) and "another number"
    if isinstance(value, str) or (target.kind == "char" and target.const):
        text = value.encode() if isinstance(value, str) else bytes(value)
        return ctypes.string_at(received, len(text) + 1) != text + b"\0" and "other text"
    if (address := address_of(value)) is None:
        return received != meaning(value) and "another address"
    size = memoryview(getattr(value, "_memory", value)).nbytes
    if target.kind == "void" and SIZED.search(sample.function.name) and size < call.get("count", 1 << 64):
        return "a short buffer"
    return ctypes.string_at(received, size) != ctypes.string_at(address, size) and "other content"


def item_bytes(item, ctype):
    if ctype.kind == "record":
        return encode(item, ctype.size)
    return encode((ctype.kind == "pointer" and address_of(item)) or meaning(item), ctype.size)


@settings(max_examples=25)
@with_edge_cases
@given(value=odd_values)
def test_every_parameter(recorders, value):
    complaints = []
    for library, sample, name in targets():
        if (
            isinstance(value, int)
            and 1 << 12 < value <= 1 << 24
            and (COUNTS.search(name) or name in ("length", "dataSize"))
        ):
            continue  # Valid, but slow to allocate outputs for.
        recorder = recorders[library].reset()
        recorder.on(sample.function.name, lambda call: [check_received(sample, name, value, call)], 1)  # noqa: B023
        where = f"{sample.function.name}({name}={value!r})"
        try:
            sample.callable(**{**sample.arguments, name: value})
        except CLEAR_ERRORS as error:
            if recorder.calls and recorder.last.name == sample.function.name:
                complaints.append(f"{where} raised after the call: {error}")
            elif not any(word in str(error) for word in (*sample.arguments, *sample.c_names.values(), "value type")):
                complaints.append(f"{where} names no parameter: {error!r}")
        else:
            call = next(call for call in recorder.calls if call.name == sample.function.name)
            (complaint,) = call.seen or ["a value that has no meaning there"]
            if complaint:
                complaints.append(f"{where} gave C {complaint}")
    assert not complaints, "\n".join(complaints[:12])
