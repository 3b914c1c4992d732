"""The direct reader of NumPy's arrays says what their interface says."""

import numpy as np
import pytest

from purecuda.core._interop.arrays.description import ArrayDescription
from purecuda.core._interop.arrays.protocols import read_host_interface
from purecuda.core._interop.arrays.readers import describe

pytestmark = pytest.mark.ours

_FORMS = {
    "dense": lambda array: array,
    "a row": lambda array: array[1],
    "no axes": lambda array: array[1, 1, ...],
    "empty": lambda array: array[:0],
    "a column": lambda array: array[:, 1],
    "one row of a column": lambda array: array[:1, 1],
    "transposed": lambda array: array.T,
    "reversed": lambda array: array[::-1],
    "read-only": lambda array: np.broadcast_to(array, array.shape),
    "warns on a write": lambda array: np.broadcast_arrays(array, array[None])[0],
    "misaligned": lambda array: np.ndarray(array.shape, array.dtype, bytearray(array.nbytes + 1), 1),
}


@pytest.mark.parametrize("form", _FORMS)
def test_the_direct_reader_agrees_with_the_interface(form):
    for dtype in [*"?bBhHiIlLqQefdgFDG", ">i4", "M8[s]", "S3", "U2", "V3", "i2,f4", np.dtype("f4", metadata={"a": 1})]:
        array = _FORMS[form](np.zeros((3, 4), dtype))
        direct, general = describe(array), ArrayDescription()
        read_host_interface(general, array, array.__array_interface__)
        for field in set(ArrayDescription.__slots__) - {"_keeps", "_source"}:
            assert getattr(direct, field) == getattr(general, field), (dtype, field)
        assert direct._source is array


@pytest.mark.parametrize("array", [b"abc", bytearray(3), bytearray()])
def test_bytes_are_read_as_their_memoryview_is(array):
    direct, general = describe(array), describe(memoryview(array))
    for field in set(ArrayDescription.__slots__) - {"_keeps", "_source"}:
        assert getattr(direct, field) == getattr(general, field), field


def test_a_described_bytearray_cannot_move():
    array = bytearray(3)
    description = describe(array)
    with pytest.raises(BufferError):
        array.extend(bytes(1000))
    del description
    array.extend(bytes(1000))
