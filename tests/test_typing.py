"""A user's editor finds no fault with the examples or with the manual's snippets."""

import os
import re
import shutil
import sys

import pytest

from tests.manual import EXAMPLES, PAGES, SNIPPET
from tests.support import ROOT, run_python

# Correct forms that neither shows.
USES = """
from pathlib import Path

import numpy as np

import purecuda
from purecuda.core import LegacyPinnedMemoryResource, Linker, ObjectCode, Program
from purecuda.core.utils import FileStreamProgramCache

with FileStreamProgramCache(Path("cache")) as cache, Program("", "c++", options={"arch": "sm_90"}) as program:
    code: ObjectCode = program.compile("cubin", cache=cache)
linked: ObjectCode = Linker(code, options={"arch": "sm_90", "debug": True}).link("cubin")
kernel = purecuda.jit(Path("a.cu"), name="k", std="c++20", define_macro=["A"])
kernel[(1, 2), 32, None, 100](1, linked.get_global("x"))
signature: str = kernel.signature
array = np.from_dlpack(LegacyPinnedMemoryResource().allocate(8))
"""
# Only the snippets get these allowances: they reuse names, have no annotations, and assert what a failure returns.
AS_A_NOTEBOOK = """
# mypy: allow-redefinition, allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs, no-strict-equality
# pyright: reportPossiblyUnboundVariable=false
"""


@pytest.mark.slow
@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_correct_code_passes(checker, tmp_path):
    pytest.importorskip(checker)
    for example in EXAMPLES:
        shutil.copy(example, tmp_path)
    (tmp_path / "uses.py").write_text(USES)
    for page in PAGES:
        if page.stem == "migration":  # It imports NVIDIA's names, for which a checker reads NVIDIA's files.
            continue
        snippets = [code for _, code in SNIPPET.findall(page.read_text(encoding="utf-8"))]
        (tmp_path / f"page_{page.stem}.py").write_text("\n".join([AS_A_NOTEBOOK, *snippets]), encoding="utf-8")
    (tmp_path / "pyrightconfig.json").write_text('{"reportMissingImports": false}')  # PyTorch and CuPy may be absent.
    options = ["--config-file", ROOT / "pyproject.toml"] if checker == "mypy" else ["--pythonpath", sys.executable]
    if sys.version_info < (3, 12):  # For older Pythons, NumPy's stubs do not say that its numbers are buffers.
        options += ["--python-version" if checker == "mypy" else "--pythonversion", "3.12"]
    # Not from the checkout, where the checkers would prefer the generated sources to their stubs.
    code = f"import os, runpy, sys; os.chdir(sys.argv.pop(1)); runpy.run_module({checker!r}, run_name='__main__')"
    path = os.pathsep.join(map(str, [ROOT / "stubs", ROOT]))
    result = run_python(code, args=[tmp_path, *options, "."], env={"PYTHONPATH": path}, timeout=900)
    assert re.search(r"^(Success|0 errors)", result.stdout, re.MULTILINE)
