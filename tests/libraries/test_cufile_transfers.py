"""cuFile at work. Nothing here changes its settings, and programs run apart because cuFile keeps a context."""

import os

import pytest

from tests.standins import build_library, driver
from tests.support import ROOT, run_python

pytestmark = pytest.mark.linux

PROGRAM = """
    import ctypes, os, sys
    os.chdir(sys.argv[1])  # cuFile writes its log there.
    from purecuda import LibraryNotFoundError
    from purecuda.bindings import cufile, driver

    driver.cuInit(0)
    driver.cuCtxSetCurrent(driver.cuDevicePrimaryCtxRetain(0)[1])
    content, half = os.urandom(1 << 20), 1 << 19
    with open("data", "wb") as file:
        file.write(content)
    description = cufile.Descr()
    description.type = cufile.FileHandleType.OPAQUE_FD
    description.handle.fd = os.open("data", os.O_RDWR | int(sys.argv[2]))
    try:
        cufile.driver_open()
        handle = cufile.handle_register(description)
    except (cufile.cuFileError, LibraryNotFoundError) as error:
        sys.exit(print("refused:", error))
    memory = int(driver.cuMemAlloc(len(content))[1])

    def on_the_gpu():
        copy = bytearray(len(content))
        driver.cuMemcpyDtoH(copy, memory, len(copy))
        return copy

    assert cufile.read(handle, memory, len(content), 0, 0) == len(content)
    assert on_the_gpu() == content
    assert cufile.write(handle, memory, half, len(content), half) == half
    assert open("data", "rb").read() == content + content[half:]

    batch, requests, events = cufile.batch_io_set_up(2), cufile.IOParams(2), cufile.IOEvents(2)
    requests.mode, requests.fh, requests.opcode = cufile.BatchMode.BATCH, handle, cufile.Opcode.READ
    requests.cookie = [1, 2]
    parts = requests.u.batch
    parts.dev_ptr_base, parts.size_, parts.file_offset, parts.dev_ptr_offset = memory, half, [0, half], [half, 0]
    cufile.batch_io_submit(batch, 2, requests, 0)
    count = ctypes.c_uint(2)
    cufile.batch_io_get_status(batch, 2, ctypes.addressof(count), events, 0)
    assert count.value == 2 and events.status == [cufile.Status.COMPLETE] * 2 and events.ret == [half, half], events
    assert on_the_gpu() == content[half:] + content[:half]
    cufile.batch_io_destroy(batch)
    cufile.handle_deregister(handle)
    cufile.driver_close()
    print("read back")
"""


@pytest.mark.standin
def test_a_file_goes_to_the_stand_in_and_back(tmp_path):
    source = ROOT / "tests" / "standins" / "cufile.c"
    library = build_library("libcufile.so.0", [source], lambda _: [source], flags=("-D_GNU_SOURCE",))
    env = {"PURECUDA_LIBCUDA": driver.build(), "PURECUDA_LIBCUFILE": library}
    assert run_python(PROGRAM, args=[tmp_path, 0], env=env).stdout == "read back\n"


@pytest.mark.gpu
def test_a_file_goes_to_the_gpu_and_back(tmp_path):
    output = run_python(PROGRAM, args=[tmp_path, os.O_DIRECT]).stdout
    if "refused:" in output:
        pytest.skip(f"this host does not let cuFile work: {output}")
    assert output.endswith("read back\n")


@pytest.mark.gpu
def test_what_needs_no_file_equals_the_peers(tmp_path):
    pytest.importorskip("cuda.bindings.cufile")
    code = """
        import importlib, os, sys
        os.chdir(sys.argv[2])
        cufile, driver = (importlib.import_module(f"{sys.argv[1]}.bindings.{name}") for name in ("cufile", "driver"))

        def show(function, *arguments):
            try:
                print(function.__name__, function(*arguments))
            except cufile.cuFileError as error:
                print(function.__name__, error.status, error.cuda_error)

        driver.cuInit(0)
        driver.cuCtxSetCurrent(driver.cuDevicePrimaryCtxRetain(0)[1])
        memory, stats = int(driver.cuMemAlloc(1 << 20)[1]), cufile.StatsLevel1()
        show(cufile.driver_open), show(cufile.get_version), show(cufile.get_stats_l1, stats.ptr)
        for parameter in cufile.SizeTConfigParameter:
            show(cufile.get_parameter_size_t, parameter), show(cufile.get_parameter_min_max_value, parameter)
        for parameter in cufile.BoolConfigParameter:
            show(cufile.get_parameter_bool, parameter)
        for parameter in cufile.StringConfigParameter:
            show(cufile.get_parameter_string, parameter, 256)
        for _ in range(2):
            show(cufile.buf_register, memory, 1 << 20, 0)
        for _ in range(2):
            show(cufile.buf_deregister, memory)
        show(cufile.driver_close)
    """
    ours, theirs = (run_python(code, args=[package, tmp_path]).stdout for package in ("purecuda", "cuda"))
    print(ours)
    assert ours == theirs and ours.count("\n") > 45
