#include "output/pdf_finish.h"

#include "base/each.h"
#include "base/error.h"
#include "base/limit.h"
#include "draw/canvas_target.h"
#include "output/output.h"

#include <qpdf/qpdf-c.h>
#include <stdlib.h>
#include <string.h>

static qpdf_data open_pdf(const char *data, size_t size)
{
    qpdf_data pdf = qpdf_init();
    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "", data, size, NULL);
    return pdf;
}

static qpdf_oh put(qpdf_data pdf, qpdf_oh dictionary, const char *key, qpdf_oh value)
{
    qpdf_oh_replace_key(pdf, dictionary, key, value);
    return value;
}

static qpdf_oh new_object(qpdf_data pdf, const char *source)
{
    return qpdf_make_indirect_object(pdf, qpdf_oh_parse(pdf, source));
}

static qpdf_oh new_text(qpdf_data pdf, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return qpdf_oh_new_unicode_string(pdf, valid);
}

static void append_number(qpdf_data pdf, qpdf_oh array, double number)
{
    qpdf_oh_append_item(pdf, array, qpdf_oh_new_real_from_double(pdf, number, 3));
}

/* A PDF measures up from the bottom left of the whole paper. */
static qpdf_oh new_rectangle(qpdf_data pdf, const Finish *finish, const Page *page, Box box)
{
    const qpdf_oh rectangle = qpdf_oh_new_array(pdf);
    append_number(pdf, rectangle, finish->surround + box.left);
    append_number(pdf, rectangle, finish->surround + page->size.y - box.bottom);
    append_number(pdf, rectangle, finish->surround + box.right);
    append_number(pdf, rectangle, finish->surround + page->size.y - box.top);
    return rectangle;
}

/* Turns the "N N N " that ends the text into "N ", if the three are the same. */
static bool shorten_grey(const char *start, char **end)
{
    const char *last = *end - 1;
    while (last > start && !g_ascii_isspace(last[-1]))
        last--;
    const size_t length = (size_t)(*end - last);
    if ((size_t)(last - start) < 2 * length)
        return false;
    const char *first = last - 2 * length;
    if ((first > start && !g_ascii_isspace(first[-1])) || memcmp(first, first + length, 2 * length) != 0)
        return false;
    *end -= 2 * length;
    return true;
}

/* Cairo writes grey as RGB, which a press separates into four inks. Works in place; returns the new length.
 */
static size_t use_black_ink(char *content, size_t length)
{
    char *kept = content;
    bool in_string = false;
    for (const char *next = content, *end = content + length; next < end; next++) {
        const char letter = *next;
        if (in_string && letter == '\\' && next + 1 < end)
            *kept++ = *next++;
        else if (letter == '(' || letter == ')')
            in_string = letter == '(';
        else if (!in_string && (letter == 'r' || letter == 'R') && next + 1 < end && kept > content
                 && next[1] == (letter == 'r' ? 'g' : 'G') && kept[-1] == ' ' && shorten_grey(content, &kept))
            next++;
        *kept++ = *next;
    }
    return (size_t)(kept - content);
}

static void finish_page(qpdf_data pdf, const Finish *finish, const Page *page, qpdf_oh object)
{
    unsigned char *content = NULL;
    size_t length = 0;
    qpdf_oh_get_page_content_data(pdf, object, &content, &length);
    length = use_black_ink((char *)content, length);
    qpdf_oh_replace_stream_data(pdf, put(pdf, object, "/Contents", qpdf_oh_new_stream(pdf)), content, length,
                                qpdf_oh_new_null(pdf), qpdf_oh_new_null(pdf));
    free(content);
    qpdf_oh_remove_key(pdf, object, "/Group"); /* it would blend the page in RGB */

    const Box trim = {0, 0, page->size.x, page->size.y};
    put(pdf, object, "/TrimBox", new_rectangle(pdf, finish, page, trim));
    put(pdf, object, "/BleedBox", new_rectangle(pdf, finish, page, box_grown(trim, finish->bleed)));
    put(pdf, object, "/MediaBox", new_rectangle(pdf, finish, page, box_grown(trim, finish->surround)));
}

/* One level of the outline, as it is built. */
typedef struct {
    qpdf_oh parent, last;
    int32_t count;
} Branch;

static qpdf_oh branch_add(qpdf_data pdf, Branch *branch, bool open)
{
    const qpdf_oh item = new_object(pdf, "<<>>");
    put(pdf, item, "/Parent", branch->parent);
    if (branch->count++) {
        put(pdf, branch->last, "/Next", item);
        put(pdf, item, "/Prev", branch->last);
    } else {
        put(pdf, branch->parent, "/First", item);
    }
    put(pdf, branch->parent, "/Count", qpdf_oh_new_integer(pdf, open ? branch->count : -branch->count));
    branch->last = put(pdf, branch->parent, "/Last", item);
    return item;
}

static qpdf_oh new_destination(qpdf_data pdf, const Finish *finish, guint page_index, Vec at)
{
    const Page *page = finish->document->pages->pdata[page_index];
    const qpdf_oh destination = qpdf_oh_new_array(pdf);
    qpdf_oh_append_item(pdf, destination, qpdf_get_page_n(pdf, page_index));
    qpdf_oh_append_item(pdf, destination, qpdf_oh_new_name(pdf, "/XYZ"));
    append_number(pdf, destination, finish->surround + at.x);
    append_number(pdf, destination, finish->surround + page->size.y - at.y);
    qpdf_oh_append_item(pdf, destination, qpdf_oh_new_null(pdf));
    return destination;
}

/* Returns the destination of each room that has an entry. */
static GHashTable *add_outline(qpdf_data pdf, const Finish *finish)
{
    GHashTable *entries = g_hash_table_new(NULL, NULL);
    Branch top = {.parent = new_object(pdf, "<</Type /Outlines>>")};
    Branch under = {0};
    EACH (const Page, page, finish->document->pages)
        EACH_VALUE (const Bookmark, bookmark, page->bookmarks) {
            const bool nested = bookmark->nested && top.count;
            const qpdf_oh item = branch_add(pdf, nested ? &under : &top, !nested);
            if (!nested)
                under = (Branch){.parent = item};
            put(pdf, item, "/Title", new_text(pdf, bookmark->title));
            const qpdf_oh place =
                put(pdf, item, "/Dest", new_destination(pdf, finish, page_index, bookmark->at));
            if (bookmark->room && !g_hash_table_contains(entries, GINT_TO_POINTER(bookmark->room)))
                g_hash_table_insert(entries, GINT_TO_POINTER(bookmark->room), GUINT_TO_POINTER(place));
        }
    if (top.count)
        put(pdf, qpdf_get_root(pdf), "/Outlines", top.parent);
    return entries;
}

static void add_links(qpdf_data pdf, const Finish *finish, guint page_index, GHashTable *entries)
{
    const Page *page = finish->document->pages->pdata[page_index];
    const GArray *links = finish->links->pdata[page_index];
    qpdf_oh list = 0;
    EACH_VALUE (const RoomLink, link, links) {
        const qpdf_oh destination =
            GPOINTER_TO_UINT(g_hash_table_lookup(entries, GINT_TO_POINTER(link->room)));
        if (!destination)
            continue;
        if (!list)
            list = put(pdf, qpdf_get_page_n(pdf, page_index), "/Annots", qpdf_oh_new_array(pdf));
        const qpdf_oh annotation = new_object(pdf, "<</Type /Annot /Subtype /Link /Border [0 0 0]>>");
        put(pdf, annotation, "/Rect", new_rectangle(pdf, finish, page, link->box));
        put(pdf, annotation, "/Dest", destination);
        qpdf_oh_append_item(pdf, list, annotation);
    }
}

static void attach(qpdf_data pdf, GBytes *attachment)
{
    gsize size = 0;
    const unsigned char *data = g_bytes_get_data(attachment, &size);
    const qpdf_oh stream = qpdf_oh_new_stream(pdf);
    qpdf_oh_replace_stream_data(pdf, stream, data, size, qpdf_oh_new_null(pdf), qpdf_oh_new_null(pdf));
    const qpdf_oh about = qpdf_oh_get_dict(pdf, stream);
    put(pdf, about, "/Type", qpdf_oh_new_name(pdf, "/EmbeddedFile"));
    put(pdf, about, "/Subtype", qpdf_oh_new_name(pdf, "/application/json"));
    put(pdf, put(pdf, about, "/Params", qpdf_oh_new_dictionary(pdf)), "/Size",
        qpdf_oh_new_integer(pdf, (long long)size));

    const qpdf_oh file = new_object(pdf, "<</Type /Filespec /F (" PDF_ATTACHMENT_NAME
                                         ") /UF (" PDF_ATTACHMENT_NAME ") /EF <<>>>>");
    put(pdf, qpdf_oh_get_key(pdf, file, "/EF"), "/F", stream);
    const qpdf_oh names = put(pdf, qpdf_get_root(pdf), "/Names", qpdf_oh_new_dictionary(pdf));
    const qpdf_oh files =
        put(pdf, names, "/EmbeddedFiles", qpdf_oh_parse(pdf, "<</Names [(" PDF_ATTACHMENT_NAME ")]>>"));
    qpdf_oh_append_item(pdf, qpdf_oh_get_key(pdf, files, "/Names"), file);
}

/* There is no date, so that the same command gives the same bytes. */
static void describe(qpdf_data pdf, const Finish *finish)
{
    const qpdf_oh info = new_object(pdf, "<</Creator (Undercroft " UNDERCROFT_VERSION ")>>");
    put(pdf, info, "/Title", new_text(pdf, finish->document->title));
    put(pdf, qpdf_get_trailer(pdf), "/Info", info);

    bool true_scale = finish->duplex != NULL;
    EACH (const Page, page, finish->document->pages)
        true_scale |= page->true_scale;
    const qpdf_oh preferences =
        put(pdf, qpdf_get_root(pdf), "/ViewerPreferences", qpdf_oh_new_dictionary(pdf));
    if (true_scale)
        put(pdf, preferences, "/PrintScaling", qpdf_oh_new_name(pdf, "/None"));
    if (finish->duplex)
        put(pdf, preferences, "/Duplex", qpdf_oh_new_name(pdf, finish->duplex));
}

static GBytes *write_out(qpdf_data pdf, GError **error)
{
    if (!qpdf_has_error(pdf) && !(qpdf_init_write_memory(pdf) & QPDF_ERRORS)) {
        qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
        qpdf_set_object_stream_mode(pdf, qpdf_o_generate);
        qpdf_set_minimum_pdf_version(pdf, "1.7");
        qpdf_write(pdf);
    }
    if (!qpdf_has_error(pdf))
        return g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf));
    fail(error, "cannot finish the PDF: %s", qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
    return NULL;
}

GBytes *pdf_finish(const GString *drawn, const Finish *finish, GError **error)
{
    qpdf_data pdf = open_pdf(drawn->str, drawn->len);
    g_autoptr(GHashTable) entries = add_outline(pdf, finish);
    EACH (const Page, page, finish->document->pages) {
        finish_page(pdf, finish, page, qpdf_get_page_n(pdf, page_index));
        add_links(pdf, finish, page_index, entries);
    }
    if (finish->document->attachment)
        attach(pdf, finish->document->attachment);
    describe(pdf, finish);
    GBytes *bytes = write_out(pdf, error);
    qpdf_cleanup(&pdf);
    return bytes;
}

static qpdf_oh find_attachment(qpdf_data pdf)
{
    qpdf_oh list = qpdf_get_root(pdf);
    for (const char *const *key = (const char *const[]){"/Names", "/EmbeddedFiles", "/Names", NULL}; *key;
         key++)
        list = qpdf_oh_get_key_if_dict(pdf, list, *key);
    const int count = qpdf_oh_is_array(pdf, list) ? qpdf_oh_get_array_n_items(pdf, list) : 0;
    for (int i = 0; i + 1 < count; i += 2)
        if (g_str_equal(qpdf_oh_get_utf8_value(pdf, qpdf_oh_get_array_item(pdf, list, i)),
                        PDF_ATTACHMENT_NAME)) {
            const qpdf_oh file = qpdf_oh_get_array_item(pdf, list, i + 1);
            return qpdf_oh_get_key_if_dict(pdf, qpdf_oh_get_key_if_dict(pdf, file, "/EF"), "/F");
        }
    return qpdf_oh_new_null(pdf);
}

static GBytes *read_attachment(qpdf_data pdf, const char *name, GError **error)
{
    unsigned char *data = NULL;
    size_t size = 0;
    QPDF_BOOL decoded = QPDF_FALSE;
    const qpdf_oh stream = qpdf_has_error(pdf) ? 0 : find_attachment(pdf);
    if (stream && qpdf_oh_is_stream(pdf, stream))
        qpdf_oh_get_stream_data(pdf, stream, qpdf_dl_generalized, &decoded, &data, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(data, size, free, data);
    if (qpdf_has_error(pdf))
        fail(error, "%s is a damaged or locked PDF: %s", name,
             qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
    else if (!decoded || size == 0)
        fail(error, "%s has no dungeon attached; only an Undercroft PDF with the game master's key has one",
             name);
    else if (size > LIMIT_FILE_BYTES)
        fail(error, "the dungeon in %s is past the limit of %d MB for an input file", name,
             LIMIT_FILE_BYTES >> 20);
    else
        return g_steal_pointer(&bytes);
    return NULL;
}

GBytes *pdf_read_attachment(GBytes *file, const char *name, GError **error)
{
    qpdf_data pdf = open_pdf(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    GBytes *attachment = read_attachment(pdf, name, error);
    qpdf_cleanup(&pdf);
    return attachment;
}
