"""Every example checks its own results, so a clean exit is a pass."""

import importlib.util
import re

import pytest

from tests.support import ROOT, run_python


@pytest.mark.gpu
@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.py")), ids=lambda path: path.stem)
def test_example(example):
    for package in re.findall(r"^import (cupy|torch)\b", example.read_text(encoding="utf-8"), re.MULTILINE):
        if not importlib.util.find_spec(package):
            pytest.skip(f"needs {package}")
    result = run_python(args=[example])
    if result.stdout.startswith("skipped: "):
        pytest.skip(result.stdout)
    assert result.stdout
    assert "Traceback" not in result.stderr
