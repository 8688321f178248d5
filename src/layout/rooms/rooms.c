/* The rooms layout. A draft is cheap, so one that falls short is drawn again, and the best is built. */
#include "layout/rooms/growth.h"
#include "layout/sketch/finish.h"

enum {
    MOST_DRAFTS = 8,
    /* Large levels come out near the average by themselves, so fewer drafts are spent on them. */
    ROOMS_IN_ALL_DRAFTS = 2000,
    LESS_SPACE_PERCENT = 12,
};

static Sketch draft(Site *site, int32_t space_percent)
{
    Sketch sketch = sketch_new(site);
    grow_rooms(&sketch, space_percent);
    if (site->level->number == 1)
        sketch_add_entrances(&sketch);
    sketch_add_loops(&sketch, site_loops(site, (int32_t)sketch.rooms->len));
    return sketch;
}

bool carve_rooms(Site *site, G_GNUC_UNUSED GError **error)
{
    const int32_t drafts = CLAMP(ROOMS_IN_ALL_DRAFTS / site->recipe->rooms, 1, MOST_DRAFTS);
    int32_t space_percent = 100;
    g_auto(Sketch) best = draft(site, space_percent);
    for (int32_t i = 1; i < drafts && sketch_shortfall(&best) > 0; i++) {
        if (i > 1 && (int32_t)best.rooms->len < site->recipe->rooms)
            space_percent -= LESS_SPACE_PERCENT;
        Sketch next = draft(site, space_percent);
        Sketch *worse = sketch_shortfall(&next) < sketch_shortfall(&best) ? &best : &next;
        sketch_clear(worse);
        if (worse == &best)
            best = next;
    }
    sketch_hang_doors(&best);
    sketch_build(&best);
    return true;
}
