# Written by `python -m codegen`. Change the generator or its rules, not this file.
# The version that brought each newer function.
SINCE: dict[object, object] = {}
