/* Whole numbers as text, for the places that write so many that printf is most of their time. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* As "%d" would. Returns `into`. */
GString *numeral_append(GString *into, int64_t number);
