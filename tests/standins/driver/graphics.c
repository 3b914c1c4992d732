/* OpenGL interoperation, without OpenGL: buffer N, from 1 to 7, has N KiB, which keep their contents. */
#include "memory.h"

#define NAMES 8
#define GL_TEXTURE_2D 0x0DE1
#define GL_RENDERBUFFER 0x8D41
#define REQUIRE_RESOURCE(resource) REQUIRE(standin_is(resource, KIND_GRAPHICS), CUDA_ERROR_INVALID_HANDLE)

struct CUgraphicsResource_st { unsigned name; int is_image, mapped; };

static char storage[NAMES][NAMES << 10] __attribute__((aligned(256)));
unsigned standin_graphics_flags; /* read by tests: of the latest registration */
CUstream standin_unmap_stream;   /* read by tests: of the latest unmapping */
static __thread int has_opengl;  /* A thread that has registered something counts as having an OpenGL context. */

static CUresult enrol(CUgraphicsResource *resource, unsigned name, int is_image, unsigned flags) {
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(name && name < NAMES && flags < 16, CUDA_ERROR_INVALID_VALUE);
    *resource = standin_new(KIND_GRAPHICS, sizeof **resource);
    **resource = (struct CUgraphicsResource_st){name, is_image};
    standin_graphics_flags = flags;
    has_opengl = 1;
    return CUDA_SUCCESS;
}

CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *resource, unsigned buffer, unsigned flags) {
    ENTER();
    return enrol(resource, buffer, 0, flags);
}

CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *resource, unsigned image, unsigned target, unsigned flags) {
    ENTER();
    REQUIRE(target == GL_TEXTURE_2D || target == GL_RENDERBUFFER, CUDA_ERROR_INVALID_VALUE);
    return enrol(resource, image, 1, flags);
}

static void set_mapped(CUgraphicsResource resource, int mapped) {
    resource->mapped = mapped;
    if (resource->is_image) return;
    if (mapped) standin_register(storage[resource->name], resource->name << 10, standin_current_context()->device);
    else standin_release((CUdeviceptr)storage[resource->name]);
}

static CUresult change(unsigned count, CUgraphicsResource *resources, CUstream stream, int mapped) {
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    REQUIRE(has_opengl, CUDA_ERROR_INVALID_GRAPHICS_CONTEXT);
    TRY(standin_resolve_stream(&stream));
    TRY(standin_forbid_capture(stream));
    for (unsigned i = 0; i < count; i++) {
        REQUIRE_RESOURCE(resources[i]);
        REQUIRE(resources[i]->mapped != mapped, mapped ? CUDA_ERROR_ALREADY_MAPPED : CUDA_ERROR_NOT_MAPPED);
    }
    Running running;
    order_begin(&running, stream);
    for (unsigned i = 0; i < count; i++) set_mapped(resources[i], mapped);
    order_end(&running, NULL);
    return CUDA_SUCCESS;
}

CUresult cuGraphicsMapResources(unsigned count, CUgraphicsResource *resources, CUstream stream) {
    ENTER();
    return change(count, resources, stream, 1);
}

CUresult cuGraphicsUnmapResources(unsigned count, CUgraphicsResource *resources, CUstream stream) {
    ENTER();
    standin_unmap_stream = stream;
    return change(count, resources, stream, 0);
}

CUresult cuGraphicsResourceGetMappedPointer(CUdeviceptr *address, size_t *size, CUgraphicsResource resource) {
    ENTER();
    REQUIRE_RESOURCE(resource);
    REQUIRE(resource->mapped, CUDA_ERROR_NOT_MAPPED);
    REQUIRE(!resource->is_image, CUDA_ERROR_NOT_MAPPED_AS_POINTER);
    *address = (CUdeviceptr)storage[resource->name];
    *size = resource->name << 10;
    return CUDA_SUCCESS;
}

CUresult cuGraphicsUnregisterResource(CUgraphicsResource resource) {
    ENTER();
    REQUIRE_RESOURCE(resource);
    if (resource->mapped) set_mapped(resource, 0);
    standin_delete(resource);
    return CUDA_SUCCESS;
}
