"""The program caches, their keys, and Program.compile(cache=)."""

import io
import os
import pickle
import random
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.core.kernels import ptx, run_increment
from tests.core.subject import PACKAGE, core
from tests.support import CACHE_HOME, run_python

utils = __import__(f"{PACKAGE}.core.utils", fromlist=["utils"])
pytestmark = [pytest.mark.usefixtures("device"), pytest.mark.filterwarnings("ignore::RuntimeWarning")]
ours = pytest.mark.ours

SOURCE = 'extern "C" __global__ void increment(int *x) { int never_used; ++*x; }'


@pytest.fixture(params=["memory", "disk"])
def make(request, tmp_path):
    if request.param == "memory":
        return utils.InMemoryProgramCache
    return lambda **options: utils.FileStreamProgramCache(tmp_path / "mon cache é", **options)


def entry_files(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def key(code=SOURCE, code_type="c++", target_type="cubin", name_expressions=(), extra_digest=None, **options):
    return utils.make_program_cache_key(
        code=code,
        code_type=code_type,
        options=core.ProgramOptions(**options),
        target_type=target_type,
        name_expressions=name_expressions,
        extra_digest=extra_digest,
    )


def test_it_is_a_mapping_of_bytes(make, tmp_path):
    (tmp_path / "code").write_bytes(b"from a file")
    with make() as cache:
        assert isinstance(cache, utils.ProgramCacheResource) and len(cache) == 0
        cache["é"] = bytearray(b"old")
        cache.update({"é".encode(): memoryview(b"new"), "../empty": b""})
        cache.update(
            [(b"\0" * 999, core.ObjectCode.from_cubin(tmp_path / "code")), ("x", core.ObjectCode.from_ptx(b"p"))]
        )
    assert [cache["é"], cache["../empty"], cache[b"\0" * 999], cache["x"], len(cache)] == [
        b"new",
        b"",
        b"from a file",
        b"p",
        4,
    ]
    assert type(cache["é"]) is bytes
    del cache["x"]
    assert cache.get("x") is None and cache.get("x", b"none") == b"none"
    for missing in cache.__getitem__, cache.__delitem__:
        with pytest.raises(KeyError, match="x"):
            missing("x")
    cache.clear()
    assert len(cache) == 0 and cache.get("é") is None


def test_misuse(make):
    with pytest.raises(TypeError, match="keys must be bytes or str"):
        make().get(5)
    with pytest.raises(TypeError, match="values must be bytes-like or ObjectCode"):
        make()["key"] = "text"
    for size, error in (0, ValueError), (-1, ValueError), ("1", TypeError):
        with pytest.raises(error):
            make(max_size_bytes=size)
    with pytest.raises(TypeError, match="abstract"):
        utils.ProgramCacheResource()
    with pytest.raises(TypeError, match="ProgramCacheResource"):
        core.Program(SOURCE, "c++").compile("cubin", cache={})


def test_the_size_is_bounded(make):
    cache = make(max_size_bytes=10)
    cache.update([("a", b"12345"), ("a", b"12345"), ("b", b"12345")])
    assert len(cache) == 2
    cache["c"] = b"1"
    assert len(cache) == 2
    cache["huge"] = bytes(11)
    assert cache.get("huge") is None


@ours
def test_the_least_recently_used_goes_first(make, monkeypatch):
    monkeypatch.setattr("purecuda.core._compile.cache.DEFAULT_SIZE", 15)
    cache = make()
    cache.update({name: b"12345" for name in "abc"})
    assert cache["a"]
    cache["d"] = b"12345"
    assert [name for name in "abcd" if cache.get(name)] == ["a", "c", "d"]


def test_threads_never_see_half_an_entry(make):
    def work(number):
        for turn in range(40):
            cache[str(turn % 5)] = bytes([number]) * 5000
            found = cache.get(str((turn + 1) % 5))
            assert found is None or found == found[:1] * 5000

    cache = make(max_size_bytes=16000)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert len(cache) <= 5


@ours
@pytest.mark.slow
def test_processes_share_a_bounded_folder(tmp_path):
    program = """
        import sys
        from purecuda.core.utils import FileStreamProgramCache
        cache = FileStreamProgramCache(sys.argv[1], max_size_bytes=200_000)
        hits = 0
        for turn in range(1500):
            cache[str(turn % 300)] = bytes([int(sys.argv[2])]) * 1000
            if found := cache.get(str((turn - 7) % 300)):
                assert found == found[:1] * 1000
                hits += 1
        assert hits
    """
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: run_python(program, args=[tmp_path, number]), range(4)))
    assert 0 < len(utils.FileStreamProgramCache(tmp_path)) == len(entry_files(tmp_path)) <= 200 + 4 * 25


@ours
@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: b"C" + data[1:], lambda data: data + b"\n"]
)
def test_a_damaged_entry_is_a_miss(tmp_path, damage):
    cache = utils.FileStreamProgramCache(tmp_path)
    cache["key"] = b"code"
    (file,) = entry_files(tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("key") is None
    cache["key"] = b"again"
    assert cache["key"] == b"again"


@ours
def test_an_entry_serves_only_its_own_key_and_format(tmp_path, monkeypatch):
    cache = utils.FileStreamProgramCache(tmp_path)
    cache.update({"a": b"1", "b": b"2"})
    with monkeypatch.context() as patch:
        patch.setattr("purecuda.core._compile.disk_cache._FORMAT", "v2")
        assert utils.FileStreamProgramCache(tmp_path).get("a") is None
    first, second = entry_files(tmp_path)
    second.write_bytes(first.read_bytes())
    assert [cache.get("a"), cache.get("b")] in ([b"1", None], [None, b"2"])


@pytest.mark.linux
@ours
def test_the_folder_is_private(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_HOME, str(tmp_path))
    cache = utils.FileStreamProgramCache()
    cache["key"] = b"code"
    (file,) = entry_files(tmp_path / "purecuda" / "program-cache")
    file.parent.chmod(0o777)
    assert pickle.loads(pickle.dumps(cache))["key"] == b"code"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]

    user = os.geteuid()
    monkeypatch.setattr(os, "geteuid", lambda: user + 1)  # Now everything here is another user's.
    assert cache.get("key") is None
    with pytest.raises(PermissionError, match="another user's folder"):
        utils.FileStreamProgramCache()


@pytest.mark.linux
@ours
def test_a_link_in_place_of_the_folder_is_refused(tmp_path):
    utils.FileStreamProgramCache(tmp_path / "cache")
    (folder,) = (tmp_path / "cache").iterdir()
    folder.rmdir()
    folder.symlink_to(tmp_path)
    with pytest.raises(PermissionError, match="a link"):
        utils.FileStreamProgramCache(tmp_path / "cache")


@ours
def test_only_its_own_files_are_removed_and_the_folder_may_vanish(tmp_path):
    (tmp_path / "notes.code").write_text("mine")
    cache = utils.FileStreamProgramCache(tmp_path, max_size_bytes=4)
    (folder,) = tmp_path.glob("v*")
    (folder / "crashed.partial").touch()
    os.utime(folder / "crashed.partial", (0, 0))
    cache.update({"a": b"1234", "b": b"1234"})
    cache.clear()
    assert entry_files(tmp_path) == [tmp_path / "notes.code"]
    folder.rmdir()
    assert len(cache) == 0
    cache["a"] = b"1"
    assert cache["a"] == b"1"


def test_keys_follow_every_input():
    keys = [
        key(),
        key(SOURCE + " "),
        key(target_type="ptx"),
        key(arch="sm_80"),
        key(name="other"),
        key(define_macro=["A", "B"]),
        key(define_macro=("A", "B")),
        key(name_expressions=["a"]),
        key(name_expressions=[b"a"]),
        key(extra_digest=b""),
        key(extra_digest=b"1"),
        key(code_type="ptx"),
        key(code_type="ptx", debug=True),
    ]
    assert len(set(keys)) == len(keys) and {len(each) for each in keys} == {32}
    assert key(code_type="C++", target_type="CUBIN", include_path=[]) == key()
    assert key(name_expressions=["a", "b"]) == key(name_expressions=["b", "a"])
    assert key(code_type="ptx", name_expressions=["a"], include_path="a") == key(code_type="ptx")


def test_keys_of_nvvm():
    def nvvm_key(**arguments):
        return key(code_type="nvvm", target_type="ptx", **arguments)

    assert nvvm_key() == nvvm_key(code=SOURCE.encode()) != nvvm_key(extra_sources=[("a", "b")])
    assert nvvm_key(extra_digest=b"1") != nvvm_key(extra_digest=b"1", use_libdevice=True)
    with pytest.raises(ValueError, match="use_libdevice"):
        nvvm_key(use_libdevice=True)


@ours
def test_keys_follow_the_compiler(monkeypatch):
    before = key()
    monkeypatch.setattr("purecuda.bindings._libraries.NVRTC.version", lambda: 12000)
    assert key() != before


@pytest.mark.parametrize(
    "options",
    [
        {"include_path": "a"},
        {"pre_include": "a"},
        {"pch": True},
        {"use_pch": "a"},
        {"pch_dir": "a"},
        {"name": "a/b.cu"},
        pytest.param({"extra_flags": "-Ia"}, marks=ours),
    ],
)
def test_options_that_read_files_need_a_digest(options):
    with pytest.raises(ValueError, match="extra_digest"):
        core.Program(SOURCE, "c++", core.ProgramOptions(**options)).compile("cubin", cache=utils.InMemoryProgramCache())
    assert key(extra_digest=b"1", **options) != key(extra_digest=b"2", **options)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"time": "a", "extra_digest": b"1"}, ValueError, "side effect"),
        ({"create_pch": "a"}, ValueError, "create_pch"),
        ({"code": b"bytes"}, TypeError, "code must be"),
        ({"code_type": "cuda"}, ValueError, "cuda"),
        ({"target_type": "fatbin"}, ValueError, "fatbin"),
        ({"code_type": "nvvm"}, ValueError, "cubin"),
        ({"name_expressions": [bytearray(b"a")]}, TypeError, "bytearray"),
        ({"extra_digest": "text"}, TypeError, "str"),
        ({"extra_sources": [("a", "b")]}, ValueError, "extra_sources"),
    ],
)
def test_keys_that_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        key(**arguments)


def test_a_hit_skips_the_compiler(make, stream):
    cache, options, logs = make(), core.ProgramOptions(name="counting"), [io.StringIO(), io.StringIO()]
    miss, hit = (core.Program(SOURCE, "c++", options).compile("cubin", logs=log, cache=cache) for log in logs)
    assert "never_used" in logs[0].getvalue() and not logs[1].getvalue()
    assert (hit.code, hit.name, hit.code_type) == (miss.code, "counting", "cubin")
    assert len(cache) == 1 and cache[key(name="counting")] == miss.code
    assert run_increment(hit, stream) == 1
    with pytest.raises(ValueError, match="name_expressions"):
        core.Program(SOURCE, "c++").compile("cubin", ["increment"], cache=cache)


def test_a_program_of_ptx_is_cached(stream):
    cache = utils.InMemoryProgramCache()
    for _ in range(2):
        assert run_increment(core.Program(ptx(), "ptx").compile("cubin", cache=cache), stream) == 1
    assert len(cache) == 1


@ours
def test_a_header_in_the_working_folder_is_part_of_the_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cache = utils.InMemoryProgramCache()
    for number in b"111", b"222":
        (tmp_path / "value.h").write_bytes(b"#define VALUE " + number)
        program = core.Program('#include "value.h"\n__global__ void put(int *x) { *x = VALUE; }', "c++")
        assert number in program.compile("ptx", cache=cache).code


def test_a_second_process_hits_and_runs_it(tmp_path, request):
    if PACKAGE != "purecuda" and not request.config.getoption("--gpu"):
        pytest.skip("in a new process the peer does not find the stand-in")
    core.Program(SOURCE, "c++").compile("cubin", cache=utils.FileStreamProgramCache(tmp_path))
    program = f"""
        import sys
        from tests.core.kernels import core, run_increment
        from {PACKAGE}.core.utils import FileStreamProgramCache
        device = core.Device()
        device.set_current()
        cache = FileStreamProgramCache(sys.argv[1])
        code = core.Program({SOURCE!r}, "c++").compile("cubin", logs=sys.stdout, cache=cache)
        print(run_increment(code, device.create_stream()))
    """
    assert run_python(program, args=[tmp_path]).stdout == "1\n"  # A compilation would have logged its warning.


@ours
@pytest.mark.linux
@pytest.mark.parametrize(("parent", "expected"), [(0o1777, 0o1777), (0o770, 0o1770), (0o755, 0o700)])
def test_whoever_could_have_made_the_folder_can_use_it(tmp_path, parent, expected):
    tmp_path.chmod(parent)
    utils.FileStreamProgramCache(tmp_path / "team" / "cache")["key"] = b"code"
    (file,) = entry_files(tmp_path)
    assert [stat.S_IMODE(folder.stat().st_mode) for folder in file.parents[:3]] == [0o700, expected, expected]


@ours
def test_a_large_folder_is_seldom_measured_and_stays_bounded(tmp_path, monkeypatch):
    utils.FileStreamProgramCache(tmp_path).update({str(number): bytes(100) for number in range(400)})
    measured, trim = [], utils.FileStreamProgramCache._trim
    monkeypatch.setattr(utils.FileStreamProgramCache, "_trim", lambda self: measured.append(1) or trim(self))
    monkeypatch.setattr(os, "urandom", random.Random(1).randbytes)
    for number in range(400):  # Each as a new process.
        utils.FileStreamProgramCache(tmp_path, max_size_bytes=40_000)[f"new {number}"] = bytes(100)
    assert len(measured) < 20 and len(entry_files(tmp_path)) < 600
