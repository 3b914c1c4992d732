"""What the tests of files written for nvcc share."""

import re

import pytest

from purecuda._jit.host_code import compile_source
from purecuda.core._compile.backends.nvrtc import NvrtcBackend
from purecuda.core._compile.nvrtc_options import NvrtcOptions

HOST = "#include <iostream>\n#include <vector>\n"
MAIN = '\nint main() { std::cout << "}" << std::endl; }\n'


def ptx(source, *names, **options):
    code, _ = compile_source(source, NvrtcOptions(**{"arch": "compute_80", "name": "k.cu", **options}), names)
    return code.code.decode()


def program(declarations, value):
    return f"{HOST}{declarations}\n__global__ void k(int *out) {{ *out = {value}; }}{MAIN}"


def stores(text, value):
    """Whether the optimiser worked the value out."""
    return re.search(rf"\b{value}\b", text.partition(".entry")[2]) is not None


@pytest.fixture
def compilations(monkeypatch):
    made, compile_ = [], NvrtcBackend._compile
    monkeypatch.setattr(NvrtcBackend, "_compile", lambda *given, **more: made.append(1) or compile_(*given, **more))
    return made
