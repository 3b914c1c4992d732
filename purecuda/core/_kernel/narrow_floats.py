"""The floating-point formats that the struct module lacks: bfloat16, and those of 8, 6 and 4 bits."""

from __future__ import annotations

from math import copysign, frexp, inf, ldexp

# By NumPy's name: the bits in all, those of the fraction, the exponent's bias, and the encodings of the largest finite
# number, of infinity and of NaN.
_FORMATS: dict[str | None, tuple[int, int, int, int, int | None, int | None]] = {
    "bfloat16": (16, 7, 127, 0x7F7F, 0x7F80, 0x7FC0),
    "float8_e4m3fn": (8, 3, 7, 0x7E, None, 0x7F),
    "float8_e5m2": (8, 2, 15, 0x7B, 0x7C, 0x7E),
    "float6_e2m3fn": (6, 3, 1, 0x1F, None, None),
    "float6_e3m2fn": (6, 2, 3, 0x1F, None, None),
    "float4_e2m1fn": (4, 1, 1, 0x7, None, None),
}
_SCALE = "float8_e8m0fnu"  # An exponent alone.
NARROW_FLOATS = frozenset({*_FORMATS, _SCALE})


def encode(number: float, name: str | None) -> int:
    """The bits of the nearest value, with ties to even. Too large a number raises, where CUDA would saturate."""
    if name == _SCALE:
        return _encode_scale(number)
    bits, fraction, bias, largest, infinity, nan = _FORMATS[name]
    size, sign = abs(number), (number < 0 if number else copysign(1, number) < 0) << bits - 1
    if size < inf:
        try:
            exponent = max(frexp(size)[1] + bias - 1, 1) if size else 1
            encoded = (exponent - 1 << fraction) + round(ldexp(size, fraction + bias - exponent))
        except OverflowError:
            raise OverflowError(f"a number of {int(size).bit_length()} bits does not fit {name}") from None
        if encoded <= largest:
            return sign | encoded
    elif size != inf:
        if nan is None:
            raise ValueError(f"{name} has no NaN")
        return nan
    elif infinity is not None:
        return sign | infinity
    raise OverflowError(f"{number} does not fit {name}")


def _encode_scale(number: float) -> int:
    """The right way to round a scale depends on the kernel, so it is never rounded."""
    if number != number:
        return 0xFF
    if not 2.0**-127 <= number <= 2.0**127 or frexp(number)[0] != 0.5:
        raise ValueError(f"{_SCALE} holds only the powers of two from 2**-127 to 2**127")
    return frexp(number)[1] + 126
