"""Array fields, views made with `_ptr=`, and fields that only some versions of a library have."""

import copy
import ctypes
import gc
import importlib
import pickle
import weakref

import numpy as np
import pytest

from purecuda._ffi.lists import FixedArrayCodec
from purecuda._ffi.registry import Registry
from purecuda._ffi.structs import Struct
from purecuda.bindings import driver, runtime
from tests.bindings.structs import CLASSES, raw


def attribute(priority):
    made = driver.CUlaunchAttribute()
    made.value.priority = priority
    return made


def priorities(attributes):
    return [each.value.priority for each in attributes]


def test_an_item_of_every_array_field_is_written_through():
    newest = runtime_types(13990)  # An older libcudart lacks some fields.
    classes = [newest(cls.__name__) if cls.__module__ == runtime.__name__ else cls for cls in CLASSES]
    arrays = [(cls, name) for cls in classes for name, (_, c) in cls._fields.items() if isinstance(c, FixedArrayCodec)]
    assert len(arrays) > 60
    for cls, name in arrays:
        one, whole = cls(), cls()
        items = list(getattr(whole, name))
        if isinstance(items[-1], Struct):
            items[-1] = copy.copy(items[-1])
            ctypes.memset(items[-1].getPtr(), 1, 1)
        else:
            items[-1] = 1
        getattr(one, name)[-1] = items[-1]
        setattr(whole, name, items)
        assert raw(one) == raw(whole) != raw(cls()), (cls, name)


def test_an_array_field_is_otherwise_a_list():
    texture = driver.CUDA_TEXTURE_DESC()
    color = texture.borderColor
    texture.borderColor[0] = 9
    color[1:3] = 1, 2
    assert texture.borderColor == pickle.loads(pickle.dumps(texture.borderColor)) == [9, 1, 2, 0]
    with pytest.raises(TypeError, match=r"borderColor\[1\] must be a number"):
        color[:2] = 5, "6"
    color.append(7)
    color[0] = 8
    assert (color, texture.borderColor) == ([8, 1, 2, 0, 7], [9, 1, 2, 0])


def test_items_of_a_list_of_structs_can_be_replaced_and_swapped():
    config = driver.CUlaunchConfig()
    config.attrs = [attribute(1), attribute(2)]
    config.attrs[0] = attribute(3)
    items = config.attrs
    items[0], items[1] = items[1], items[0]
    assert priorities(items) == priorities(config.attrs) == [2, 3]


def test_char_arrays_take_what_the_peer_takes():
    properties, handle = runtime.cudaDeviceProp(), driver.CUipcMemHandle()
    properties.name, handle.reserved = b"x" * 256, [-1] * 64
    assert (properties.name, handle.reserved) == (b"x" * 256, b"\xff" * 64)
    with pytest.raises(ValueError, match="at most 256 bytes, got 257"):
        properties.name = b"x" * 257
    with pytest.raises(OverflowError, match="reserved"):
        handle.reserved = [-129] * 64


@pytest.mark.parametrize("cls", [driver.CUDA_CONDITIONAL_NODE_PARAMS, runtime.cudaConditionalNodeParams])
def test_the_bodies_of_a_conditional_are_null_until_the_library_sets_them(cls):
    conditional = cls()
    conditional.size = 2
    assert conditional.phGraph_out == [driver.CUgraph(0)] * 2
    bodies = (ctypes.c_uint64 * 2)(5, 6)
    ctypes.c_uint64.from_address(conditional.getPtr() + 16).value = ctypes.addressof(bodies)
    foreign = ctypes.create_string_buffer(raw(conditional), 32)
    assert list(map(int, cls(_ptr=ctypes.addressof(foreign)).phGraph_out)) == [5, 6]
    assert conditional.phGraph_out == []  # As a member of a union it may hold any bytes, which are not followed.


def test_what_a_view_is_given_lives_as_long_as_the_struct_that_it_views():
    outer = runtime.cudaGraphNodeParams()
    array = np.zeros(4)
    alive = weakref.ref(array)
    runtime.cudaPitchedPtr(_ptr=outer.memcpy.copyParams.srcPtr.getPtr()).ptr = array
    config = driver.CUlaunchConfig()
    driver.CUlaunchConfig(_ptr=config.getPtr()).attrs = [attribute(4)]
    del array
    assert alive() is not None and priorities(config.attrs) == [4]
    del outer
    assert alive() is None


def test_what_a_view_of_foreign_memory_is_given_lives_until_the_field_is_set_again():
    memory, array = (ctypes.c_char * 64)(), np.zeros(4)
    alive = weakref.ref(array)
    runtime.cudaPitchedPtr(_ptr=ctypes.addressof(memory)).ptr = array
    del array
    gc.collect()
    assert alive() is not None
    runtime.cudaPitchedPtr(_ptr=ctypes.addressof(memory)).ptr = 0
    assert alive() is None


def test_a_fields_property_agrees_with_its_codec():
    values = {"ptr": 1 << 63, "stream": 1 << 40, "enum": runtime.cudaMemcpyKind(2), "int": -5, "float": 0.25}
    for kind, cls, name in [
        ("ptr", "cudaPitchedPtr", "ptr"),
        ("stream", "cudaGraphInstantiateParams", "uploadStream"),
        ("enum", "cudaMemcpy3DParms", "kind"),
        ("int", "cudaMemLocation", "id"),
        ("float", "cudaAccessPolicyWindow", "hitRatio"),
    ]:
        struct, other = getattr(runtime, cls)(), getattr(runtime, cls)()
        offset, codec = struct._fields[name]
        setattr(struct, name, values[kind])
        with pytest.raises(OverflowError, match=name):
            setattr(struct, name, 1e39 if kind == "float" else 1 << 64)
        codec.write(other._memory, offset, other._kept, values[kind], name)
        assert raw(struct) == raw(other) and repr(getattr(struct, name)) == repr(codec.get(other, offset, name))


def runtime_types(version):
    """A new set of the runtime's classes, for that version of libcudart."""
    package = importlib.import_module("purecuda.bindings._generated.runtime")
    return Registry({"__package__": package.__name__}, runtime.__name__, lambda: version)


@pytest.mark.parametrize(("version", "expected"), [(12090, -1), (13000, -1), (13030, -1), (13040, 0x07070707)])
def test_a_field_that_libcudart_lacks_does_not_read_as_what_it_left_there(version, expected):
    attributes = runtime_types(version)("cudaPointerAttributes")()
    ctypes.memset(attributes.getPtr(), 7, 88)
    assert (attributes.device, attributes.localityDomainOrdinal) == (0x07070707, expected)
    assert any(attributes.reserved) == (expected != -1)


def test_a_field_that_a_minor_version_would_ignore_cannot_be_set_unless_it_is_a_hint():
    params = runtime_types(13000)("cudaKernelNodeParamsV2")()
    params.ctx, params.kern, params.functionType = None, 5, 2
    with pytest.raises(RuntimeError, match=r"ctx needs libcudart 13\.1, but version 13\.0 is loaded"):
        params.ctx = 5
    params = runtime_types(13010)("cudaKernelNodeParamsV2")()
    params.ctx = 5
    assert int(params.ctx) == 5
