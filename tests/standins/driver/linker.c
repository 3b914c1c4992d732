/* The linker. It bundles its inputs, and resolves the names of functions between those that are PTX. */
#define _GNU_SOURCE
#include "modules.h"

#include <stdio.h>

typedef struct { char *text; size_t size; } Log;
struct CUlinkState_st { Bundle *bundle; Log info, error; };

/* The options of the latest cuLinkCreate, and which of them were given, for tests to read. */
uintptr_t standin_link_options[CU_JIT_NUM_OPTIONS];
uint64_t standin_link_options_given;

CUresult cuLinkCreate(unsigned count, CUjit_option *options, void **values, CUlinkState *result) {
    ENTER();
    REQUIRE(standin_current_context(), CUDA_ERROR_INVALID_CONTEXT);
    uintptr_t *given = memset(standin_link_options, 0, sizeof standin_link_options);
    standin_link_options_given = 0;
    for (unsigned i = 0; i < count; i++) {
        given[options[i]] = (uintptr_t)values[i];
        standin_link_options_given |= 1ull << options[i];
    }
    CUlinkState state = *result = standin_new(KIND_LINKER, sizeof *state);
    state->info = (Log){(char *)given[CU_JIT_INFO_LOG_BUFFER], given[CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES]};
    state->error = (Log){(char *)given[CU_JIT_ERROR_LOG_BUFFER], given[CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]};
    if (!given[CU_JIT_LOG_VERBOSE]) state->info.size = 0;
    state->bundle = malloc(sizeof(Bundle));
    *state->bundle = (Bundle){BUNDLE_MAGIC, 1, sizeof(Bundle), 0};
    return CUDA_SUCCESS;
}

static CUresult add(CUlinkState state, CUjitInputType type, const char *image, const char *name) {
    REQUIRE(standin_is(state, KIND_LINKER), CUDA_ERROR_INVALID_HANDLE);
    if (type == CU_JIT_INPUT_PTX && !strstr(image, ".version")) {
        snprintf(state->error.text, state->error.size, "%s has no .version directive", name);
        return CUDA_ERROR_INVALID_PTX;
    }
    size_t used = sizeof(Bundle) + state->bundle->size, size = standin_image_size(image);
    state->bundle = realloc(state->bundle, used + sizeof(Member) + PADDED(size));
    Member *member = (Member *)((char *)state->bundle + used);
    *member = (Member){type == CU_JIT_INPUT_PTX ? MEMBER_PTX : MEMBER_CUBIN, 1, sizeof *member, PADDED(size)};
    memcpy(memset(member + 1, 0, member->size), image, size);
    state->bundle->size += sizeof *member + member->size;
    return CUDA_SUCCESS;
}

CUresult cuLinkAddData(CUlinkState state, CUjitInputType type, void *data, size_t size, const char *name,
                       unsigned count, CUjit_option *options, void **values) {
    ENTER();
    return add(state, type, data, name);
}

CUresult cuLinkAddFile(CUlinkState state, CUjitInputType type, const char *path, unsigned count,
                       CUjit_option *options, void **values) {
    ENTER();
    char *image = standin_read_file(path);
    CUresult status = image ? add(state, type, image, path) : CUDA_ERROR_FILE_NOT_FOUND;
    free(image);
    return status;
}

/* The next function that `directive` declares at or after `at`, with its name copied out; NULL if there is none. */
static const char *next_function(const char *at, const char *end, const char *directive, char name[256]) {
    at = memmem(at, end - at, directive, strlen(directive));
    if (!at) return NULL;
    at += strlen(directive);
    if (sscanf(at, " (%*[^)]) %255[^( \n]", name) != 1) sscanf(at, " %255[^( \n]", name);
    return at;
}

CUresult cuLinkComplete(CUlinkState state, void **image, size_t *size) {
    ENTER();
    REQUIRE(standin_is(state, KIND_LINKER), CUDA_ERROR_INVALID_HANDLE);
    const char *start = (const char *)(state->bundle + 1), *end = start + state->bundle->size;
    char wanted[256], offered[256];
    for (const char *use = start; (use = next_function(use, end, ".extern .func", wanted));) {
        const char *definition = start;
        do definition = next_function(definition, end, ".visible .func", offered);
        while (definition && strcmp(wanted, offered));
        if (definition) continue;
        snprintf(state->error.text, state->error.size, "nothing defines %s", wanted);
        return CUDA_ERROR_UNKNOWN;
    }
    *image = state->bundle;
    *size = end - (const char *)state->bundle;
    snprintf(state->info.text, state->info.size, "info: linked %zu bytes", *size);
    return CUDA_SUCCESS;
}

CUresult cuLinkDestroy(CUlinkState state) {
    ENTER();
    REQUIRE(standin_is(state, KIND_LINKER), CUDA_ERROR_INVALID_HANDLE);
    free(state->bundle);
    standin_delete(state);
    return CUDA_SUCCESS;
}
