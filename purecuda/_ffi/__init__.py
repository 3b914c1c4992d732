"""The ctypes layer under the bindings. It knows no CUDA function."""

import atexit


@atexit.register
def _keep_imports_working() -> None:
    try:
        from purecuda._ffi.finalising import prepare
    except ImportError:
        return  # Our files have gone, so nothing else could be imported either.
    prepare()
