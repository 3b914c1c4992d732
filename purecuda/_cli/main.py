"""Reads the command line and starts the self-check, a user's program or the switch."""

from __future__ import annotations

import io
import sys

import purecuda

_USAGE = """\
%(prog)s [--require-gpu] [--json]
       %(prog)s run SCRIPT [ARGS ...]
       %(prog)s run [--check] [--trace] {SCRIPT | - | -m MODULE | -c CODE} [ARGS ...]
       %(prog)s switch {on | off | status}"""


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    # Everything after `run` belongs to the user's program, so no option parser may see it.
    if arguments[:1] == ["run"]:
        from purecuda._cli.run import run

        return run(arguments[1:])
    _tolerate_any_path()
    if arguments[:1] == ["switch"]:
        from purecuda._cli.switch import switch

        return switch(arguments[1:])
    return _self_check(arguments)


def _tolerate_any_path() -> None:
    """We print paths, which may not fit the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _self_check(arguments: list[str]) -> int:
    import argparse
    import json

    from purecuda._cli import report

    parser = argparse.ArgumentParser(
        prog="python -m purecuda",
        usage=_USAGE,
        description="Report the CUDA libraries and GPUs, then compile a kernel, launch it and check its results.",
        epilog="`run` starts a program written for NVIDIA's cuda.bindings or cuda.core on purecuda, unchanged. "
        "`switch` does that for every program of this environment.",
    )
    parser.add_argument("--require-gpu", action="store_true", help="fail if there is no GPU to launch on")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--version", action="version", version=f"purecuda {purecuda.__version__}")
    options = parser.parse_args(arguments)

    found = report.gather(options.require_gpu)
    print(json.dumps(found, indent=2) if options.json else report.as_text(found))
    return 0 if found["ok"] else 1
