#include "output/svg_cache.h"

#include "draw/font_face.h"
#include "output/stream.h"
#include "output/svg_path.h"

/* About 3 MB. */
enum { MOST_KEPT = 4096 };

struct SvgCache {
    GHashTable *stamps;   /* GString, by identity */
    GHashTable *outlines; /* char *, by face and glyph */
    GPtrArray *faces;     /* cairo_font_face_t */
    cairo_t *tracer;      /* NULL until it is needed */
};

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

SvgCache *svg_cache_new(void)
{
    SvgCache *cache = g_new(SvgCache, 1);
    *cache = (SvgCache){.stamps = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, free_string),
                        .outlines = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                        .faces = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_font_face_destroy)};
    return cache;
}

void svg_cache_free(SvgCache *cache)
{
    g_hash_table_unref(cache->stamps);
    g_hash_table_unref(cache->outlines);
    g_ptr_array_unref(cache->faces);
    cairo_destroy(cache->tracer);
    g_free(cache);
}

void svg_cache_trim(SvgCache *cache, bool all_stamps)
{
    if (all_stamps || g_hash_table_size(cache->stamps) > MOST_KEPT)
        g_hash_table_remove_all(cache->stamps);
    if (g_hash_table_size(cache->outlines) > MOST_KEPT) {
        g_hash_table_remove_all(cache->outlines);
        g_ptr_array_set_size(cache->faces, 0);
    }
}

GString *svg_cache_stamp(SvgCache *cache, uint64_t identity, bool *is_new)
{
    GString *shapes = g_hash_table_lookup(cache->stamps, &identity);
    *is_new = !shapes;
    if (!shapes) {
        shapes = g_string_new(NULL);
        g_hash_table_insert(cache->stamps, g_memdup2(&identity, sizeof identity), shapes);
    }
    return shapes;
}

static char *path_data(const cairo_path_t *path)
{
    PathWriter data = {.svg = g_string_new(NULL)};
    for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
         step += step->header.length) {
        Vec points[3] = {0};
        for (int i = 1; i < step->header.length; i++)
            points[i - 1] = (Vec){step[i].point.x, step[i].point.y};
        path_writer_add(&data, "MLCZ"[step->header.type], points);
    }
    return g_string_free(data.svg, FALSE);
}

static char *trace_outline(SvgCache *cache, cairo_font_face_t *face, unsigned long glyph)
{
    if (!cache->tracer)
        cache->tracer = context_owning(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    cairo_t *cr = cache->tracer;
    set_unhinted_font(cr, face, SVG_EM_UNITS);
    cairo_new_path(cr);
    cairo_glyph_path(cr, &(cairo_glyph_t){.index = glyph}, 1);
    cairo_path_t *path = cairo_copy_path(cr);
    char *data = path_data(path);
    cairo_path_destroy(path);
    return data;
}

const char *svg_cache_outline(SvgCache *cache, cairo_font_face_t *face, unsigned long glyph)
{
    guint face_index = cache->faces->len;
    if (!g_ptr_array_find(cache->faces, face, &face_index))
        g_ptr_array_add(cache->faces, cairo_font_face_reference(face));
    void *key = GSIZE_TO_POINTER((gsize)face_index << 16 | glyph);
    char *data = g_hash_table_lookup(cache->outlines, key);
    if (!data) {
        data = trace_outline(cache, face, glyph);
        g_hash_table_insert(cache->outlines, key, data);
    }
    return data;
}
