"""Every symbol and fallback against builds of the real driver, which load with no GPU. `nox -s drivers` runs this."""

import json

import pytest

from purecuda.bindings._generated.driver.since import SINCE
from purecuda.bindings._generated.driver.symbols import ADAPTED
from purecuda.bindings._libraries import NVRTC, dotted
from tests.support import run_python

pytestmark = pytest.mark.drivers

SURVEY = """
    import json
    from purecuda.bindings import driver
    from purecuda.bindings._generated.driver.names import FUNCTIONS
    from purecuda.bindings._generated.driver.symbols import ADAPTED
    from purecuda.bindings._libraries import DRIVER

    def complaint(name):
        try:
            DRIVER.bind(name)
        except RuntimeError as error:
            return str(error)

    symbols = [symbol for entries in ADAPTED[13].values() for entry in entries for symbol in entry[:2]]
    print(json.dumps({
        "version": DRIVER.version(),
        "complaints": {name: complaint(name) for name in "".join(FUNCTIONS.values()).split() if name != "sizeof"},
        "exported": [symbol for symbol in symbols if DRIVER.symbol(symbol)],
        "statuses": {status.name: (driver.cuGetErrorName(status)[1] or b"").decode() for status in driver.CUresult},
    }))
"""
FALLBACKS = {name: entries[-1] for name, entries in ADAPTED[13].items() if len(entries) > 1}
# The headers of these versions promise them.
NOT_EXPORTED = {12090: {"cuEventCreateFromEGLSync", "cuGreenCtxGetId"}, 13020: {"cuEventCreateFromEGLSync"}}


def newer_than(version):
    return {name for name, since in SINCE.items() if since > version} - FALLBACKS.keys()


def environment(config, pattern):
    (path,) = config.getoption("--drivers").glob(f"**/{pattern}")
    return {"PURECUDA_LIBCUDA": path, "CUDA_VISIBLE_DEVICES": ""}


@pytest.fixture(scope="module", params=[("575.57.08", 12090), ("595.45.04", 13020)], ids=lambda pair: pair[0])
def real(request):
    release, version = request.param
    return environment(request.config, f"libcuda.so.{release}"), version


@pytest.fixture(scope="module", params=["0", "1"], ids=["legacy-stream", "per-thread-stream"])
def survey(real, request):
    env, version = real
    found = json.loads(
        run_python(SURVEY, env={**env, "CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM": request.param}).stdout
    )
    assert found["version"] == version
    return found


@pytest.fixture
def stub(request):
    return environment(request.config, "stubs/libcuda.so")


def test_only_functions_newer_than_the_driver_fail_and_they_name_both_versions(survey):
    version, complaints = survey["version"], {name: text for name, text in survey["complaints"].items() if text}
    for name in NOT_EXPORTED[version]:
        assert f"its version, {dotted(version)}, should have it" in complaints.pop(name)
    assert complaints.keys() == newer_than(version)
    for name, text in complaints.items():
        assert f"{name} needs CUDA {dotted(SINCE[name])}" in text and f"is version {dotted(version)}" in text


def test_the_older_entry_of_every_fallback_is_exported(survey):
    assert FALLBACKS
    assert {symbol for entry in FALLBACKS.values() for symbol in entry[:2]} <= set(survey["exported"])


def test_the_driver_gives_its_statuses_our_names(survey):
    known = {ours: theirs for ours, theirs in survey["statuses"].items() if theirs}
    assert len(known) > 90
    assert list(known) == list(known.values())


def test_the_main_job_compiles_and_says_why_nothing_was_launched(real):
    report = json.loads(run_python(args=["-m", "purecuda", "--json"], env=real[0]).stdout)
    assert (report["compile"]["status"], report["launch"]["status"]) == ("passed", "skipped")
    assert "CUDA_ERROR_NO_DEVICE" in report["launch"]["detail"]
    # Both toolkits are installed, and the one that this driver can run is chosen.
    assert {report["libraries"][name]["version"][:2] for name in ("runtime", "nvrtc")} == {str(real[1] // 1000)}


def test_cuda_12s_wheels_are_advised_only_where_the_driver_needs_them(real):
    assert NVRTC.version() >= 13000
    report = json.loads(
        run_python(args=["-m", "purecuda", "--json"], env={**real[0], NVRTC.variable: NVRTC.path}).stdout
    )
    assert any("cu12" in line for line in report["advice"]) == (real[1] < 13000)


def test_every_function_of_the_stub_binds_or_says_that_it_is_the_stub(stub):
    complaints = json.loads(run_python(SURVEY, env=stub).stdout)["complaints"]
    missing = {name for name, text in complaints.items() if text}
    assert missing == newer_than(13020) | NOT_EXPORTED[13020]
    assert all("stub" in complaints[name] and str(stub["PURECUDA_LIBCUDA"]) in complaints[name] for name in missing)


def test_a_call_into_the_stub_is_explained_with_its_path(stub):
    message = run_python("from purecuda.core import Device; Device()", env=stub, check=False).stderr
    assert "CUDA_ERROR_STUB_LIBRARY" in message and str(stub["PURECUDA_LIBCUDA"]) in message
