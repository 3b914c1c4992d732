"""A copy between a buffer and an array of PyTorch or CuPy has a shortcut, which must agree with the general path."""

import itertools

import numpy as np
import pytest

from purecuda.core._memory import copy_arrays
from tests.core.kernels import slow_work
from tests.core.sources import new_source
from tests.core.subject import core, download

pytestmark = [pytest.mark.ours, pytest.mark.usefixtures("device")]
ORDERING = "cuEventRecord", "cuStreamWaitEvent", "cuMemcpyAsync", "cuStreamSynchronize"


@pytest.fixture(params=["torch", "cupy"])
def source(request):
    return new_source(request.param, request)


@pytest.fixture(params=["another", "the array's", "legacy"])
def on(request, stream, source):
    streams = {"another": stream, "legacy": core.LEGACY_DEFAULT_STREAM}
    return streams.get(request.param) or core.Stream.from_handle(source.address)


@pytest.fixture
def answers(monkeypatch):
    """What the shortcut has returned."""
    given, shortcut = [], copy_arrays._copy_by_shortcut

    def noted(*arguments):
        given.append(shortcut(*arguments))
        return given[-1]

    monkeypatch.setattr(copy_arrays, "_copy_by_shortcut", noted)
    return given


def test_it_follows_the_arrays_work_and_holds_the_array(device, source, on, answers):
    buffer = device.allocate(16, stream=on)
    buffer.copy_from(source.full(0), stream=on)
    array = source.full(1)
    source.slowly_fill(array, 7)
    slow_work(on)
    buffer.copy_from(array, stream=on)
    del array
    reused = source.full(9)
    buffer.copy_to(reused, stream=on)
    assert np.frombuffer(download(buffer, on), "i4").tolist() == source.read(reused) == [7] * 4
    assert answers[-2:] == [True, True]


def test_it_queues_what_the_general_path_queues(device, source, on, answers, standin, monkeypatch):
    buffer, array = device.allocate(16, stream=on), source.full(1)
    buffer.copy_from(array, stream=on)

    def effects():
        version = getattr(array, "_version", 0)
        with standin.logged_calls() as names:
            buffer.copy_from(array, stream=on)
            buffer.copy_to(array, stream=on)
        return [name for name in names if name in ORDERING], getattr(array, "_version", 0) - version

    by_shortcut = effects()
    assert answers[-2:] == [True, True]
    monkeypatch.setattr(copy_arrays, "_copy_by_shortcut", lambda *_: False)
    assert by_shortcut == effects()


def test_it_leaves_the_unusual_to_the_general_path(device, stream, source, answers):
    buffer, array, other = device.allocate(16, stream=stream), source.full(1), device.create_stream()
    buffer.copy_from(array, stream=stream)
    answers.clear()
    mistakes = (source.full(1, 8), "equal size"), (source.full(1, 8)[::2], "not contiguous")
    for (wrong, message), copy in itertools.product(mistakes, (buffer.copy_from, buffer.copy_to)):
        with pytest.raises(ValueError, match=message):
            copy(wrong, stream=stream)
    for each in other, stream:  # After the first, the buffer has two streams.
        slow_work(each)
        buffer.copy_from(array, stream=each)
    device.sync()
    assert answers == [False] * 6
