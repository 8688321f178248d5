#include "base/parallel.h"

#include <glib.h>

typedef struct {
    Job *job;
    void *data;
    uint32_t count;
    gint taken;
} Jobs;

int32_t parallel_usual_threads(void)
{
    return (int32_t)MIN(g_get_num_processors(), MOST_THREADS);
}

static void *work(void *data)
{
    Jobs *jobs = data;
    for (uint32_t index; (index = (uint32_t)g_atomic_int_add(&jobs->taken, 1)) < jobs->count;)
        jobs->job(index, jobs->data);
    return NULL;
}

void parallel_run(int32_t threads, uint32_t count, Job *job, void *data)
{
    Jobs jobs = {job, data, count, 0};
    GThread *others[MOST_THREADS] = {0};
    for (int32_t i = 1; i < MIN(threads, MOST_THREADS) && (uint32_t)i < count; i++)
        others[i] = g_thread_try_new("undercroft", work, &jobs, NULL);
    work(&jobs);
    for (int32_t i = 1; i < MOST_THREADS; i++)
        if (others[i])
            g_thread_join(others[i]);
}
