# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.nvfatbin import types
from purecuda.bindings._support.raising import StatusError


class nvFatbinError(StatusError):
    """A call failed. `status` is its number, which `Result` names."""

    __module__ = "purecuda.bindings.nvfatbin"
    _statuses = types.Result


def check_status(status, call):
    if status:
        raise nvFatbinError(status)
