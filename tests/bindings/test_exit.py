"""Callbacks while the interpreter exits."""

import pytest

from tests.standins import compile_library
from tests.support import run_python

pytestmark = pytest.mark.standin

# A driver whose own thread logs without pause, until the callback is unregistered.
CHATTY_DRIVER = """
#include <pthread.h>
#include <stdio.h>
static void (*callback)(void *, int, char *, size_t);
static _Atomic int stop;
static pthread_t thread;
static void *chatter(void *data) { while (!stop) callback(data, 0, "hi", 2); return 0; }
int cuDriverGetVersion(int *version) { *version = 13000; return 0; }
int cuLogsRegisterCallback(void *function, void *data, void **handle) {
    callback = function, *handle = &thread;
    return pthread_create(&thread, 0, chatter, data);
}
int cuLogsUnregisterCallback(void *handle) { stop = 1; puts("unregistered"); return pthread_join(thread, 0); }
"""


def test_a_native_thread_that_keeps_calling_is_stopped(tmp_path):
    library = compile_library(tmp_path, CHATTY_DRIVER)
    code = """
        import threading
        from purecuda.bindings import driver
        called = threading.Event()
        driver.cuLogsRegisterCallback(lambda *_: called.set(), None)
        assert called.wait(30)
    """
    result = run_python(code, env={"PURECUDA_LIBCUDA": library})
    assert (result.stdout, result.stderr) == ("unregistered\n", "")


def test_an_atexit_handler_that_runs_after_ours_still_gets_its_callbacks():
    code = """
        import atexit
        atexit.register(lambda: (host_launch(stream, lambda: print("called")), stream.sync()))
        from purecuda.core import Device, host_launch
        Device().set_current()
        stream = Device().create_stream()
    """
    assert run_python(code).stdout == "called\n"
