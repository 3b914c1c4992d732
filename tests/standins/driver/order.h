/* Which work is ordered after which. Work still runs when it is submitted, but it counts as finished only once the
   host has waited for it or seen a query succeed. None of this happens until a test turns it on. */
#pragma once

#include "standin.h"

/* One kernel, copy, fill, allocation or free. The pieces of a lane are in order, and `tick` numbers them. */
typedef struct { unsigned lane; uint64_t tick; CUstream stream; char name[40]; } Piece;

/* A piece that this thread is running, and all that it follows. */
typedef struct Running { Piece piece; Clock clock; struct Running *outer; } Running;

extern int standin_tracking;

void clock_join(Clock *clock, const Clock *other);
void clock_clear(Clock *clock);

/* The streams here are resolved. */
void order_begin(Running *running, CUstream stream);                   /* named after the driver's current call */
void order_begin_node(Running *running, const Clock *after);           /* within the running launch of a graph */
void order_name(const char *name);                                     /* of the running piece */
void order_mark_slow(void);                                            /* it stays unfinished until it is waited for */
void order_end(Running *running, Clock *result);                       /* `result` may be NULL */
Running *order_running(void);                                          /* NULL on the host */
void order_record(Clock *event, CUstream stream);
void order_wait(CUstream stream, const Clock *event);
void order_forget_stream(CUstream stream);
const Clock *order_pending(CUstream stream);                           /* what a wait for this stream covers */
int order_precedes(const Piece *piece, const Clock *clock);            /* with NULL, whether it precedes the host */

CUresult order_query(const Clock *clock);
CUresult order_host_wait(const Clock *clock);
/* Calls `function` once this work is done, which is at once unless some of it is kept unfinished. */
void order_when_done(const Clock *clock, void (*function)(CUhostFn, void *), CUhostFn first, void *second);

/* uses.c. Each of these is done by the running piece, or else by the host. */
enum { READS, WRITES, FREES, ALLOCATES };
void standin_touch(const void *start, size_t size, int how);
void standin_fault(const char *format, ...); /* fails the test */
