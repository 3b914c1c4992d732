"""An error quotes the driver's log of that failure, and never an older or another thread's line."""

import pytest

from tests.standins import compile_library
from tests.support import run_python

# Logs as driver 580 does, and is the runtime too.
LOGGING = r"""
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#ifdef _WIN32
unsigned long GetCurrentThreadId(void);
#define pthread_self GetCurrentThreadId
#endif
#include <stdio.h>
#include <string.h>
#include <time.h>
static char lines[999][200]; static unsigned count;
static void say(const char *format, long a) {
    struct timespec now; struct tm t; char text[120];
    clock_gettime(CLOCK_REALTIME, &now), localtime_r(&now.tv_sec, &t), sprintf(text, format, a);
    sprintf(lines[count++], "[%02d:%02d:%02d.%03ld][%lu][CUDA][E] %s\n",
            t.tm_hour, t.tm_min, t.tm_sec, now.tv_nsec / 1000000, pthread_self(), text);
}
int cuLogsCurrent(unsigned *at) { *at = count; return 0; }
int cuLogsDumpToMemory(unsigned *at, char *out, size_t *size) {
    if (count - *at > 100) *at = count - 100;
    for (*out = 0; *at < count; ++*at) strcat(out, lines[*at]);
    return *size = strlen(out), 0;
}
int cuMemAlloc_v2(void *p, size_t size) {
    say("Requested %ld byte allocation", size), say("Returning 1 (CUDA_ERROR_INVALID_VALUE) from cuMemAlloc_v2", 0);
    return 1;
}
int cuMemFree_v2() { say("Returning 1 (CUDA_ERROR_INVALID_VALUE) from cuMemFree_v2", 0); return 1; }
int cudaSetDevice(int n) { say("Invalid device number %ld provided", n); return 101; }
int cudaDeviceGetLimit() { return 1; }
int cuDriverGetVersion(int *v) { *v = 13000; return 0; }
int cudaRuntimeGetVersion(int *v) { *v = 13000; return 0; }
int cudaPeekAtLastError() { return 0; }
"""
PROGRAM = """
import ctypes, threading, time
from purecuda import CUDAError, check
from purecuda.bindings import driver, runtime
from purecuda.bindings._check import driver_error
from purecuda.bindings._libraries import RUNTIME, libcuda
from purecuda.core._base.call import call

def quoted(function, *arguments):
    try:
        function(*arguments)
    except CUDAError as error:
        return "".join(line for line in str(error).splitlines() if line.startswith("The driver's log"))
    raise AssertionError("it did not fail")

def allocate_elsewhere():
    thread = threading.Thread(target=driver.cuMemAlloc, args=[0])
    thread.start(), thread.join()

def raw(status, name):
    raise driver_error(status, name)

ZERO = "The driver's log for cuMemAlloc_v2: Requested 0 byte allocation"
assert quoted(check, driver.cuMemAlloc(0)) == ZERO
assert quoted(check, driver.CUresult(1)) == ""
assert quoted(call, driver.cuMemAlloc, 0) == ZERO.replace(" for cuMemAlloc_v2", "")
assert "0 byte" in quoted(raw, libcuda.cuMemAlloc((ctypes.c_uint64 * 1)(), ctypes.c_size_t(0)), "cuMemAlloc")

# Failures that the driver has no cause for, after others that it has one for.
for earlier in lambda: driver.cuMemAlloc(0), lambda: runtime.cudaSetDevice(99), allocate_elsewhere:
    for silent in lambda: check(driver.cuMemFree(8)), lambda: check(runtime.cudaDeviceGetLimit(999)):
        earlier()
        assert quoted(silent) == ""
RUNTIME.load().cudaSetDevice(99)  # As another library would.
time.sleep(0.01)
assert quoted(check, driver.cuMemFree(8)) == ""

result = driver.cuMemAlloc(0)
allocate_elsewhere()
assert quoted(check, result) == ZERO
result = driver.cuMemFree(8)
for _ in range(120):
    allocate_elsewhere()
assert quoted(check, result) == ""

# A line of the runtime's is told by its time, so a busy machine may lose one.
assert any("Invalid device number 98" in quoted(check, runtime.cudaSetDevice(98)) for _ in range(20))
"""


@pytest.mark.standin
def test_on_a_library_that_logs_as_the_driver_does(tmp_path):
    library = compile_library(tmp_path, LOGGING)
    run_python(PROGRAM, env={"PURECUDA_LIBCUDA": library, "PURECUDA_LIBCUDART": library})


@pytest.mark.gpu
def test_on_the_real_driver():
    start = """
from purecuda.bindings import driver
from purecuda.core import Device, LaunchConfig, Program, launch
if driver.cuDriverGetVersion()[1] < 13000:
    raise SystemExit
Device().set_current()
"""
    end = """
kernel = Program('extern "C" __global__ void nothing() {}', "c++").compile("cubin").get_kernel("nothing")
assert "(2048,1,1)" in quoted(launch, Device().default_stream, LaunchConfig(grid=1, block=2048), kernel)
"""
    # There, a limit that does not exist may have a line of its own, which is no allocation's or device's.
    run_python(
        start
        + PROGRAM.replace('quoted(silent) == ""', '"Requested" not in (text := quoted(silent)) and "99 " not in text')
        + end
    )
