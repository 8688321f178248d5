/* Reading and writing whole files. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Refuses a file past LIMIT_FILE_BYTES. A zero byte follows the data. */
GBytes *file_read(const char *path, GError **error);

/* The bytes, which must be UTF-8, with "\n" line ends and no byte-order mark. `name` is for the message. */
char *text_from_bytes(GBytes *bytes, const char *name, GError **error);
char *file_read_text(const char *path, GError **error);

/* Writes the whole file or leaves it as it was. A link is followed, a pipe or device is written to, and
 * "-" is standard output. */
bool file_write(const char *path, GBytes *bytes, GError **error);

/* The names in a folder in byte order, less hidden files. */
GStrv folder_list(const char *path, GError **error);

/* The path of a file under the prefix that the library is installed in. */
char *installed_path(const char *name);

/* The path of something shipped with the library, such as "styles/plain.style". */
char *data_path(const char *name);
