# Written by `python -m codegen`. Change the generator or its rules, not this file.
from purecuda.bindings._generated.nvjitlink import types
from purecuda.bindings._support.raising import StatusError


class nvJitLinkError(StatusError):
    """A call failed. `status` is its number, which `Result` names."""

    __module__ = "purecuda.bindings.nvjitlink"
    _statuses = types.Result


def check_status(status, call):
    if status:
        raise nvJitLinkError(status)
