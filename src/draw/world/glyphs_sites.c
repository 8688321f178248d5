/* Sites are mostly solid ink, so that they stand out from the country. */
#include "draw/world/quill.h"

static void add_block(Quill *quill, double left, double bottom, double right, double top)
{
    quill_shape(quill, (Vec[]){{left, bottom}, {left, top}, {right, top}, {right, bottom}}, 4);
}

static void add_arch(Quill *quill, double half, double height)
{
    const double spring = height - half;
    quill_shape(quill,
                (Vec[]){{-half, 0},
                        {-half, spring},
                        {-half * 0.87, spring + half * 0.5},
                        {-half * 0.5, spring + half * 0.87},
                        {0, height},
                        {half * 0.5, spring + half * 0.87},
                        {half * 0.87, spring + half * 0.5},
                        {half, spring},
                        {half, 0}},
                9);
}

static void draw_house(Quill *quill, double middle, double half, double eaves, double ridge)
{
    const double line = quill->weight / quill->width;
    add_block(quill, middle - half, 0, middle + half, eaves);
    quill_shape(quill, (Vec[]){{middle - half - 0.05, eaves}, {middle, ridge}, {middle + half + 0.05, eaves}},
                3);
    quill_fill(quill, quill->style->ink);
    add_block(quill, middle - half + line, line, middle + half - line, eaves);
    quill_fill(quill, COLOUR_WHITE);
    add_block(quill, middle - 0.035, eaves - 0.17, middle + 0.035, eaves - 0.06);
    quill_fill(quill, quill->style->ink);
}

void draw_town(Quill *quill)
{
    draw_house(quill, 0, 0.14, 0.55, 0.98);
    draw_house(quill, -0.28, 0.19, 0.28, 0.54);
    draw_house(quill, 0.28, 0.19, 0.25, 0.48);
    add_block(quill, -0.56, -0.03, 0.56, 0.05);
    quill_fill(quill, quill->style->ink);
}

void draw_castle(Quill *quill)
{
    add_block(quill, -0.4, 0, 0.4, 0.42);
    for (int32_t side = -1; side <= 1; side += 2) {
        const double middle = side * 0.31;
        add_block(quill, middle - 0.14, 0, middle + 0.14, 0.6);
        add_block(quill, middle - 0.18, 0.56, middle + 0.18, 0.66);
        for (int32_t merlon = -1; merlon <= 1; merlon++)
            add_block(quill, middle + merlon * 0.14 - 0.04, 0.6, middle + merlon * 0.14 + 0.04, 0.76);
    }
    add_block(quill, -0.02, 0.4, 0.02, 1.1);
    quill_shape(quill, (Vec[]){{0, 0.88}, {0, 1.1}, {0.34, 0.99}}, 3);
    quill_fill(quill, quill->style->ink);
    add_arch(quill, 0.1, 0.3);
    add_block(quill, -0.335, 0.34, -0.285, 0.49);
    add_block(quill, 0.285, 0.34, 0.335, 0.49);
    quill_fill(quill, COLOUR_WHITE);
}

void draw_dungeon_mouth(Quill *quill)
{
    add_arch(quill, 0.45, 0.86);
    add_block(quill, -0.56, -0.03, 0.56, 0.05);
    quill_fill(quill, quill->style->ink);
    add_arch(quill, 0.385, 0.795);
    quill_fill(quill, COLOUR_WHITE);
    add_arch(quill, 0.25, 0.66);
    add_block(quill, -0.56, -0.03, 0.56, 0.05);
    quill_fill(quill, quill->style->ink);
    for (int32_t joint = -2; joint <= 2; joint++) {
        const Vec way = {sin(joint * 0.8), cos(joint * 0.8)};
        quill_line(quill, (Vec[]){{way.x * 0.24, 0.41 + way.y * 0.24}, {way.x * 0.4, 0.41 + way.y * 0.4}}, 2,
                   0.7, 0.7, 0.7);
    }
    quill_fill(quill, quill->style->ink);
}
