/* Which files a command writes, and whether it may. */
#pragma once

#include "cli/invocation.h"

typedef struct {
    char *path; /* "-" for standard output */
    UcFormat format;
} Target;

/* What the files are made from. Any text may be NULL. */
typedef struct {
    const char *title;
    const char *seed;          /* stands for {seed} in names */
    int32_t place_in_batch;    /* from 1, which goes in a name made from its title; 0 when it is alone */
    const char *source;        /* the file that it was read from */
    bool source_is_saved_file; /* which may be updated */
    bool was_changed;          /* so that without -o, a saved file is updated */
} Origin;

/* An array of Target: those given with -o, or else the one that the command falls back on. */
GArray *targets_for(const Invocation *invocation, const Origin *origin, GError **error);

/* The name of one of several pages, counted from 1. */
char *target_page_path(const Target *target, guint page, guint pages);

bool target_may_write(const Invocation *invocation, const Origin *origin, const char *path, UcFormat format,
                      GError **error);
