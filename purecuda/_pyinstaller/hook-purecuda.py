"""purecuda imports most of its modules by name on first use, where PyInstaller's analysis cannot see them."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("purecuda", filter=lambda name: not name.startswith("purecuda._pyinstaller"))
excludedimports = ["jax", "torch"]  # Only a program that imports these itself reaches our adapters for them.
