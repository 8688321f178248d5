/* The output options: all that decides how a dungeon or a world is printed, and none of what it is. */
#pragma once

#include "base/options.h"
#include "base/vector.h"

typedef enum { ORIENTATION_TO_SUIT, ORIENTATION_PORTRAIT, ORIENTATION_LANDSCAPE } Orientation;

typedef enum { IMPOSE_NONE, IMPOSE_BOOKLET, IMPOSE_MINI_ZINE } Imposition;
typedef enum { DUPLEX_SHORT_EDGE, DUPLEX_LONG_EDGE } Duplex;

#define POINTS_AN_INCH 72.0
#define POINTS_A_MILLIMETRE (POINTS_AN_INCH / 25.4)

/* Lengths are in points. */
typedef struct {
    char *pages; /* as typed: "map,key"; NULL for the format's default */
    Vec paper;   /* upright */
    Orientation orientation;
    double margin; /* negative for one that suits the paper */
    char *style;   /* NULL for the default */
    bool bare;
    double width;               /* of a bare map; 0 for its natural size */
    int32_t dpi, px_per_square; /* 0 when not given */
    char *reveal;               /* as typed; or NULL */
    bool codes;
    double battle_scale; /* what 5 ft measures on a battle sheet; 0 for an inch */
    bool cutouts;
    bool transparent, live_text;
    double bleed;
    bool crop_marks;
    Imposition impose;
    Duplex duplex;
    int32_t threads; /* how many may work on one file, which is the same for any number */
    void (*progress)(int32_t done, int32_t pages, void *data); /* optional */
    void *progress_data;
} PrintSettings;

extern const Option PRINT_OPTIONS[];

PrintSettings print_settings_default(void);
PrintSettings print_settings_copy(const PrintSettings *settings);
void print_settings_clear(PrintSettings *settings);

/* `pages` is 0 until it is known. */
void tell_progress(const PrintSettings *settings, guint done, guint pages);

/* A page to lay things out on: its size, and the frame inside its margins. */
typedef struct {
    Vec size;
    Box frame;
} Sheet;

/* The page for content that is best `wide` or tall, unless the settings fix the orientation. Under an
 * imposition this is the folded page, so that type is set for it and not shrunk. */
Sheet sheet_for(const PrintSettings *settings, bool wide);

/* A line for each named paper: its name, a tab and its size. */
GStrv paper_list(void);
