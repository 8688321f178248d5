#include "draw/style.h"

#include <glib/gstdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* In a folder of its own, since a style may extend its neighbours. */
    g_autofree char *folder = g_dir_make_tmp("style-fuzz-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "a.style", NULL);
    g_file_set_contents_full(path, size ? (const char *)data : "", (gssize)size, G_FILE_SET_CONTENTS_NONE,
                             0600, NULL);
    style_free(style_read(path, NULL));
    g_remove(path);
    g_rmdir(folder);
    return 0;
}
