/* Lifetime figures, with the latest games beside all of them, so that progress shows. */
#include "store/scores/lifetime.h"
#include "base/memory.h"
#include "ui/hud/figure_text.h"
#include "ui/players/well_style.h"
#include "ui/screens/screens.h"
#include "ui/widgets/table.h"

enum { TOTAL_ROWS = 5, ROWS = TOTAL_ROWS + FIGURE_COUNT };

typedef struct {
    Lifetime *pages; /* a growable array */
    int page;
} LifetimePages;

/* Counts that grow with the games are given as rates, so that the columns can be compared. */
static void fill_column(TableRow *rows, int column, const Totals *totals,
                        char (*texts)[NUMBER_TEXT_SIZE])
{
    const Figures *figures = &totals->figures;
    format_count(texts[1], totals->games);
    format_time(texts[2], figures->ticks * 1000 / TICKS_PER_SECOND, false);
    format_count(texts[3], figures->pieces);
    format_count(texts[4], totals->layers);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        figure_text(texts[TOTAL_ROWS + figure], figures, figure);
    SET_TEXT(texts[TOTAL_ROWS + FIGURE_WASTED_TURNS], "%.1f",
             100 * figures_per_piece(figures, figures->wasted_turns));
    SET_TEXT(texts[TOTAL_ROWS + FIGURE_HOLES], "%.1f",
             100 * figures_per_piece(figures, figures->holes));
    for (int row = 1; row < ROWS; row++) rows[row].cells[column] = texts[row];
}

static float draw_table(UiFrame *frame, const ScreenView *view, Rect rect)
{
    const LifetimePages *pages = view->state;
    const Lifetime *lifetime = &pages->pages[pages->page];
    char texts[TABLE_COLUMNS][ROWS][NUMBER_TEXT_SIZE];
    TableRow rows[ROWS] = {{"", {"All time", "Lately"}},
                           {.label = "Games"},
                           {.label = "Time played"},
                           {.label = "Pieces"},
                           {.label = well_style_of(lifetime->well)->layers_label}};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        rows[TOTAL_ROWS + figure].label = FIGURE_NAMES[figure].label;
    rows[TOTAL_ROWS + FIGURE_WASTED_TURNS].label = "Needless turns in 100 pieces";
    rows[TOTAL_ROWS + FIGURE_HOLES].label = "Holes in 100 pieces";
    fill_column(rows, 0, &lifetime->all, texts[0]);
    fill_column(rows, 1, &lifetime->recent, texts[1]);
    return table_draw(&frame->layout, rect, rows, ROWS);
}

static Transition step_page(const ScreenCall *call)
{
    LifetimePages *pages = call->state;
    pages->page = int_wrap(pages->page + call->step, LENGTH_OF(pages->pages));
    return STAY;
}

static void build(const ScreenView *view, Menu *menu)
{
    const LifetimePages *pages = view->state;
    menu->title = "Lifetime figures";
    menu->wide = true;
    if (!pages->pages) {
        SET_TEXT(menu->text, "Finish a game in a mode that has a score table, and it counts here.");
        return;
    }
    const Lifetime *lifetime = &pages->pages[pages->page];
    menu->header = draw_table;
    Item *item =
        menu_add(menu, ITEM_VALUE, "page", "", LENGTH_OF(pages->pages) > 1 ? step_page : NULL, 0);
    SET_TEXT(item->value, "%s · %s", *lifetime->player ? lifetime->player : "Guest",
             lifetime->well == WELL_FLAT ? "the flat well" : "the 3D well");
    SET_TEXT(item->help, "Every game in the score tables counts, if its clock was running.");
}

static void close_pages(void *state)
{
    arrfree(((LifetimePages *)state)->pages);
}

static const Screen LIFETIME_SCREEN = {"lifetime", INPUT_MENU, .state_size = sizeof(LifetimePages),
                                       .close = close_pages, .menu = build};

Transition lifetime_open(const Scores *scores)
{
    return push_screen(&LIFETIME_SCREEN, &(LifetimePages){.pages = lifetimes_of(scores)});
}
