/* Paths in squares, gathered so that many small marks cost few drawing operations. */
#pragma once

#include "draw/map.h"
#include "draw/map/noise.h"

/* A style's measures at one scale. */
typedef struct {
    double wall, prop, hatch, grid; /* line widths, in points */
    double band, shadow;            /* how far they reach from a wall, in squares */
    double grain;                   /* what the hatching's lengths are multiplied by */
    double symbol;                  /* the same for doors and their marks */
} Weights;

Weights weights_for(const Style *style, double scale);

/* For a crowded sheet: see MapSpec.crowding. */
Weights weights_lightened(Weights weights, const Style *style, double crowding);

/* Where a map, or a sample of one in a legend, is being drawn. */
typedef struct {
    Canvas *canvas;
    const Style *style;
    Weights weights;
    Projection projection;
    Box visible; /* in squares, with room for ink that strays from what it marks */
} Easel;

Easel easel_new(Canvas *canvas, const Style *style, Projection projection);

typedef enum {
    NIB_ROUND,
    NIB_SQUARE,  /* mitred, and reaching half its width past the ends */
    NIB_FLAT,    /* mitred, and stopping at the ends */
    NIB_BROAD,   /* stopping at the ends, with round corners */
    NIB_FILL,    /* has no width */
    NIB_OUTLINE, /* a mitred line round a white fill */
} Nib;

/* One brush is in use at a time, from brush_begin to brush_end. */
typedef struct {
    Canvas *canvas;
    Layer layer;
    cairo_t *cr;
    Projection projection;
    Nib nib;
    Colour colour;
    double width;
    double dashes[2]; /* on and off; both 0 for an unbroken line */
    bool divides;
    double steps; /* coordinates are rounded to this many a point; 0 leaves them exact */
    double slack; /* in squares: a corner this near to a straight line is left out of it */
    uint32_t marks, most_marks;
    uint32_t path_points, piece_points;
} Brush;

Brush brush_begin(const Easel *easel, Layer layer, Nib nib, Colour colour, double width);

/* Lets the brush release its layer as it goes, for work that grows with the map. Nothing else may hold the
 * layer's context meanwhile. */
void brush_divide(Brush *brush);

void brush_dash(Brush *brush, double on, double off);

/* For marks that may shift a little: short numbers make a much smaller vector file. */
void brush_loosen(Brush *brush, const Easel *easel);

/* Lets curves be followed less closely, by up to `points`, in a vector file. */
void brush_slacken(Brush *brush, const Easel *easel, double points);

void brush_move(Brush *brush, Vec to);
void brush_line(Brush *brush, Vec to);
void brush_curve(Brush *brush, Vec first, Vec second, Vec to);
void brush_segment(Brush *brush, Vec from, Vec to);
void brush_dot(Brush *brush, Vec at); /* for a round nib */
void brush_polygon(Brush *brush, const Vec *corners, size_t count);
void brush_box(Brush *brush, Box box);
void brush_circle(Brush *brush, Vec centre, double radius);
void brush_trace(Brush *brush, const Line *line);

/* Lines through the corners `first` to `last`, which may count down, each moved by `shift`. */
void brush_follow(Brush *brush, const Line *line, uint32_t first, uint32_t last, Vec shift);

/* A closed curve through the middle of each side of the polygon. */
void brush_blob(Brush *brush, const Vec *corners, size_t count);

/* Ends a mark, and paints if enough have gathered. */
void brush_lift(Brush *brush);
void brush_end(Brush *brush);

/* Makes what was traced the clip, until the caller's cairo_restore. */
void brush_clip(Brush *brush);

/* A line on from `from`, which the brush is already at, as an unsteady hand would draw it. */
void brush_wobble(Brush *brush, Vec from, Vec to, double wobble, Salt salt);
Vec wobbled(Vec at, double wobble, Salt salt);

static inline uint32_t line_segment_count(const Line *line)
{
    return line->closed || line->count == 0 ? line->count : line->count - 1;
}

/* Counts on round a closed line. */
static inline Vec line_point(const Line *line, uint32_t index)
{
    return line->points[index < line->count ? index : index % line->count];
}
