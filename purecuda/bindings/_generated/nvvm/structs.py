# Written by `python -m codegen`. Change the generator or its rules, not this file.
# Size, alignment, and each field's name, offset and kind.
STRUCTS: dict[object, object] = {}
VERSIONS: dict[object, object] = {}
COUNTS: dict[object, object] = {}
DTYPES: dict[object, object] = {}
ARRAYS = ()
INDEXABLE = ()
# Classes that pickles name, with their homes.
UNLISTED: dict[object, object] = {}
TYPEDEFS: dict[object, object] = {}
ALIASES: dict[object, object] = {}
