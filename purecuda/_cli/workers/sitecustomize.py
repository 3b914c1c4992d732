"""Installs the `cuda.*` alias in the workers of a program started with `python -m purecuda run`.

That command puts this folder on PYTHONPATH, so every Python that the program starts imports this file first.
"""

import os
import sys


def _start() -> None:
    folder = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != folder]
    # A tool in another environment is no worker, and may have its own use for NVIDIA's packages.
    if os.environ.get("PURECUDA_RUN_PYTHON") == f"{sys.hexversion:x} {os.path.dirname(sys.executable)}":
        _install_alias(os.path.dirname(os.path.dirname(os.path.dirname(folder))))
    _run_hidden_sitecustomize()


def _install_alias(root: str) -> None:
    sys.path.insert(0, root)  # The parent may have found purecuda in its working directory.
    try:
        import purecuda
    finally:
        sys.path.remove(root)
    import purecuda.compat

    purecuda.compat.install()


def _run_hidden_sitecustomize() -> None:
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ModuleNotFoundError as error:
        if error.name != __name__:
            raise
        sys.modules[__name__] = ours


if __name__ == "sitecustomize":
    _start()
