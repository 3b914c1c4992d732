"""Where purecuda keeps a user's files."""

from __future__ import annotations

import os


def user_cache_folder(name: str) -> str:
    root = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(root, "purecuda", name)
