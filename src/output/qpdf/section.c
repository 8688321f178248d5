#include "output/qpdf/section.h"

#include <stdlib.h>
#include <string.h>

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

static void reink_page(qpdf_data pdf, qpdf_oh page)
{
    unsigned char *content = NULL;
    size_t length = 0;
    qpdf_oh_get_page_content_data(pdf, page, &content, &length);
    length = use_black_ink((char *)content, length);
    pdf_put(pdf, page, "/Contents", pdf_new_stream(pdf, content, length));
    free(content);
    qpdf_oh_remove_key(pdf, page, "/Group"); /* it would blend the page in RGB */
}

Section *section_open(GString *drawn)
{
    Section *section = g_new(Section, 1);
    *section = (Section){drawn, pdf_open(drawn->str, drawn->len)};
    const int count = qpdf_get_num_pages(section->pdf);
    for (int i = 0; i < count; i++)
        reink_page(section->pdf, qpdf_get_page_n(section->pdf, (size_t)i));
    return section;
}

void section_close(Section *section)
{
    qpdf_cleanup(&section->pdf);
    g_string_free(section->drawn, TRUE);
    g_free(section);
}
