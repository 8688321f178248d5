#include "world/edits.h"

#include "base/each.h"

/* An edit, with the range of weights that its triangle covers at each corner of one face. */
typedef struct {
    Edit edit;
    int64_t least[CORNERS], most[CORNERS];
    int64_t least_elsewhere; /* the sum of the least weights at vertices that this face lacks */
    bool upright;            /* it points as its own face does */
} Claim;

static Claim claim_on_face(const Edit *edit, int32_t face)
{
    const Triangle triangle = address_triangle(edit->address);
    Claim claim = {.edit = *edit};
    int64_t least_in_all = 0;
    for (int32_t own = 0; own < CORNERS; own++) {
        const int64_t least = MIN(triangle.corner[0].weight[own], triangle.corner[1].weight[own]);
        const int64_t lowest = MIN(least, triangle.corner[2].weight[own]);
        const int32_t corner = face_corner(face, FACE_VERTICES[edit->address.face][own]);
        least_in_all += lowest;
        if (corner < 0) {
            claim.least_elsewhere += lowest;
        } else {
            claim.least[corner] = lowest;
            claim.most[corner] = lowest + level_edge(edit->address.level);
        }
    }
    claim.upright = least_in_all == WHOLE - level_edge(edit->address.level);
    return claim;
}

void edits_init(Edits *edits, const GArray *list, uint64_t seed)
{
    edits->seed = seed;
    for (int32_t face = 1; face <= FACES; face++) {
        edits->claims[face] = g_array_new(FALSE, FALSE, sizeof(Claim));
        EACH_VALUE (const Edit, edit, list) {
            const Claim claim = claim_on_face(edit, face);
            if (claim.least_elsewhere < level_edge(edit->address.level))
                g_array_append_val(edits->claims[face], claim);
        }
    }
}

void edits_clear(Edits *edits)
{
    for (int32_t face = 1; face <= FACES; face++)
        g_clear_pointer(&edits->claims[face], g_array_unref);
}

/* 0 inside. The centre of the next triangle is a third of an edge away by this measure, which runs on over
 * the edges of faces without a break. */
static int64_t distance_outside(const Claim *claim, const Spot *spot)
{
    int64_t under = claim->least_elsewhere;
    int64_t over = 0;
    for (int32_t i = 0; i < CORNERS; i++) {
        under += MAX(claim->least[i] - spot->weight[i], 0);
        over += MAX(spot->weight[i] - claim->most[i], 0);
    }
    return MAX(under, over);
}

/* Widest beside the middle of an edge and narrowest at a corner, which rounds the triangle off. */
static int64_t widest_margin(const Claim *claim, const Spot *spot)
{
    const int64_t edge = level_edge(claim->edit.address.level);
    const int64_t rounding_from = edge * 3 / 5;
    int64_t toward_corner = rounding_from;
    for (int32_t i = 0; i < CORNERS; i++)
        if (claim->most[i])
            toward_corner = MAX(toward_corner, claim->upright ? spot->weight[i] - claim->least[i]
                                                              : claim->most[i] - spot->weight[i]);
    return edge * 33 / 100 - (MIN(toward_corner, edge) - rounding_from) * 2 / 3;
}

/* Above 0 where the edit holds. */
static int64_t hold_of(const Edits *edits, const Claim *claim, const Spot *spot, int64_t outside,
                       int32_t detail)
{
    const int32_t octave = FACE_LEVEL - claim->edit.address.level + 2;
    const Noise wander = {.salt = 3, {octave, OCTAVES}, .strength = 100, .persistence = 64};
    const int64_t drift =
        (noise_at(&wander, edits->seed, *spot, (Octaves){0, detail}) + hundredths(22)) >> 10;
    /* A share strictly between 0 and 1, out of 2^26, however far the noise strays. */
    const int64_t share = (1 << 25) + drift * (1 << 25) / (ABS(drift) + (hundredths(30) >> 10));
    return (widest_margin(claim, spot) * share >> 26) + 1 - outside;
}

Cover edits_apply(const Edits *edits, Spot spot, Cover natural, int32_t detail)
{
    const GArray *claims = edits->claims[spot.face];
    const Claim *holder = NULL;
    EACH_VALUE (const Claim, claim, claims)
        if (distance_outside(claim, &spot) == 0)
            holder = claim;
    Cover cover = natural;
    EACH_VALUE (const Claim, claim, claims) {
        const int64_t outside = distance_outside(claim, &spot);
        /* Only an edit made inside another may wander over that one's ground. */
        if (outside > level_edge(claim->edit.address.level) / 2
            || (holder && !address_encloses(holder->edit.address, claim->edit.address)))
            continue;
        const int64_t hold = hold_of(edits, claim, &spot, outside, detail);
        cover.shore =
            terrain_is_water(claim->edit.terrain) ? MIN(cover.shore, -hold) : MAX(cover.shore, hold);
        if (hold > 0)
            cover.terrain = claim->edit.terrain;
    }
    return cover;
}
