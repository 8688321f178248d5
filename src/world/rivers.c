#include "world/rivers.h"

#include "base/each.h"
#include "base/geometry.h"
#include "base/random.h"
#include "world/terrain.h"

enum { LEAST_BROOK_LEVEL = 12, WIDTHS_TO_A_BEND = 5, BEND_PERCENT = 23 };

/* A difference of weights. */
typedef struct {
    int64_t along[CORNERS];
} Offset;

typedef struct {
    Spot spot;
    Offset heading; /* as long as the stretch */
    int64_t flow;
} End;

typedef struct {
    End from, to;
    int32_t level; /* it is about as long as an edge of this level */
    int64_t rain;
    int64_t width;
    uint64_t key, river;
    bool is_mouth; /* it ends in the water that its river runs to */
} Stretch;

typedef struct {
    const World *world;
    RiverQuery query;
    GArray *reaches;
} Tracer;

int64_t river_width(int64_t flow)
{
    return (int64_t)integer_root(flow) << (FOOT_BITS - 4);
}

static Offset offset_between(Spot from, Spot to)
{
    return (Offset){
        {to.weight[0] - from.weight[0], to.weight[1] - from.weight[1], to.weight[2] - from.weight[2]}};
}

static Offset offset_scaled(Offset offset, int64_t percent)
{
    for (int32_t i = 0; i < CORNERS; i++)
        offset.along[i] = offset.along[i] * percent / 100;
    return offset;
}

/* A quarter turn. */
static Offset offset_across(Offset offset)
{
    const int64_t *along = offset.along;
    return offset_scaled((Offset){{along[1] - along[2], along[2] - along[0], along[0] - along[1]}}, 58);
}

static Spot spot_moved(Spot spot, Offset offset, int64_t percent)
{
    offset = offset_scaled(offset, percent);
    return (Spot){spot.face,
                  {spot.weight[0] - offset.along[1] - offset.along[2], spot.weight[1] + offset.along[1],
                   spot.weight[2] + offset.along[2]}};
}

/* The middle of the curve through both ends, pushed aside unless the river is too wide to bend so tightly. */
static End middle_of(const Stretch *stretch, Random *random)
{
    const Offset chord = offset_between(stretch->from.spot, stretch->to.spot);
    Spot middle = spot_between(stretch->from.spot, stretch->to.spot, 1, 2);
    middle = spot_moved(spot_moved(middle, stretch->from.heading, 12), stretch->to.heading, -12);
    if (level_edge(stretch->level) > stretch->width * WIDTHS_TO_A_BEND)
        middle =
            spot_moved(middle, offset_across(chord), random_between(random, -BEND_PERCENT, BEND_PERCENT));
    return (End){middle, chord, (stretch->from.flow + stretch->to.flow) / 2};
}

/* Water that is not just a pool at the scale of that level. */
static bool is_open_water(const World *world, Spot spot, int32_t level)
{
    spot = spot_settled(spot);
    return terrain_is_water(terrain_ground(world, spot, FACE_LEVEL - level + 3).terrain)
           && terrain_shore(world, spot) <= 0;
}

static void trace(Tracer *tracer, const Stretch *stretch);

/* A brook comes down at a slant from whichever side is higher. */
static void trace_brook(Tracer *tracer, const Stretch *stretch, End mouth, Random *random)
{
    const int64_t flow = stretch->rain >> (2 * (DRAINAGE_LEVEL - stretch->level) + 2);
    if (stretch->level <= LEAST_BROOK_LEVEL || flow < tracer->query.least_flow || !random_percent(random, 60))
        return;
    const Spot upstream = spot_moved(mouth.spot, mouth.heading, -random_between(random, 10, 25));
    const int32_t aside = random_between(random, 28, 42);
    const Spot sources[] = {spot_moved(upstream, offset_across(mouth.heading), aside),
                            spot_moved(upstream, offset_across(mouth.heading), -aside)};
    const int64_t heights[] = {terrain_shore(tracer->world, spot_settled(sources[0])),
                               terrain_shore(tracer->world, spot_settled(sources[1]))};
    if (MAX(heights[0], heights[1]) <= MAX(terrain_shore(tracer->world, spot_settled(mouth.spot)), 0))
        return;
    const uint64_t key = random_next(random);
    const Spot source = sources[heights[1] > heights[0]];
    const Offset chord = offset_between(source, mouth.spot);
    trace(tracer, &(Stretch){{source, chord, 0},
                             {mouth.spot, chord, flow},
                             stretch->level - 1,
                             stretch->rain,
                             river_width(flow),
                             key,
                             key,
                             false});
}

static void trace(Tracer *tracer, const Stretch *stretch)
{
    const RiverQuery *query = &tracer->query;
    const Position middle_of_chord = spot_position(spot_between(stretch->from.spot, stretch->to.spot, 1, 2));
    const int64_t length = position_gap(spot_position(stretch->from.spot), spot_position(stretch->to.spot));
    if (stretch->to.flow < query->least_flow
        || position_gap(middle_of_chord, query->vicinity.centre)
               > query->vicinity.radius + 2 * length + stretch->width)
        return;
    if (length <= MAX(query->longest_reach, stretch->width / 3)) {
        const Reach reach = {stretch->from.spot, stretch->to.spot, stretch->to.flow, stretch->river};
        g_array_append_val(tracer->reaches, reach);
        return;
    }
    Random random = {stretch->key};
    const End middle = middle_of(stretch, &random);
    /* A river that has reached the sea does not go on across the next headland. */
    const bool ends_early = stretch->is_mouth && is_open_water(tracer->world, middle.spot, stretch->level);
    for (uint64_t side = 0; side < (ends_early ? 1 : 2); side++) {
        Stretch half = *stretch;
        half.is_mouth = stretch->is_mouth && (side || ends_early);
        *(side ? &half.from : &half.to) = middle;
        half.from.heading = offset_scaled(half.from.heading, 50);
        half.to.heading = offset_scaled(half.to.heading, 50);
        half.level--;
        half.key = hash_mix(stretch->key, side);
        trace(tracer, &half);
    }
    if (!ends_early)
        trace_brook(tracer, stretch, middle, &random);
}

static const Drain *drain_at(const GArray *drainage, int32_t index)
{
    return index == DRAINS_NOWHERE ? NULL : &g_array_index(drainage, Drain, index);
}

/* A river heads from the point before to the point after, so that it takes no sharp turn. */
static Offset heading_through(const Drain *before, const Drain *after, int32_t face, Offset otherwise)
{
    if (!before || !after || before->spot.face != face || after->spot.face != face)
        return otherwise;
    return offset_scaled(offset_between(before->spot, after->spot), 55);
}

static Stretch stretch_below(const GArray *drainage, const Drain *drain)
{
    const Drain *above = drain_at(drainage, drain->upstream), *below = drain_at(drainage, drain->downstream);
    const bool goes_on = drain_at(drainage, below->upstream) == drain;
    const int32_t face = spots_common_face(drain->spot, below->spot);
    const Spot from = spot_on_face(drain->spot, face), to = spot_on_face(below->spot, face);
    const Offset chord = offset_between(from, to);
    return (Stretch){
        .from = {from, heading_through(above, below, face, chord), above ? above->flow : 0},
        .to = {to,
               heading_through(goes_on ? drain : NULL, drain_at(drainage, below->downstream), face, chord),
               drain->flow},
        .level = DRAINAGE_LEVEL,
        .rain = drain->rain,
        .width = river_width(drain->flow),
        .river = (uint64_t)drain->river,
        .is_mouth = below->water,
    };
}

GArray *rivers_trace(const World *world, const GArray *drainage, RiverQuery query)
{
    Tracer tracer = {world, query, g_array_new(FALSE, FALSE, sizeof(Reach))};
    const uint64_t seed = hash_text(world->landform.seed, "rivers");
    EACH_VALUE (const Drain, drain, drainage) {
        if (drain->downstream == DRAINS_NOWHERE || drain->flow < query.least_flow)
            continue;
        Stretch stretch = stretch_below(drainage, drain);
        stretch.key = hash_mix(seed, drain_index);
        trace(&tracer, &stretch);
    }
    return tracer.reaches;
}
