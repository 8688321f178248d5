/* Any source that is accepted must give a dungeon that can be planned, keyed, saved and loaded again. */
#include "formats/markdown.h"
#include "formats/saved.h"
#include "formats/source.h"
#include "plan/plan.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon = source_read(bytes, "fuzz", NULL, warnings, &error);
    g_assert(!dungeon != !error);
    if (!dungeon)
        return 0;
    g_ptr_array_unref(plans_new(dungeon));
    g_bytes_unref(markdown_write(dungeon));

    g_autoptr(GBytes) saved = saved_write(dungeon);
    g_autoptr(Dungeon) loaded = source_read(saved, "saved", NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) again = saved_write(loaded);
    g_assert(g_bytes_equal(saved, again));
    return 0;
}
