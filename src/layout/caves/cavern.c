#include "layout/caves/cavern.h"

enum { BLOCK = 4 * SQUARE };

typedef struct {
    Disc disc;
    int32_t room;
    int32_t next; /* the index + 1 of the one before it in its block */
} Claim;

Cavern cavern_new(Site *site)
{
    const Size grid = site->level->grid;
    return (Cavern){
        .sketch = sketch_new(site),
        .chambers = g_array_new(FALSE, FALSE, sizeof(Chamber)),
        .tunnels = g_array_new(FALSE, FALSE, sizeof(Tunnel)),
        .discs = g_array_new(FALSE, FALSE, sizeof(Disc)),
        .claims = g_array_new(FALSE, FALSE, sizeof(Claim)),
        .blocks = ground_new((Size){grid.width * SQUARE / BLOCK + 1, grid.height * SQUARE / BLOCK + 1}),
        .is_mine = g_strcmp0(site->dungeon->overview.theme, "mine") == 0,
    };
}

void cavern_clear(Cavern *cavern)
{
    sketch_clear(&cavern->sketch);
    g_clear_pointer(&cavern->chambers, g_array_unref);
    g_clear_pointer(&cavern->tunnels, g_array_unref);
    g_clear_pointer(&cavern->discs, g_array_unref);
    g_clear_pointer(&cavern->claims, g_array_unref);
    ground_clear(&cavern->blocks);
}

/* Two discs that are too near each other always share one of these. */
static Rect blocks_under(const Disc *disc)
{
    const Rect bounds = rect_grown(disc_bounds(disc), CAVE_WALL / 2 + disc->hewn * disc->radius / 2);
    return rect_between(
        (Point){bounds.x / BLOCK, bounds.y / BLOCK},
        (Point){(bounds.x + bounds.width) / BLOCK + 1, (bounds.y + bounds.height) / BLOCK + 1});
}

bool cavern_is_clear(const Cavern *cavern, const Disc *disc, int32_t one, int32_t other)
{
    const Rect blocks = blocks_under(disc);
    for (int32_t i = 0; i < blocks.width * blocks.height; i++) {
        for (int32_t next = ground_at(&cavern->blocks,
                                      (Point){blocks.x + i % blocks.width, blocks.y + i / blocks.width});
             next;) {
            const Claim *claim = &g_array_index(cavern->claims, Claim, next - 1);
            const bool is_own = claim->room != NO_ROOM && (claim->room == one || claim->room == other);
            if (!is_own && disc_gap(&claim->disc, disc) < CAVE_WALL)
                return false;
            next = claim->next;
        }
    }
    return true;
}

void cavern_claim(Cavern *cavern, const Disc *disc, int32_t room)
{
    const Rect blocks = blocks_under(disc);
    for (int32_t i = 0; i < blocks.width * blocks.height; i++) {
        const Point block = {blocks.x + i % blocks.width, blocks.y + i / blocks.width};
        const Claim claim = {*disc, room, ground_at(&cavern->blocks, block)};
        g_array_append_val(cavern->claims, claim);
        ground_replace(&cavern->blocks, (Rect){block.x, block.y, 1, 1}, claim.next,
                       (int32_t)cavern->claims->len);
    }
}

int32_t cavern_add_chamber(Cavern *cavern, const Disc *discs, uint32_t count)
{
    const Footprint middle = {.box = {discs->centre.x / SQUARE, discs->centre.y / SQUARE, 1, 1}};
    const int32_t room = sketch_add_room(&cavern->sketch, &middle);
    sketch_room(&cavern->sketch, room)->purpose = discs->hewn ? "mine-gallery" : NULL;
    const Chamber chamber = {.discs = {cavern->discs->len, count}};
    g_array_append_val(cavern->chambers, chamber);
    g_array_append_vals(cavern->discs, discs, count);
    for (uint32_t i = 0; i < count; i++)
        cavern_claim(cavern, &discs[i], room);
    return room;
}
