#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

/* Quicker work would only flicker. */
static const gint64 QUIET_MICROSECONDS = 400000;

bool progress_is_wanted(const Invocation *invocation)
{
    return isatty(STDERR_FILENO) && !invocation_has(invocation, "quiet");
}

static void show_pages(int32_t done, int32_t pages, void *data)
{
    Progress *progress = data;
    if (g_get_monotonic_time() - progress->start < QUIET_MICROSECONDS)
        return;
    if (pages > 0)
        fprintf(stderr, "\rDrawing page %d of %d\033[K", MIN(done + 1, pages), pages);
    else
        fputs("\rLaying out the pages\033[K", stderr);
    progress->showing = true;
}

void progress_begin(Progress *progress, const Invocation *invocation, UcPrinter *printer)
{
    *progress = (Progress){.start = invocation->start};
    if (progress_is_wanted(invocation))
        uc_printer_on_progress(printer, show_pages, progress);
}

void progress_end(const Progress *progress, UcPrinter *printer)
{
    uc_printer_on_progress(printer, NULL, NULL);
    if (progress->showing)
        fputs("\r\033[K", stderr);
}
