/* Arrays, mipmaps, textures, surfaces and tensor maps. Nothing samples them: they keep what they were given. */
#include "textures.h"

#include "memory.h"

#define MOST_LEVELS 18
#define LONGEST_EXTENT 131072
#define AT_LEAST_1(extent) ((extent) ?: 1)
#define REQUIRE_CONTEXT() REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT)

struct CUarray_st { CUDA_ARRAY3D_DESCRIPTOR descriptor; size_t pitch; char *bytes; int is_level; };
struct CUmipmappedArray_st { unsigned count; CUarray levels[MOST_LEVELS]; };
typedef struct { CUDA_RESOURCE_DESC resource; CUDA_TEXTURE_DESC sampling; } Texture;

static size_t channel_bytes(CUarray_format format) {
    switch (format) {
    case CU_AD_FORMAT_UNSIGNED_INT8: case CU_AD_FORMAT_SIGNED_INT8: return 1;
    case CU_AD_FORMAT_UNSIGNED_INT16: case CU_AD_FORMAT_SIGNED_INT16: case CU_AD_FORMAT_HALF: return 2;
    case CU_AD_FORMAT_UNSIGNED_INT32: case CU_AD_FORMAT_SIGNED_INT32: case CU_AD_FORMAT_FLOAT: return 4;
    default: return 0;
    }
}

static CUresult new_array(CUarray *array, CUDA_ARRAY3D_DESCRIPTOR given) {
    size_t pitch = given.Width * channel_bytes(given.Format) * given.NumChannels;
    REQUIRE_CONTEXT();
    REQUIRE(pitch && given.NumChannels != 3 && given.NumChannels <= 4, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(given.Width <= LONGEST_EXTENT && given.Height <= LONGEST_EXTENT, CUDA_ERROR_INVALID_VALUE);
    *array = standin_new(KIND_ARRAY, sizeof **array);
    **array = (struct CUarray_st){given, pitch, calloc(AT_LEAST_1(given.Height) * AT_LEAST_1(given.Depth), pitch)};
    return CUDA_SUCCESS;
}

static void delete_array(CUarray array) {
    free(array->bytes);
    standin_delete(array);
}

CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *descriptor) {
    ENTER();
    return new_array(array, *descriptor);
}

CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *descriptor, CUarray array) {
    ENTER();
    REQUIRE(standin_is(array, KIND_ARRAY), CUDA_ERROR_INVALID_HANDLE);
    *descriptor = array->descriptor;
    return CUDA_SUCCESS;
}

CUresult cuArrayDestroy(CUarray array) {
    ENTER();
    REQUIRE(standin_is(array, KIND_ARRAY) && !array->is_level, CUDA_ERROR_INVALID_HANDLE);
    delete_array(array);
    return CUDA_SUCCESS;
}

CUresult cuMipmappedArrayCreate(CUmipmappedArray *mipmap, const CUDA_ARRAY3D_DESCRIPTOR *descriptor, unsigned count) {
    ENTER();
    struct CUmipmappedArray_st made = {0};
    CUDA_ARRAY3D_DESCRIPTOR level = *descriptor;
    for (int last = 0; !last; last |= ++made.count >= count) {
        TRY(new_array(&made.levels[made.count], level));
        made.levels[made.count]->is_level = 1;
        last = level.Width <= 1 && level.Height <= 1 && level.Depth <= 1;
        level.Width = AT_LEAST_1(level.Width / 2);
        if (level.Height > 1) level.Height /= 2;
        if (level.Depth > 1) level.Depth /= 2;
    }
    *mipmap = standin_new(KIND_MIPMAP, sizeof made);
    **mipmap = made;
    return CUDA_SUCCESS;
}

CUresult cuMipmappedArrayGetLevel(CUarray *array, CUmipmappedArray mipmap, unsigned level) {
    ENTER();
    REQUIRE(standin_is(mipmap, KIND_MIPMAP), CUDA_ERROR_INVALID_HANDLE);
    REQUIRE(level < mipmap->count, CUDA_ERROR_INVALID_VALUE);
    *array = mipmap->levels[level];
    return CUDA_SUCCESS;
}

CUresult cuMipmappedArrayDestroy(CUmipmappedArray mipmap) {
    ENTER();
    REQUIRE(standin_is(mipmap, KIND_MIPMAP), CUDA_ERROR_INVALID_HANDLE);
    for (unsigned level = 0; level < mipmap->count; level++) delete_array(mipmap->levels[level]);
    standin_delete(mipmap);
    return CUDA_SUCCESS;
}

#define RESOLVE(copy, end) \
    if (copy->end##MemoryType == CU_MEMORYTYPE_ARRAY) { \
        CUarray array = copy->end##Array; \
        REQUIRE(standin_is(array, KIND_ARRAY), CUDA_ERROR_INVALID_HANDLE); \
        copy->end##MemoryType = CU_MEMORYTYPE_HOST; \
        copy->end##Host = array->bytes; \
        copy->end##Pitch = array->pitch; \
        copy->end##Height = AT_LEAST_1(array->descriptor.Height); \
        REQUIRE(copy->end##XInBytes + copy->WidthInBytes <= array->pitch, CUDA_ERROR_INVALID_VALUE); \
        REQUIRE(copy->end##Y + copy->Height <= copy->end##Height, CUDA_ERROR_INVALID_VALUE); \
        REQUIRE(copy->end##Z + copy->Depth <= AT_LEAST_1(array->descriptor.Depth), CUDA_ERROR_INVALID_VALUE); \
    }

CUresult standin_resolve_arrays(CUDA_MEMCPY3D *copy) {
    RESOLVE(copy, src)
    RESOLVE(copy, dst)
    return CUDA_SUCCESS;
}

static int is_valid(const CUDA_RESOURCE_DESC *resource) {
    switch (resource->resType) {
    case CU_RESOURCE_TYPE_ARRAY: return standin_is(resource->res.array.hArray, KIND_ARRAY);
    case CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: return standin_is(resource->res.mipmap.hMipmappedArray, KIND_MIPMAP);
    case CU_RESOURCE_TYPE_LINEAR: return !!standin_find(resource->res.linear.devPtr);
    default: return standin_find(resource->res.pitch2D.devPtr) && resource->res.pitch2D.pitchInBytes % 32 == 0;
    }
}

CUresult cuTexObjectCreate(CUtexObject *handle, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *sampling,
                           const CUDA_RESOURCE_VIEW_DESC *view) {
    ENTER();
    REQUIRE_CONTEXT();
    REQUIRE(is_valid(resource), CUDA_ERROR_INVALID_VALUE);
    Texture *texture = standin_new(KIND_TEXTURE, sizeof *texture);
    *texture = (Texture){*resource, *sampling};
    *handle = (uintptr_t)texture;
    return CUDA_SUCCESS;
}

CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *resource, CUtexObject handle) {
    ENTER();
    REQUIRE(standin_is((void *)handle, KIND_TEXTURE), CUDA_ERROR_INVALID_VALUE);
    *resource = ((Texture *)handle)->resource;
    return CUDA_SUCCESS;
}

CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *sampling, CUtexObject handle) {
    ENTER();
    REQUIRE(standin_is((void *)handle, KIND_TEXTURE), CUDA_ERROR_INVALID_VALUE);
    *sampling = ((Texture *)handle)->sampling;
    return CUDA_SUCCESS;
}

static CUresult destroy_object(void *handle, Kind kind) {
    REQUIRE_CONTEXT();
    REQUIRE(standin_is(handle, kind), CUDA_ERROR_INVALID_VALUE);
    standin_delete(handle);
    return CUDA_SUCCESS;
}

CUresult cuTexObjectDestroy(CUtexObject handle) {
    ENTER();
    return destroy_object((void *)handle, KIND_TEXTURE);
}

CUresult cuSurfObjectCreate(CUsurfObject *handle, const CUDA_RESOURCE_DESC *resource) {
    ENTER();
    REQUIRE_CONTEXT();
    REQUIRE(resource->resType == CU_RESOURCE_TYPE_ARRAY && is_valid(resource), CUDA_ERROR_INVALID_VALUE);
    REQUIRE(resource->res.array.hArray->descriptor.Flags & CUDA_ARRAY3D_SURFACE_LDST, CUDA_ERROR_INVALID_VALUE);
    *handle = (uintptr_t)standin_new(KIND_SURFACE, 1);
    return CUDA_SUCCESS;
}

CUresult cuSurfObjectDestroy(CUsurfObject handle) {
    ENTER();
    return destroy_object((void *)handle, KIND_SURFACE);
}

/* The map is the address, the type and the swizzle, and then the extent, stride, box and step of two axes. */
CUresult cuTensorMapEncodeTiled(CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *address,
                                const cuuint64_t *extents, const cuuint64_t *strides, const cuuint32_t *box,
                                const cuuint32_t *steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
    static const int sizes[] = {1, 2, 4, 4, 8, 8, 2, 4, 8, 2, 4, 4, 4};
    ENTER();
    REQUIRE_CONTEXT();
    REQUIRE(rank >= 1 && rank <= 5 && strides && (uintptr_t)address % 16 == 0, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(type < 13 && box[0] * sizes[type] % 16 == 0, CUDA_ERROR_INVALID_VALUE);
    *map = (CUtensorMap){{(uintptr_t)address, type, swizzle}};
    for (unsigned axis = 0; axis < rank; axis++) {
        cuuint64_t fields[] = {extents[axis], axis ? strides[axis - 1] : 0, box[axis], steps[axis]};
        REQUIRE(fields[0] && fields[1] % 16 == 0 && box[axis] - 1 < 256 && steps[axis] - 1 < 8, CUDA_ERROR_INVALID_VALUE);
        if (axis < 2) memcpy(&map->opaque[3 + 4 * axis], fields, sizeof fields);
    }
    return CUDA_SUCCESS;
}

CUresult cuTensorMapReplaceAddress(CUtensorMap *map, void *address) {
    ENTER();
    REQUIRE((uintptr_t)address % 16 == 0, CUDA_ERROR_INVALID_VALUE);
    map->opaque[0] = (uintptr_t)address;
    return CUDA_SUCCESS;
}
