/* Rock, sand and ice. */
#include "draw/world/quill.h"

enum { FLANK = 5, SKYLINE = 2 * FLANK - 1, SPINE = 5 };

typedef struct {
    Vec skyline[SKYLINE]; /* from the left foot over the summit to the right foot */
    Vec spine[SPINE];     /* down the front, from the summit */
} Peak;

static Peak roll_peak(Quill *quill)
{
    /* Steep at the top and spreading at the foot, with a shoulder on the way. */
    static const Vec PROFILE[FLANK] = {{0, 1}, {0.26, 0.66}, {0.42, 0.56}, {0.66, 0.24}, {1, 0}};
    const Vec summit = quill_near(quill, 0, 0.64, 0.07);
    Peak peak = {.skyline[FLANK - 1] = summit, .spine[0] = summit};
    for (int32_t side = -1; side <= 1; side += 2) {
        const double shoulder = quill_stray(quill, 0.11);
        for (int32_t i = 1; i < FLANK; i++)
            peak.skyline[FLANK - 1 + side * i] =
                quill_near(quill, summit.x + (side * 0.5 - summit.x) * PROFILE[i].x,
                           summit.y * (PROFILE[i].y + (i == 2 ? shoulder : 0)), 0.018);
    }
    for (int32_t i = 1; i < SPINE; i++)
        peak.spine[i] = quill_near(quill, summit.x + (i % 2 ? -0.035 : 0.04) + 0.012 * i,
                                   summit.y * (1 - i / (SPINE - 1.0)) - 0.01 * i, 0.03);
    return peak;
}

static Vec along_line(const Vec *points, int32_t count, double share)
{
    const double place = share * (count - 1);
    const int32_t before = MIN((int32_t)place, count - 2);
    return vec_between(points[before], points[before + 1], place - before);
}

static void draw_peak(Quill *quill, bool hatched)
{
    const Peak peak = roll_peak(quill);
    const Vec *right_flank = &peak.skyline[FLANK - 1];
    quill_shape(quill, peak.skyline, SKYLINE);
    quill_fill(quill, COLOUR_WHITE);
    Vec shadow[FLANK + SPINE];
    for (int32_t i = 0; i < FLANK; i++) {
        shadow[i] = right_flank[i];
        shadow[FLANK + i] = peak.spine[SPINE - 1 - i];
    }
    quill_shape(quill, shadow, FLANK + SPINE - 1);
    quill_fill(quill, wash_of(quill->style, hatched ? 1 : 0.6));
    quill_line(quill, peak.skyline, SKYLINE, 0.15, 1.35, 0.5);
    quill_line(quill, peak.spine, SPINE, 1.1, 0.9, 0.1);
    const int32_t hatches = hatched ? (int32_t)(quill->width / 2.6) + 1 : 0;
    for (int32_t i = 0; i < hatches; i++) {
        const double share = (i + 1.0) / (hatches + 0.8);
        const Vec top = along_line(right_flank, FLANK, share * 0.85);
        const Vec bottom = along_line(peak.spine, SPINE, MIN(share * 0.85 + 0.3, 1));
        quill_flick(quill, top, vec_between(top, bottom, 0.8 - 0.25 * share), 0.65);
    }
    if (quill->width > 12)
        quill_flick(quill, peak.skyline[2],
                    quill_near(quill, peak.skyline[2].x + 0.02, peak.skyline[2].y - 0.17, 0.03), 0.7);
    quill_fill(quill, quill->style->ink);
}

void draw_mountain(Quill *quill)
{
    draw_peak(quill, true);
}

void draw_snow_peak(Quill *quill)
{
    draw_peak(quill, false);
}

void draw_hill(Quill *quill)
{
    enum { POINTS = 9 };
    static const double RISE[POINTS] = {0, 0.3, 0.68, 0.93, 1, 0.9, 0.62, 0.26, 0};
    const Vec top = quill_near(quill, 0, 0.29, 0.055);
    Vec skyline[POINTS];
    for (int32_t i = 0; i < POINTS; i++)
        skyline[i] = (Vec){i / (POINTS - 1.0) - 0.5 + top.x * RISE[i], top.y * RISE[i]};
    quill_shape(quill, skyline, POINTS);
    quill_fill(quill, COLOUR_WHITE);
    quill_line(quill, skyline, POINTS, 0.15, 1.15, 0.4);
    for (int32_t i = 0; i < 3; i++) {
        const Vec from = along_line(skyline, POINTS, 0.6 + 0.085 * i);
        quill_flick(quill, from, (Vec){from.x - 0.1 + 0.015 * i, from.y * 0.3 - 0.02}, 0.6);
    }
    quill_fill(quill, quill->style->ink);
}

/* A long, low swell with its lee side stippled, so that it is not taken for a hill. */
void draw_dune(Quill *quill)
{
    enum { POINTS = 9 };
    static const double RISE[POINTS] = {0.15, 0.1, 0.3, 0.75, 1, 0.8, 0.35, 0.05, 0};
    const double height = 0.12 + quill_stray(quill, 0.03);
    Vec crest[POINTS];
    for (int32_t i = 0; i < POINTS; i++)
        crest[i] = (Vec){i / (POINTS - 1.0) - 0.5, 0.07 + RISE[i] * height};
    quill_line(quill, crest, POINTS, 0.1, 0.85, 0.1);
    const int32_t dots = (int32_t)(quill->width * 0.3) + 2;
    for (int32_t row = 1; row <= 3; row++) {
        for (int32_t i = row - 1; i <= dots - row; i++) {
            const Vec above = along_line(crest, POINTS, 0.34 + 0.6 * (i + 0.5 * (row % 2)) / dots);
            quill_dot(quill, quill_near(quill, above.x - 0.03 * row, above.y - 0.055 * row, 0.016), 0.8);
        }
    }
    quill_fill(quill, quill->style->ink);
}

/* A slab with a broken front edge. */
void draw_ice(Quill *quill)
{
    enum { BACK = 4, FRONT = 5 };
    Vec back[BACK] = {{-0.5, 0.2}, {-0.24, 0.34}, {0.2, 0.35}, {0.5, 0.22}};
    Vec face[2 * FRONT] = {{-0.5, 0.2}, {-0.26, 0.11}, {-0.04, 0.17}, {0.2, 0.1}, {0.5, 0.22}};
    for (int32_t i = 1; i < BACK - 1; i++)
        back[i] = quill_near(quill, back[i].x, back[i].y, 0.04);
    for (int32_t i = 0; i < FRONT; i++) {
        face[i] = quill_near(quill, face[i].x, face[i].y, i % (FRONT - 1) ? 0.05 : 0);
        face[2 * FRONT - 1 - i] = (Vec){face[i].x, face[i].y - 0.13};
    }
    quill_shape(quill, face, G_N_ELEMENTS(face));
    quill_fill(quill, wash_of(quill->style, 0.9));
    quill_line(quill, back, BACK, 0.8, 0.35, 0.8);
    quill_line(quill, face, FRONT, 0.8, 1.1, 0.8);
    for (int32_t i = 0; i < FRONT; i++)
        quill_flick(quill, face[i], face[2 * FRONT - 1 - i], 0.9);
    quill_fill(quill, quill->style->ink);
}

void draw_boulder(Quill *quill)
{
    Vec rim[] = {{-0.46, 0}, {-0.42, 0.3}, {-0.16, 0.56}, {0.18, 0.56}, {0.42, 0.3}, {0.47, 0}};
    const double squat = 0.85 + quill_stray(quill, 0.22);
    for (size_t i = 0; i < G_N_ELEMENTS(rim); i++)
        rim[i] = quill_near(quill, rim[i].x, rim[i].y * squat, rim[i].y > 0 ? 0.075 : 0.02);
    const Vec knuckle = quill_near(quill, 0.1, 0.27 * squat, 0.06);
    const Vec shadow[] = {rim[3], knuckle, quill_near(quill, 0.1, -0.03, 0.04), rim[5], rim[4]};
    quill_shape(quill, rim, G_N_ELEMENTS(rim));
    quill_fill(quill, COLOUR_WHITE);
    quill_shape(quill, shadow, G_N_ELEMENTS(shadow));
    quill_fill(quill, wash_of(quill->style, 1));
    quill_line(quill, rim, G_N_ELEMENTS(rim), 0.6, 1, 1.4);
    quill_line(quill, shadow, 3, 0.8, 0.7, 0.2);
    quill_flick(quill, knuckle, vec_between(knuckle, rim[1], 0.6), 0.6);
    quill_curve(quill, (Vec){-0.6, 0}, (Vec){0.1, -0.06}, (Vec){0.68, 0.01}, 0.1, 1, 0.2);
    quill_fill(quill, quill->style->ink);
}

void draw_sand(Quill *quill)
{
    for (int32_t i = 0; i < 5; i++)
        quill_dot(quill, quill_near(quill, 0.2 * i - 0.4, i % 2 ? 0.3 : 0.08, 0.12), 0.9);
    quill_fill(quill, quill->style->ink);
}
