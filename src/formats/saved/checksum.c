/* A short sum of what stocking would replace is saved beside it, so that a change made by hand shows. */
#include "formats/saved/parts.h"

#include "base/names.h"
#include "base/random.h"

enum { CHECKSUM_BYTES = sizeof "89abcdef" };

/* Empty when there is nothing to sum up. */
static void sum_up(const Record *record, const char *const *members, json_t *json,
                   char checksum[CHECKSUM_BYTES])
{
    uint64_t hash = 0;
    for (const Field *field = record->fields; field->name; field++) {
        json_t *member = name_index(field->name, members) < 0 ? NULL : json_object_get(json, field->name);
        if (json_string_length(member) || json_array_size(member) || json_object_size(member))
            hash = record_hash(hash, field, member);
    }
    *checksum = '\0';
    if (hash)
        g_snprintf(checksum, CHECKSUM_BYTES, "%08x", (uint32_t)hash);
}

void checksum_add(const Record *record, const char *const *members, json_t *json)
{
    char checksum[CHECKSUM_BYTES];
    sum_up(record, members, json, checksum);
    if (*checksum)
        json_object_set_new(json, "checksum", json_string(checksum));
}

bool checksum_shows_edit(const Record *record, const char *const *members, json_t *json)
{
    char checksum[CHECKSUM_BYTES];
    sum_up(record, members, json, checksum);
    return *checksum && g_strcmp0(checksum, json_string_value(json_object_get(json, "checksum"))) != 0;
}

static json_t *write_nothing(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED const void *value)
{
    return NULL;
}

static bool read_nothing(G_GNUC_UNUSED Reading *reading, G_GNUC_UNUSED const Field *field,
                         G_GNUC_UNUSED json_t *json, G_GNUC_UNUSED void *value)
{
    return true;
}

const Codec CODEC_DERIVED = {write_nothing, read_nothing, 0};
