/* What precedes each image in a fatbin, which is also what the stand-in linker makes. */
#pragma once

#include "kernels.h"

typedef struct { uint16_t kind, version; uint32_t header_size; uint64_t size, others[5], inflated_size; } Member;
enum { MEMBER_PTX = 1, MEMBER_CUBIN = 2 };
