/* What tiled sheets and cut-out sheets have in common: the scale, the ruler and the chart. */
#pragma once

#include "page/packet.h"

/* Past this a packet is a mistake, and slow to make. */
enum { MOST_BATTLE_SHEETS = 2000 };

#define MARGIN_NOTE_POINTS 6.5
#define GUIDE_GREY ((Colour){0.45, 0.45, 0.45})

/* The strip between the map and the margin that holds a sheet's labels. */
#define STRIP_POINTS (3.2 * POINTS_A_MILLIMETRE)

/* A plan at true scale, ruled in 5 ft squares. */
MapSpec battle_spec(const Packet *packet, const Plan *plan);

/* As sheet_for, with as narrow a margin as printers allow unless the user gave one. */
Sheet battle_sheet_for(const PrintSettings *settings, bool wide);

/* A copy that draws nothing beyond the walls, and that shares its strings with the original. */
Style style_without_rock(const Style *style);

bool fail_too_many_sheets(GError **error);

/* Fails at once where the floor alone would cover too many sheets. */
bool check_floor_fits(const Packet *packet, GError **error);

/* Counts from `first`, which is 'A' or 'a', as a spreadsheet's columns do: Z is followed by AA. */
char *letters_for(int32_t index, char first);

/* For guides and marks. */
cairo_t *hairline(Canvas *canvas, Colour colour);

Label margin_note(const char *text, Vec at, Anchor anchor);

/* Draws the note, cut short with an ellipsis if it is wider than `width`. */
void draw_note_within(Canvas *canvas, Typesetter *typesetter, Label note, double width);

/* In the strip at the foot of the frame: the sheet's name, and a ruler to check the printer by. Returns the
 * room that is left between them. */
Box draw_foot(Canvas *canvas, const Packet *packet, Box frame, const char *name);

typedef struct {
    char name[16];
    Box squares;
    const Plan *floors; /* of a piece, which is what lies of them in the squares; NULL for a sheet */
    Vec tag;            /* where its name goes */
} ChartMark;

/* One page with a small map of the plan and its ChartMarks, which are `sheets` or else pieces. */
void add_chart(const Packet *packet, const Plan *plan, GArray *marks, bool sheets, const char *advice);
