"""save() and purecuda.load(): what a file holds, which GPUs it serves, and what a damaged one says."""

import pickle
import struct
from types import SimpleNamespace

import pytest

import purecuda
from purecuda._jit import saved_format, saving
from purecuda.bindings._libraries import NVRTC
from purecuda.core._compile.fingerprints import digest
from tests.core.jitted import AXPY, SEVERAL, SHARED, jit
from tests.core.subject import download, upload
from tests.support import run_python

pytestmark = pytest.mark.ours

WGMMA = '__global__ void fence() { asm volatile("wgmma.fence.sync.aligned;"); }'


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "mes noyaux é.bin"
    purecuda.module(SEVERAL, names=["space::fill<int, 2>"], cache=SHARED).save(path, arch=["sm_80", "sm_90a"])
    return path


def test_a_file_runs_without_a_compiler(saved):
    program = """
        import sys, purecuda
        from purecuda.bindings._libraries import NVJITLINK, NVRTC
        from tests.core.subject import download, upload
        m = purecuda.load(sys.argv[1])
        purecuda.core.Device().set_current()
        stream = purecuda.core.Device().create_stream()
        out = upload(bytes(4), stream)
        m.echo4[1, 1, stream](out, 7)
        print(download(out, stream)[0], download(m.get_global("total"), stream)[0], m.echo4.resources.registers > 0)
        try:
            m.echo4[1, 1, stream](out, -1)
        except OverflowError:
            print(NVRTC.loaded, NVJITLINK.loaded)
    """
    result = run_python(program, args=[saved], env={"PURECUDA_LIBNVRTC": "/no/compiler"})
    assert result.stdout == "7 5 True\nFalse False\n"


def test_a_loaded_module(saved, tmp_path):
    m = pickle.loads(pickle.dumps(purecuda.load(saved)))
    assert list(m) == ["echo4", "geometry", "nothing_any", "space::fill<int, 2>"]
    with pytest.raises(KeyError, match="no kernel 'space::fill<int, 3>' among"):
        m["space::fill<int, 3>"]
    m.save(tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == saved.read_bytes()
    m.echo4.save(tmp_path / "one", arch="sm_80")
    assert purecuda.load(tmp_path / "one").signature == "echo4(void *out, unsigned int value)"
    with pytest.raises(ValueError, match="no source to compile for sm_75"):
        m.save(tmp_path / "copy", arch=[75])


def test_a_kernel_is_loaded_as_a_kernel(stream, tmp_path):
    jit(name="echo4").save(tmp_path / "echo")
    kernel, out = pickle.loads(pickle.dumps(purecuda.load(tmp_path / "echo"))), upload(bytes(4), stream)
    kernel[1, 1, stream](out, 9)
    assert download(out, stream) == struct.pack("I", 9)


@pytest.mark.parametrize(
    ("gpu", "driver", "expected"),
    [
        ("80", 0, "sm_80"),
        ("89", 0, "sm_80"),
        ("90", 0, "sm_90a"),
        ("120", 0, "compute_90"),
        ("75", 0, "has code for sm_80, sm_90a, sm_90, and device 0 is an sm_75: save it again with 'sm_75'"),
        ("120", -1, "upgrade the driver, or save it again"),
        ("80", -1000, "with an older NVRTC"),
    ],
)
def test_which_code_a_gpu_gets(saved, monkeypatch, gpu, driver, expected):
    monkeypatch.setattr(saving, "Device", lambda number: SimpleNamespace(arch=gpu, device_id=number))
    monkeypatch.setattr(saving, "driver_version", lambda: NVRTC.version() + driver)
    code = purecuda.load(saved)._code
    if " " in expected:
        with pytest.raises(RuntimeError, match=expected):
            code.arch_for(0)
    else:
        assert code.arch_for(0) == expected and bool(code.build(None, expected).cubin) == expected.startswith("sm")


def test_instructions_of_one_architecture(device, tmp_path):
    with pytest.raises(purecuda.NVRTCError, match="write arch='sm_90a', or no arch"):
        jit(WGMMA).save(tmp_path / "fence", arch="sm_90")
    if device.arch != "90":
        pytest.skip("needs Hopper")
    jit(WGMMA).save(tmp_path / "fence")
    assert [build.arch for build in purecuda.load(tmp_path / "fence")._code.builds()] == ["sm_90a"]
    assert purecuda.load(tmp_path / "fence").kernel and jit(WGMMA).kernel


def with_contents(contents):
    return saved_format._HEADER.pack(saved_format.SIGNATURE, 1, len(contents), digest(contents)) + contents


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "cut short at 0 bytes"),
        (lambda data: data[:20], "cut short at 20 bytes"),
        (lambda data: data[:-1], r"it has \d+ bytes of"),
        (lambda data: data + b"\n", r"it has \d+ bytes of"),
        (lambda data: data[:-9] + b"?" + data[-8:], "checksum"),
        (lambda data: data.replace(b"\r\n", b"\n"), "copied as text"),
        (lambda data: data[:13] + b"\2" + data[14:], "format 2, newer .* upgrade"),
        (lambda data: AXPY.encode(), "not written by purecuda"),
        (lambda data: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (lambda data: with_contents(b'{"builds": [{"cubin": 1}]}\n'), "cannot be read"),
    ],
)
def test_a_damaged_file_is_named(saved, tmp_path, damage, message):
    (path := tmp_path / "damaged").write_bytes(damage(saved.read_bytes()))
    with pytest.raises(ValueError, match=f"damaged.*{message}"):
        purecuda.load(path)


def test_a_failed_save_leaves_what_was_there(tmp_path):
    (path := tmp_path / "kernel").write_text("earlier")
    kernel = jit(AXPY, arch="sm_80")
    for arch in [], ["hopper"], 8.0:
        with pytest.raises(ValueError, match="arch must list"):
            kernel.save(path, arch)
    with pytest.raises(purecuda.NVRTCError):
        jit("oops").save(path, "sm_80")
    with pytest.raises(ValueError, match="no kernel to save"):
        purecuda.module("template <class T> __global__ void k() {}", cache=False).save(path, "sm_80")
    with pytest.raises(FileNotFoundError, match=r"absent.+kernel"):
        kernel.save(tmp_path / "absent" / "kernel")
    (tmp_path / "folder").mkdir()
    with pytest.raises(ValueError, match="is a folder"):
        kernel.save(tmp_path / "folder")
    assert path.read_text() == "earlier" and len(list(tmp_path.iterdir())) == 2


@pytest.mark.gpu
def test_the_ptx_serves_a_later_gpu(stream, tmp_path):
    jit(name="echo4").save(tmp_path / "echo", arch="sm_75")
    kernel, out = purecuda.load(tmp_path / "echo"), upload(bytes(4), stream)
    kernel[1, 1, stream](out, 9)
    assert download(out, stream) == struct.pack("I", 9)


@pytest.mark.parametrize("archs", [["sm_75", "sm_90"], ["sm_90", "sm_75"], ["sm_75"]])
def test_an_instance_that_fails_for_one_architecture_is_not_left_out(tmp_path, archs):
    source = (
        """template <int N> __global__ void k() { static_assert(N * 100 <= __CUDA_ARCH__, "needs a newer GPU"); }"""
    )
    module = purecuda.module(source, arch="sm_90", cache=False)
    assert module["k<7>"].ptx and module["k<8>"].ptx
    with pytest.raises(purecuda.errors.NVRTCError, match="needs a newer GPU"):
        module.save(tmp_path / "k", arch=archs)
    module.save(tmp_path / "k", arch=["sm_80"])
    assert all(name in purecuda.load(tmp_path / "k").ptx for name in ("kILi7", "kILi8"))
