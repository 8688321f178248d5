/* What an importer is. Each is one file, and one line in the table in source.c. */
#pragma once

#include "formats/json/text.h"
#include "formats/words.h"
#include "model/dungeon.h"

typedef struct {
    const char *name;
    const char *text;
    json_t *json;        /* NULL unless the text is JSON */
    GPtrArray *warnings; /* for warning_add */
} Source;

typedef struct {
    const char *description; /* in the list of what is accepted */
    bool (*recognises)(const Source *source);
    Dungeon *(*read)(const Source *source, GError **error);
} Importer;

extern const Importer WATABOU_IMPORTER, DONJON_IMPORTER, DONJON_TSV_IMPORTER, TYPED_IMPORTER;

/* Other tools write a number as text now and then. False for anything else, or for one too large for a map.
 */
bool loose_number(const json_t *json, double *number);
bool loose_whole(const json_t *json, int32_t *number);

/* As plain_line, of text or a number. */
char *loose_line(const json_t *json);
