"""Ctrl-C at a chosen line."""

import contextlib
import gc
import itertools
import os
import sys

import purecuda


def interrupt_at(line, action):
    """Raise KeyboardInterrupt at the nth line of purecuda that `action` runs. False if it runs fewer."""
    package, lines = os.path.dirname(purecuda.__file__), itertools.count()

    def trace(frame, event, argument):
        if not frame.f_code.co_filename.startswith(package):
            return None
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    was_collecting = gc.isenabled()
    gc.disable()  # Or the finalisers of other garbage would take the interrupt.
    with contextlib.suppress(KeyboardInterrupt):
        sys.settrace(trace)
        try:
            action()
        finally:
            sys.settrace(None)
            if was_collecting:
                gc.enable()
    return next(lines) > line
