# Written by `python -m codegen`. Change the generator or its rules, not this file.
# Handles are plain ints.
HANDLES: dict[object, object] = {}
