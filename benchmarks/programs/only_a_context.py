"""What every CUDA program pays before it does anything."""

from purecuda.core import Device

Device().set_current()
