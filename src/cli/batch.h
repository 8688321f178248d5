/* Many dungeons from consecutive seeds, on all cores. */
#pragma once

#include "cli/invocation.h"

extern const OptionGroup BATCH_GROUP;

/* Whether any of its options were given. */
bool batch_is_asked(const Invocation *invocation);

bool batch_run(const Invocation *invocation, UcRecipe *recipe, GError **error);
