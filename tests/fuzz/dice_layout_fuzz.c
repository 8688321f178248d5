/* The first byte picks one of the classic tables, and the rest replaces it. */
#include "layout/dice/classic.h"
#include "layout/layout.h"

#include <glib/gstdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void carve_with(const char *folder)
{
    g_autoptr(Tables) tables = tables_new(folder, NULL);
    g_autoptr(Dungeon) dungeon = dungeon_new();
    dungeon->recipe.seed = g_strdup("fuzz");
    dungeon->recipe.layout = g_strdup("classic");
    dungeon->recipe.levels = 2;
    dungeon->log = g_ptr_array_new_with_free_func(g_free);
    if (tables && layout_dungeon(dungeon, tables, NULL)) {
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        g_assert((int32_t)rooms->len == 2 * dungeon->recipe.rooms);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    g_autofree char *folder = g_dir_make_tmp("undercroft-fuzz-XXXXXX", NULL);
    g_autofree char *path =
        g_strdup_printf("%s/%s.txt", folder, CLASSIC_SOURCES[data[0] % CLASSIC_CHARTS].table);
    g_autofree char *inner = g_path_get_dirname(path);
    g_mkdir(inner, 0700);
    if (g_file_set_contents_full(path, (const char *)data + 1, (gssize)size - 1, G_FILE_SET_CONTENTS_NONE,
                                 0600, NULL))
        carve_with(folder);
    g_remove(path);
    g_rmdir(inner);
    g_rmdir(folder);
    return 0;
}
