/* How each player did in a round of Versus. */
#include "ui/hud/figure_text.h"
#include "ui/players/well_style.h"
#include "ui/screens/game/round_results.h"

enum { OWN_ROWS = 3, ROWS = OWN_ROWS + FIGURE_COUNT };

static const float LABELS = 140, LEAST_COLUMN = 45; /* in units */

static int count_knockouts(const Referee *referee, int well)
{
    int count = 0;
    for (int other = 0; other < referee->terms.wells; other++)
        count += referee->wells[other].buried_by == well;
    return count;
}

static const char *label_of(const MatchView *view, int row)
{
    const char *const own[OWN_ROWS] = {"Rubble sent", "Knockouts",
                                       well_style(&view->match.games[0]->rules)->layers_label};
    return row < OWN_ROWS ? own[row] : FIGURE_NAMES[row - OWN_ROWS].label;
}

static const char *cell_of(char text[NUMBER_TEXT_SIZE], const Match *match, int row, int well)
{
    const int own[OWN_ROWS] = {match->games[well]->rubble.sent,
                               count_knockouts(match->referee, well),
                               match->games[well]->scoring.layers};
    return row < OWN_ROWS ? format_count(text, own[row])
                          : figure_text(text, match->figures[well], (Figure)(row - OWN_ROWS));
}

/* Each column is headed by its player's mascot, since four names would not fit a phone. Where the
 * columns leave no room for the labels, those stand above their figures. */
static float draw_table(const Layout *layout, const MatchView *view, int first, int columns,
                        Rect room)
{
    const RoundTerms *terms = &view->match.referee->terms;
    int end = int_min(first + columns, terms->wells);
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    float top = room.y;
    bool stacked = columns <= MAX_SEATS && room.w < (LABELS + 52 * (float)columns) * u;
    float label_width = stacked ? 0 : fmaxf(LABELS * u, columns > MAX_SEATS ? 0 : 0.4F * room.w);
    Rect heads = rect_cut_top(&room, (layout_is_small(layout) ? 34.0F : 56.0F) * u);
    rect_cut_left(&heads, label_width);
    for (int well = first; well < end; well++)
        mascot_draw(canvas, (Mascot){terms->mascots[well], terms->colours[well], MOOD_CALM, 0},
                    at(rect_middle(rect_cell(heads, columns, 1, well - first)).x,
                       heads.y + heads.h - 4 * u),
                    heads.h - 4 * u);
    TextStyle label = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    for (int row = terms->race ? OWN_ROWS - 1 : 0; row < ROWS; row++) {
        if (stacked) layout_write(layout, &room, label, label_of(view, row));
        Rect line = rect_cut_top(
            &room, stacked ? text_line_height(label)
                           : text_height(canvas->font, label_width, label, label_of(view, row)) +
                                 (layout_is_small(layout) ? 2.0F : 6.0F) * u);
        if (!stacked)
            text_wrap_centred(canvas, rect_cut_left(&line, label_width), label,
                              label_of(view, row));
        for (int well = first; well < end; well++) {
            char text[NUMBER_TEXT_SIZE];
            text_draw(canvas, rect_middle(rect_cell(line, columns, 1, well - first)),
                      layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE,
                                    player_colour(terms->colours[well])),
                      cell_of(text, &view->match, row, well));
        }
    }
    return room.y + 8 * u - top;
}

static float draw_figures(UiFrame *frame, const ScreenView *screen, Rect room)
{
    const MatchView *view = *(const MatchView *const *)screen->state;
    float top = room.y;
    bool all_fit = room.w >= (LABELS + LEAST_COLUMN * (float)view->slot_count) * frame->layout.unit;
    int columns = all_fit ? view->slot_count : int_min(view->slot_count, MAX_SEATS);
    for (int first = 0; first < view->slot_count; first += columns)
        room.y += draw_table(&frame->layout, view, first, columns, room);
    return room.y - top;
}

static void build(const ScreenView *screen, Menu *menu)
{
    const MatchView *view = *(const MatchView *const *)screen->state;
    char time[NUMBER_TEXT_SIZE];
    menu->title = "Statistics";
    menu->wide = true;
    menu->header = draw_figures;
    SET_TEXT(menu->text, "For the last round, which took %s.",
             format_time(time,
                         recorded_result(view->match.recording).length * 1000 / TICKS_PER_SECOND,
                         false));
    menu_add_button(menu, "back", "Back", close_screen, "");
}

static const Screen FIGURES_SCREEN = {"figures", INPUT_MENU, .state_size = sizeof(MatchView *),
                                      .menu = build};

Transition round_figures_open(const MatchView *view)
{
    return push_screen(&FIGURES_SCREEN, (const void *)&view);
}
