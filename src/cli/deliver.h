/* Makes all of a command's files, and only then writes them. */
#pragma once

#include "cli/targets.h"

/* Returns an array of GBytes, as uc_dungeon_print does. */
typedef GPtrArray *Maker(void *subject, UcPrinter *printer, UcFormat format, GError **error);

typedef struct {
    Origin origin;
    Maker *make;
    void *subject;
    void (*announce)(const Invocation *invocation, void *subject); /* optional; called once all is written */
} Delivery;

bool deliver(const Invocation *invocation, UcPrinter *printer, const Delivery *delivery, GError **error);

/* For something new, such as a large dungeon: finds what it can of what would be refused, before the work. */
bool deliver_is_possible(const Invocation *invocation, UcPrinter *printer, GError **error);

/* As deliver, to Targets that were chosen earlier. */
bool deliver_to(const Invocation *invocation, UcPrinter *printer, const Delivery *delivery,
                const GArray *targets, GError **error);

/* With its summary as the announcement. `source` may be NULL. */
Delivery delivery_of_dungeon(UcDungeon *dungeon, const char *source, bool was_changed);
