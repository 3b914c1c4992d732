"""Switches in environment variables, and the warning about a driver that is too old."""

from __future__ import annotations

import os

_SILENCER = "CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING"

_first_call = iter([True])  # Taking from it is atomic, so only one of several racing threads warns.


def envvar_bool(name: str, default: bool = False) -> bool:
    """Read a switch. Unset or blank gives `default`; zero, "false", "no" and "off" are false; all else is true."""
    text = os.environ.get(name, "").strip().lower()
    if not text:
        return default
    try:
        return bool(int(text, 0))
    except ValueError:
        return text not in ("false", "no", "off")


def warn_if_cuda_major_version_mismatch() -> None:
    """Warn, on the first call only, if the driver's major version is one that purecuda does not serve.

    CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING=1 turns the check off.
    """
    if not next(_first_call, False) or envvar_bool(_SILENCER):
        return

    import warnings

    from purecuda.bindings import driver
    from purecuda.bindings._libraries import OLDEST_DRIVER

    status, version = driver.cuDriverGetVersion()
    if status:
        from purecuda.bindings._explain import message_for

        raise RuntimeError(message_for(status, "cuDriverGetVersion"))
    if version < OLDEST_DRIVER:
        warnings.warn(
            f"The NVIDIA driver supports CUDA {version // 1000}, and purecuda needs CUDA {OLDEST_DRIVER // 1000} or "
            f"later, so many calls will fail. Upgrade the driver, or set {_SILENCER}=1 to hide this warning.",
            UserWarning,
            stacklevel=3,
        )
