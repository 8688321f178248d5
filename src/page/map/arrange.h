/* Fits a map to a frame, as large as it can be with its title and the rest in the spaces that it leaves. */
#pragma once

#include "draw/map.h"

/* One way to set an insert. Its cost is the share of the map's scale that is worth giving up to avoid it. */
typedef struct {
    Vec size;
    double cost;
} Form;

enum { MOST_FORMS = 24 };

/* Something to place round the map. */
typedef struct {
    Form forms[MOST_FORMS];
    size_t form_count; /* 0 leaves it out */
    bool heads_page;   /* belongs at the top; the others belong at the foot */

    size_t chosen;
    Box box;
} Insert;

enum { MOST_INSERTS = 3 };

typedef struct {
    Box frame;
    double gap;       /* points kept clear round each insert */
    Box squares;      /* what must be shown, with all its ink */
    const Plan *plan; /* inserts may go wherever it has no floor; NULL keeps them outside `squares` */
    double margin;    /* squares of ink round the plan's floors */
    double border;    /* points kept clear round `squares`, when there is no plan */
    Insert inserts[MOST_INSERTS];

    Projection projection;
} Arrangement;

/* Sets the projection and places the inserts, in their order. On a page too small for them all, the last are
 * left out. */
void arrange(Arrangement *arrangement);

void insert_add_form(Insert *insert, Vec size, double cost);
