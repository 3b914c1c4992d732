"""cuFile's bindings and the peer's on one recording library: the same C arguments, the same results."""

import ctypes
import errno
import inspect
import pickle

import numpy
import pytest

from purecuda.bindings import cufile
from purecuda.bindings._libraries import CUFILE

pytest.importorskip("clang")

from tests.standins import recording

pytestmark = pytest.mark.standin

FUNCTIONS = [name for name in cufile.__all__ if inspect.isfunction(getattr(cufile, name))]
HIGH = 0x5A00_0000_0000  # Lost if an argument is cut to 32 bits.
STRUCTS = {
    ("handle_register", "descr"): ("Descr", 1),
    ("batch_io_submit", "iocbp"): ("IOParams", 3),
    ("batch_io_get_status", "iocbp"): ("IOEvents", 3),
    ("readv", "iov"): ("IOVec", 3),
    ("writev", "iov"): ("IOVec", 2),
    **{(f"get_stats_l{level}", "stats"): (f"StatsLevel{level}", 1) for level in (1, 2, 3)},
}
OUTPUTS = {"fh", "batch_idp", "value", "min_value", "max_value", "version", "level", "barSize", "p2p_flags"}
NOT_IN_THE_PEER = {
    "driver_get_p2p_flags",
    "driver_set_p2p_flags",
    "export_pcie_topology",
    "get_parameter_gpu_bounce_buffer_slab_array",
    "set_parameter_gpu_bounce_buffer_slab_array",
}


class Recorder:
    """Notes each call's arguments, fills its outputs, and returns `result` with `errno`."""

    def __init__(self, library):
        self.api, self.calls, self.result, self.errno = recording.api("cufile"), [], 0, 0
        self.hook = recording.HOOK(self.record)
        ctypes.c_void_p.in_dll(library, "hook").value = ctypes.cast(self.hook, ctypes.c_void_p).value

    def record(self, name, arguments):
        function, seen = self.api.functions[name.decode()], {}
        for index, param in enumerate(function.params):
            seen[param.name] = value = int.from_bytes(ctypes.string_at(arguments[index], param.type.size), "little")
            target = param.type.target if not param.type.typedefs else None
            if target and param.name in OUTPUTS:
                ctypes.memmove(value, (HIGH + (index or 1)).to_bytes(8, "little"), target.size)
                seen[param.name] = "an output"
            elif target and target.kind == "char":
                seen[param.name] = (
                    ctypes.string_at(value) if target.const else ctypes.memmove(value, b"text\0", 5) and ""
                )
            elif target and target.kind == "record" and target.size and value >> 40 != HIGH >> 40:
                seen[param.name] = ctypes.string_at(value, target.size)
        if function.result.size == 8:
            ctypes.c_int64.from_address(arguments[len(function.params)]).value = self.result
        self.calls.append((function.name, seen))
        return self.errno


@pytest.fixture(scope="module")
def library():
    path = recording.build("cufile")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PURECUDA_LIBCUFILE", str(path))
        handle = CUFILE.load()
    assert CUFILE.path == str(path)  # These tests call setters, which must not reach the real library.
    return handle


@pytest.fixture
def recorder(library):
    yield Recorder(library)
    ctypes.c_void_p.in_dll(library, "hook").value = None


@pytest.fixture
def peer(recorder):
    """It finds the recording library by its soname, because that is loaded already."""
    module = pytest.importorskip("cuda.bindings.cufile")
    module.get_version()
    assert recorder.calls.pop()[0] == "cuFileGetVersion"
    return module


TEXT, COUNTER = ctypes.create_string_buffer("é".encode()), ctypes.c_uint32(3)


def arguments(module, name):
    for index, parameter in enumerate(inspect.signature(getattr(cufile, name)).parameters):
        if (name, parameter) in STRUCTS:
            cls, count = STRUCTS[name, parameter]
            struct = getattr(module, cls)
            size = getattr(cufile, cls)._size * count
            yield struct.from_buffer(bytearray(number % 251 for number in range(size)))
        elif (name, parameter) == ("batch_io_get_status", "nr"):
            yield ctypes.addressof(COUNTER)
        elif parameter in ("desc_str", "filename"):
            yield ctypes.addressof(TEXT) if parameter == "desc_str" else "é"
        elif parameter in (
            "nr",
            "min_nr",
            "flags",
            "param",
            "level",
            "status",
            "status_flag",
            "p2p_flags",
            "gpu_index",
        ):
            yield index + 2
        else:
            yield 32 if parameter == "len" else HIGH + index


def outcome(recorder, module, name):
    recorder.calls.clear()
    try:
        result = getattr(module, name)(*arguments(module, name))
    except module.cuFileError as error:
        result = error.status, error.cuda_error, str(error).partition(":")[0]
    return result, list(recorder.calls)


@pytest.mark.parametrize("result", [0, 5022, 5011 | 2 << 32, 2 << 32, -5027])
def test_every_function_does_as_the_peers(recorder, peer, result):
    recorder.result = result
    assert {name for name in FUNCTIONS if not hasattr(peer, name)} == NOT_IN_THE_PEER
    # The peer drops the count that the first gives, and the second is in our own words.
    for name in set(FUNCTIONS) - NOT_IN_THE_PEER - {"use_count", "op_status_error"}:
        if result >= 0 or name in ("read", "write", "readv", "writev"):
            assert outcome(recorder, cufile, name) == outcome(recorder, peer, name), name


def test_every_function_of_the_header_is_reached(recorder):
    reached = {call for name in FUNCTIONS for call, _ in outcome(recorder, cufile, name)[1]}
    assert reached == {name for name in recorder.api.functions if name.startswith("cuFile")}


def test_functions_that_the_peer_lacks_or_spoils(recorder):
    assert cufile.driver_get_p2p_flags(cufile.DriverStatusFlags.NVME_SUPPORTED) == 1
    cufile.export_pcie_topology("é.txt")
    cufile.set_parameter_string(1, "é")
    assert [seen for _, seen in recorder.calls[1:]] == [
        {"filename": "é.txt".encode()},
        {"param": 1, "desc_str": "é".encode()},
    ]
    recorder.result = 3
    assert cufile.use_count() == 3


def test_a_transfer_that_the_file_system_refuses(recorder):
    recorder.result, recorder.errno = -1, errno.EBADF
    with pytest.raises(cufile.cuFileError, match="Bad file descriptor") as caught:
        cufile.read(HIGH, HIGH, 1, 0, 0)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(twin, ValueError) and (twin.status, str(twin)) == (errno.EBADF, str(caught.value))


def test_every_status_is_explained():
    texts = {cufile.op_status_error(status) for status in [*cufile.OpError, 1]}
    assert len(texts) == len(cufile.OpError) + 1
    error = pickle.loads(pickle.dumps(cufile.cuFileError(5011, 2)))
    assert (error.status, error.cuda_error) == (5011, 2) and "CUDA_ERROR_OUT_OF_MEMORY" in str(error)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: cufile.read(HIGH, bytearray(8), 8, 0, 1), ValueError, "holds 8 bytes, but the call needs 9"),
        (lambda: cufile.read(HIGH, bytearray(8), 8, 0, -1), ValueError, "must not be negative"),
        (lambda: cufile.read(HIGH, bytes(8), 8, 0, 0), ValueError, "read-only"),
        (lambda: cufile.write(HIGH, bytes(8), 9, 0, 0), ValueError, "holds 8 bytes"),
        (lambda: cufile.readv(HIGH, HIGH, 0), TypeError, "iov must be a struct"),
        (lambda: cufile.readv(HIGH, cufile.IOEvents(2), 0), TypeError, "iov must be an IOVec"),
        (lambda: cufile.batch_io_submit(HIGH, 3, cufile.IOParams(2), 0), ValueError, "iocbp has 2 items"),
        (lambda: cufile.batch_io_get_status(HIGH, 1, COUNTER, cufile.IOEvents(2), 0), ValueError, "iocbp has 2"),
        (lambda: cufile.batch_io_get_status(HIGH, 1, 3, cufile.IOEvents(3), 0), ValueError, "nr is 3"),
        (lambda: cufile.get_stats_l2(cufile.StatsLevel1()), TypeError, "stats must be a StatsLevel2"),
        (lambda: cufile.get_stats_l1(cufile.StatsLevel1.from_buffer(bytes(624))), ValueError, "read-only"),
        (lambda: cufile.get_parameter_string(0, -1), ValueError, "len must be between"),
        (lambda: cufile.get_parameter_posix_pool_slab_array(numpy.zeros(2), HIGH, 3), ValueError, "needs 24"),
    ],
)
def test_bad_arguments_never_reach_the_library(recorder, call, error, message):
    with pytest.raises(error, match=message):
        call()
    assert recorder.calls == []
