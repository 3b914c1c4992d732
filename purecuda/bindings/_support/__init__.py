"""What generated code calls to convert, check and keep arguments."""

from purecuda._ffi.lazy import serve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from purecuda.bindings._support import driver_log as driver_log
else:
    serve(globals(), {".": "driver_log"})  # Only a failing call needs it.
