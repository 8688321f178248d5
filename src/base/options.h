/* Settings by name. One table of Options describes a struct to the library, the command line, --help, the
 * man page and the shell completions. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Option Option;

/* Reads `text` into the option's field. A message leaves out the option's name, which option_set adds. */
typedef bool OptionReader(const Option *option, void *field, const char *text, GError **error);

struct Option {
    const char *name;  /* "party-level"; NULL ends a table */
    const char *value; /* "N", "FILE"; NULL for a flag */
    const char *help;
    OptionReader *read;
    size_t offset;              /* of the field in the struct */
    int32_t least, most;        /* for option_read_number and option_read_size */
    const char *const *choices; /* for option_read_choice, and for completion */
    bool repeats;               /* may be given several times */
};

OptionReader option_read_flag;   /* bool: NULL, "true" or "false" */
OptionReader option_read_number; /* int32_t */
OptionReader option_read_size;   /* Size, typed as "48x32" */
OptionReader option_read_choice; /* an enum */
OptionReader option_read_text;   /* an owned char *, in UTF-8 */
OptionReader option_read_path;   /* an owned char *, as typed */

typedef struct {
    int32_t width, height;
} Size;

bool option_set(const Option *table, void *settings, const char *name, const char *text, GError **error);

bool number_parse(const char *text, int32_t least, int32_t most, int32_t *number, GError **error);

/* Room numbers typed as "1-6,9", as int32_t in the order given. */
GArray *number_list_parse(const char *text, GError **error);
