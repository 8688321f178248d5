#include "cli/interrupt.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>

/* Each writer holds this for reading. A stream that nobody reads could hold it for ever, so those do not. */
static pthread_rwlock_t writing = PTHREAD_RWLOCK_INITIALIZER;
static gint stopping;

static sigset_t stop_signals(void)
{
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        struct sigaction action;
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&signals, stops[i]);
    }
    return signals;
}

static void *await_stop(G_GNUC_UNUSED void *data)
{
    const sigset_t signals = stop_signals();
    int caught = 0;
    sigwait(&signals, &caught);
    g_atomic_int_set(&stopping, 1);
    pthread_rwlock_wrlock(&writing);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    raise(caught);
    return NULL;
}

void interrupt_watch(void)
{
    /* A closed pipe or a full quota is then an error that can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    g_thread_unref(g_thread_new("interrupt", await_stop, NULL));
}

void interrupt_hold(void)
{
    /* New writers would keep the lock from ever coming free. */
    while (g_atomic_int_get(&stopping))
        g_usleep(G_USEC_PER_SEC);
    pthread_rwlock_rdlock(&writing);
}

void interrupt_release(void)
{
    pthread_rwlock_unlock(&writing);
}
