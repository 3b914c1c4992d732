"""Threads may use any two parts of purecuda for the first time at once."""

import ast

import pytest

from purecuda import core
from tests.imports import MODULES, imported_by
from tests.support import run_python


def imported_at_once(name):
    """What importing a module imports, leaving out the bodies of its functions."""
    tree = ast.parse(MODULES[name].read_bytes())
    tree.body = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return imported_by(name, tree)


def test_nobody_enters_a_package_by_a_module_that_the_package_imports():
    """Python locks `a.b` and then `a`, and `a/__init__.py` locks them the other way round: a deadlock."""
    guarded = set()
    for package in (name for name, path in MODULES.items() if path.name == "__init__.py"):
        pending = [package]
        while pending:
            inner = {(package, name) for name in imported_at_once(pending.pop()) if name.startswith(f"{package}.")}
            pending += [name for _, name in inner - guarded]
            guarded |= inner
    entries = {
        name: imported_by(name, ast.parse(path.read_bytes())) for name, path in MODULES.items() if "._gen" not in name
    }
    entries["purecuda.core"] |= {f"purecuda.{home}" for home in core._HOMES}
    assert ("purecuda.core.system", "purecuda.core.system._device") in guarded
    assert [
        (user, module)
        for package, module in guarded
        for user, used in entries.items()
        if module in used and not f"{user}.".startswith(f"{package}.")
    ] == []


@pytest.mark.parametrize("rounds", [1, pytest.param(100, marks=pytest.mark.slow)])
def test_threads_first_use_different_parts_at_once(rounds):
    code = """
        import sys, threading
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-6)
        names = ["launch", "graph", "Device", "utils", "Program", "Buffer"]
        barrier = threading.Barrier(len(names))

        def first_use(name):
            barrier.wait()
            return getattr(purecuda.core, name).__name__.rpartition(".")[2]

        for _ in range(int(sys.argv[1])):
            for name in [name for name in sys.modules if name.startswith("purecuda")]:
                del sys.modules[name]
            import purecuda.core
            with ThreadPoolExecutor(len(names)) as pool:
                assert list(pool.map(first_use, names)) == names
    """
    run_python(code, args=[rounds])
