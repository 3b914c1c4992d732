"""A call works in a finaliser at exit although the process never made it."""

import textwrap

import pytest

from tests.support import run_python

# Each prints "ok" if it is the first thing that the process does after its imports.
FIRST_CALLS = """
    from purecuda import CUDAError
    from purecuda.bindings import driver, nvrtc, runtime
    import purecuda, purecuda.core as core

    def bindings():
        assert driver.cuInit(0) == (0,) and driver.CUlaunchConfig().numAttrs == 0
        assert runtime.cudaFree(0)[0].name.startswith("cuda") and runtime.getLocalRuntimeVersion()[1] >= 12000
        try:
            purecuda.check(driver.cuDeviceGet(999))
        except CUDAError as error:
            return "CUDA_ERROR_INVALID_DEVICE: " in str(error)

    def objects():
        device = core.Device()
        device.set_current()
        stream = device.create_stream()
        assert type(stream.handle) is driver.CUstream and device.properties.warp_size == 32
        buffer = device.allocate(64, stream=stream)
        buffer.fill(0, stream=stream)
        stream.record().sync()
        builder = device.create_graph_builder().begin_building()
        builder.end_building().complete().launch(stream)
        stream.sync()
        buffer.close(), stream.close()
        return core.typing.SourceCodeType("c++").name == "CXX"

    def kernel():
        core.Device().set_current()
        code = core.Program('extern "C" __global__ void nothing() {}', "c++").compile("cubin")
        stream = core.Device().create_stream()
        core.launch(stream, core.LaunchConfig(grid=1, block=1), code.get_kernel("nothing"))
        return stream.sync() is None

    def everything():
        from_core = [getattr(core, name) for name in dir(core)]
        packages = [purecuda, core.graph, core.system, core.texture, core.utils]
        return from_core and all([getattr(package, name) for name in package.__all__] for package in packages)

    class Last:
        def __init__(self, call):
            self.call = call
        def __del__(self):
            print("ok" if self.call() else "wrong")
"""


def outcome(code, folder, **modules):
    for name, text in {"calls": FIRST_CALLS, **modules}.items():
        (folder / f"{name}.py").write_text(textwrap.dedent(text))
    result = run_python(f"import sys; sys.path.insert(0, {str(folder)!r})\n{textwrap.dedent(code)}", check=False)
    return result.stdout, result.stderr


@pytest.mark.parametrize("call", ["bindings", "objects", "kernel", "everything"])
def test_a_first_call_works_in_a_finaliser_at_exit(tmp_path, call):
    assert outcome(f"import threading; from calls import *; last = Last({call})", tmp_path) == ("ok\n", "")


PLACES = {
    "a module that only a cache of the standard library keeps": """
        import colorsys
        from calls import *
        class Mine(Last):
            def method(self): pass
        colorsys.cache = Mine
        last = Mine(objects)
    """,
    "a module that is never collected": """
        import ctypes, holder, purecuda.core
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(holder))
        purecuda.core.Stream
    """,
    "a frame of an uncaught exception": """
        from calls import *
        sys.excepthook = lambda *_: None
        def main():
            last = Last(bindings)
            1 / 0
        main()
    """,
}


@pytest.mark.parametrize("place", PLACES)
def test_wherever_the_object_lives(tmp_path, place):
    assert outcome(PLACES[place], tmp_path, holder="from calls import *; last = Last(objects)") == ("ok\n", "")


def test_the_imports_of_others_fail_at_exit_as_they_would_without_us(tmp_path):
    code = """
        from calls import *
        def imports():
            try:
                import loud
            except ImportError:
                return True
        last = Last(lambda: imports() and objects() and imports())
        file = open(sys.path[0] + "/left_open", "w")
        file.write("flushed")
    """
    assert outcome(code, tmp_path, loud="print('imported')") == ("ok\n", "")
    assert (tmp_path / "left_open").read_text() == "flushed"
