"""Struct semantics: views, ownership, copies and pickles."""

import copy
import ctypes
import gc
import pickle
import struct
import weakref

import numpy as np
import pytest
from hypothesis import given, settings

from purecuda._ffi.layout import NewerFieldCodec
from purecuda._ffi.structs import Struct
from purecuda.bindings import driver, runtime
from tests.bindings.structs import CLASSES, raw
from tests.odd_values import CLEAR_ERRORS, address_of, meaning, odd_values, with_edge_cases


def test_a_nested_struct_is_a_live_view_and_assignment_copies():
    prop = driver.CUmemAllocationProp()
    view = prop.location
    prop.location.id = 3
    other = driver.CUmemAccessDesc()
    other.location = view
    view.id = 4
    assert (prop.location.id, other.location.id) == (4, 3)
    assert driver.CUmemAllocationProp(_ptr=prop.getPtr()).location.id == 4


def test_views_outlive_their_struct():
    config = driver.CUlaunchConfig()
    attribute = driver.CUlaunchAttribute()
    attribute.value.clusterDim.x = 2
    config.hStream, config.attrs = 0x1234, [attribute]
    stream, cluster = config.hStream, config.attrs[0].value.clusterDim
    del config, attribute
    gc.collect()
    litter = [bytearray(b"\xff" * size) for size in range(1, 300)]
    assert (int(stream), cluster.x, len(litter)) == (0x1234, 2, 299)


@pytest.mark.parametrize("carry", [lambda pointer: pointer, copy.copy, copy.deepcopy])
def test_a_buffer_lives_as_long_as_any_struct_points_to_it(carry):
    buffer = np.arange(4)
    alive, address = weakref.ref(buffer), buffer.ctypes.data
    params = runtime.cudaMemcpy3DParms()
    params.srcPtr = carry(runtime.make_cudaPitchedPtr(buffer, 1, 1, 1))
    outer = runtime.cudaGraphNodeParams()
    outer.memcpy.copyParams = carry(params)
    del buffer, params
    gc.collect()
    assert alive() is not None and outer.memcpy.copyParams.srcPtr.ptr == address
    outer.memcpy.copyParams = runtime.cudaMemcpy3DParms()
    assert alive() is None


def test_a_buffer_cannot_move_while_a_struct_points_to_it():
    buffer, params = bytearray(8), driver.CUDA_MEMCPY2D()
    params.srcHost = buffer
    with pytest.raises(BufferError):
        buffer.extend(bytes(1000))
    params.srcHost = None
    buffer.extend(bytes(1000))


def test_lists_are_owned_and_their_items_are_live():
    config = driver.CUlaunchConfig()
    config.attrs = [driver.CUlaunchAttribute(), driver.CUlaunchAttribute()]
    deep = copy.deepcopy(config)
    config.attrs[1].value.priority = 5
    config.attrs = config.attrs[::-1]
    assert [attribute.value.priority for attribute in config.attrs] == [5, 0]
    assert [attribute.value.priority for attribute in deep.attrs] == [0, 0]
    with pytest.raises(TypeError, match=r"attrs\[0\] must be a CUlaunchAttribute, got None"):
        config.attrs = [None]
    assert len(config.attrs) == 2


def test_printing_a_union_follows_no_stray_pointer():
    node = driver.CUgraphNodeParams()
    node.asBytes = b"\x41" * 232
    assert "accessDescs : []" in repr(node)


def test_repr():
    assert repr(runtime.dim3()) == "x : 1\ny : 1\nz : 1"
    assert repr(driver.CUuuid()) == f"bytes : {'0' * 32}"
    assert repr(driver.CUmemAccessDesc()).startswith("location :\n    type : <CUmemLocationType.")


def test_zero_is_readable_where_it_is_no_member():
    assert driver.CUDA_MEMCPY2D().srcMemoryType.name == "UNKNOWN_0"


def test_a_value_given_for_the_address_is_explained():
    with pytest.raises(ValueError, match="_ptr is the address of an existing dim3"):
        runtime.dim3(4)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError):
        driver.CUlaunchConfig().gridDimx = 1


def test_tensor_maps_are_aligned():
    maps = [driver.CUtensorMap() for _ in range(50)]
    maps += [*map(copy.copy, maps), pickle.loads(pickle.dumps(maps[0]))]
    assert {each.getPtr() % 128 for each in maps} == {0}


@pytest.mark.parametrize("cls", [driver.CUipcMemHandle, driver.CUipcEventHandle, runtime.cudaIpcMemHandle_t])
def test_ipc_handles_keep_their_zeros(cls):
    handle = cls()
    handle.reserved = content = bytes(range(64))
    assert pickle.loads(pickle.dumps(handle)).reserved == copy.copy(handle).reserved == content
    with pytest.raises(ValueError, match="must be 64 bytes, got 63"):
        handle.reserved = content[1:]


@pytest.mark.parametrize("cls", CLASSES, ids=lambda cls: cls.__name__)
def test_every_struct_copies_and_pickles_unless_it_holds_a_pointer(cls):
    original = cls()
    for index, (offset, codec) in enumerate(original._fields.values()):
        if not isinstance(getattr(original, list(original._fields)[index]), Struct):
            ctypes.memset(original.getPtr() + offset, index % 60 + 1, codec.size)
    assert raw(copy.copy(original)) == raw(original)
    try:
        assert raw(pickle.loads(pickle.dumps(original))) == raw(original)
    except TypeError as error:
        assert "holds a pointer or handle" in str(error)


def test_a_pickle_from_the_first_release_opens():
    stored = (
        b"\x80\x02cpurecuda.bindings.driver\nCUmemAccessDesc\n)R}(X\x08\0\0\0location}(X\x04\0\0\0typeC\x04\1\0\0\0"
        b"X\x02\0\0\0idC\x04\7\0\0\0uX\x05\0\0\0flagsC\x04\3\0\0\0ub."
    )
    desc = pickle.loads(stored)
    assert (desc.location.type, desc.location.id, desc.flags) == (1, 7, 3)


def stored_as_asked(value, stored):
    if isinstance(stored, list):
        value = [] if value is None else value
        return isinstance(value, int) or (len(value) == len(stored) and all(map(stored_as_asked, value, stored)))
    if isinstance(stored, Struct):
        return raw(stored) == raw(value)
    if isinstance(stored, bytes):
        content = (
            value.encode()
            if isinstance(value, str)
            else bytes(value if type(value) in (list, tuple) else memoryview(value))
        )
        return stored in (content, content.partition(b"\0")[0])
    if isinstance(stored, float):
        return struct.pack("f", stored) == struct.pack("f", getattr(value, "value", value))
    if int(stored) == address_of(value):
        return True
    if isinstance(value, (list, tuple, np.ndarray)):
        return bool(stored) == bool(len(value))  # A list whose field reads as its address.
    return int(stored) == meaning(value)


@settings(max_examples=25)
@with_edge_cases
@given(value=odd_values)
def test_every_field_stores_what_was_asked_or_is_left_alone(value):
    for cls in CLASSES:
        for field in cls._fields:
            instance = cls()
            before = raw(instance)
            try:
                setattr(instance, field, value)
            except (*CLEAR_ERRORS, RuntimeError) as error:
                assert isinstance(error, CLEAR_ERRORS) or "needs libcudart" in str(error)
                assert field in str(error) and raw(instance) == before, (cls, field, error)
            else:
                # An older libcudart lacks some fields. They take a zero, and go on reading as absent.
                is_absent = isinstance(cls._fields[field][1], NewerFieldCodec) and raw(instance) == before
                assert is_absent or stored_as_asked(value, getattr(instance, field)), (cls, field)


def test_a_subclass_need_not_call_init():
    class Config(driver.CUlaunchConfig):
        def __init__(self, blocks):
            self.gridDimX = blocks

    assert Config(3).gridDimX == copy.copy(Config(3)).gridDimX == 3


def test_kernel_arguments_in_a_struct_are_copies():
    class Pointing:
        def getPtr(self):
            return 77

    params, number = driver.CUDA_KERNEL_NODE_PARAMS(), ctypes.c_int(1)
    params.kernelParams = (number, Pointing()), (ctypes.c_int, ctypes.c_void_p)
    number.value = 2
    addresses = (ctypes.c_void_p * 2).from_address(params.kernelParams)
    assert [ctypes.c_int.from_address(address).value for address in addresses] == [1, 77]
