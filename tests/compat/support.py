"""Runs code under the alias, in a process of its own, and fetches the 12.9 release of NVIDIA's bindings."""

import sys
import textwrap

from tests.hosts.support import output_of
from tests.support import run_python

INSTALL = "import purecuda.compat; purecuda.compat.install()\n"


def aliased(code, major=None, env=None, **options):
    env = {"PURECUDA_CUDA_MAJOR": major, **(env or {})}
    return run_python(INSTALL + textwrap.dedent(code), env=env, **options)


def uv_pip(action, *arguments, python=sys.executable):
    return output_of(sys.executable, "-m", "uv", "pip", action, "--python", python, *arguments)
