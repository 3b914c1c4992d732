"""purecuda.compat.install(). Each case has its own interpreter, since the alias is for life."""

import os
import textwrap

import pytest

from tests.compat.support import INSTALL
from tests.support import ROOT, run_python


def without_packages(code, *path, check=True):
    """Run where nothing is installed, and so no `cuda` namespace exists."""
    env = {"PYTHONPATH": os.pathsep.join(map(str, [*path, ROOT]))}
    return run_python(args=["-S", "-c", textwrap.dedent(code)], env=env, check=check)


@pytest.mark.parametrize("start", [run_python, without_packages])
def test_the_names_give_our_own_objects(start):
    code = """
        import importlib, pickle, pkgutil, sys
        import purecuda.bindings, purecuda.core
        packages = purecuda.bindings, purecuda.core
        found = [pkgutil.walk_packages(each.__path__, f"{each.__name__}.") for each in packages]
        for name in ["purecuda.core", *(each.name for package in found for each in package if "._" not in each.name)]:
            ours, module = importlib.import_module(name), importlib.import_module(name.removeprefix("pure"))
            assert module.__name__ == module.__spec__.name == name.removeprefix("pure") and ours.__name__ == name
            names = module.__all__
            assert names and getattr(ours, "__all__", names) == names and set(names) <= set(dir(module)), name
            assert all(getattr(module, each) is getattr(ours, each) for each in names[::9]), name

        import cuda.bindings.driver as driver
        from cuda.bindings import nvrtc
        from cuda.core import Device
        import cuda
        assert driver is cuda.bindings.driver
        assert nvrtc.nvrtcVersion is purecuda.bindings.nvrtc.nvrtcVersion
        assert Device is purecuda.core.Device
        assert cuda.__version__ == cuda.bindings.__version__ != purecuda.__version__
        assert pickle.loads(b"ccuda.bindings.driver\\nCUstream\\n.") is driver.CUstream

        finders = list(sys.meta_path)
        purecuda.compat.install()
        assert sys.meta_path == finders
        files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
        assert not [file for file in files if "/cuda/bindings/" in file or "/cuda/core/" in file]
    """
    start(INSTALL + textwrap.dedent(code))


@pytest.mark.parametrize("start", [run_python, without_packages])
def test_the_removed_names_import_in_every_form(start):
    code = """
        from cuda import cuda, cudart, nvrtc
        from cuda.cudart import cudaMalloc
        from cuda.nvrtc import *
        from cuda.core import experimental
        from cuda.core.experimental import Device, GraphBuilder, system
        from cuda.core.experimental.utils import StridedMemoryView
        import cuda.core.experimental.system as same_system
        import purecuda.core.graph, purecuda.core.utils
        from purecuda import bindings, core

        assert cuda.CUstream is bindings.driver.CUstream and cuda.cuInit is bindings.driver.cuInit
        assert cudaMalloc is cudart.cudaMalloc is bindings.runtime.cudaMalloc
        assert nvrtcVersion is nvrtc.nvrtcVersion is bindings.nvrtc.nvrtcVersion
        assert Device is experimental.Device is core.Device
        assert GraphBuilder is core.graph.GraphBuilder and StridedMemoryView is core.utils.StridedMemoryView
        assert system is same_system and system.devices[0] is Device(0) and system.num_devices == len(system.devices)
        from concurrent.futures import ThreadPoolExecutor
        assert ThreadPoolExecutor().submit(lambda: system.devices[0] is Device(0)).result()
        assert system.Device is core.system.Device and {"devices", "get_num_devices"} <= set(dir(system))
        major, minor = system.driver_version
        assert cuda.cuDriverGetVersion()[1] == major * 1000 + minor * 10
    """
    start(INSTALL + textwrap.dedent(code))


def test_it_is_opt_in():
    code = "import purecuda.compat, purecuda.core, purecuda.bindings.driver, cuda"
    assert "No module named 'cuda'" in without_packages(code, check=False).stderr


def test_other_cuda_packages_are_left_alone(tmp_path):
    (tmp_path / "cuda" / "corelike").mkdir(parents=True)
    (tmp_path / "cuda" / "corelike" / "__init__.py").write_text("print('theirs')")
    before = sorted(tmp_path.rglob("*"))
    code = "import sys; sys.dont_write_bytecode = True\n" + INSTALL + "import cuda.corelike, cuda.core"
    assert without_packages(code, tmp_path).stdout == "theirs\n"
    assert sorted(tmp_path.rglob("*")) == before


def test_pathfinder_works_whether_imported_before_or_after():
    use = "from cuda import nvrtc, pathfinder; print(pathfinder.__name__, nvrtc.nvrtcVersion()[0].name)"
    for code in (INSTALL + use, "import cuda.pathfinder\n" + INSTALL + use):
        assert run_python(code).stdout == "cuda.pathfinder NVRTC_SUCCESS\n"


def test_installing_too_late_is_refused():
    pytest.importorskip("cuda.bindings")
    errors = run_python("import cuda.bindings.nvrtc\n" + INSTALL, check=False).stderr
    assert "RuntimeError: NVIDIA's cuda.bindings has been imported already" in errors
    assert "python -m purecuda run" in errors


def test_a_file_called_cuda_is_pointed_out(tmp_path):
    (tmp_path / "cuda.py").write_text("print('ran')")
    result = without_packages(INSTALL, tmp_path, check=False)
    assert result.stdout == ""
    assert f"{tmp_path / 'cuda.py'} hides the package 'cuda'" in result.stderr


def test_what_we_lack_fails_clearly_and_never_falls_back_to_nvidias():
    code = """
        import importlib.util
        assert importlib.util.find_spec("cuda.bindings.cudla") is None
        assert importlib.util.find_spec("cuda.bindings.runtime") is not None
        for statement in [
            "from cuda.bindings import cudla",
            "import cuda.bindings._internal.cudla",
            "from cuda.core.experimental._memory import Buffer",
            "from cuda.bindings import cynvml",
        ]:
            try:
                exec(statement)
            except ModuleNotFoundError as error:
                assert error.name in str(error)
                print(error)
    """
    cudla, internal, private, cython = run_python(INSTALL + textwrap.dedent(code)).stdout.splitlines()
    assert "but not cuda.bindings.cudla: purecuda has nothing of that name" in cudla
    assert "but not cuda.bindings._internal.cudla" in internal
    assert "but not cuda.core.experimental._memory" in private
    assert "cimports" in cython


def test_the_private_names_that_clients_use():
    code = """
        import importlib
        from purecuda.compat._private import MODULES
        for name, attributes in MODULES.items():
            module = importlib.import_module(name)
            assert all(getattr(module, attribute) for attribute in attributes)
            assert not hasattr(module, "anything_else")

        from cuda.bindings import _internal, cyruntime, driver, nvrtc
        from cuda.bindings._internal import _fast_enum, nvjitlink
        from cuda.core._memoryview import StridedMemoryView
        from cuda.core.experimental._utils.cuda_utils import CUDAError, NVRTCError, handle_return
        import cuda.bindings.cyruntime, cuda.core.utils
        assert cyruntime is cuda.bindings.cyruntime and StridedMemoryView is cuda.core.utils.StridedMemoryView
        assert CUDAError is purecuda.CUDAError and isinstance(driver.CUresult, _fast_enum.FastEnumMetaclass)
        assert isinstance(driver.CUresult(0), _fast_enum.FastEnum)
        assert nvjitlink._inspect_function_pointer("__nvJitLinkVersion") > 0
        assert _internal.nvvm._inspect_function_pointer("__nvvmNoSuchFunction") == 0

        program = handle_return(nvrtc.nvrtcCreateProgram(b"nonsense", b"a.cu", 0, [], []))
        try:
            handle_return(nvrtc.nvrtcCompileProgram(program, 0, []), program)
        except NVRTCError as error:
            print(error)
    """
    assert "a.cu(1): error" in run_python(INSTALL + textwrap.dedent(code)).stdout


def test_what_numba_cached_on_nvidias_packages_opens_under_the_alias():
    pytest.importorskip("cuda.core")
    write = """
        import pickle
        from cuda.core import ObjectCode
        from cuda.core._utils.cuda_utils import ComputeCapability
        code = ObjectCode.from_cubin(b"image", name="n", symbol_mapping={"f": b"_Z1f"})
        print(pickle.dumps({ComputeCapability(9, 0): code}).hex())
    """
    read = """
        import pickle, sys, purecuda.core
        ((capability, code),) = pickle.loads(bytes.fromhex(sys.argv[1])).items()
        assert type(code) is purecuda.core.ObjectCode
        print(capability.major, code.code, code.code_type, code.name, code.symbol_mapping)
    """
    result = run_python(INSTALL + textwrap.dedent(read), args=[run_python(write).stdout])
    assert result.stdout == "9 b'image' cubin n {'f': b'_Z1f'}\n"


def test_threads_racing_to_import_all_get_our_modules():
    code = """
        import sys, threading
        sys.setswitchinterval(1e-6)
        barrier, seen = threading.Barrier(8), []

        def work(package):
            barrier.wait()
            seen.append(__import__(f"{package}.bindings.runtime", fromlist=["cudaMalloc"]).cudaMalloc)

        threads = [threading.Thread(target=work, args=[package]) for package in ["cuda", "purecuda"] * 4]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        print(len(seen), len(set(seen)))
    """
    assert run_python(INSTALL + textwrap.dedent(code), timeout=30).stdout == "8 1\n"


def test_a_program_for_cuda_core_experimental_runs_with_its_old_spellings():
    result = run_python(args=["-m", "purecuda", "run", ROOT / "tests" / "compat" / "programs" / "experimental.py"])
    assert result.stdout.splitlines() == ["events True False True False", "counter 13 4", "linker True"]


def test_the_old_spellings_come_only_with_the_old_name():
    code = """
        from cuda.core import EventOptions
        assert not hasattr(EventOptions, "enable_timing")
        import cuda.core.experimental
        options = EventOptions(enable_timing=True)
        options.support_ipc = True
        assert options == EventOptions(timing_enabled=True, ipc_enabled=True)
        EventOptions(enable_timing=True, timing_enabled=False)
    """
    errors = run_python(INSTALL + textwrap.dedent(code), check=False).stderr
    assert "unexpected keyword argument 'enable_timing'" in errors
