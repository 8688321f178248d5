#include "draw/text_fonts.h"

#include "base/files.h"
#include "draw/font_face.h"
#include "draw/text.h"

#include <hb.h>
#include <pango/pangocairo.h>
#include <pthread.h>

typedef struct {
    const char *family;
    bool bold, italic;
    const char *file;
} FaceName;

static const FaceName FACES[] = {
    {FONT_SERIF, false, false, "fonts/SourceSerif4-Regular.ttf"},
    {FONT_SERIF, true, false, "fonts/SourceSerif4-Bold.ttf"},
    {FONT_SERIF, false, true, "fonts/SourceSerif4-It.ttf"},
    {FONT_SERIF, true, true, "fonts/SourceSerif4-BoldIt.ttf"},
    {FONT_SANS, false, false, "fonts/SourceSans3-Regular.ttf"},
    {FONT_SANS, true, false, "fonts/SourceSans3-Bold.ttf"},
    {FONT_DISPLAY, true, false, "fonts/SourceSerif4Display-Bold.ttf"},
};

enum { FACE_COUNT = G_N_ELEMENTS(FACES), MOST_FONTSETS_KEPT = 128 };

typedef struct {
    const FaceName *name;
    hb_face_t *shaping;
    cairo_font_face_t *drawing;
    PangoCoverage *coverage;
} Face;

typedef struct {
    PangoFontMap parent;
    Face faces[FACE_COUNT];
    GHashTable *fontsets; /* by PangoFontDescription */
    PangoContext *system; /* NULL until it is needed */
} UcFontMap;

/* The fonts to try in turn for a character: the one asked for, the bundled sans, then the system's. */
typedef struct {
    PangoFontset parent;
    UcFontMap *map;
    PangoFontDescription *description;
    PangoFont *first, *sans;
    PangoFontset *system;
} UcFontset;

/* Holds no reference to its map, which the context of every layout keeps alive. */
typedef struct {
    PangoFont parent;
    UcFontMap *map;
    Face *face;
    int size; /* in Pango units */
    hb_font_extents_t line;
} UcFont;

typedef PangoFontMapClass UcFontMapClass;
typedef PangoFontsetClass UcFontsetClass;
typedef PangoFontClass UcFontClass;

GType uc_font_map_get_type(void);
GType uc_fontset_get_type(void);
GType uc_font_get_type(void);

G_DEFINE_TYPE(UcFontMap, uc_font_map, PANGO_TYPE_FONT_MAP)
G_DEFINE_TYPE(UcFontset, uc_fontset, PANGO_TYPE_FONTSET)
G_DEFINE_TYPE(UcFont, uc_font, PANGO_TYPE_FONT)

static bool open_face(Face *face, const FaceName *name)
{
    g_autofree char *path = data_path(name->file);
    face->drawing = font_face_open(path);
    if (!face->drawing)
        return false;
    face->name = name;
    hb_blob_t *blob = hb_blob_create_from_file(path);
    face->shaping = hb_face_create(blob, 0);
    hb_blob_destroy(blob);

    face->coverage = pango_coverage_new();
    hb_set_t *characters = hb_set_create();
    hb_face_collect_unicodes(face->shaping, characters);
    for (hb_codepoint_t character = HB_SET_VALUE_INVALID; hb_set_next(characters, &character);)
        pango_coverage_set(face->coverage, (int)character, PANGO_COVERAGE_EXACT);
    hb_set_destroy(characters);
    return true;
}

/* The nearest face of a bundled family; NULL for any other family. */
static PangoFont *bundled_font(UcFontMap *map, const char *family, const PangoFontDescription *description)
{
    const bool bold = pango_font_description_get_weight(description) >= PANGO_WEIGHT_SEMIBOLD;
    const bool italic = pango_font_description_get_style(description) != PANGO_STYLE_NORMAL;
    int best = -1;
    int best_score = -1;
    for (int i = 0; i < FACE_COUNT; i++) {
        const int score = 2 * (FACES[i].bold == bold) + (FACES[i].italic == italic);
        if (family && g_ascii_strcasecmp(family, FACES[i].family) == 0 && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    if (best < 0 || (!map->faces[best].name && !open_face(&map->faces[best], &FACES[best])))
        return NULL;
    UcFont *font = g_object_new(uc_font_get_type(), NULL);
    font->map = map;
    font->face = &map->faces[best];
    font->size = pango_font_description_get_size(description);
    hb_font_get_h_extents(pango_font_get_hb_font(PANGO_FONT(font)), &font->line);
    return PANGO_FONT(font);
}

static PangoFontDescription *describe_font(PangoFont *font)
{
    const UcFont *self = (UcFont *)font;
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, self->face->name->family);
    pango_font_description_set_weight(description,
                                      self->face->name->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description,
                                     self->face->name->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(description, self->size);
    return description;
}

static PangoCoverage *get_coverage(PangoFont *font, G_GNUC_UNUSED PangoLanguage *language)
{
    return g_object_ref(((UcFont *)font)->face->coverage);
}

static hb_font_t *create_hb_font(PangoFont *font)
{
    const UcFont *self = (UcFont *)font;
    hb_font_t *shaping = hb_font_create(self->face->shaping);
    hb_font_set_scale(shaping, self->size, self->size);
    return shaping;
}

/* Pango measures the ink of whatever it sizes. Nothing here asks for it, so no outline is read to find it. */
static void get_glyph_extents(PangoFont *font, PangoGlyph glyph, PangoRectangle *ink, PangoRectangle *logical)
{
    const hb_font_extents_t line = ((UcFont *)font)->line;
    PangoRectangle box = {0, -line.ascender, 0, line.ascender - line.descender};
    if (glyph != PANGO_GLYPH_EMPTY)
        box.width = hb_font_get_glyph_h_advance(pango_font_get_hb_font(font),
                                                glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : glyph);
    if (ink)
        *ink = box;
    if (logical)
        *logical = box;
}

static PangoFontMetrics *get_metrics(PangoFont *font, PangoLanguage *language)
{
    const hb_font_extents_t line = ((UcFont *)font)->line;
    PangoFontMetrics *metrics = pango_font_get_metrics(NULL, language); /* a new one, with defaults */
    metrics->ascent = line.ascender;
    metrics->descent = -line.descender;
    metrics->height = line.ascender - line.descender + line.line_gap;
    metrics->approximate_char_width = metrics->approximate_digit_width = ((UcFont *)font)->size / 2;
    return metrics;
}

static PangoFontMap *get_font_map(PangoFont *font)
{
    return PANGO_FONT_MAP(((UcFont *)font)->map);
}

static void uc_font_class_init(UcFontClass *font)
{
    font->describe = font->describe_absolute = describe_font;
    font->get_coverage = get_coverage;
    font->create_hb_font = create_hb_font;
    font->get_glyph_extents = get_glyph_extents;
    font->get_metrics = get_metrics;
    font->get_font_map = get_font_map;
}

static void uc_font_init(G_GNUC_UNUSED UcFont *font)
{
}

static PangoContext *system_context(UcFontMap *map)
{
    if (map->system)
        return map->system;
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    map->system = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(map->system, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(map->system, 72);
    return map->system;
}

static PangoLanguage *get_language(G_GNUC_UNUSED PangoFontset *fontset)
{
    return pango_language_from_string("en");
}

typedef struct {
    PangoFontsetForeachFunc visit;
    void *data;
    bool done;
} Search;

static gboolean visit_font(PangoFontset *fontset, PangoFont *font, void *data)
{
    Search *search = data;
    search->done = search->visit(fontset, font, search->data);
    return search->done;
}

static bool visit_sans(UcFontset *self, Search *search)
{
    if (!self->sans)
        self->sans = bundled_font(self->map, FONT_SANS, self->description);
    return self->sans && visit_font(PANGO_FONTSET(self), self->sans, search);
}

static bool visit_system(UcFontset *self, Search *search)
{
    if (!self->system)
        self->system =
            pango_context_load_fontset(system_context(self->map), self->description, get_language(NULL));
    if (self->system)
        pango_fontset_foreach(self->system, visit_font, search);
    return search->done;
}

static void visit_fonts(PangoFontset *fontset, PangoFontsetForeachFunc visit, void *data)
{
    UcFontset *self = (UcFontset *)fontset;
    Search search = {visit, data, false};
    if (!self->first) {
        if (!visit_system(self, &search))
            visit_sans(self, &search);
    } else if (!visit(fontset, self->first, data) && !visit_sans(self, &search)) {
        visit_system(self, &search);
    }
}

static gboolean take_font(G_GNUC_UNUSED PangoFontset *fontset, PangoFont *font, void *taken)
{
    *(PangoFont **)taken = g_object_ref(font);
    return TRUE;
}

/* Pango asks this only for metrics, and for a character that no font has. */
static PangoFont *get_font(PangoFontset *fontset, G_GNUC_UNUSED guint character)
{
    PangoFont *font = NULL;
    visit_fonts(fontset, take_font, &font);
    return font;
}

static void finalize_fontset(GObject *object)
{
    UcFontset *self = (UcFontset *)object;
    pango_font_description_free(self->description);
    g_clear_object(&self->first);
    g_clear_object(&self->sans);
    g_clear_object(&self->system);
    G_OBJECT_CLASS(uc_fontset_parent_class)->finalize(object);
}

static void uc_fontset_class_init(UcFontsetClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_fontset;
    class->foreach = visit_fonts;
    class->get_font = get_font;
    class->get_language = get_language;
}

static void uc_fontset_init(G_GNUC_UNUSED UcFontset *fontset)
{
}

static PangoFontset *load_fontset(PangoFontMap *font_map, G_GNUC_UNUSED PangoContext *context,
                                  const PangoFontDescription *description,
                                  G_GNUC_UNUSED PangoLanguage *language)
{
    UcFontMap *map = (UcFontMap *)font_map;
    UcFontset *fontset = g_hash_table_lookup(map->fontsets, description);
    if (!fontset) {
        if (g_hash_table_size(map->fontsets) >= MOST_FONTSETS_KEPT)
            g_hash_table_remove_all(map->fontsets);
        fontset = g_object_new(uc_fontset_get_type(), NULL);
        fontset->map = map;
        fontset->description = pango_font_description_copy(description);
        fontset->first = bundled_font(map, pango_font_description_get_family(description), description);
        g_hash_table_insert(map->fontsets, fontset->description, fontset);
    }
    return g_object_ref(PANGO_FONTSET(fontset));
}

static PangoFont *load_font(PangoFontMap *map, PangoContext *context, const PangoFontDescription *description)
{
    PangoFontset *fontset = load_fontset(map, context, description, NULL);
    PangoFont *font = get_font(fontset, ' ');
    g_object_unref(fontset);
    return font;
}

static void finalize_font_map(GObject *object)
{
    UcFontMap *map = (UcFontMap *)object;
    g_hash_table_unref(map->fontsets);
    g_clear_object(&map->system);
    for (Face *face = map->faces; face < map->faces + FACE_COUNT; face++) {
        hb_face_destroy(face->shaping);
        font_face_close(face->drawing);
        g_clear_object(&face->coverage);
    }
    G_OBJECT_CLASS(uc_font_map_parent_class)->finalize(object);
}

static void uc_font_map_class_init(UcFontMapClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_font_map;
    class->load_font = load_font;
    class->load_fontset = load_fontset;
}

static guint hash_description(const void *description)
{
    return pango_font_description_hash(description);
}

static gboolean same_description(const void *a, const void *b)
{
    return pango_font_description_equal(a, b);
}

static void uc_font_map_init(UcFontMap *map)
{
    map->fontsets = g_hash_table_new_full(hash_description, same_description, NULL, g_object_unref);
}

/* Pango fills in what it knows of a language without a lock, and ThreadSanitizer cannot see GLib's on types.
 */
static void prepare_shared_state(void)
{
    pango_language_get_scripts(get_language(NULL), NULL);
    g_type_class_ref(uc_font_map_get_type());
    g_type_class_ref(uc_fontset_get_type());
    g_type_class_ref(uc_font_get_type());
}

PangoFontMap *font_map_new(void)
{
    static pthread_once_t prepared = PTHREAD_ONCE_INIT;
    pthread_once(&prepared, prepare_shared_state);
    return g_object_new(uc_font_map_get_type(), NULL);
}

cairo_font_face_t *font_cairo_face(PangoFont *font)
{
    if (G_OBJECT_TYPE(font) == uc_font_get_type())
        return ((UcFont *)font)->face->drawing;
    return cairo_scaled_font_get_font_face(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
}

double font_size(PangoFont *font)
{
    if (G_OBJECT_TYPE(font) == uc_font_get_type())
        return pango_units_to_double(((UcFont *)font)->size);
    g_autoptr(PangoFontDescription) description = pango_font_describe_with_absolute_size(font);
    return pango_units_to_double(pango_font_description_get_size(description));
}
