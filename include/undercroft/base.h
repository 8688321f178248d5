/* What all of Undercroft's calls share.
 *
 * A call that can fail returns false or NULL and sets a GError, whose message is one line for the user. The
 * caller frees what a call returns, unless it is const. The library neither prints nor exits. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

G_BEGIN_DECLS

#define UC_API __attribute__((visibility("default")))

/* Settings are named and typed as on the command line. This describes one. */
typedef struct {
    const char *name;  /* "party-level" */
    const char *value; /* "N", "FILE"; NULL for a flag */
    const char *help;
    const char *const *choices; /* ends in NULL; or NULL when the values are not a fixed few */
    bool repeats;
} UcOption;

UC_API const char *uc_version(void);

/* A line for each of the "layouts", "styles", "themes", "papers" or "tables": a name, and perhaps a tab and
 * a description. `tables_folder` (optional) holds the user's own tables. */
UC_API GStrv uc_list(const char *what, const char *tables_folder, GError **error);

/* A short seed that nobody chose. */
UC_API char *uc_random_seed(void);

/* The name in `known`, which ends in NULL, that `typed` was most likely meant for. */
UC_API const char *uc_nearest_name(const char *typed, const char *const *known);

/* Writes the whole file or leaves it as it was. "-" is standard output. */
UC_API bool uc_file_write(const char *path, GBytes *bytes, GError **error);

G_END_DECLS
