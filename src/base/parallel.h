/* Shares jobs among threads that last only as long as the jobs do. */
#pragma once

#include <stdint.h>

/* One page has too few parts to keep more busy. */
enum { MOST_THREADS = 8 };

typedef void Job(uint32_t index, void *data);

/* How many threads are worth starting for one piece of work on this machine. */
int32_t parallel_usual_threads(void);

/* Does jobs 0 to count - 1, each once and begun in order, and returns when all are done. The caller's is one
 * of the `threads`, and does them all if no other can be started. */
void parallel_run(int32_t threads, uint32_t count, Job *job, void *data);
