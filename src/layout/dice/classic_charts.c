/* The classic tables, and what their rows may say. */
#include "layout/dice/classic.h"
#include "layout/dice/passage.h"
#include "layout/dice/phrases.h"
#include "layout/dice/stairways.h"
#include "layout/dice/start.h"

static const Phrase SIZES[] = {
    {"#x#", .word = WORD_FORM, FORM_RECTANGLE}, {"special", .word = WORD_SPECIAL}, {0}};

static const Phrase SHAPES[] = {
    {"cave", .word = WORD_FORM, FORM_CAVE},
    {"circle", .word = WORD_FORM, FORM_CIRCLE},
    {"hexagon", .word = WORD_FORM, FORM_HEXAGON},
    {"octagon", .word = WORD_FORM, FORM_OCTAGON},
    {"oval", .word = WORD_FORM, FORM_OVAL},
    {"trapezoid", .word = WORD_FORM, FORM_TRAPEZOID},
    {"triangle", .word = WORD_FORM, FORM_TRIANGLE},
    {"free choice", .word = WORD_SPECIAL},
    {0},
};

static const Phrase CIRCLE_FEATURES[] = {
    {"pool", .word = WORD_FIXTURE, FIXTURE_POOL},
    {"well", .word = WORD_FIXTURE, FIXTURE_WELL},
    {"shaft", .word = WORD_FIXTURE, FIXTURE_PIT},
    {"no feature", .word = WORD_FIXTURE, FIXTURE_NONE},
    {0},
};

static const Phrase AREAS[] = {
    {"# sq ft", .word = WORD_AREA}, {"add # sq ft and roll again", .word = WORD_AGAIN}, {0}};

static const Phrase SECRETS[] = {
    {"secret door", .word = WORD_SECRET}, {"no secret door", .word = WORD_NOTHING}, {0}};

static const Phrase MAPPED_SPACES[] = {
    {"opposite wall", .word = WORD_TURN},
    {"secret door", .word = WORD_SECRET},
    {"one-way door", .word = WORD_ONE_WAY},
    {0},
};

static const Phrase DIRECTIONS[] = {
    {"straight", .word = WORD_TURN, 0},
    {"left 45", .word = WORD_TURN, -1},
    {"right 45", .word = WORD_TURN, 1},
    {0},
};

static const Phrase CAVES[] = {
    {"#x#", .word = WORD_FORM},
    {"pool", WORD_FIXTURE, FIXTURE_POOL, true},
    {"lake", WORD_FIXTURE, FIXTURE_LAKE, true},
    {0},
};

static const Phrase WATERS[] = {
    {"none", .word = WORD_NOTHING},
    {"plain", .word = WORD_FIXTURE},
    {"monster", .word = WORD_CONTENTS},
    {"treasure", .word = WORD_TREASURE},
    {"magic", .word = WORD_SPECIAL},
    {"portal", .word = WORD_LINK},
    {0},
};

static const Phrase FREE_TEXT[] = {{"", .word = WORD_ANYTHING}, {0}};

static const Phrase CHECKS[] = {
    {"chamber", .word = WORD_CHAMBER},
    {"straight on # ft", .word = WORD_LENGTH},
    {"dead end", .word = WORD_DEAD_END},
    {"door", .word = WORD_DOOR},
    {"side passage", .word = WORD_JUNCTION},
    {"stairs", .word = WORD_STAIRS},
    {"turn", .word = WORD_TURN},
    {"wandering monster", .word = WORD_AGAIN},
    {0},
};

static const Phrase DOOR_POSITIONS[] = {
    {"left", .word = WORD_TURN, -2},
    {"right", .word = WORD_TURN, 2},
    {"ahead", .word = WORD_TURN, 0},
    {0},
};

static const Phrase FACING_DOORS[] = {
    {"second door", .word = WORD_DOOR}, {"no second door", .word = WORD_NOTHING}, {0}};

static const Phrase BEYOND_DOORS[] = {
    {"parallel passage", .word = WORD_PARALLEL},
    {"straight passage", .word = WORD_PASSAGE, 0},
    {"passage 45 left", .word = WORD_PASSAGE, -1},
    {"passage 45 right", .word = WORD_PASSAGE, 1},
    {"room", .word = WORD_ROOM},
    {"chamber", .word = WORD_CHAMBER},
    {0},
};

static const Phrase SIDE_PASSAGES[] = {
    {"left 90", .word = WORD_TURN, -2},
    {"right 90", .word = WORD_TURN, 2},
    {"left 45", .word = WORD_TURN, -1},
    {"right 45", .word = WORD_TURN, 1},
    {"T", .word = WORD_JUNCTION, ARMS_OF_T},
    {"Y", .word = WORD_JUNCTION, ARMS_OF_Y},
    {"four-way", .word = WORD_JUNCTION, ARMS_OF_CROSS},
    {"five-way", .word = WORD_SPECIAL, ARMS_OF_CROSS},
    {0},
};

static const Phrase SLANTS[] = {{"forward", .word = WORD_TURN, 1}, {"backward", .word = WORD_TURN, 3}, {0}};

static const Phrase WIDTHS[] = {{"# ft", .word = WORD_LENGTH}, {"special", .word = WORD_SPECIAL}, {0}};

static const Phrase SPECIAL_PASSAGES[] = {
    {"# ft", .word = WORD_LENGTH},
    {"stream", .word = WORD_FIXTURE, FIXTURE_STREAM},
    {"river", .word = WORD_FIXTURE, FIXTURE_RIVER},
    {"chasm", .word = WORD_FIXTURE, FIXTURE_CHASM},
    {0},
};

static const Phrase COLUMNS[] = {
    {"no columns", .word = WORD_NOTHING},
    {"# row of columns", .word = WORD_COLUMNS},
    {"# rows of columns", .word = WORD_COLUMNS},
    {"gallery", WORD_GALLERY, .is_extra = true},
    {0},
};

static const Phrase FORDS[] = {
    {"bridge", .word = WORD_FIXTURE, FORD_BRIDGE},
    {"boat on the near bank", .word = WORD_FIXTURE, FORD_NEAR_BOAT},
    {"boat on the far bank", .word = WORD_FIXTURE, FORD_FAR_BOAT},
    {"a place to jump", .word = WORD_FIXTURE, FORD_JUMP},
    {"nothing", .word = WORD_FIXTURE, FORD_NONE},
    {0},
};

static const Phrase TURNS[] = {
    {"left 90", .word = WORD_TURN, -2},
    {"right 90", .word = WORD_TURN, 2},
    {"left 45", .word = WORD_TURN, -1},
    {"right 45", .word = WORD_TURN, 1},
    {0},
};

const ChartSource CLASSIC_SOURCES[CLASSIC_CHARTS] = {
    [CHART_START] = {"classic/1-starting-area", START_PHRASES},
    [CLASSIC_ROOM_SIZE] = {"classic/2a-room-size", SIZES},
    [CLASSIC_CHAMBER_SIZE] = {"classic/2b-chamber-size", SIZES},
    [CLASSIC_SHAPE] = {"classic/3-special-shape", SHAPES},
    [CLASSIC_CIRCLE] = {"classic/3b-circle-feature", CIRCLE_FEATURES},
    [CLASSIC_AREA] = {"classic/4-special-area", AREAS},
    [CLASSIC_EXIT_COUNT] = {"classic/5-exit-count", EXIT_COUNT_PHRASES},
    [CLASSIC_SECRET_DOOR] = {"classic/5b-secret-door", SECRETS},
    [CLASSIC_EXIT_WALL] = {"classic/6-exit-wall", EXIT_WALL_PHRASES},
    [CLASSIC_MAPPED_SPACE] = {"classic/6b-mapped-space", MAPPED_SPACES},
    [CLASSIC_EXIT_DIRECTION] = {"classic/7-exit-direction", DIRECTIONS},
    [CLASSIC_CONTENTS] = {"classic/8-contents", CONTENTS_PHRASES},
    [CHART_STAIRS] = {"classic/13-stairs", STAIRWAY_PHRASES},
    [CLASSIC_CAVE] = {"classic/14-caves", CAVES},
    [CLASSIC_POOL] = {"classic/15-pools", WATERS},
    [CLASSIC_LAKE] = {"classic/16-lakes", WATERS},
    [CLASSIC_MAGIC_POOL] = {"classic/17-magic-pools", FREE_TEXT},
    [CLASSIC_CHECK] = {"classic/18-passage-check", CHECKS},
    [CLASSIC_DOOR_POSITION] = {"classic/19-door-position", DOOR_POSITIONS},
    [CLASSIC_FACING_DOOR] = {"classic/19b-facing-door", FACING_DOORS},
    [CLASSIC_BEYOND_DOOR] = {"classic/20-beyond-door", BEYOND_DOORS},
    [CLASSIC_SIDE_PASSAGE] = {"classic/21-side-passage", SIDE_PASSAGES},
    [CLASSIC_SLANT] = {"classic/21b-slant", SLANTS},
    [CLASSIC_WIDTH] = {"classic/22-passage-width", WIDTHS},
    [CLASSIC_SPECIAL_PASSAGE] = {"classic/23-special-passage", SPECIAL_PASSAGES},
    [CLASSIC_COLUMNS] = {"classic/23b-columns", COLUMNS},
    [CLASSIC_STREAM] = {"classic/23c-stream", FORDS},
    [CLASSIC_RIVER] = {"classic/23d-river", FORDS},
    [CLASSIC_CHASM] = {"classic/23e-chasm", FORDS},
    [CLASSIC_TURN] = {"classic/24-turn", TURNS},
};
