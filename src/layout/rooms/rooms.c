/* The rooms layout. */
#include "layout/rooms/growth.h"
#include "layout/sketch/drafts.h"
#include "layout/sketch/finish.h"

bool carve_rooms(Site *site, G_GNUC_UNUSED GError **error)
{
    g_auto(Sketch) sketch = {0};
    g_autoptr(GHashTable) footprints = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Drafts drafts = drafts_begin(site);
    do {
        sketch_clear(&sketch);
        sketch = sketch_new(site);
        grow_rooms(&sketch, drafts.next.space_percent, footprints);
        if (site->level->number == 1)
            sketch_add_entrances(&sketch);
        sketch_add_loops(&sketch, &CORRIDOR_DIGGER);
    } while (drafts_reject(&drafts, &sketch));
    sketch_hang_doors(&sketch);
    sketch_build(&sketch);
    return true;
}
