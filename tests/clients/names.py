"""Lists the names under NVIDIA's two packages that installed sources use, and prints those that cannot be had.

Run it once as it is and once under the alias. Only what the second run adds is purecuda's fault.
"""

import ast
import importlib
import json
import re
import sys
import warnings
from pathlib import Path

ROOTS = re.compile(r"cuda\.(bindings|core|c?cuda|c?cudart|c?nvrtc)(\.\w+)*")
MENTION = re.compile(rb"cuda\.(bindings|core|c?cuda|c?cudart|c?nvrtc)\b|from cuda import")
IN_A_BINARY = re.compile(rb"cuda\.(?:bindings|core)(?:\.\w+)+(?=\0)")


def used_in(source):
    """The dotted names that a source imports, reaches through an import, or gives as a string."""
    nodes, bound, found = list(ast.walk(ast.parse(source))), {}, set()
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                found.add(alias.name)
                top = alias.name.partition(".")[0]
                bound.setdefault(alias.asname or top, set()).add(alias.name if alias.asname else top)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                found.add(name := f"{node.module}.{alias.name}".removesuffix(".*"))
                bound.setdefault(alias.asname or alias.name, set()).add(name)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.add(node.value)
    for node in nodes:
        attributes = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if isinstance(node, ast.Name):
            found.update(".".join([start, *attributes]) for start in bound.get(node.id, ()))
    return set(filter(ROOTS.fullmatch, found))


def used_under(site):
    """Each name, and one file that uses it."""
    found = {}
    for path in sorted(site.rglob("*")):
        relative = path.relative_to(site).as_posix()
        if path.suffix not in (".py", ".so", ".pyd") or re.match(r"cuda/(bindings|core)/|\.?purecuda", relative):
            continue
        data = path.read_bytes()
        if path.suffix != ".py":
            found |= dict.fromkeys((each.decode() for each in IN_A_BINARY.findall(data)), relative)
        elif MENTION.search(data):
            found |= dict.fromkeys(used_in(data), relative)
    return found


def resolves(name):
    path, *parts = name.split(".")
    value = importlib.import_module(path)
    for part in parts:
        path += f".{part}"
        try:
            value = getattr(value, part) if hasattr(value, part) else importlib.import_module(path)
        except ImportError:
            return False
    return True


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(json.dumps([name for name in json.loads(Path(sys.argv[1]).read_text()) if not resolves(name)]))
