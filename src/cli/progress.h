/* One line on a terminal that says how far long work has got. Nothing shows elsewhere, or with --quiet. */
#pragma once

#include "cli/invocation.h"

typedef struct {
    gint64 start; /* of the command */
    bool showing;
} Progress;

bool progress_is_wanted(const Invocation *invocation);

/* Follows the printer until progress_end. */
void progress_begin(Progress *progress, const Invocation *invocation, UcPrinter *printer);
void progress_end(const Progress *progress, UcPrinter *printer);
