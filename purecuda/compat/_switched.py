"""What the stand-in packages call when they are imported. They outlive upgrades of purecuda, so keep these names."""

from __future__ import annotations

import os
import sys

from purecuda.compat import _finder, _modules, _release


def take_over(name: str) -> None:
    """Install the alias, and let the stand-in module that is being imported be the alias's module of that name."""
    module = sys.modules[name]
    # A frozen or zipped program has no files to read, and no installer changes it.
    for package in ("bindings", "core") if os.path.isfile(vars(module).get("__file__") or "") else ():
        # A missing package is no fault: `uv sync` removes the stand-in that a project does not depend on.
        if (init := _release.init_file(package)) and not _release.version_in(init):
            raise ImportError(
                f"This environment is only half switched to purecuda: {name} is purecuda's stand-in, but "
                f"cuda-{package} is not, as after an installer has brought NVIDIA's back. "
                "Run `python -m purecuda switch on` to use purecuda, or `python -m purecuda switch off` for NVIDIA's.",
                name=name,
            )
    _modules.furnish(module)
    _finder.start()
