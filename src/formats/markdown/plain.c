/* What Markdown says, apart from how it is typed. */
#include "formats/markdown.h"
#include "formats/markdown/reading.h"

#include <md4c.h>
#include <string.h>

typedef struct {
    GString *words;
    bool with_structure;
    int32_t items_open;
} Digest;

static const struct {
    const char *entity;
    gunichar letter;
} ENTITIES[] = {{"&amp;", '&'},      {"&lt;", '<'},    {"&gt;", '>'},       {"&quot;", '"'},
                {"&apos;", '\''},    {"&nbsp;", 0xA0}, {"&times;", 0xD7},   {"&ndash;", 0x2013},
                {"&mdash;", 0x2014}, {"&deg;", 0xB0},  {"&hellip;", 0x2026}};

static void add_letter(Digest *digest, gunichar letter)
{
    GString *words = digest->words;
    if (g_unichar_isspace(letter) || g_unichar_iscntrl(letter)) {
        if (words->len && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
        return;
    }
    if (digest->with_structure && (letter == U'‘' || letter == U'’'))
        letter = '\'';
    if (digest->with_structure && (letter == U'“' || letter == U'”'))
        letter = '"';
    g_string_append_unichar(words, letter);
}

gunichar markdown_entity(const char *entity, size_t size)
{
    if (entity[1] == '#') {
        const bool hex = g_ascii_tolower(entity[2]) == 'x';
        const gunichar letter = (gunichar)g_ascii_strtoull(entity + 2 + hex, NULL, hex ? 16 : 10);
        return g_unichar_validate(letter) ? letter : 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ENTITIES); i++)
        if (strncmp(ENTITIES[i].entity, entity, size) == 0)
            return ENTITIES[i].letter;
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *digest)
{
    const gunichar letter = type == MD_TEXT_ENTITY ? markdown_entity(text, size) : 0;
    if (letter)
        add_letter(digest, letter);
    for (const char *at = text; at < text + size && !letter; at = g_utf8_next_char(at))
        add_letter(digest, g_utf8_get_char(at));
    return 0;
}

/* A control character stands for each edge of a block or a span, since the words can hold none. */
static void add_mark(Digest *digest, char family, int type)
{
    if (digest->with_structure)
        g_string_append_c(g_string_append_c(digest->words, family), (char)('A' + type));
}

static int mark_block(MD_BLOCKTYPE type, Digest *digest, int32_t opening)
{
    digest->items_open += type == MD_BLOCK_LI ? opening : 0;
    add_letter(digest, ' ');
    /* Blank lines between bullets wrap each in a paragraph. */
    if (type != MD_BLOCK_P || !digest->items_open)
        add_mark(digest, '\1', (int)type);
    add_letter(digest, ' ');
    return 0;
}

static int enter_block(MD_BLOCKTYPE type, G_GNUC_UNUSED void *detail, void *digest)
{
    return mark_block(type, digest, 1);
}

static int leave_block(MD_BLOCKTYPE type, G_GNUC_UNUSED void *detail, void *digest)
{
    return mark_block(type, digest, -1);
}

static int mark_span(MD_SPANTYPE type, void *detail, void *data)
{
    Digest *digest = data;
    add_mark(digest, '\2', (int)type);
    const MD_ATTRIBUTE *target = type == MD_SPAN_A     ? &((const MD_SPAN_A_DETAIL *)detail)->href
                                 : type == MD_SPAN_IMG ? &((const MD_SPAN_IMG_DETAIL *)detail)->src
                                                       : NULL;
    if (detail && target && digest->with_structure)
        g_string_append_len(digest->words, target->text, target->size);
    return 0;
}

static char *digest_of(const char *text, bool with_structure)
{
    Digest digest = {g_string_new(NULL), with_structure, 0};
    const MD_PARSER parser = {.flags = MD_FLAG_NOHTML,
                              .enter_block = enter_block,
                              .leave_block = leave_block,
                              .enter_span = mark_span,
                              .leave_span = mark_span,
                              .text = add_text};
    md_parse(text, (MD_SIZE)strlen(text), &parser, &digest);
    return g_strchomp(g_string_free(digest.words, FALSE));
}

char *markdown_plain(const char *text)
{
    /* As a heading, so that "7." opens no list. The closing mark shields any that the text ends in. */
    g_autofree char *heading = g_strdelimit(g_strconcat("# ", text, " #", NULL), "\n", ' ');
    return digest_of(heading, false);
}

bool markdown_same(const char *one, const char *other)
{
    if (g_str_equal(one, other))
        return true;
    g_autofree char *first = digest_of(one, true);
    g_autofree char *second = digest_of(other, true);
    return g_str_equal(first, second);
}
