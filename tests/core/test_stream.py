import copy
import ctypes
import functools
import sys
import threading
import weakref

import pytest

from tests.core.subject import PACKAGE, ForeignStream, call, core, download, driver, in_thread
from tests.support import C_LIBRARY, UNLINK, run_python

HostFunction = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


def test_defaults(device, stream):
    assert stream.is_nonblocking is True
    assert stream.priority == 0
    assert stream.device is device
    assert isinstance(stream.handle, driver.CUstream)
    assert stream.__cuda_stream__() == (0, int(stream.handle))
    assert repr(stream) == f"<Stream handle={int(stream.handle):#x} context={int(device.context.handle):#x}>"
    assert weakref.ref(stream)() is stream


@pytest.mark.parametrize("form", [dict, core.StreamOptions])
def test_options_reach_the_driver(device, form):
    stream = device.create_stream(options=form(nonblocking=False, priority=-1))
    assert (stream.is_nonblocking, stream.priority) == (False, -1)
    assert call(driver.cuStreamGetFlags, stream.handle) == 0
    assert call(driver.cuStreamGetPriority, stream.handle) == -1


def test_priority_range(device):
    least, greatest = call(driver.cuCtxGetStreamPriorityRange)
    assert device.create_stream(options={"priority": greatest}).priority == greatest
    for priority in (least + 1, greatest - 1):
        with pytest.raises(ValueError, match=f"priority={priority} is out of range.*{greatest}"):
            device.create_stream(options={"priority": priority})


@pytest.mark.parametrize("options", [1, core.EventOptions(), {"blocking": True}, {"priority": "high"}])
def test_wrong_options(device, options):
    with pytest.raises(TypeError):
        device.create_stream(options=options)


@pytest.mark.ours
def test_wrong_options_say_what_is_right(device):
    with pytest.raises(TypeError, match="no field 'blocking'; its fields are nonblocking, priority"):
        device.create_stream(options={"blocking": True})
    with pytest.raises(TypeError, match=r"must be a StreamOptions.*got EventOptions"):
        device.create_stream(options=core.EventOptions())
    with pytest.raises(TypeError, match="pass options as options="):
        device.create_stream(core.StreamOptions())


@pytest.mark.ours
def test_borrowing_keeps_the_lender_alive(device, stream):
    lender = ForeignStream(stream.__cuda_stream__())
    watch, borrowed = weakref.ref(lender), device.create_stream(lender)
    del lender
    assert watch() is not None
    borrowed.close()
    assert watch() is None


def test_borrowing_destroys_nothing(device, stream):
    borrowed = device.create_stream(ForeignStream(stream.__cuda_stream__()))
    assert borrowed == stream == core.Stream.from_handle(int(stream.handle)) == core.Stream.from_handle(stream.handle)
    assert hash(borrowed) == hash(stream)
    assert borrowed != device.create_stream()
    assert in_thread(lambda: core.Stream.from_handle(stream.handle).context) == device.context
    borrowed.close()
    stream.sync()


@pytest.mark.parametrize(
    ("answer", "error"),
    [((1, 8), RuntimeError), ((0,), RuntimeError), (8, RuntimeError), ((0, "8"), TypeError), ((0, -1), OverflowError)],
)
def test_malformed_stream_protocol(device, answer, error):
    with pytest.raises(error):
        device.create_stream(ForeignStream(answer))


def test_stream_protocol_as_an_attribute_is_deprecated(device, stream):
    class Old:
        __cuda_stream__ = stream.__cuda_stream__()

    with pytest.warns(DeprecationWarning, match="method"):
        assert device.create_stream(Old()) == stream


def test_what_is_not_a_stream(device, stream):
    with pytest.raises(TypeError, match="__cuda_stream__"):
        device.create_stream(5)
    with pytest.raises(ValueError, match="options"):
        device.create_stream(stream, core.StreamOptions())
    with pytest.raises(ValueError, match="Event"):
        stream.wait(5)
    with pytest.raises(TypeError, match="Event"):
        stream.record(5)
    with pytest.raises(TypeError):
        copy.copy(stream)


def test_default_streams(device):
    legacy, per_thread = core.LEGACY_DEFAULT_STREAM, core.PER_THREAD_DEFAULT_STREAM
    assert device.default_stream is legacy != per_thread
    assert (int(legacy.handle), int(per_thread.handle)) == (driver.CU_STREAM_LEGACY, driver.CU_STREAM_PER_THREAD)
    for stream in (legacy, per_thread, core.Stream.from_handle(0)):
        assert stream.device is device
        assert stream.context == device.context
        stream.record().sync()


def test_default_streams_follow_the_current_context(device, standin):
    assert core.LEGACY_DEFAULT_STREAM.device is device
    core.Device(1).set_current()
    assert core.LEGACY_DEFAULT_STREAM.device is core.LEGACY_DEFAULT_STREAM.record().device is core.Device(1)


@pytest.mark.ours
def test_default_streams_say_that_they_need_a_context(device):
    with pytest.raises(core.CUDAError, match=r"(?s)cuStreamSynchronize.*set_current"):
        in_thread(core.LEGACY_DEFAULT_STREAM.sync)
    assert in_thread(lambda: repr(core.LEGACY_DEFAULT_STREAM)) == "<Stream handle=0x1 context=0x0>"


@pytest.mark.ours
def test_the_shared_default_streams_cannot_be_closed(device):
    with device.default_stream as stream:
        pass
    assert not stream.is_closed


@pytest.mark.linux  # Only there has the stand-in the per-thread symbols.
@pytest.mark.parametrize(("setting", "handle"), [("1", 2), ("0", 1)])
def test_per_thread_default_stream_variable(setting, handle):
    code = f"""
        import ctypes, os
        ctypes.CDLL(os.environ.get("PURECUDA_LIBCUDA"))
        from {PACKAGE}.core import Device
        Device().set_current()
        Device().allocate(8, stream=Device().default_stream).close()
        print(int(Device().default_stream.handle))
    """
    result = run_python(code, env={"CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM": setting})
    assert (result.stdout, result.stderr) == (f"{handle}\n", "")


@pytest.mark.parametrize(
    "use",
    [
        lambda closed, stream: closed.sync(),
        lambda closed, stream: closed.record(),
        lambda closed, stream: closed.wait(stream),
        lambda closed, stream: stream.wait(closed),
        lambda closed, stream: closed.priority,
        lambda closed, stream: closed.is_nonblocking,
        lambda closed, stream: closed.device,
        lambda closed, stream: closed.context,
        lambda closed, stream: closed.__cuda_stream__(),
        lambda closed, stream: closed.create_graph_builder(),
        lambda closed, stream: stream.device.create_stream(closed),
        lambda closed, stream: stream.device.allocate(8, stream=closed),
        lambda closed, stream: core.host_launch(closed, int),
    ],
)
def test_use_after_close(device, stream, use):
    closed = device.create_stream()
    closed.close()
    assert closed.is_closed
    assert int(closed.handle) == 0
    with pytest.raises(RuntimeError, match="Stream has been closed"):
        use(closed, stream)


@pytest.mark.parametrize("target", [lambda stream: stream, lambda stream: stream.record(), "foreign"])
def test_wait_orders_two_streams(device, stream, target):
    other, buffer = device.create_stream(), device.allocate(1 << 18, stream=stream)
    for value in range(200):
        buffer.fill(value, stream=stream)
    other.wait(ForeignStream(stream.__cuda_stream__()) if target == "foreign" else target(stream))
    assert download(buffer, other).count(199) == buffer.size


def test_wait_asks_the_driver(device, stream, standin):
    waits, events = standin.calls("cuStreamWaitEvent"), standin.live("event")
    stream.wait(device.create_stream())
    assert (standin.calls("cuStreamWaitEvent"), standin.live("event")) == (waits + 1, events)


def test_host_functions_run_in_order_on_another_thread(stream):
    calls = []
    for number in range(5):
        core.host_launch(
            stream, functools.partial(lambda number: calls.append((number, threading.get_ident())), number)
        )
    stream.sync()
    assert [number for number, _ in calls] == list(range(5))
    assert threading.get_ident() not in {thread for _, thread in calls}


def test_ctypes_host_functions_get_their_data(stream):
    seen, data = [], bytearray(b"abc")
    core.host_launch(stream, HostFunction(seen.append))
    core.host_launch(stream, HostFunction(seen.append), user_data=1 << 40)
    core.host_launch(stream, HostFunction(lambda pointer: seen.append(ctypes.string_at(pointer, 3))), user_data=data)
    data[:] = b"xyz"
    stream.sync()
    assert seen == [None, 1 << 40, b"abc"]


def test_compiled_host_functions(stream, tmp_path):
    path = tmp_path / "doomed"
    path.touch()
    core.host_launch(stream, HostFunction((UNLINK, C_LIBRARY)), user_data=bytes(path) + b"\0")
    stream.sync()
    assert not path.exists()


def test_an_exception_in_a_host_function_is_unraisable(stream, monkeypatch):
    errors, later = [], []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: errors.append(report.exc_type))
    core.host_launch(stream, lambda: 1 / 0)
    core.host_launch(stream, lambda: later.append(True))
    stream.sync()
    assert (errors, later) == ([ZeroDivisionError], [True])


@pytest.mark.parametrize(
    ("function", "user_data", "error"),
    [
        (5, None, TypeError),
        (int, 1, ValueError),
        (ctypes.CFUNCTYPE(None)(int), None, TypeError),
        (ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(int), None, TypeError),
        (HostFunction(), None, TypeError),
        (HostFunction(id), "text", TypeError),
        (HostFunction(id), -1, OverflowError),
    ],
)
def test_bad_host_functions(stream, function, user_data, error):
    with pytest.raises(error):
        core.host_launch(stream, function, user_data=user_data)


def test_host_launch_needs_a_stream():
    with pytest.raises(TypeError, match="default_stream"):
        core.host_launch(None, int)
