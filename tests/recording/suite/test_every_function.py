"""Each function is called with values that fill their C types. C must get them whole, and we what C answers."""

from pathlib import Path

import pytest

from tests.recording.suite.samples import IRREGULAR, MODULES, Sample, describe, encode, regular
from tests.support import WINDOWS

EVERY = [(library, name) for library in MODULES for name in regular(library)]

# Arguments that the peer passes differently. Everything else about these calls is still compared.
PEER_DIFFERS = {
    # It puts its own trampoline in front of a native callback.
    "cuStreamAddCallback": ("callback", "userData"),
    "cuStreamBeginRecaptureToGraph": ("callbackFunc", "userData"),
    "cuDeviceRegisterAsyncNotification": ("callbackFunc", "userData"),
    "cuLogsRegisterCallback": ("callbackFunc", "userData"),
    "cuCoredumpRegisterStartCallback": ("callback", "userData"),
    "cuCoredumpRegisterCompleteCallback": ("callback", "userData"),
    "cudaStreamAddCallback": ("callback", "userData"),
    "cudaDeviceRegisterAsyncNotification": ("callbackFunc", "userData"),
}


def run(recorder, sample, status=0):
    def handler(call):
        seen = {name: sample.observe(call, name, value) for name, value in sample.arguments.items()}
        return seen, [] if status else sample.answer(call)

    recorder.reset().on(sample.function.name, handler, status)
    result = sample.callable(**sample.arguments)
    call, *later = recorder.calls
    # A failure notes where the driver's log stands, and a new capture is asked for its graph.
    asks = {"cuStreamGetCaptureInfo"} if call.name.startswith("cuStreamBegin") else set()
    assert {each.name for each in later} <= {"cuLogsCurrent", *asks}
    return *call.seen, result


@pytest.mark.parametrize(("library", "name"), EVERY)
def test_arguments_and_results_arrive_whole(recorders, library, name):
    sample = Sample(library, name)
    expected = {name: sample.expected(name, value) for name, value in sample.arguments.items()}
    seen, answers, (status, *outputs) = run(recorders[library], sample)
    assert seen == expected
    assert status is type(status)(0)
    assert [encode(output, size) for output, (_, size) in zip(outputs, answers, strict=True)] == [
        data for data, _ in answers
    ]


@pytest.mark.parametrize(("library", "name"), EVERY)
def test_failure_gives_the_status_and_nones(recorders, library, name):
    sample = Sample(library, name)
    _, _, (status, *outputs) = run(recorders[library], sample, status=2)
    assert status.name in ("CUDA_ERROR_OUT_OF_MEMORY", "cudaErrorMemoryAllocation")
    assert outputs == [None] * len(sample.outputs)


# The peer reads past the eight bytes of a LUID, up to the next zero.
NOT_COMPARED = {("cuDeviceGetLuid", 0)}
if WINDOWS:  # There this struct has less padding than ours, so the answer would overflow the peer's.
    NOT_COMPARED.add(("cudaPointerGetAttributes", 0))
COMPARED = [(*each, status) for each in EVERY for status in (0, 2) if (each[1], status) not in NOT_COMPARED]


@pytest.mark.parametrize(("library", "name", "status"), COMPARED)
def test_peer_agrees(recorders, library, name, status):
    peer = pytest.importorskip(f"cuda.bindings.{library}")
    outcomes = []
    for module in (None, peer):
        seen, _, result = run(recorders[library], Sample(library, name, module), status)
        outcomes.append(({k: v for k, v in seen.items() if k not in PEER_DIFFERS.get(name, ())}, describe(result)))
    assert outcomes[0] == outcomes[1]


def test_every_irregular_function_has_its_own_test():
    source = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in ("test_irregular.py", "launches.py"))
    assert [name for name in IRREGULAR if name not in source] == []
