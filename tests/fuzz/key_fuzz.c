/* Any Markdown key that is accepted must leave a dungeon that can be saved and loaded again. */
#include "base/files.h"
#include "formats/markdown.h"
#include "formats/saved.h"
#include "formats/source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char MAP[] = "###########\n"
                          "#1.+2.S3.>#\n"
                          "#..#..#...#\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) map = g_bytes_new_static(MAP, sizeof MAP - 1);
    g_autoptr(Dungeon) dungeon = source_read(map, "map", NULL, NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = text_from_bytes(bytes, "fuzz", NULL);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (!text || !markdown_read(dungeon, text, "fuzz", warnings, NULL))
        return 0;
    g_bytes_unref(markdown_write(dungeon));

    g_autoptr(GBytes) saved = saved_write(dungeon);
    g_autoptr(Dungeon) loaded = source_read(saved, "saved", NULL, NULL, NULL);
    g_assert(loaded);
    g_autoptr(GBytes) again = saved_write(loaded);
    g_assert(g_bytes_equal(saved, again));
    return 0;
}
