#include "world/spot.h"

/* Two rings of five between the poles. Each lower vertex lies 36 degrees east of its upper namesake. */
enum { N = NORTH_POLE, S = SOUTH_POLE, U0, U1, U2, U3, U4, L0, L1, L2, L3, L4 };

const uint8_t FACE_VERTICES[FACES + 1][CORNERS] = {
    {0},         {L2, U3, U2}, {L0, U1, U0}, {L3, U4, U3}, {S, L1, L0},  {L1, U2, U1}, {S, L4, L3},
    {N, U2, U3}, {L4, U0, U4}, {S, L3, L2},  {N, U4, U0},  {S, L2, L1},  {N, U0, U1},  {U2, L1, L2},
    {S, L0, L4}, {N, U1, U2},  {U4, L3, L4}, {N, U3, U4},  {U1, L0, L1}, {U3, L2, L3}, {U0, L4, L0},
};

static const uint8_t ACROSS[FACES + 1][CORNERS] = {
    {0},         {7, 13, 19},  {12, 20, 18}, {17, 19, 16}, {18, 14, 11}, {15, 18, 13}, {16, 9, 14},
    {1, 17, 15}, {10, 16, 20}, {19, 11, 6},  {8, 12, 17},  {13, 4, 9},   {2, 15, 10},  {11, 1, 5},
    {20, 6, 4},  {5, 7, 12},   {6, 8, 3},    {3, 10, 7},   {4, 5, 2},    {9, 3, 1},    {14, 2, 8},
};

const Position VERTEX_POSITIONS[VERTICES] = {
    [N] = {0, 0, 997255},
    [S] = {0, 0, -997255},
    [U0] = {891972, 0, 445986},
    [U1] = {275635, 848316, 445986},
    [U2] = {-721620, 524288, 445986},
    [U3] = {-721620, -524288, 445986},
    [U4] = {275635, -848316, 445986},
    [L0] = {721620, 524288, -445986},
    [L1] = {-275635, 848316, -445986},
    [L2] = {-891972, 0, -445986},
    [L3] = {-275635, -848316, -445986},
    [L4] = {721620, -524288, -445986},
};

int32_t face_across(int32_t face, int32_t corner)
{
    return ACROSS[face][corner];
}

int32_t face_corner(int32_t face, int32_t vertex)
{
    for (int32_t corner = 0; corner < CORNERS; corner++)
        if (FACE_VERTICES[face][corner] == vertex)
            return corner;
    return -1;
}

Spot face_centre(int32_t face)
{
    return (Spot){face, {WHOLE - WHOLE / 3 * 2, WHOLE / 3, WHOLE / 3}};
}

Spot face_tip(int32_t face, int32_t corner)
{
    Spot tip = {.face = face};
    tip.weight[corner] = WHOLE;
    return tip;
}

Spot spot_between(Spot from, Spot to, int64_t part, int64_t parts)
{
    for (int32_t corner = 1; corner < CORNERS; corner++)
        from.weight[corner] += (to.weight[corner] - from.weight[corner]) * part / parts;
    from.weight[0] = WHOLE - from.weight[1] - from.weight[2];
    return from;
}

static Spot folded_over(Spot spot, int32_t corner)
{
    const int64_t past = -spot.weight[corner];
    Spot folded = {.face = face_across(spot.face, corner)};
    for (int32_t i = 0; i < CORNERS; i++) {
        const int32_t shared = face_corner(spot.face, FACE_VERTICES[folded.face][i]);
        folded.weight[i] = shared < 0 ? past : spot.weight[shared] - past;
    }
    return folded;
}

Spot spot_settled(Spot spot)
{
    for (;;) {
        int32_t least = spot.weight[1] < spot.weight[0];
        if (spot.weight[2] < spot.weight[least])
            least = 2;
        if (spot.weight[least] >= 0)
            return spot;
        spot = folded_over(spot, least);
    }
}

Spot spot_on_face(Spot spot, int32_t face)
{
    Spot moved = {.face = face};
    for (int32_t corner = 0; corner < CORNERS; corner++) {
        const int32_t shared = face_corner(spot.face, FACE_VERTICES[face][corner]);
        moved.weight[corner] = shared < 0 ? 0 : spot.weight[shared];
    }
    return moved;
}

static bool lies_on(Spot spot, int32_t face)
{
    for (int32_t corner = 0; corner < CORNERS && face != spot.face; corner++)
        if (spot.weight[corner] && face_corner(face, FACE_VERTICES[spot.face][corner]) < 0)
            return false;
    return true;
}

int32_t spots_common_face(Spot a, Spot b)
{
    for (int32_t face = 1; face <= FACES; face++)
        if (lies_on(a, face) && lies_on(b, face))
            return face;
    return 0;
}

Position spot_position(Spot spot)
{
    Position sum = {0};
    for (int32_t corner = 0; corner < CORNERS; corner++) {
        const Position *vertex = &VERTEX_POSITIONS[FACE_VERTICES[spot.face][corner]];
        sum.x += vertex->x * spot.weight[corner];
        sum.y += vertex->y * spot.weight[corner];
        sum.z += vertex->z * spot.weight[corner];
    }
    return (Position){sum.x >> VERTEX_BITS, sum.y >> VERTEX_BITS, sum.z >> VERTEX_BITS};
}
