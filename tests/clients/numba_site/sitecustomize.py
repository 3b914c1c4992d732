"""numba-cuda 0.30 still names what NumPy 2.5 removed. Here the cure reaches the processes that its tests start."""

import numpy

numpy.row_stack = numpy.vstack
