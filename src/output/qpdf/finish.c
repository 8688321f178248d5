#include "output/qpdf/module.h"

#include "base/each.h"
#include "base/error.h"
#include "draw/canvas_target.h"
#include "output/qpdf/section.h"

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

static void set_boxes(qpdf_data pdf, const Finish *finish, const Page *page, qpdf_oh object)
{
    const Box trim = {0, 0, page->size.x, page->size.y};
    pdf_put(pdf, object, "/TrimBox", new_rectangle(pdf, finish, page, trim));
    pdf_put(pdf, object, "/BleedBox", new_rectangle(pdf, finish, page, box_grown(trim, finish->bleed)));
    pdf_put(pdf, object, "/MediaBox", new_rectangle(pdf, finish, page, box_grown(trim, finish->surround)));
}

/* One level of the outline, as it is built. */
typedef struct {
    qpdf_oh parent, last;
    int32_t count;
} Branch;

static qpdf_oh branch_add(qpdf_data pdf, Branch *branch, bool open)
{
    const qpdf_oh item = pdf_new_object(pdf, "<<>>");
    pdf_put(pdf, item, "/Parent", branch->parent);
    if (branch->count++) {
        pdf_put(pdf, branch->last, "/Next", item);
        pdf_put(pdf, item, "/Prev", branch->last);
    } else {
        pdf_put(pdf, branch->parent, "/First", item);
    }
    pdf_put(pdf, branch->parent, "/Count", qpdf_oh_new_integer(pdf, open ? branch->count : -branch->count));
    branch->last = pdf_put(pdf, branch->parent, "/Last", item);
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
    Branch top = {.parent = pdf_new_object(pdf, "<</Type /Outlines>>")};
    Branch under = {0};
    EACH (const Page, page, finish->document->pages)
        EACH_VALUE (const Bookmark, bookmark, page->bookmarks) {
            const bool nested = bookmark->nested && top.count;
            const qpdf_oh item = branch_add(pdf, nested ? &under : &top, !nested);
            if (!nested)
                under = (Branch){.parent = item};
            pdf_put(pdf, item, "/Title", new_text(pdf, bookmark->title));
            const qpdf_oh place =
                pdf_put(pdf, item, "/Dest", new_destination(pdf, finish, page_index, bookmark->at));
            if (bookmark->room && !g_hash_table_contains(entries, GINT_TO_POINTER(bookmark->room)))
                g_hash_table_insert(entries, GINT_TO_POINTER(bookmark->room), GUINT_TO_POINTER(place));
        }
    if (top.count)
        pdf_put(pdf, qpdf_get_root(pdf), "/Outlines", top.parent);
    return entries;
}

static void add_links(qpdf_data pdf, const Finish *finish, guint page_index, GHashTable *entries)
{
    const Page *page = finish->document->pages->pdata[page_index];
    const GArray *links = finish->links[page_index];
    qpdf_oh list = 0;
    EACH_VALUE (const RoomLink, link, links) {
        const qpdf_oh destination =
            GPOINTER_TO_UINT(g_hash_table_lookup(entries, GINT_TO_POINTER(link->room)));
        if (!destination)
            continue;
        if (!list)
            list = pdf_put(pdf, qpdf_get_page_n(pdf, page_index), "/Annots", qpdf_oh_new_array(pdf));
        const qpdf_oh annotation = pdf_new_object(pdf, "<</Type /Annot /Subtype /Link /Border [0 0 0]>>");
        pdf_put(pdf, annotation, "/Rect", new_rectangle(pdf, finish, page, link->box));
        pdf_put(pdf, annotation, "/Dest", destination);
        qpdf_oh_append_item(pdf, list, annotation);
    }
}

/* There is no date, so that the same command gives the same bytes. */
static void describe(qpdf_data pdf, const Finish *finish)
{
    const qpdf_oh info = pdf_new_object(pdf, "<</Creator (Undercroft " UNDERCROFT_VERSION ")>>");
    pdf_put(pdf, info, "/Title", new_text(pdf, finish->document->title));
    pdf_put(pdf, qpdf_get_trailer(pdf), "/Info", info);

    bool true_scale = finish->duplex != NULL;
    EACH (const Page, page, finish->document->pages)
        true_scale |= page->true_scale;
    const qpdf_oh preferences =
        pdf_put(pdf, qpdf_get_root(pdf), "/ViewerPreferences", qpdf_oh_new_dictionary(pdf));
    if (true_scale)
        pdf_put(pdf, preferences, "/PrintScaling", qpdf_oh_new_name(pdf, "/None"));
    if (finish->duplex)
        pdf_put(pdf, preferences, "/Duplex", qpdf_oh_new_name(pdf, finish->duplex));
}

static bool is_sound(qpdf_data pdf, GError **error)
{
    return !qpdf_has_error(pdf)
           || fail(error, "cannot finish the PDF: %s",
                   qpdf_get_error_message_detail(pdf, qpdf_get_error(pdf)));
}

static GBytes *write_out(qpdf_data pdf, GError **error)
{
    if (!qpdf_has_error(pdf) && !(qpdf_init_write_memory(pdf) & QPDF_ERRORS)) {
        qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
        qpdf_set_object_stream_mode(pdf, qpdf_o_generate);
        qpdf_set_minimum_pdf_version(pdf, "1.7");
        qpdf_write(pdf);
    }
    return is_sound(pdf, error) ? g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf)) : NULL;
}

static bool bind_in(qpdf_data pdf, qpdf_data other, GError **error)
{
    const int count = qpdf_get_num_pages(other);
    for (int i = 0; i < count; i++)
        qpdf_add_page(pdf, other, qpdf_get_page_n(other, (size_t)i), QPDF_FALSE);
    return is_sound(other, error);
}

static GBytes *finish_pdf(Section *const *sections, guint count, const Finish *finish, GError **error)
{
    qpdf_data pdf = sections[0]->pdf;
    for (guint i = 1; i < count; i++)
        if (!bind_in(pdf, sections[i]->pdf, error))
            return NULL;
    g_autoptr(GHashTable) entries = add_outline(pdf, finish);
    EACH (const Page, page, finish->document->pages) {
        set_boxes(pdf, finish, page, qpdf_get_page_n(pdf, page_index));
        add_links(pdf, finish, page_index, entries);
    }
    if (finish->document->attachment)
        pdf_attach(pdf, finish->document->attachment);
    describe(pdf, finish);
    return write_out(pdf, error);
}

const PdfModule UC_PDF_MODULE = {section_open, section_close, finish_pdf, pdf_detach};
