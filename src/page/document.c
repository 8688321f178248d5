#include "page/document.h"

typedef struct {
    void *data;
    GDestroyNotify free_data;
} Kept;

static void page_free(void *data)
{
    Page *page = data;
    if (page->free_data)
        page->free_data(page->data);
    g_array_unref(page->bookmarks);
    g_free(page);
}

static void bookmark_clear(void *bookmark)
{
    g_free(((Bookmark *)bookmark)->title);
}

Document *document_new(const char *title)
{
    Document *document = g_new0(Document, 1);
    document->title = g_strdup(title ? title : "");
    document->pages = g_ptr_array_new_with_free_func(page_free);
    document->warnings = g_ptr_array_new_with_free_func(g_free);
    document->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    g_free(document->title);
    g_ptr_array_unref(document->pages);
    for (guint i = document->kept->len; i > 0; i--) {
        const Kept *kept = &g_array_index(document->kept, Kept, i - 1);
        kept->free_data(kept->data);
    }
    g_array_unref(document->kept);
    g_bytes_unref(document->attachment);
    g_ptr_array_unref(document->warnings);
    g_free(document);
}

Page *document_add_page(Document *document, Vec size, PagePainter *paint, void *data,
                        GDestroyNotify free_data)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.size = size, .paint = paint, .data = data, .free_data = free_data};
    page->bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark));
    g_array_set_clear_func(page->bookmarks, bookmark_clear);
    g_ptr_array_add(document->pages, page);
    return page;
}

void page_add_bookmark(Page *page, const char *title, int32_t room, bool nested, Vec at)
{
    const Bookmark bookmark = {g_strdup(title), room, nested, at};
    g_array_append_val(page->bookmarks, bookmark);
}

void document_warn(Document *document, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(document->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void *document_keep(Document *document, void *data, GDestroyNotify free_data)
{
    const Kept kept = {data, free_data};
    g_array_append_val(document->kept, kept);
    return data;
}

const GPtrArray *document_take_pages(Document *document)
{
    GPtrArray *pages = document->pages;
    document->pages = g_ptr_array_new_with_free_func(page_free);
    return document_keep(document, pages, (GDestroyNotify)g_ptr_array_unref);
}
