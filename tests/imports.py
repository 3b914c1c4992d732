"""The modules of purecuda, and which of them each one imports."""

import ast

from tests.support import ROOT


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in sorted((ROOT / "purecuda").rglob("*.py"))}


def import_statements(node):
    """The imports that can run, inside functions too. Those for type checkers are left out."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        for child in node.orelse:
            yield from import_statements(child)
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from import_statements(child)


def imported_by(name, tree):
    found = set()
    for node in import_statements(tree):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
            continue
        package = name if MODULES[name].name == "__init__.py" else name.rpartition(".")[0]
        base = [package.rsplit(".", node.level - 1)[0]] if node.level else []
        source = ".".join(base + ([node.module] if node.module else []))
        found.update(f"{source}.{a.name}" if f"{source}.{a.name}" in MODULES else source for a in node.names)
    return found & MODULES.keys() - {name}
