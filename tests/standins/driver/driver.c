/* Initialisation, handles, symbol look-up, and the controls that tests use. */
#define _GNU_SOURCE
#include "standin.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>

#define ARENA_BYTES (512u << 20)
#define RESTING_STREAMS 256

static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static int initialized, forked, tracing;
static Entry *entries;
static struct { char name[64]; CUresult status; } failure;

static __thread const char *current_call = "";
static __thread char *call_log;
static __thread size_t call_log_room;

const char *standin_current_call(void) { return current_call; }
void standin_set_current_call(const char *name) { current_call = name; }

/* This thread's calls are written to `text`, until this is called with no room. */
void standin_log_calls(char *text, size_t room) { call_log = text, call_log_room = room; }

void standin_lock(void) { pthread_mutex_lock(&mutex); }
void standin_unlock(void) { pthread_mutex_unlock(&mutex); }

int standin_names(const char *symbol, const char *name) {
    size_t length = strlen(name);
    return !strncmp(symbol, name, length) && (!symbol[length] || symbol[length] == '_');
}

CUresult standin_enter(Entry *entry, int needs_init) {
    if (!entry->listed) {
        standin_lock();
        if (!entry->listed) {
            entry->next = entries;
            entries = entry;
            standin_classify(entry);
            entry->listed = 1;
        }
        standin_unlock();
    }
    __atomic_fetch_add(&entry->calls, 1, __ATOMIC_RELAXED);
    current_call = entry->name;
    if (call_log_room && call_log_room > strlen(entry->name) + 1) {
        size_t length = sprintf(call_log, "%s ", entry->name);
        call_log += length, call_log_room -= length;
    }
    if (tracing) fprintf(stderr, "  %s\n", entry->name);
    if (failure.status && standin_names(entry->name, failure.name)) {
        CUresult status = failure.status;
        failure.status = CUDA_SUCCESS;
        return status;
    }
    REQUIRE(!needs_init || (initialized && !forked), CUDA_ERROR_NOT_INITIALIZED);
    REQUIRE(!standin_in_callback || entry->allowed_in_callbacks, CUDA_ERROR_NOT_PERMITTED);
    return entry->unsafe_in_captures ? standin_unsafe_call() : CUDA_SUCCESS;
}

/* The next call of `name` returns `status`. */
void standin_fail(const char *name, CUresult status) {
    snprintf(failure.name, sizeof failure.name, "%s", name);
    failure.status = status;
}

long standin_calls(const char *name) {
    long calls = 0;
    for (Entry *entry = entries; entry; entry = entry->next)
        if (standin_names(entry->name, name)) calls += entry->calls;
    return calls;
}

/* Prints the name of each call. */
void standin_trace(int enabled) { tracing = enabled; }

typedef struct Slot { struct Slot *next_free; long live; } Slot;
static struct Arena { char *start; size_t used, stride; Slot *free, *last_free; long live; } arenas[KIND_COUNT];

/* A destroyed stream's address rests for a while, so that a use of it shows. Tests set this to have it back at once. */
int standin_reuses_streams;
static int rests(Kind kind) { return kind == KIND_STREAM && !standin_reuses_streams; }

void *standin_new(Kind kind, size_t size) {
    struct Arena *arena = &arenas[kind];
    standin_lock();
    if (!arena->start) {
        arena->stride = sizeof(Slot) + (size + 15) / 16 * 16;
        arena->start = mmap(NULL, ARENA_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    }
    Slot *slot = arena->free;
    if (slot && (!rests(kind) || arena->used / arena->stride - arena->live > RESTING_STREAMS)) {
        arena->free = slot->next_free;
    } else {
        if (arena->used + arena->stride > ARENA_BYTES) abort();
        slot = (Slot *)(arena->start + arena->used);
        arena->used += arena->stride;
    }
    memset(slot, 0, arena->stride);
    slot->live = 1;
    arena->live++;
    standin_unlock();
    return slot + 1;
}

static int is_slot(const void *handle, Kind kind) {
    const struct Arena *arena = &arenas[kind];
    size_t offset = (uintptr_t)handle - sizeof(Slot) - (uintptr_t)arena->start;
    return offset < arena->used && offset % arena->stride == 0;
}

int standin_is(const void *handle, Kind kind) { return is_slot(handle, kind) && ((const Slot *)handle)[-1].live; }
int standin_was(const void *handle, Kind kind) { return is_slot(handle, kind) && !((const Slot *)handle)[-1].live; }

void standin_delete(void *handle) {
    standin_lock();
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (!standin_is(handle, kind)) continue;
        Slot *slot = (Slot *)handle - 1;
        struct Arena *arena = &arenas[kind];
        Slot **link = rests(kind) && arena->free ? &arena->last_free->next_free : &arena->free;
        *slot = (Slot){.next_free = *link};
        *link = slot;
        if (!slot->next_free) arena->last_free = slot;
        arena->live--;
        break;
    }
    standin_unlock();
}

void *standin_next(Kind kind, void *previous) {
    const struct Arena *arena = &arenas[kind];
    size_t offset = previous ? (char *)previous - sizeof(Slot) - arena->start + arena->stride : 0;
    for (; offset < arena->used; offset += arena->stride) {
        Slot *slot = (Slot *)(arena->start + offset);
        if (slot->live) return slot + 1;
    }
    return NULL;
}

long standin_live(Kind kind) { return arenas[kind].live; }

static void note_fork(void) { forked = 1; }

CUresult cuInit(unsigned flags) {
    ENTER_AS(0);
    REQUIRE(!flags, CUDA_ERROR_INVALID_VALUE);
    REQUIRE(!forked, CUDA_ERROR_NOT_INITIALIZED);
    if (!initialized) pthread_atfork(NULL, NULL, note_fork);
    initialized = 1;
    return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *version) {
    ENTER_AS(0);
    REQUIRE(version, CUDA_ERROR_INVALID_VALUE);
    *version = STANDIN_VERSION;
    return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult status, const char **name) {
    switch ((int)status) {
#define STATUS(member) case member: *name = #member; return CUDA_SUCCESS;
#include "statuses.inc" /* written by build() from cuda.h */
    }
    *name = NULL;
    return CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorString(CUresult status, const char **text) { return cuGetErrorName(status, text); }

/* The functions whose newest exported symbol is not the answer for every version. Newest first. */
static const struct { const char *name; int since; const char *suffix; } revisions[] = {
    {"cuCtxCreate", 12050, "_v4"}, {"cuCtxCreate", 11040, "_v3"}, {"cuCtxCreate", 0, "_v2"},
    {"cuCtxGetDevice", 13000, "_v2"}, {"cuCtxGetDevice", 0, ""},
    {"cuCtxSynchronize", 13000, "_v2"}, {"cuCtxSynchronize", 0, ""},
    {"cuGraphAddNode", 13040, "_v3"}, {"cuGraphAddNode", 0, "_v2"},
    {"cuLaunchHostFunc", 13010, "_v2"}, {"cuLaunchHostFunc", 0, ""},
    {"cuStreamGetCtx", 12050, "_v2"}, {"cuStreamGetCtx", 0, ""},
};

static void *exported(const char *name, const char *suffix) {
    static void *self;
    if (!self) {
        Dl_info info;
        dladdr(exported, &info);
        self = dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    }
    char symbol[128];
    snprintf(symbol, sizeof symbol, "%s%s", name, suffix);
    return dlsym(self, symbol);
}

static void *look_up(const char *name, int version) {
    for (size_t i = 0; i < sizeof revisions / sizeof *revisions; i++)
        if (version >= revisions[i].since && !strcmp(name, revisions[i].name))
            return exported(name, revisions[i].suffix);
    void *function = exported(name, "_v3");
    if (!function) function = exported(name, "_v2");
    return function ? function : exported(name, "");
}

static CUresult unsupported(void) { return CUDA_ERROR_NOT_SUPPORTED; }

/* Finds every name, because cuda.core refuses a driver that lacks any function it knows. */
CUresult cuGetProcAddress(const char *name, void **function, int version, cuuint64_t flags,
                          CUdriverProcAddressQueryResult *result) {
    REQUIRE(name && function, CUDA_ERROR_INVALID_VALUE);
    *function = look_up(name, version);
    if (!*function) *function = unsupported;
    if (result) *result = CU_GET_PROC_ADDRESS_SUCCESS;
    return CUDA_SUCCESS;
}
