/* Trees, reeds and grass. */
#include "draw/world/quill.h"

/* A leafy mass is ink with a smaller white one on it, set toward the light, which leaves a line that thickens
 * on the shaded side. */
static void draw_foliage(Quill *quill, Vec centre, Vec radius, size_t lobes)
{
    const double line = quill->weight / quill->width;
    const double turn = quill_stray(quill, G_PI);
    Vec outer[MOST_QUILL_POINTS], inner[MOST_QUILL_POINTS];
    for (size_t i = 0; i < lobes; i++) {
        const double angle = turn + 2 * G_PI * ((double)i + quill_stray(quill, 0.2)) / (double)lobes;
        const Vec way = {cos(angle), sin(angle)};
        outer[i] = (Vec){centre.x + way.x * radius.x, centre.y + way.y * radius.y};
        inner[i] =
            (Vec){outer[i].x - line * (way.x * 0.95 + 0.42), outer[i].y - line * (way.y * 0.95 - 0.42)};
    }
    quill_cloud(quill, outer, lobes);
    quill_fill(quill, quill->style->ink);
    quill_cloud(quill, inner, lobes);
    quill_fill(quill, COLOUR_WHITE);
}

void draw_broadleaf(Quill *quill)
{
    const bool large = quill->width > 11;
    quill_line(quill, (Vec[]){{0, 0}, {0, 0.3}}, 2, large ? 2.2 : 1.5, 1, large ? 1.5 : 1.2);
    draw_foliage(quill, (Vec){0, 0.66}, large ? (Vec){0.42, 0.4} : (Vec){0.39, 0.37}, large ? 9 : 6);
    if (!large)
        return;
    for (int32_t i = 0; i < 3; i++) {
        const Vec at = quill_near(quill, -0.12 + 0.16 * i, 0.48 + 0.06 * i * i, 0.05);
        quill_curve(quill, (Vec){at.x - 0.08, at.y}, (Vec){at.x + 0.03, at.y - 0.09},
                    (Vec){at.x + 0.08, at.y + 0.04}, 0.2, 0.9, 0.2);
    }
    quill_fill(quill, quill->style->ink);
}

void draw_bush(Quill *quill)
{
    quill_line(quill, (Vec[]){{-0.5, 0.02}, {0, 0}, {0.62, 0.02}}, 3, 0.2, 1.2, 0.2);
    draw_foliage(quill, (Vec){0, 0.3}, (Vec){0.42, 0.23}, 8);
}

void draw_conifer(Quill *quill)
{
    const Vec tip = quill_near(quill, 0, 1.48, 0.06);
    const Vec outline[] = {tip,        {-0.27, 0.95}, {-0.15, 0.95}, {-0.4, 0.56}, {-0.25, 0.57}, {-0.5, 0.2},
                           {0.5, 0.2}, {0.25, 0.57},  {0.4, 0.56},   {0.15, 0.95}, {0.27, 0.95}};
    quill_shape(quill, outline, G_N_ELEMENTS(outline));
    quill_line(quill, (Vec[]){{0, 0}, {0, 0.2}}, 2, 1.4, 1.4, 1.4);
    quill_fill(quill, quill->style->ink);
    const double line = quill->weight / quill->width;
    const Vec lit[] = {{tip.x, tip.y - 2.2 * line},
                       {-0.27 + 1.3 * line, 0.95 + 0.7 * line},
                       {-0.15 + 1.2 * line, 0.95 + 0.6 * line},
                       {-0.4 + 1.4 * line, 0.56 + 0.7 * line},
                       {-0.25 + 1.3 * line, 0.57 + 0.6 * line},
                       {-0.5 + 1.4 * line, 0.2 + 0.8 * line},
                       {0.22, 0.2 + 0.9 * line},
                       {0.07, 0.62},
                       {0.16, 0.64},
                       {0.03, 0.98}};
    quill_shape(quill, lit, G_N_ELEMENTS(lit));
    quill_fill(quill, COLOUR_WHITE);
}

void draw_palm(Quill *quill)
{
    static const Vec FRONDS[] = {{-0.42, -0.26}, {-0.48, 0.06}, {-0.14, 0.3},
                                 {0.26, 0.28},   {0.5, 0},      {0.38, -0.28}};
    const Vec top = quill_near(quill, 0, 0.76, 0.08);
    quill_curve(quill, (Vec){0, 0}, (Vec){top.x + 0.12, 0.4}, top, 1.4, 1, 0.8);
    for (size_t i = 0; i < G_N_ELEMENTS(FRONDS); i++)
        quill_curve(quill, top, vec_add(top, (Vec){FRONDS[i].x * 0.55, FRONDS[i].y * 0.5 + 0.17}),
                    vec_add(top, FRONDS[i]), 0.5, 1.5, 0.1);
    quill_fill(quill, quill->style->ink);
}

static void add_blades(Quill *quill, int32_t count, double spread, double height)
{
    for (int32_t i = 0; i < count; i++) {
        const double lean = 2.0 * i / (count - 1) - 1;
        quill_flick(quill, (Vec){lean * spread / 2, 0.03},
                    quill_near(quill, lean * spread, height * (1 - 0.42 * lean * lean), 0.04), 1);
    }
}

void draw_tuft(Quill *quill)
{
    add_blades(quill, 5, 0.27, 0.42);
    quill_line(quill, (Vec[]){{-0.5, 0}, {0, 0}, {0.5, 0}}, 3, 0.4, 1, 0.4);
    const double shift = quill_stray(quill, 0.25);
    quill_line(quill, (Vec[]){{shift - 0.27, -0.14}, {shift, -0.14}, {shift + 0.27, -0.14}}, 3, 0.3, 0.85,
               0.3);
    quill_fill(quill, quill->style->ink);
}

void draw_grass(Quill *quill)
{
    add_blades(quill, quill->width > 6 ? 5 : 3, 0.36, 0.5);
    quill_dot(quill, quill_near(quill, 0.62, 0.04, 0.1), 0.9);
    quill_fill(quill, quill->style->ink);
}

static void add_frond(Quill *quill, Vec tip)
{
    enum { LEAFLETS = 6 };
    const Vec root = {0}, pull = {tip.x * 0.25, tip.y * 0.7 + 0.24};
    quill_curve(quill, root, pull, tip, 1, 0.8, 0.3);
    for (int32_t i = 0; i < LEAFLETS; i++) {
        const double share = 0.3 + 0.65 * i / LEAFLETS;
        const Vec behind = vec_between(root, pull, share), ahead = vec_between(pull, tip, share);
        const Vec at = vec_between(behind, ahead, share);
        const Vec along = vec_scale(vec_unit(vec_subtract(ahead, behind)), 0.105 * (1.2 - share));
        for (int32_t side = -1; side <= 1; side += 2)
            quill_flick(quill, at,
                        vec_add(vec_add(at, vec_scale(along, 0.6)), vec_scale(vec_right(along), side)), 1.1);
    }
}

void draw_fern(Quill *quill)
{
    static const Vec TIPS[] = {{-0.28, 0.52}, {0.1, 0.6}, {0.38, 0.44}, {-0.48, 0.2}, {0.48, 0.13}};
    for (size_t i = 0; i < (quill->width > 11 ? G_N_ELEMENTS(TIPS) : 3); i++)
        add_frond(quill, quill_near(quill, TIPS[i].x, TIPS[i].y, 0.06));
    quill_fill(quill, quill->style->ink);
}

void draw_toadstool(Quill *quill)
{
    const Vec top = quill_near(quill, 0, 0.86, 0.08);
    const Vec stalk[] = {{-0.09, 0.5}, {-0.14, 0.02}, {0.12, 0}, {0.09, 0.5}};
    const Vec cap[] = {{-0.48, 0.48},
                       {-0.4, 0.68},
                       {top.x - 0.2, top.y - 0.04},
                       top,
                       {top.x + 0.2, top.y - 0.04},
                       {0.4, 0.68},
                       {0.48, 0.48},
                       {0, 0.43}};
    quill_line(quill, stalk, G_N_ELEMENTS(stalk), 0.8, 1, 1.4);
    quill_fill(quill, quill->style->ink);
    quill_shape(quill, cap, G_N_ELEMENTS(cap));
    quill_fill(quill, quill->style->ink);
    for (int32_t i = 0; i < 3; i++)
        quill_dot(quill, quill_near(quill, 0.24 * i - 0.3, i == 1 ? 0.7 : 0.6, 0.03), 1.8);
    quill_fill(quill, COLOUR_WHITE);
}
