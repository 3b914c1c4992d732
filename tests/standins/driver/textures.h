#pragma once

#include "standin.h"

/* Rewrites each end of a copy that is an array as the host memory that holds it, after checking the extents. */
CUresult standin_resolve_arrays(CUDA_MEMCPY3D *copy);
