/* The unfinished uses of each allocation, and the faults that fail a test. */
#include "memory.h"

#include <stdarg.h>
#include <stdio.h>

#define MOST_USES 512 /* of one allocation; the oldest are forgotten */
#define FREED_COUNT 64
#define LARGEST_KEPT (1 << 20)

typedef struct Use { const char *start, *end; int how; Piece piece; } Use;

/* Freed memory is kept for a while, so that a later use can be told from a use of the host's own memory. */
typedef struct { char *start; size_t size; int place; CUmemoryPool pool; Piece piece; } Freed;
static Freed freed[FREED_COUNT]; /* newest first */
static size_t freed_count;

static const char *const verbs[] = {"reads", "writes", "frees", "allocates"};
static char faults[4096];

void standin_fault(const char *format, ...) {
    if (!standin_tracking) return;
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    standin_lock();
    if (!strstr(faults, line) && strlen(faults) + strlen(line) + 2 <= sizeof faults) strcat(strcat(faults, line), "\n");
    standin_unlock();
}

void standin_take_faults(char text[sizeof faults]) {
    standin_lock();
    strcpy(text, faults);
    *faults = 0;
    standin_unlock();
}

static Piece current_piece(void) {
    if (order_running()) return order_running()->piece;
    Piece host = {0};
    snprintf(host.name, sizeof host.name, "%s", standin_current_call());
    return host;
}

static const char *describe(const Piece *piece, char text[128]) {
    CUstream stream = piece->stream;
    if (!stream) snprintf(text, 128, "%s on the host", piece->name);
    else if (!standin_is(stream, KIND_DEFAULT_STREAM)) snprintf(text, 128, "%s on stream %#llx", piece->name, (CUdeviceptr)stream);
    else snprintf(text, 128, "%s on the %s stream", piece->name, stream->default_of ? "per-thread" : "legacy");
    return text;
}

static void add_use(Allocation *allocation, Use new) {
    const Clock *clock = order_running() ? &order_running()->clock : NULL;
    char first[128], second[128];
    size_t kept = 0;
    for (Use *old = allocation->uses; old < allocation->uses + allocation->use_count; old++) {
        if (order_precedes(&old->piece, NULL)) continue;
        /* Two threads may reach this point in another order than they entered one stream. */
        int ordered = order_precedes(&old->piece, clock) || (clock && old->piece.lane == new.piece.lane);
        if (!ordered && old->start < new.end && new.start < old->end && (old->how != READS || new.how != READS))
            standin_fault("race: %s %s memory that %s %s, with no order between them (the %llu bytes at %#llx)",
                          describe(&new.piece, second), verbs[new.how], describe(&old->piece, first), verbs[old->how],
                          (CUdeviceptr)allocation->size, (CUdeviceptr)allocation->start);
        int replaced = ordered && new.start <= old->start && old->end <= new.end && (new.how != READS || old->how == READS);
        if (!replaced) allocation->uses[kept++] = *old;
    }
    if (kept == MOST_USES) memmove(allocation->uses, allocation->uses + 1, --kept * sizeof new);
    if (clock) {
        allocation->uses = realloc(allocation->uses, (kept + 1) * sizeof new);
        allocation->uses[kept++] = new;
    }
    allocation->use_count = kept;
}

void standin_touch(const void *address, size_t size, int how) {
    if (!standin_tracking || !size) return;
    const char *start = address, *end = start + size;
    char first[128], second[128];
    Piece piece = current_piece();
    standin_lock();
    for (Freed *block = freed; block < freed + freed_count; block++)
        if (block->start <= start && start < block->start + block->size)
            standin_fault("use after free: %s %s memory that %s has freed (the %llu bytes at %#llx)", describe(&piece, second),
                          verbs[how], describe(&block->piece, first), (CUdeviceptr)block->size, (CUdeviceptr)block->start);
    for (Allocation *each; start < end && (each = standin_find((CUdeviceptr)start)); start = each->start + each->size) {
        add_use(each, (Use){start, end, how, piece});
        if (!each->joins) break;
    }
    standin_unlock();
}

void standin_touch_rows(const void *first, size_t width, size_t pitch, size_t rows, int how) {
    if (rows > MOST_USES / 2 || pitch == width) return standin_touch(first, (rows - 1) * pitch + width, how);
    for (size_t row = 0; row < rows; row++) standin_touch((const char *)first + row * pitch, width, how);
}

void standin_retire(const Allocation *allocation) {
    if (!standin_tracking || allocation->size > LARGEST_KEPT) return standin_free_block(allocation->start, allocation->size);
    if (freed_count == FREED_COUNT) {
        freed_count--;
        standin_free_block(freed[freed_count].start, freed[freed_count].size);
    }
    memmove(freed + 1, freed, freed_count++ * sizeof *freed);
    *freed = (Freed){allocation->start, allocation->size, allocation->place, allocation->pool, current_piece()};
}

void *standin_reuse(size_t size, int place, CUmemoryPool pool) {
    const Clock *clock = order_running() ? &order_running()->clock : NULL;
    for (Freed *block = freed; block < freed + freed_count; block++) {
        if (block->size != size || block->place != place || block->pool != pool || !order_precedes(&block->piece, clock)) continue;
        char *start = block->start;
        memmove(block, block + 1, (freed + --freed_count - block) * sizeof *block);
        return start;
    }
    return NULL;
}

/* For tests: the host reads or writes this memory. */
void standin_touch_on_host(const void *start, size_t size, int how) {
    standin_set_current_call("the program");
    standin_touch(start, size, how);
}

/* For tests: queues another library's kernel. It is a function that reports its uses to standin_touch(). */
typedef struct { void (*function)(void); char name[40]; } Foreign;

static void run_foreign(void *data) {
    Foreign *work = data;
    order_name(work->name);
    work->function();
}

CUresult standin_queue(CUstream stream, const char *name, void (*function)(void)) {
    Foreign work = {function};
    snprintf(work.name, sizeof work.name, "%s", name);
    return standin_submit(stream, run_foreign, &work, sizeof work);
}
