/* Decides where the columns and pages of a flow end. */
#include "page/typeset/flow.h"

enum { HALVINGS = 10 };
static const double INSET_SPACE_EMS = 1.5;

/* How far an inset grows sooner than leave its column short. */
static const double INSET_GIVE = 1.35;

/* A closing page with less text than this share of its columns borrows from the page before. */
static const double LEAST_LAST_PAGE = 0.2;

typedef struct {
    const Flow *flow;
    const Galley *galley;
    double inset; /* the height taken from the last column, with the space below it */
} Pour;

static double column_height(const Pour *pour, int32_t column, double page_height)
{
    return page_height - (column == pour->flow->columns - 1 ? pour->inset : 0);
}

static Rows cut_column(const Pour *pour, uint32_t first, int32_t column, double page_height)
{
    const double tallest = column_height(pour, 0, box_height(pour->flow->frame));
    return galley_cut(pour->galley, first, column_height(pour, column, page_height), tallest);
}

/* The row after the last that a page of this height holds. */
static uint32_t page_end(const Pour *pour, uint32_t first, double page_height)
{
    for (int32_t column = 0; column < pour->flow->columns; column++)
        first = cut_column(pour, first, column, page_height).end;
    return first;
}

static bool page_finishes(const Pour *pour, uint32_t first, double page_height)
{
    return page_height >= pour->inset && page_end(pour, first, page_height) == pour->galley->rows->len;
}

static double balanced_height(const Pour *pour, uint32_t first, double page_height)
{
    double too_short = 0;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (too_short + page_height) / 2;
        if (page_finishes(pour, first, middle))
            page_height = middle;
        else
            too_short = middle;
    }
    return page_height;
}

double flow_balanced_height(const Flow *flow, const Galley *galley)
{
    const Pour pour = {flow, galley, 0};
    return page_finishes(&pour, 0, flow_room(flow)) ? balanced_height(&pour, 0, flow_room(flow)) : INFINITY;
}

/* The pages that it takes, and one more for each that ends inside what should be kept together. */
static uint32_t pour_cost(const Pour *pour)
{
    const uint32_t count = pour->galley->rows->len;
    uint32_t cost = 1;
    uint32_t first = flow_room(pour->flow) > pour->inset ? page_end(pour, 0, flow_room(pour->flow)) : 0;
    for (; first < count; first = page_end(pour, first, box_height(pour->flow->frame)))
        cost += galley_row(pour->galley, first)->before == BREAK_FREELY ? 1 : 2;
    return cost;
}

static void widen_inset(Pour *pour, double most)
{
    const uint32_t cost = pour_cost(pour);
    Pour trial = *pour;
    for (int i = 0; i < HALVINGS && pour->inset < most; i++) {
        trial.inset = i == 0 ? most : (pour->inset + most) / 2;
        if (pour_cost(&trial) <= cost)
            pour->inset = trial.inset;
        else
            most = trial.inset;
    }
}

/* How much of this page to fill so that the page after it, if that is the last, has enough on it. */
static double height_before_last_page(const Pour *pour, uint32_t first)
{
    const Flow *flow = pour->flow;
    const double whole = box_height(flow->frame);
    const Rows rest = {page_end(pour, first, flow_room(flow)), pour->galley->rows->len};
    if (!page_finishes(pour, rest.first, whole))
        return flow_room(flow);
    const double lack = LEAST_LAST_PAGE * whole - galley_height(pour->galley, rest) / flow->columns;
    const double height = flow_room(flow) - fmax(lack, 0);
    const uint32_t end = page_end(pour, first, height);
    return end > first && page_finishes(pour, end, whole) ? height : flow_room(flow);
}

/* The inset takes up the slack of its column, and the text's spaces what is then left. Returns the foot. */
static double fill_page(Flow *flow, Galley *galley, const Pour *pour, const Inset *inset, Rows page,
                        double height)
{
    const double space = INSET_SPACE_EMS * flow->size;
    Rows rows = {page.first, page.first};
    for (int32_t column = 0; column < flow->columns; column++) {
        rows = cut_column(pour, rows.end, column, height);
        Box box = flow_column(flow, column);
        box.bottom = box.top + height;
        if (inset && column == flow->columns - 1) {
            const double free = height - galley_height(galley, rows) - space;
            const double own = pour->inset - space;
            const Box figure = {box.left, box.top, box.right, box.top + CLAMP(free, own, INSET_GIVE * own)};
            inset->fill(flow, figure, galley, page, inset->data);
            box.top = figure.bottom + space;
        }
        Slab slab = {.galley = galley, .rows = rows, .top_left = {box.left, box.top}};
        slab_stretch(&slab, box_height(box));
        flow_place_slab(flow, slab);
    }
    return flow->top + height;
}

/* Gives the text what this page's inset has no use for. That brings in more rows, which may want it back. */
static Pour narrowed_for_page(Pour pour, const Inset *inset, uint32_t first)
{
    const double space = INSET_SPACE_EMS * pour.flow->size;
    const double most = pour.inset;
    for (int round = 0; inset && round < 2; round++) {
        const Rows rows = {first, page_end(&pour, first, flow_room(pour.flow))};
        const double wanted = fmin(inset->wanted(pour.flow, pour.galley, rows) + space, most);
        pour.inset = round == 0 ? wanted : fmax(pour.inset, wanted);
    }
    return pour;
}

void flow_add_columns(Flow *flow, Galley *galley, const Inset *inset, bool closes)
{
    Pour usual = {flow, galley, 0};
    if (inset) {
        usual.inset = inset->least + INSET_SPACE_EMS * flow->size;
        widen_inset(&usual, inset->most + INSET_SPACE_EMS * flow->size);
    }
    flow_need(flow, usual.inset);
    for (uint32_t first = 0; first < galley->rows->len;) {
        const Pour pour = narrowed_for_page(usual, inset, first);
        const bool last = page_finishes(&pour, first, flow_room(flow));
        const double height = last     ? balanced_height(&pour, first, flow_room(flow))
                              : closes ? height_before_last_page(&pour, first)
                                       : flow_room(flow);
        const Rows page = {first, page_end(&pour, first, height)};
        if (page.end > first)
            flow_advance(flow, fill_page(flow, galley, &pour, inset, page, height));
        if (!last)
            flow_break_page(flow);
        first = page.end;
    }
}
