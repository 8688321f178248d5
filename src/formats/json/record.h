/* Structs as JSON objects. One table of Fields describes a struct for both writing and reading. */
#pragma once

#include "formats/json/text.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Field Field;
typedef struct Record Record;
typedef struct Place Place;

/* One file being read. */
typedef struct {
    const char *name;    /* of the file */
    GPtrArray *warnings; /* optional */
    GError **error;
    void *context; /* for codecs of one's own */
    Place *place;  /* kept by the reader, to say where a mistake is */
} Reading;

/* How one type of value is saved. */
typedef struct {
    /* Returns NULL to leave the member out. */
    json_t *(*write)(const Field *field, const void *value);
    bool (*read)(Reading *reading, const Field *field, json_t *json, void *value);
    size_t size; /* When given, an optional value of this many zero bytes is left out. */
} Codec;

typedef enum {
    FIELD_OPTIONAL, /* left out while it has its default */
    FIELD_ALWAYS,   /* always written, but a person may leave it out */
    FIELD_REQUIRED,
} Presence;

struct Field {
    const char *name; /* NULL ends a table */
    const Codec *codec;
    size_t offset;
    Presence presence;
    int32_t least, most;        /* of a number; `most` also limits the length of a list */
    const char *const *choices; /* for CODEC_CHOICE */
    const Record *record;       /* for CODEC_RECORD and the lists of records */
};

struct Record {
    const char *noun;     /* in messages: "portal" */
    const char *numbered; /* the noun for one that has a "number", where that differs */
    const Field *fields;
    size_t size;
    /* Optional: checks and completes an item whose fields have been read from `json`. */
    bool (*finish)(Reading *reading, json_t *json, void *item);
    /* Optional, for items of a list that something else makes: calls record_read, and adds the item. */
    bool (*add)(Reading *reading, json_t *json);
    /* Optional: adds to the object what is derived from its other members. */
    void (*amend)(json_t *json);
};

extern const Codec CODEC_FLAG;     /* bool */
extern const Codec CODEC_NUMBER;   /* int32_t */
extern const Codec CODEC_CHOICE;   /* an enum */
extern const Codec CODEC_TEXT;     /* an owned char * */
extern const Codec CODEC_LINE;     /* the same on one line, and NULL when empty */
extern const Codec CODEC_RECORD;   /* a struct */
extern const Codec CODEC_POINTERS; /* a GPtrArray of structs, which owns them */
extern const Codec CODEC_VALUES;   /* a GArray of structs */

json_t *record_write(const Record *record, const void *item);

/* Members that are absent or null leave the item as it is. On failure it still owns what was read. */
bool record_read(Reading *reading, const Record *record, json_t *json, void *item);

/* Folds what a record's known members say into `hash`, whatever their order. */
uint64_t record_hash(uint64_t hash, const Field *field, json_t *json);

/* These name the file and the place in it. The first returns false. */
bool reading_fail(Reading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);
void reading_warn(Reading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool reading_number(Reading *reading, const json_t *json, int32_t least, int32_t most, int32_t *number);

/* For a codec that reads an object by itself: keeps a member that it does not know. */
void reading_keep_foreign(Reading *reading, const char *name, json_t *value);

/* A whole saved file: an object that opens with "format" and "version". */
typedef struct {
    const char *format; /* "undercroft-dungeon" */
    int32_t version;
    const Record *record;
} SavedForm;

/* `foreign` is what saved_form_read gave, or NULL. */
GBytes *saved_form_write(const SavedForm *form, const void *item, const char *foreign);

bool saved_form_matches(const SavedForm *form, const json_t *root);

/* For a root that matches. Refuses a newer version. `foreign` receives the unknown members, or NULL. */
bool saved_form_read(Reading *reading, const SavedForm *form, json_t *root, void *item, char **foreign);
