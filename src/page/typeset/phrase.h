/* Text with its emphasis, gathered piece by piece. It reaches Pango as attributes and never as markup. */
#pragma once

#include "draw/text.h"

typedef enum {
    EMPHASIS_BOLD = 1,
    EMPHASIS_ITALIC = 2,
    EMPHASIS_SANS = 4,
    EMPHASIS_SMALL_CAPITALS = 8,
} Emphasis;

typedef struct {
    GString *text;
    PangoAttrList *attributes;
} Phrase;

Phrase phrase_new(void);
void phrase_clear(Phrase *phrase);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Phrase, phrase_clear)

/* `emphasis` is a set of Emphasis. A negative length means the whole string. */
void phrase_append(Phrase *phrase, const char *text, gssize length, unsigned emphasis);

/* As text_layout, unwrapped. The phrase is left empty, for the next paragraph. */
PangoLayout *phrase_take_layout(Phrase *phrase, Typesetter *typesetter, Font font);
