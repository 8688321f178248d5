/* Sheets laid like bricks: each course slides along to suit the map, and may have its sheets either way up.
 */
#include "page/battle/survey.h"

/* A row, or else a column, for which x and y change places in all but the survey and the tiles. */
typedef struct {
    const Survey *survey;
    bool upright;
    Vec window;
    double top;
    Point place; /* of its next sheet */
} Course;

static Vec turned(const Course *course, Vec at)
{
    return course->upright ? (Vec){at.y, at.x} : at;
}

static Vec survey_corner(const Course *course)
{
    return turned(course, (Vec){course->survey->bounds.left, course->survey->bounds.top});
}

static Size survey_size(const Course *course)
{
    const Size size = course->survey->size;
    return course->upright ? (Size){size.height, size.width} : size;
}

/* A course answers for the nearer half of each overlap. */
static bool has_floor(const Course *course, double from, double to)
{
    const double inset = course->survey->overlap / 2;
    const Vec corner = turned(course, (Vec){from, course->top + inset});
    const Vec opposite = turned(course, (Vec){to, course->top + course->window.y - inset});
    return survey_finds_floor(course->survey, (Box){corner.x, corner.y, opposite.x, opposite.y});
}

/* Lays overlapping sheets until the floor that begins at `start` ends, and centres them on it, unless that
 * comes so near to `clear`, where the last run ended, that the two had better join. Returns where they end.
 */
static double lay_run(Tiling *tiling, Course *course, double start, double clear)
{
    const double overlap = course->survey->overlap;
    const double pixel = course->survey->pixel;
    const double step = course->window.x - overlap;
    int32_t count = 1;
    while (has_floor(course, start + count * step + overlap, start + count * step + overlap + pixel))
        count++;
    const double end = start + count * step + overlap;
    double slack = 0;
    while (!has_floor(course, end - slack - pixel, end))
        slack += pixel;
    const double joined = start - clear + overlap;
    const double shift =
        joined <= slack && joined <= slack / 2 + 2 * overlap ? joined : MIN(slack / 2, start - clear);
    for (int32_t i = 0; i < count; i++, course->place.x++)
        tiling_add(tiling, course->survey, turned(course, (Vec){start - shift + i * step, course->top}),
                   turned(course, course->window),
                   course->upright ? (Point){course->place.y, course->place.x} : course->place);
    return end - shift;
}

static void lay_course(Tiling *tiling, Course course)
{
    const double pixel = course.survey->pixel;
    double clear = -INFINITY;
    for (int32_t i = 0; i < survey_size(&course).width; i++) {
        const double at = survey_corner(&course).x + i * pixel;
        if (at + pixel > clear && has_floor(&course, at, at + pixel))
            clear = lay_run(tiling, &course, at, clear);
    }
}

typedef struct {
    Vec window;
    guint sheets; /* from here to the far side of the map */
} Choice;

/* The best window for a course that starts at each row of pixels, beginning `lead` rows before the survey. */
static Choice *choose_windows(Course course, const Vec *windows, int32_t window_count, int32_t lead)
{
    const Survey *survey = course.survey;
    const int32_t rows = lead + survey_size(&course).height;
    Choice *choices = g_new(Choice, (gsize)rows);
    for (int32_t row = rows - 1; row >= 0; row--) {
        choices[row].sheets = G_MAXUINT;
        course.top = survey_corner(&course).y + (row - lead) * survey->pixel;
        for (int32_t i = 0; i < window_count; i++) {
            course.window = turned(&course, windows[i]);
            Tiling trial = tiling_new(true);
            lay_course(&trial, course);
            const int32_t next =
                row + (int32_t)MAX(1, lround((course.window.y - survey->overlap) / survey->pixel));
            const guint sheets = trial.tiles->len + (next < rows ? choices[next].sheets : 0);
            if (sheets < choices[row].sheets)
                choices[row] = (Choice){course.window, sheets};
            g_array_unref(trial.tiles);
        }
    }
    return choices;
}

void search_staggered(Tiling *best, const Survey *survey, const Vec *windows, int32_t window_count,
                      bool upright)
{
    Course course = {.survey = survey, .upright = upright};
    const int32_t lead = (int32_t)ceil(MAX(windows[0].x, windows[0].y) / survey->pixel);
    const int32_t rows = lead + survey_size(&course).height;
    const double origin = survey_corner(&course).y - lead * survey->pixel;
    g_autofree Choice *choices = choose_windows(course, windows, window_count, lead);
    for (int32_t first = 0; first < lead; first++) {
        Tiling trial = tiling_new(true);
        course.top = origin + first * survey->pixel;
        course.place.y = 0;
        for (long row = first; row < rows; row = lround((course.top - origin) / survey->pixel)) {
            course.window = choices[row].window;
            lay_course(&trial, course);
            course.top += course.window.y - survey->overlap;
            course.place.y++;
        }
        tiling_keep_better(best, trial);
    }
}
