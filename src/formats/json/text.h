/* JSON as text that people read and edit. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Whether the text is meant as a JSON object, even if a comment or a Markdown fence spoils it. */
bool json_text_begins(const char *text);

/* A mistake is named by `name` and its line. */
json_t *json_text_parse(const char *text, const char *name, GError **error);

/* Indented, with whatever is short on one line, and a line break at the end. */
GBytes *json_text_print(json_t *root);
