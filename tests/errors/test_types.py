"""mypy follows the outputs through check()."""

import pytest

from tests.errors.typed_program import PROGRAM
from tests.support import ROOT, run_python


def test_mypy_follows_check(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "user.py").write_text(PROGRAM)
    (tmp_path / "mypy.ini").write_text("[mypy]\nstrict = True\n")
    # Laid out as installed: mypy uses a stub package only from the interpreter's path, and not the working folder.
    site = tmp_path / "site"
    site.mkdir()
    for package in (ROOT / "purecuda", ROOT / "stubs" / "purecuda-stubs"):
        (site / package.name).symlink_to(package)
    code = "import os, sys, mypy.main; os.chdir(sys.argv[1]); mypy.main.main(args=['user.py'])"
    assert "Success" in run_python(code, env={"PYTHONPATH": site}, args=[tmp_path]).stdout
