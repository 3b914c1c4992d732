/* A second view of a mapped file, made without its descriptor. Define _GNU_SOURCE first. */
#pragma once

#include <sys/mman.h>

/* `protection` is that of `memory`, which the view gets too. If `at` is NULL, the view goes anywhere. */
static inline void *second_view(void *memory, size_t size, int protection, void *at) {
    int flags = MREMAP_MAYMOVE | (at ? MREMAP_FIXED : 0);
    void *view = mremap(memory, 0, size, flags, at);
#ifdef __aarch64__
    if (view == MAP_FAILED) {
        /* qemu refuses an old size of 0. This way it takes the old range for unmapped, until mprotect says otherwise. */
        view = mremap(memory, size, size, flags | MREMAP_DONTUNMAP, at);
        mprotect(memory, size, protection);
    }
#endif
    return view;
}
