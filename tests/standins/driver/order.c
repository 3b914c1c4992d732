/* Vector clocks for streams, events, graphs and the host. A clock holds the last tick that it follows in each lane. */
#include "order.h"

#include <stdio.h>

#define MOST_IDLE_LANES 256

typedef struct { uint64_t last; CUstream owner; } Lane;
typedef struct Slow { struct Slow *next; Piece piece; } Slow;
typedef struct Waiter { struct Waiter *next; Clock clock; void (*function)(CUhostFn, void *); CUhostFn first; void *second; } Waiter;

int standin_tracking;
int standin_busy;        /* set by tests: every query reports unfinished work */
int standin_all_is_slow; /* set by tests: all work stays unfinished until it is waited for */

static Lane *lanes;
static unsigned lane_count;
static Clock known; /* what the host has learnt to be finished */
static Clock done;  /* what a test has let finish, which orders nothing until the host learns of it */
static Slow *slow;
static Waiter *waiters;
static __thread Running *running_now;
static __thread int host_waits;

static uint64_t tick_of(const Clock *clock, unsigned lane) { return clock && lane < clock->count ? clock->ticks[lane] : 0; }

static void raise_to(Clock *clock, unsigned lane, uint64_t tick) {
    if (tick <= tick_of(clock, lane)) return;
    if (lane >= clock->count) {
        clock->ticks = realloc(clock->ticks, (lane + 1) * sizeof *clock->ticks);
        while (clock->count <= lane) clock->ticks[clock->count++] = 0;
    }
    clock->ticks[lane] = tick;
}

void clock_join(Clock *clock, const Clock *other) {
    if (!standin_tracking) return;
    standin_lock();
    for (unsigned lane = other->count; lane--;)
        if (other->ticks[lane] > tick_of(&known, lane)) raise_to(clock, lane, other->ticks[lane]);
    standin_unlock();
}

void clock_clear(Clock *clock) {
    if (!clock->ticks) return;
    standin_lock();
    free(clock->ticks);
    *clock = (Clock){0};
    standin_unlock();
}

int order_precedes(const Piece *piece, const Clock *clock) {
    return piece->tick <= tick_of(clock, piece->lane) || piece->tick <= tick_of(&known, piece->lane);
}

/* A lane that no stream owns, and all of whose work comes before this clock. */
static unsigned free_lane(const Clock *clock) {
    unsigned idle = 0;
    for (unsigned lane = 0; lane < lane_count; lane++) {
        if (lanes[lane].owner) continue;
        if (++idle > MOST_IDLE_LANES) raise_to(&known, lane, lanes[lane].last); /* This keeps clocks short. */
        if (order_precedes(&(Piece){lane, lanes[lane].last}, clock)) return lane;
    }
    lanes = realloc(lanes, (lane_count + 1) * sizeof *lanes);
    lanes[lane_count] = (Lane){0};
    return lane_count++;
}

/* The legacy stream follows its context's blocking streams, and they follow it. */
static void follow_implicitly(CUstream stream) {
    CUcontext context = stream->context;
    clock_join(&stream->clock, &context->awaited);
    if (stream == context->legacy) clock_join(&stream->clock, &context->blocking_work);
    else if (context->legacy && !(stream->flags & CU_STREAM_NON_BLOCKING)) clock_join(&stream->clock, &context->legacy->clock);
}

static void tell_context(CUstream stream) {
    CUcontext context = stream->context, primary = standin_primary_context(context->device);
    clock_join(&context->work, &stream->clock);
    if (context->green && primary) clock_join(&primary->work, &stream->clock);
    if (!(stream->flags & CU_STREAM_NON_BLOCKING)) clock_join(&context->blocking_work, &stream->clock);
}

static void start(Running *running, unsigned lane, CUstream stream, const Clock *after) {
    *running = (Running){{lane, ++lanes[lane].last, stream}, .outer = running_now};
    clock_join(&running->clock, after);
    raise_to(&running->clock, lane, running->piece.tick);
    running_now = running;
    order_name(standin_current_call());
}

void order_begin(Running *running, CUstream stream) {
    if (!standin_tracking) return;
    standin_lock();
    follow_implicitly(stream);
    if (!stream->has_lane) {
        stream->lane = free_lane(&stream->clock);
        lanes[stream->lane].owner = stream;
        stream->has_lane = 1;
    }
    start(running, stream->lane, stream, &stream->clock);
    order_wait(stream, &running->clock);
    standin_unlock();
}

void order_begin_node(Running *running, const Clock *after) {
    if (!standin_tracking) return;
    standin_lock();
    Clock clock = {0};
    clock_join(&clock, after);
    clock_join(&clock, &running_now->clock);
    start(running, free_lane(&clock), running_now->piece.stream, &clock);
    clock_clear(&clock);
    standin_unlock();
}

void order_end(Running *running, Clock *result) {
    if (running_now != running) return;
    if (result) clock_join(result, &running->clock);
    clock_clear(&running->clock);
    running_now = running->outer;
}

Running *order_running(void) { return running_now; }

void order_name(const char *name) {
    if (running_now) snprintf(running_now->piece.name, sizeof running_now->piece.name, "%s", name);
}

void order_mark_slow(void) {
    if (!running_now) return;
    Slow *mark = malloc(sizeof *mark);
    standin_lock();
    *mark = (Slow){slow, running_now->piece};
    slow = mark;
    standin_unlock();
}

void order_wait(CUstream stream, const Clock *event) {
    if (!standin_tracking) return;
    follow_implicitly(stream);
    clock_join(&stream->clock, event);
    tell_context(stream);
}

void order_record(Clock *event, CUstream stream) {
    clock_clear(event);
    order_wait(stream, event);
    clock_join(event, &stream->clock);
}

const Clock *order_pending(CUstream stream) {
    return stream == stream->context->legacy ? &stream->context->blocking_work : &stream->clock;
}

void order_forget_stream(CUstream stream) {
    standin_lock();
    if (stream->has_lane) lanes[stream->lane].owner = NULL;
    clock_clear(&stream->clock);
    standin_unlock();
}

/* Whether the work is done. If it is, the host now knows. */
static int learn_if_done(const Clock *clock) {
    int is_done = 1;
    standin_lock();
    for (unsigned lane = 0; standin_all_is_slow && lane < clock->count; lane++)
        is_done &= order_precedes(&(Piece){lane, clock->ticks[lane]}, &done);
    for (Slow **link = &slow, *mark; (mark = *link);) {
        if (order_precedes(&mark->piece, &done)) {
            *link = mark->next;
            free(mark);
            continue;
        }
        is_done &= !order_precedes(&mark->piece, clock);
        link = &mark->next;
    }
    if (is_done) clock_join(&known, clock);
    standin_unlock();
    return is_done;
}

/* Calls the waiters whose work is done, oldest first. They may be Python's, so the lock is not held. */
static void call_waiters(void) {
    while (waiters) {
        standin_lock();
        Waiter **link = &waiters, *waiter;
        while ((waiter = *link) && !learn_if_done(&waiter->clock)) link = &waiter->next;
        if (waiter) *link = waiter->next;
        standin_unlock();
        if (!waiter) return;
        waiter->function(waiter->first, waiter->second);
        clock_clear(&waiter->clock);
        free(waiter);
    }
}

void order_when_done(const Clock *clock, void (*function)(CUhostFn, void *), CUhostFn first, void *second) {
    if (!standin_tracking || learn_if_done(clock)) return function(first, second);
    Waiter *waiter = malloc(sizeof *waiter), **link = &waiters;
    *waiter = (Waiter){NULL, {0}, function, first, second};
    clock_join(&waiter->clock, clock);
    standin_lock();
    while (*link) link = &(*link)->next;
    *link = waiter;
    standin_unlock();
}

CUresult order_query(const Clock *clock) {
    return !standin_busy && (!standin_tracking || learn_if_done(clock)) ? CUDA_SUCCESS : CUDA_ERROR_NOT_READY;
}

CUresult order_host_wait(const Clock *clock) {
    host_waits++;
    clock_join(&known, clock);
    call_waiters();
    return CUDA_SUCCESS;
}

/* The rest is for tests. */

int standin_host_waits(void) { return host_waits; }

/* Lets a stream's work finish, as time would. */
CUresult standin_finish(CUstream stream) {
    TRY(standin_resolve_stream(&stream));
    clock_join(&done, order_pending(stream));
    call_waiters();
    return CUDA_SUCCESS;
}

void standin_finish_all(int host_knows) {
    standin_lock();
    for (unsigned lane = 0; lane < lane_count; lane++) raise_to(host_knows ? &known : &done, lane, lanes[lane].last);
    standin_unlock();
    call_waiters();
}
