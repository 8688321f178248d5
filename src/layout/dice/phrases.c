#include "layout/dice/phrases.h"

#include "layout/dice/draft.h"

const Phrase CONTENTS_PHRASES[] = {
    {"empty", .word = WORD_CONTENTS, CONTENTS_EMPTY},
    {"monster", .word = WORD_CONTENTS, CONTENTS_MONSTER},
    {"pet", .word = WORD_CONTENTS, CONTENTS_PET},
    {"stray", .word = WORD_CONTENTS, CONTENTS_STRAY},
    {"hazard", .word = WORD_CONTENTS, CONTENTS_HAZARD},
    {"obstacle", .word = WORD_CONTENTS, CONTENTS_OBSTACLE},
    {"trap", .word = WORD_CONTENTS, CONTENTS_TRAP},
    {"trick", .word = WORD_CONTENTS, CONTENTS_TRICK},
    {"trick or trap", .word = WORD_SPECIAL},
    {"stairs", .word = WORD_CONTENTS, CONTENTS_STAIRS},
    {"treasure", .word = WORD_TREASURE},
    {0},
};

const Phrase EXIT_WALL_PHRASES[] = {
    {"left", .word = WORD_TURN, -2},          {"opposite", .word = WORD_TURN, 0},
    {"right", .word = WORD_TURN, 2},          {"same", .word = WORD_TURN, 4},
    {"wall", WORD_NOTHING, .is_extra = true}, {0},
};

const Phrase EXIT_COUNT_PHRASES[] = {
    {"#", .word = WORD_COUNT},
    {"#d#", .word = WORD_COUNT_BY_DICE},
    {"# up to # sq ft, else #", .word = WORD_COUNT_BY_AREA},
    {"exit", WORD_NOTHING, .is_extra = true},
    {"exits", WORD_NOTHING, .is_extra = true},
    {"swapped", WORD_SWAPPED, .is_extra = true},
    {0},
};
