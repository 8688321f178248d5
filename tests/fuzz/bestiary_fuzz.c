#include "base/each.h"
#include "base/files.h"
#include "tables/bestiary.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = text_from_bytes(bytes, "fuzz", NULL);
    g_autoptr(Bestiary) bestiary = text ? bestiary_parse(text, "fuzz", NULL) : NULL;
    if (!bestiary)
        return 0;
    EACH (const Creature, creature, bestiary->creatures) {
        g_assert(*creature->name && g_utf8_validate(creature->plural, -1, NULL));
        g_assert(creature->rank >= 1 && creature->hit_dice_eighths >= 1
                 && dice_least(creature->appearing) >= 1);
    }
    return 0;
}
