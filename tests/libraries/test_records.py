"""The structs of cuFile and NVML, whose every test is run on the peer's too. No library is loaded."""

import gc
import importlib
import inspect
import pickle
import sys
import weakref

import numpy
import pytest

from tests.support import run_python

MODULES = ["nvml", "cufile", "nvvm", "nvjitlink", "nvfatbin"]


@pytest.fixture(params=["purecuda", "cuda"])
def cufile(request):
    return pytest.importorskip(f"{request.param}.bindings.cufile")


@pytest.fixture
def ours():
    return importlib.import_module("purecuda.bindings.cufile")


def public(owner):
    return {name for name in dir(owner) if not name.startswith("_")}


def flat(dtype):
    """Each number's place and type. The peer takes `unsigned long` for 32 bits."""
    if not dtype.base.names:
        return dtype
    fields = {name: (offset, flat(kind)) for name, (kind, offset) in dtype.base.fields.items() if name != "ul_val"}
    return dtype.itemsize, dtype.shape, fields


@pytest.mark.parametrize("name", MODULES)
def test_names_parameters_members_and_dtypes_are_the_peers(name):
    peer, module = pytest.importorskip(f"cuda.bindings.{name}"), importlib.import_module(f"purecuda.bindings.{name}")
    for key in public(peer) - {"pyCUresult"}:
        theirs, mine = getattr(peer, key), getattr(module, key)
        if isinstance(theirs, numpy.dtype):
            assert flat(mine) == flat(theirs), key
        elif hasattr(theirs, "from_ptr"):
            assert public(theirs) <= public(mine), key
            assert list(inspect.signature(mine.from_ptr).parameters) == list(
                inspect.signature(theirs.from_ptr).parameters
            )
        elif name != "nvml" and hasattr(theirs, "__members__"):
            assert mine.__members__ == dict(theirs.__members__), key
        elif name != "nvml" and inspect.isfunction(mine):
            parameters = [inspect.signature(each).parameters.values() for each in (mine, theirs)]
            assert [(p.name, p.default) for p in parameters[0]] == [(p.name, p.default) for p in parameters[1]], key


def test_an_array_is_one_block_of_live_structs(cufile):
    requests = cufile.IOParams(3)
    requests.mode, requests.cookie = cufile.BatchMode.BATCH, [5, 6, 7]
    requests[1].u.batch.size_ = 2**40
    requests.opcode[2] = cufile.Opcode.WRITE
    requests["fh"] = 9
    assert isinstance(requests, cufile.IOParams) and not isinstance(requests, cufile.IOVec)
    assert int(requests) == requests.ptr == requests[2].ptr - 128 == requests[1:].ptr - 64
    twin = cufile.IOParams.from_ptr(requests.ptr, 3)
    columns = [list(twin[name]) for name in ("mode", "cookie", "opcode", "fh")]
    assert columns == [[1, 1, 1], [5, 6, 7], [0, 0, 1], [9, 9, 9]]
    assert twin[1].u.batch.size_[0] == 2**40 and twin.cookie.sum() == 18 and len(twin[:2]) == 2
    with pytest.raises(IndexError):
        twin[3]


def test_views_share_memory_and_keep_it(cufile):
    data = numpy.zeros(2, cufile.io_vec_dtype)
    vectors, alive = cufile.IOVec.from_data(data), weakref.ref(data)
    vectors[1].len = 7
    assert data["len"].tolist() == [0, 7] and vectors.ptr == data.ctypes.data
    del data
    gc.collect()
    assert alive() is not None
    memory = bytearray(16)
    cufile.OpCounter.from_buffer(memory).err = 1
    assert memory[8] == 1 and len(cufile.IOVec.from_buffer(bytearray(48))) == 3
    assert vectors[1].len == 7


def test_one_struct_at_an_address_is_copied_unless_it_has_an_owner(cufile):
    counter = cufile.OpCounter()
    counter[0] = numpy.array([(3, 4)], cufile.op_counter_dtype)
    copy, view = cufile.OpCounter.from_ptr(counter.ptr), cufile.OpCounter.from_ptr(counter.ptr, owner=counter)
    counter["ok"] = 5
    assert (copy.ok, copy.err, view.ok) == (3, 4, 5) and view == counter != copy


def test_a_fixed_array_is_live(cufile):
    stats = cufile.StatsLevel2()
    stats.read_size_kb_hist = numpy.arange(32)
    assert stats.read_size_kb_hist.sum() == 496 and len(stats.read_size_kb_hist.tobytes()) == 256
    level3 = cufile.StatsLevel3()
    level3.per_gpu_stats[3].read_bytes = 8
    level3.detailed.basic.read_ops.ok = 2
    assert level3.per_gpu_stats.read_bytes[3] == 8 and level3.detailed.basic.read_ops.ok == 2


@pytest.mark.skipif(sys.version_info < (3, 12), reason="a class written in Python can be a buffer only from 3.12")
def test_structs_are_buffers(cufile):
    vectors = cufile.IOVec(2)
    numpy.frombuffer(vectors, cufile.io_vec_dtype)["len"] = [1, 2]
    assert list(vectors.len) == [1, 2] and memoryview(cufile.OpCounter()).nbytes == 16


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda m: m.OpCounter.from_buffer(bytes(17)), ValueError),
        (lambda m: m.OpCounter.from_buffer(bytes(32)), ValueError),
        (lambda m: m.IOVec.from_buffer(bytes(17)), ValueError),
        (lambda m: m.OpCounter.from_data(numpy.zeros(2, m.op_counter_dtype)), ValueError),
        (lambda m: m.OpCounter.from_data(numpy.zeros(2)), ValueError),
        (lambda m: m.IOVec.from_data(numpy.zeros((2, 2), m.io_vec_dtype)), ValueError),
        (lambda m: m.OpCounter.from_data(bytes(16)), TypeError),
        (lambda m: m.OpCounter.from_ptr(0), ValueError),
        (lambda m: setattr(m.OpCounter.from_buffer(bytes(16)), "ok", 1), ValueError),
        (lambda m: setattr(m.IOVec.from_buffer(bytes(32)), "len", 1), ValueError),
        (lambda m: setattr(m.StatsLevel2.from_buffer(bytes(1136)).basic, "read_bytes", 1), ValueError),
        (lambda m: setattr(m.IOVec(3), "len", [1, 2]), ValueError),
    ],
)
def test_misuse_is_refused(cufile, misuse, error):
    with pytest.raises(error):
        misuse(cufile)


def test_structs_that_were_rearranged_have_no_address(ours):
    vectors = ours.IOVec(3)
    vectors.reverse()
    with pytest.raises(ValueError, match="one after another"):
        int(vectors)


def test_an_item_of_a_fixed_array_is_written_through_or_not_at_all(ours):
    stats = ours.StatsLevel2()
    histogram = stats.read_size_kb_hist
    histogram[1] = 4
    with pytest.raises(OverflowError):
        histogram[2] = -1
    assert stats.read_size_kb_hist[:3] == histogram[:3] == [0, 4, 0] == pickle.loads(pickle.dumps(histogram))[:3]


def test_numpy_is_imported_only_for_a_dtype():
    run_python(f"""
        import sys
        sys.modules["numpy"] = None
        for name in {MODULES}:
            exec(f"from purecuda.bindings.{{name}} import *")
        assert IOParams.from_buffer(bytearray(128))[1].u.batch.size_ == 0
        from purecuda.bindings import cufile
        try:
            cufile.descr_dtype
        except ImportError as error:
            assert "pip install numpy" in str(error)
        else:
            raise AssertionError
    """)
