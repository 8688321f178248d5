#include "draw/prop_sketch.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERS = 48,
    MOST_COATS = 12,
    MOST_REPEATS = 400,
    STONE_CORNERS = 6,
    LOOKS = 4,
};

static const double STEPS_A_POINT = 10; /* coarser numbers make a smaller file */
static const double DEGREE = G_PI / 180;

/* From a script's measures to the page. */
typedef struct {
    cairo_matrix_t matrix;
    Vec stretch; /* how far each half moves out from the middle */
} Frame;

/* What one small letter paints. */
typedef struct {
    char letter;
    GArray *path; /* cairo_path_data_t */
} Coat;

struct PropSketch {
    const PropPen *pen;
    double zoom;
    Coat coats[MOST_COATS];
    int coat; /* the one being traced */
    bool pen_down;
    Vec span;    /* the prop's size, in the script's measures */
    Vec squeeze; /* its real size against that */
    Random random;
};

typedef struct {
    char letter;
    int count;
    double numbers[MOST_NUMBERS];
} Command;

static const char *read_command(const char *script, Command *command)
{
    command->letter = *script++;
    command->count = 0;
    for (;;) {
        script += strspn(script, " ");
        if (*script != '-' && !g_ascii_isdigit(*script))
            return script;
        char *end = NULL;
        command->numbers[command->count++] = (double)strtol(script, &end, 10);
        script = end;
    }
}

static Vec stretched(const Frame *frame, double x, double y)
{
    return (Vec){x + frame->stretch.x * ((x > 0) - (x < 0)), y + frame->stretch.y * ((y > 0) - (y < 0))};
}

static Vec on_page(const Frame *frame, Vec point)
{
    cairo_matrix_transform_point(&frame->matrix, &point.x, &point.y);
    return (Vec){rint(point.x * STEPS_A_POINT) / STEPS_A_POINT,
                 rint(point.y * STEPS_A_POINT) / STEPS_A_POINT};
}

static Vec polar(Vec centre, double radius, double angle)
{
    return (Vec){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
}

static void add_step(PropSketch *sketch, const Frame *frame, cairo_path_data_type_t type, const Vec *points,
                     int count)
{
    cairo_path_data_t data[4] = {{.header = {type, count + 1}}};
    for (int i = 0; i < count; i++) {
        const Vec at = on_page(frame, points[i]);
        data[i + 1] = (cairo_path_data_t){.point = {at.x, at.y}};
    }
    Coat *coat = &sketch->coats[sketch->coat];
    if (!coat->path)
        coat->path = g_array_sized_new(FALSE, FALSE, sizeof *data, 256);
    g_array_append_vals(coat->path, data, (guint)count + 1);
    sketch->pen_down = true;
}

static void line_to(PropSketch *sketch, const Frame *frame, Vec point)
{
    add_step(sketch, frame, sketch->pen_down ? CAIRO_PATH_LINE_TO : CAIRO_PATH_MOVE_TO, &point, 1);
}

static void curve_to(PropSketch *sketch, const Frame *frame, Vec first, Vec second, Vec end)
{
    add_step(sketch, frame, CAIRO_PATH_CURVE_TO, (Vec[]){first, second, end}, 3);
}

/* Three curves are as round as a printer can show, and a quarter smaller than the usual four. */
static void trace_circle(PropSketch *sketch, const Frame *frame, Vec centre, double radius)
{
    const double sweep = 2 * G_PI / 3;
    const double handle = radius * 4 / 3 * tan(sweep / 4);
    Vec start = polar(centre, radius, 0);
    line_to(sketch, frame, start);
    for (int i = 1; i <= 3; i++) {
        const Vec end = polar(centre, radius, sweep * i);
        curve_to(sketch, frame, polar(start, handle, sweep * (i - 1) + G_PI_2),
                 polar(end, handle, sweep * i - G_PI_2), end);
        start = end;
    }
}

static Vec corner_of(const Frame *frame, const Command *command, int index)
{
    const int first = 2 * index % command->count;
    return stretched(frame, command->numbers[first], command->numbers[first + 1]);
}

/* Each corner pulls a curve that runs between the middles of its two sides. */
static void trace_rounded(PropSketch *sketch, const Frame *frame, const Command *command, bool closed)
{
    const double pull = 0.62;
    const int last = command->count / 2 - (closed ? 0 : 2);
    Vec start = vec_between(corner_of(frame, command, 0), corner_of(frame, command, 1), closed ? 0.5 : 0);
    line_to(sketch, frame, start);
    for (int i = 1; i <= last; i++) {
        const Vec corner = corner_of(frame, command, i);
        const Vec end = vec_between(corner, corner_of(frame, command, i + 1), !closed && i == last ? 1 : 0.5);
        curve_to(sketch, frame, vec_between(start, corner, pull), vec_between(end, corner, pull), end);
        start = end;
    }
}

static void trace_stone(PropSketch *sketch, const Frame *frame, Vec centre, double radius, int corners)
{
    const double turn = random_unit(&sketch->random) * G_PI;
    for (int i = 0; i < corners; i++) {
        const double step = i + 0.55 * random_unit(&sketch->random);
        const double reach = radius * (0.8 + 0.3 * random_unit(&sketch->random));
        line_to(sketch, frame, polar(centre, reach, turn + step * 2 * G_PI / corners));
    }
}

static void trace(PropSketch *sketch, const Frame *frame, const Command *command)
{
    const double *numbers = command->numbers;
    const Vec first = corner_of(frame, command, 0);
    sketch->pen_down = false;
    switch (command->letter) {
    case 'R':
        for (int i = 0; i < 4; i++)
            line_to(sketch, frame,
                    stretched(frame, numbers[i == 1 || i == 2 ? 2 : 0], numbers[i < 2 ? 1 : 3]));
        break;
    case 'O':
        trace_circle(sketch, frame, first, numbers[2]);
        break;
    case 'X':
        for (int i = 0; i < 2 * (int)numbers[4]; i++)
            line_to(sketch, frame, polar(first, numbers[2 + i % 2], i * G_PI / numbers[4]));
        break;
    case 'B':
        trace_stone(sketch, frame, first, numbers[2], command->count > 3 ? (int)numbers[3] : STONE_CORNERS);
        break;
    case 'S':
    case 'C':
        trace_rounded(sketch, frame, command, command->letter == 'C');
        break;
    default:
        for (int i = 0; i < command->count / 2; i++)
            line_to(sketch, frame, corner_of(frame, command, i));
    }
    if (!strchr("LS", command->letter))
        add_step(sketch, frame, CAIRO_PATH_CLOSE_PATH, NULL, 0);
}

static int repeats_of(const PropSketch *sketch, const Command *group)
{
    switch (group->letter) {
    case '{':
        return 2;
    case '[':
        return (int)group->numbers[0];
    case '<':
    case '(':
        return (int)CLAMP(rint((group->letter == '<' ? sketch->span.x * sketch->squeeze.x
                                                     : sketch->span.y * sketch->squeeze.y)
                               / group->numbers[0]),
                          1, MOST_REPEATS);
    default:
        return 1;
    }
}

static Frame frame_within(PropSketch *sketch, Frame frame, const Command *group, int index, int repeats)
{
    const double *numbers = group->numbers;
    const double share = (index + 0.5) / repeats - 0.5;
    if (group->letter == '{') {
        cairo_matrix_scale(&frame.matrix, index ? -1 : 1, 1);
    } else if (group->letter == '[') {
        cairo_matrix_rotate(&frame.matrix, 2 * G_PI * index / repeats);
    } else if (group->letter == '<') {
        cairo_matrix_translate(&frame.matrix, share * sketch->span.x, 0);
        cairo_matrix_scale(&frame.matrix, sketch->span.x / repeats / numbers[0], 1);
        frame.stretch.x = 0;
    } else if (group->letter == '(') {
        cairo_matrix_translate(&frame.matrix, 0, share * sketch->span.y);
        cairo_matrix_scale(&frame.matrix, 1, sketch->span.y / repeats / numbers[0]);
        frame.stretch.y = 0;
    } else {
        const Vec origin = corner_of(&frame, group, 0);
        const double degrees = group->letter == '@' ? numbers[3] : random_below(&sketch->random, 360);
        cairo_matrix_translate(&frame.matrix, origin.x, origin.y);
        cairo_matrix_scale(&frame.matrix, numbers[2] / 100, numbers[2] / 100);
        cairo_matrix_rotate(&frame.matrix, degrees * DEGREE);
        frame.stretch = (Vec){0, 0};
    }
    return frame;
}

/* Runs to the end of the script or of the bracket, and returns what follows. */
static const char *run(PropSketch *sketch, const Frame *frame, const char *script)
{
    Command command = {0};
    while (*script) {
        script = read_command(script, &command);
        if (strchr("}]>);", command.letter)
            || (command.letter == '~' && sketch->pen->scale < DETAIL_POINTS_A_SQUARE))
            break;
        if (g_ascii_isupper(command.letter)) {
            trace(sketch, frame, &command);
        } else if (g_ascii_islower(command.letter)) {
            sketch->coats[sketch->coat++].letter = command.letter;
        } else if (command.letter != '~') {
            const char *body = script;
            const int repeats = repeats_of(sketch, &command);
            for (int i = 0; i < repeats; i++) {
                const Frame inner = frame_within(sketch, *frame, &command, i, repeats);
                script = run(sketch, &inner, body);
            }
        }
    }
    return script;
}

static Random random_of_place(const Prop *prop)
{
    return (Random){hash_mix(hash_mix(0, (uint64_t)prop->centre.x), (uint64_t)prop->centre.y)};
}

uint32_t prop_look(const Prop *prop)
{
    const Drawing *drawing = prop_drawing(prop->kind);
    const char *script = drawing->script ? drawing->script : "";
    const bool turns_parts = strchr(script, '*');
    const uint32_t looks = strchr(script, 'B') ? LOOKS : turns_parts || drawing->fit == FIT_SHUFFLED ? 2 : 1;
    return (uint32_t)(random_of_place(prop).state % looks);
}

Prop prop_shuffled(const Prop *prop)
{
    Prop turned = *prop;
    Random random = random_of_place(prop);
    if (prop_drawing(prop->kind)->fit == FIT_SHUFFLED)
        turned.degrees += random_below(&random, 4) * (prop->size.width == prop->size.height ? 90 : 180);
    return turned;
}

PropSketch *prop_sketch_new(const PropPen *pen, double zoom)
{
    PropSketch *sketch = g_new0(PropSketch, 1);
    sketch->pen = pen;
    sketch->zoom = zoom;
    return sketch;
}

void prop_sketch_free(PropSketch *sketch)
{
    for (Coat *coat = sketch->coats; coat < sketch->coats + MOST_COATS; coat++)
        g_clear_pointer(&coat->path, g_array_unref);
    g_free(sketch);
}

void prop_sketch_add(PropSketch *sketch, const Drawing *drawing, const Prop *prop, Vec centre)
{
    const Size usual = prop_usual_size(prop->kind);
    const Vec size = {MAX(1, prop->size.width), MAX(1, prop->size.height)};
    const double unit = sketch->pen->scale / SQUARE;
    sketch->coat = 0;
    sketch->span = (Vec){usual.width, usual.height};
    sketch->random = (Random){hash_mix(prop->kind, prop_look(prop))};
    Frame frame = {0};
    if (drawing->fit == FIT_STRETCHED) {
        sketch->span = (Vec){MAX(size.x, usual.width), MAX(size.y, usual.height)};
        frame.stretch = (Vec){(sketch->span.x - usual.width) / 2, (sketch->span.y - usual.height) / 2};
    }
    sketch->squeeze = (Vec){size.x / sketch->span.x, size.y / sketch->span.y};
    if (drawing->fit == FIT_UPRIGHT)
        sketch->squeeze.x = sketch->squeeze.y = MIN(sketch->squeeze.x, sketch->squeeze.y);
    cairo_matrix_init_translate(&frame.matrix, centre.x, centre.y);
    cairo_matrix_rotate(&frame.matrix, drawing->fit == FIT_UPRIGHT ? 0 : prop->degrees * DEGREE);
    cairo_matrix_scale(&frame.matrix, unit * sketch->squeeze.x, unit * sketch->squeeze.y);
    if (drawing->fit == FIT_SHUFFLED && prop_look(prop) % 2)
        cairo_matrix_scale(&frame.matrix, -1, 1);
    run(sketch, &frame, drawing->script);
}

static void lay_path(const PropSketch *sketch, cairo_t *cr, const Coat *coat, double shift)
{
    cairo_save(cr);
    cairo_scale(cr, sketch->zoom, sketch->zoom);
    cairo_translate(cr, shift, shift);
    cairo_append_path(cr,
                      &(cairo_path_t){CAIRO_STATUS_SUCCESS, (void *)coat->path->data, (int)coat->path->len});
    cairo_restore(cr);
}

static void paint(const PropSketch *sketch, cairo_t *cr, const Coat *coat)
{
    const PropPen *pen = sketch->pen;
    lay_path(sketch, cr, coat, 0);
    if (coat->letter == 'k') {
        set_colour(cr, pen->ink);
        cairo_fill(cr);
        return;
    }
    if (strchr("wfg", coat->letter)) {
        set_colour(cr, coat->letter == 'g' ? pen->shade : COLOUR_WHITE);
        cairo_fill_preserve(cr);
    }
    set_colour(cr, pen->ink);
    cairo_set_line_width(cr, strchr("wb", coat->letter) ? pen->line_width : pen->fine_width);
    cairo_stroke(cr);
}

static void begin_painting(cairo_t *cr)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

void prop_sketch_shade(const PropSketch *sketch, cairo_t *cr, double fall)
{
    begin_painting(cr);
    set_colour(cr, sketch->pen->shadow);
    for (const Coat *coat = sketch->coats; coat < sketch->coats + sketch->coat; coat++) {
        if (coat->path && coat->letter == 'w') {
            lay_path(sketch, cr, coat, rint(fall * STEPS_A_POINT) / STEPS_A_POINT);
            cairo_fill(cr);
        }
    }
    cairo_restore(cr);
}

void prop_sketch_paint(const PropSketch *sketch, cairo_t *cr)
{
    begin_painting(cr);
    for (const Coat *coat = sketch->coats; coat < sketch->coats + MOST_COATS; coat++)
        if (coat->path)
            paint(sketch, cr, coat);
    cairo_restore(cr);
}
