/* What is seen on open water. */
#include "draw/world/quill.h"

static void add_swell(Quill *quill, double left, double right, int32_t troughs)
{
    const double step = (right - left) / troughs;
    for (int32_t i = 0; i < troughs; i++)
        quill_curve(quill, (Vec){left + i * step, step * (i ? 0.36 : 0.15)},
                    (Vec){left + (i + 0.5) * step, -0.18 * step},
                    (Vec){left + (i + 1) * step, step * (i + 1 < troughs ? 0.36 : 0.15)}, 0.4, 1.1, 0.4);
}

void draw_wave(Quill *quill)
{
    add_swell(quill, -0.5, 0.5, 3);
    quill_fill(quill, quill->style->ink);
}

/* It bellies to the right of its mast. */
static void draw_sail(Quill *quill, double mast, double foot, double head, double half)
{
    const double waist = (foot + head) / 2, belly = half * 0.4;
    const Vec cloth[] = {{mast - half * 0.85, head},
                         {mast + half * 0.85, head + 0.02},
                         {mast + half + belly * 0.6, head * 0.75 + foot * 0.25},
                         {mast + half + belly, waist - 0.03},
                         {mast + half * 1.1, foot},
                         {mast, foot + 0.04},
                         {mast - half, foot},
                         {mast - half + belly * 0.8, waist},
                         {mast - half * 0.85, head}};
    quill_shape(quill, cloth, G_N_ELEMENTS(cloth));
    quill_fill(quill, COLOUR_WHITE);
    quill_line(quill, cloth, G_N_ELEMENTS(cloth), 1.2, 1, 0.8);
    for (int32_t seam = 0; seam < 2; seam++) {
        const double x = mast + half * (0.65 * seam - 0.3);
        quill_curve(quill, (Vec){x, head}, (Vec){x + belly * 1.6, waist}, (Vec){x + 0.01, foot + 0.04}, 0.3,
                    0.6, 0.2);
    }
    quill_fill(quill, quill->style->ink);
}

void draw_ship(Quill *quill)
{
    const Vec hull[] = {{-0.34, 0.07}, {-0.43, 0.2}, {-0.45, 0.36}, {-0.26, 0.32}, {-0.23, 0.24},
                        {0, 0.21},     {0.24, 0.24}, {0.42, 0.32},  {0.37, 0.18},  {0.26, 0.07}};
    quill_shape(quill, hull, G_N_ELEMENTS(hull));
    quill_shape(quill, (Vec[]){{-0.08, 0.94}, {-0.08, 1.03}, {0.16, 0.97}}, 3);
    quill_fill(quill, quill->style->ink);
    quill_line(quill, (Vec[]){{-0.08, 0.2}, {-0.08, 1.03}}, 2, 1.6, 1, 0.9);
    quill_line(quill, (Vec[]){{0.24, 0.2}, {0.24, 0.74}}, 2, 1.4, 1, 0.8);
    quill_flick(quill, (Vec){0.38, 0.29}, (Vec){0.56, 0.4}, 1.8);
    quill_line(quill, (Vec[]){{-0.43, 0.35}, {-0.08, 0.92}}, 2, 0.45, 0.45, 0.45);
    quill_line(quill, (Vec[]){{0.53, 0.38}, {0.24, 0.72}}, 2, 0.45, 0.45, 0.45);
    add_swell(quill, -0.55, 0.55, 6);
    quill_fill(quill, quill->style->ink);
    quill_curve(quill, (Vec){-0.39, 0.22}, (Vec){0, 0.09}, (Vec){0.35, 0.22}, 0.5, 0.9, 0.5);
    quill_fill(quill, COLOUR_WHITE);
    draw_sail(quill, 0.24, 0.35, 0.64, 0.1);
    draw_sail(quill, -0.08, 0.36, 0.83, 0.16);
}

/* A body is ink, with a white gleam along it. */
static void draw_coil(Quill *quill, const Vec *spine, size_t count, double first, double middle, double last)
{
    const double girth = quill->width / quill->weight / 100;
    quill_line(quill, spine, count, first * girth, middle * girth, last * girth);
    quill_fill(quill, quill->style->ink);
    for (size_t i = 1; i + 2 < count; i++)
        quill_dot(quill, vec_between(spine[i], spine[i + 1], 0.4), 1.1);
    quill_fill(quill, COLOUR_WHITE);
}

static void draw_hump(Quill *quill, double middle, double radius, double girth)
{
    enum { POINTS = 9 };
    Vec spine[POINTS];
    for (int32_t i = 0; i < POINTS; i++) {
        const Vec way = {-cos(i * G_PI / (POINTS - 1)), sin(i * G_PI / (POINTS - 1)) * 1.35};
        spine[i] = (Vec){middle + way.x * radius, 0.035 + way.y * radius};
        if (i > 1 && i < POINTS - 2)
            quill_flick(quill, spine[i], vec_add(spine[i], vec_scale(way, girth / 120)), 4);
    }
    draw_coil(quill, spine, POINTS, girth, girth, girth);
}

void draw_serpent(Quill *quill)
{
    const Vec neck[] = {{-0.27, 0.035}, {-0.29, 0.11},  {-0.275, 0.19}, {-0.24, 0.27},
                        {-0.235, 0.34}, {-0.27, 0.395}, {-0.33, 0.4}};
    const Vec head[] = {{-0.3, 0.435}, {-0.25, 0.49},  {-0.35, 0.445}, {-0.42, 0.42}, {-0.5, 0.41},
                        {-0.49, 0.38}, {-0.39, 0.375}, {-0.46, 0.325}, {-0.44, 0.31}, {-0.32, 0.36}};
    const Vec tail[] = {{0.39, 0.035}, {0.4, 0.1}, {0.43, 0.15}, {0.47, 0.17}, {0.5, 0.23}};
    quill_shape(quill, head, G_N_ELEMENTS(head));
    quill_fill(quill, quill->style->ink);
    draw_coil(quill, neck, G_N_ELEMENTS(neck), 8, 6.5, 6);
    quill_dot(quill, (Vec){-0.365, 0.412}, 1.3);
    quill_fill(quill, COLOUR_WHITE);
    draw_hump(quill, -0.04, 0.095, 6.5);
    draw_hump(quill, 0.225, 0.065, 5);
    draw_coil(quill, tail, G_N_ELEMENTS(tail), 4.2, 3, 0.3);
    add_swell(quill, -0.42, 0.52, 9);
    quill_fill(quill, quill->style->ink);
}
