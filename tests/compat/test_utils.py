"""purecuda.bindings.utils."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from purecuda import check
from purecuda._cli import saxpy
from purecuda.bindings import driver, nvrtc, runtime, utils
from tests.support import run_python

VARIABLE = "PURECUDA_TEST_SWITCH"


@pytest.fixture(scope="module")
def peer():
    return pytest.importorskip("cuda.bindings.utils")


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error)


def test_it_has_the_peers_functions(peer):
    theirs = {name for name, value in vars(peer).items() if name[0].islower() and callable(value)}
    assert set(utils.__all__) == theirs


def test_ptx_versions_map_as_in_the_peer(peer):
    name = "get_minimal_required_cuda_ver_from_ptx_ver"
    for version in [f"{major}.{minor}" for major in range(11) for minor in range(11)] + ["", "8", 8.8, None]:
        assert outcome(getattr(utils, name), version) == outcome(getattr(peer, name), version), version


def test_nvrtcs_ptx_needs_nvrtcs_release():
    major, minor = check(nvrtc.nvrtcVersion())
    version = utils.get_ptx_ver(saxpy.compile_kernel("compute_90"))
    assert utils.get_minimal_required_cuda_ver_from_ptx_ver(version) == major * 1000 + minor * 10


@pytest.mark.parametrize(
    "ptx",
    [
        ".version 8.8\n.target sm_90",
        "\ufeff// header\r\n\t.version\t8.8\r\n",
        "// header\r.version 8.8\r",
        "// was .version 7.0\n/* and\n.version 6.0 */ .version 8.8",
        b"// \xff\n.version 8.8\0",
        bytearray(b".version 8.8"),
    ],
)
def test_the_version_is_found_however_the_text_was_saved(ptx):
    assert utils.get_ptx_ver(ptx) == "8.8"


@pytest.mark.parametrize("text", ["", ".version", "// .version 8.8", "/* .version 8.8", b"\x7fELF"])
def test_text_without_a_version_is_refused(text):
    with pytest.raises(ValueError, match=r"No \.version directive"):
        utils.get_ptx_ver(text)


def test_a_path_is_not_ptx(tmp_path):
    with pytest.raises(TypeError, match="the PTX itself"):
        utils.get_ptx_ver(tmp_path)


@given(st.sampled_from(["", " ", "Off", " NO ", "false", "on", "-0", "0x0", "0X1"]) | st.text("01x-_ no", max_size=4))
def test_switches_read_as_in_the_peer(peer, text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(VARIABLE, text)
        for default in (False, True):
            assert utils.envvar_bool(VARIABLE, default) is peer.envvar_bool(VARIABLE, default)


def test_an_unset_switch_gives_the_default():
    assert (utils.envvar_bool(VARIABLE), utils.envvar_bool(VARIABLE, default=True)) == (False, True)


def test_every_handle_that_the_peer_knows_gives_its_address(peer):
    import cuda.bindings.driver
    import cuda.bindings.runtime

    compared = 0
    for ours, theirs in ((driver, cuda.bindings.driver), (runtime, cuda.bindings.runtime)):
        for name, kind in vars(theirs).items():
            if isinstance(kind, type) and outcome(lambda kind: peer.get_cuda_native_handle(kind()), kind) == 0:
                assert utils.get_cuda_native_handle(getattr(ours, name)(2**63 + 5)) == 2**63 + 5
                compared += 1
    assert compared > 50


@pytest.mark.parametrize("thing", [5, None, "stream", driver.CUstream, driver.CUresult(0), driver.CUuuid()])
def test_only_handles_have_a_native_handle(thing):
    with pytest.raises(TypeError, match="Unknown type"):
        utils.get_cuda_native_handle(thing)


@pytest.mark.parametrize(("version", "silenced", "count"), [(11080, "0", 1), (11080, "1", 0), (12000, "0", 0)])
def test_only_a_driver_before_cuda_12_brings_a_warning_and_only_once(version, silenced, count):
    code = f"""
        import warnings
        from purecuda.bindings import driver, utils
        warnings.simplefilter("always")
        driver.cuDriverGetVersion = lambda: (driver.CUresult(0), {version})
        utils.warn_if_cuda_major_version_mismatch()
        utils.warn_if_cuda_major_version_mismatch()
    """
    errors = run_python(code, env={"CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING": silenced}).stderr
    assert errors.count("UserWarning: The NVIDIA driver supports CUDA 11") == count
