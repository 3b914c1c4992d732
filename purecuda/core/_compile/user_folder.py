"""Where purecuda keeps a user's files."""

from __future__ import annotations

import errno
import os

CACHE_VARIABLES = ("PURECUDA_CACHE_DIR", "LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")


def user_cache_folder(name: str) -> str:
    chosen, root = (os.path.expanduser(os.environ.get(variable, "")) for variable in CACHE_VARIABLES)
    folder = chosen or os.path.join(root or os.path.expanduser("~/.cache"), "purecuda")
    if folder.startswith("~"):  # expanduser leaves it so for a user with no HOME and no account.
        raise FileNotFoundError(errno.ENOENT, "there is no home folder for a cache: set PURECUDA_CACHE_DIR", folder)
    return os.path.join(folder, name)
