/* The caves layout. */
#include "base/error.h"
#include "layout/caves/features.h"
#include "layout/caves/partition.h"
#include "layout/caves/spread.h"
#include "layout/caves/tunnels.h"
#include "layout/sketch/drafts.h"

enum { NARROWEST_GRID = 8, MOST_BUILDS = 20, CHAMBERS_A_GALLERY = 3 };

/* Outward from the middle of the grid, or a little to either side. */
static void add_back_entrance(Cavern *cavern)
{
    const Point middle = rect_centre(rect_scaled(ground_bounds(&cavern->sketch.ground), SQUARE));
    g_autoptr(GArray) rooms = sketch_back_rooms(&cavern->sketch, 0);
    EACH_VALUE (const Candidate, candidate, rooms) {
        const int32_t outward = line_degrees(middle, cavern_middle(cavern, candidate->room)->centre);
        for (int32_t i = 0; i < 3; i++)
            if (tunnel_outward(cavern, candidate->room, outward + 40 * (i == 2 ? -1 : i), false))
                return;
    }
}

static int32_t galleries_lacking(const Cavern *cavern)
{
    int32_t lacking = cavern->is_mine ? (int32_t)cavern->chambers->len / CHAMBERS_A_GALLERY : 0;
    EACH_VALUE (const Tunnel, tunnel, cavern->tunnels)
        lacking -= cavern_discs(cavern, tunnel->discs)->hewn;
    return MAX(lacking, 0);
}

static Cavern draft_best(Site *site)
{
    Cavern cavern = {0};
    Drafts drafts = drafts_begin(site);
    do {
        cavern_clear(&cavern);
        cavern = cavern_new(site);
        cavern_spread(&cavern, drafts.next.space_percent);
        if (site->level->number == 1)
            add_back_entrance(&cavern);
        sketch_add_loops(&cavern.sketch, &TUNNEL_DIGGER);
        cavern.sketch.flaws = galleries_lacking(&cavern);
    } while (drafts_reject(&drafts, &cavern.sketch));
    return cavern;
}

bool carve_caves(Site *site, GError **error)
{
    if (MIN(site->level->grid.width, site->level->grid.height) < NARROWEST_GRID)
        return carve_rooms(site, error);
    for (int32_t i = 0; i < MOST_BUILDS; i++) {
        g_auto(Cavern) cavern = draft_best(site);
        if (!cavern_build(&cavern))
            continue;
        cavern_add_crossings(&cavern);
        cavern_add_workings(&cavern);
        cavern_add_formations(&cavern);
        return true;
    }
    return fail(error, "no caves could be carved from this seed; try another");
}
