"""Facts about the process: whether it is exiting, is a forked child, or checks its launches."""

import atexit
import os


def is_switched_on(variable: str) -> bool:
    return os.environ.get(variable, "").strip().lower() not in ("", "0", "false", "no", "off")


is_checking = is_switched_on("PURECUDA_CHECK")
is_under_sanitizer = "NV_SANITIZER_INJECTION_PORT_BASE" in os.environ  # compute-sanitizer sets this.
exiting = False
generation = 0  # A resource made in an earlier generation belongs to the parent process.
driver_started = False
forked_with_driver = False


@atexit.register
def _note_exit() -> None:
    global exiting
    exiting = True


def _note_fork() -> None:
    global generation, forked_with_driver
    generation += 1
    forked_with_driver = driver_started


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)
