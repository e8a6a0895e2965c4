#include "ui/screens/game/result_summary.h"

#include "base/words.h"
#include "match/journey/medals.h"
#include "match/results/titles.h"
#include "ui/hud/figure_text.h"
#include "ui/players/player_label.h"
#include "ui/players/well_style.h"
#include "ui/screens/items.h"
#include "ui/widgets/medal.h"
#include "ui/widgets/plot.h"

enum { TOTALS = FIGURE_COUNT + 3 };

/* Two columns of pairs, or one. The finer figures are for players who have asked for them. */
static void write_totals(const Layout *layout, const RecordedGame *well, bool finer, Rect *room)
{
    const Game *game = &well->game;
    const char *labels[TOTALS] = {well_style(&game->rules)->layers_label, "Pieces", "Time"};
    char values[TOTALS][NUMBER_TEXT_SIZE];
    format_count(values[0], game->scoring.layers);
    format_count(values[1], game->scoring.pieces);
    format_time(values[2], game_time_ms(game), false);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        labels[3 + figure] = FIGURE_NAMES[figure].label;
        figure_text(values[3 + figure], &well->stats.figures, figure);
    }
    float gap = 20 * layout->unit;
    int columns = room->w >= 380 * layout->unit ? 2 : 1;
    int count = finer ? TOTALS : 3 + FIGURE_PACE + 1;
    float bottom = room->y;
    for (int column = 0; column < columns; column++) {
        Rect rest =
            rect_pad(rect_cell(rect_pad(*room, -gap / 2, 0), columns, 1, column), gap / 2, 0);
        for (int i = column * count / columns; i < (column + 1) * count / columns; i++)
            layout_write_pair(layout, &rest, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), labels[i],
                              layout_type(layout, TYPE_STRONG, ALIGN_RIGHT), values[i]);
        bottom = fmaxf(bottom, rest.y);
    }
    rect_cut_top(room, bottom - room->y);
}

static void write_clears(const Layout *layout, const Game *game, Rect *room)
{
    static const char *const CLEARS[MAX_CUBES] = {"Singles", "Doubles", "Triples", "Quads",
                                                  "Quints"};
    char text[ITEM_TEXT_SIZE] = "";
    for (int i = 0; i < MAX_CUBES; i++)
        if (game->scoring.clears[i + 1])
            words_append(text, sizeof text, *text ? " · %s %d" : "%s %d", CLEARS[i],
                         game->scoring.clears[i + 1]);
    layout_write(layout, room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
    if (!game_is_shared(game)) return;
    SET_TEXT(text, "Team layers %d · Clean drops together %d", game->teamwork.layers,
             game->teamwork.drops);
    layout_write(layout, room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
}

static float draw_heights(const Layout *layout, const RecordedGame *well, Rect room)
{
    float values[MAX_HEIGHTS + 1] = {0};
    for (int i = 0; i < well->stats.heights.count; i++) values[i + 1] = well->stats.heights.at[i];
    return plot_draw(layout, room,
                     &(Plot){"Stack height", "rim", values, well->stats.heights.count + 1,
                             (float)well->game.rules.well.y, 48});
}

/* "You 186 · Ann 238". A game that missed its goal shows how far it got. */
static const char *describe_race(char text[ITEM_TEXT_SIZE], const MatchView *view)
{
    const Match *match = &view->match;
    const Setup *setup = &match->plan.setup;
    Result results[] = {recorded_result(&match->wells[0]), match->plan.against->replay.result};
    char figures[2][NUMBER_TEXT_SIZE];
    Goal goal = setup->rules.goal;
    for (int side = 0; side < 2; side++) {
        if (mode_must_be_won(setup) && results[side].ending != ENDING_GOAL)
            SET_TEXT(figures[side], "%d of %d",
                     (int)game_progress(match->games[side]) / goal_unit(goal.kind),
                     goal.amount / goal_unit(goal.kind));
        else
            figure_ranked_text(figures[side], setup->ranking,
                               ranking_figure(setup->ranking, &results[side]));
    }
    snprintf(text, ITEM_TEXT_SIZE, "%s %s · %s %s", player_label(view, 0), figures[0],
             player_label(view, 1), figures[1]);
    return text;
}

/* The result and its rank, and under them the game. The rank arrives a moment later, so its line is
 * reserved and no button moves. */
static void write_headline(const Layout *layout, const ScreenView *view, Rect *room)
{
    const PlayMenu *state = view->state;
    const RecordedGame *well = &state->play->view.match.wells[0];
    Result result = recorded_result(well);
    char value[NUMBER_TEXT_SIZE];
    char text[ITEM_TEXT_SIZE];
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    note.may_cut = true; /* it may have names in it */
    layout_write(layout, room, note,
                 state->play->view.match.plan.against
                     ? describe_race(text, &state->play->view)
                     : items_describe(view->services, text, &well->setup));
    if (game_is_over(&well->game) &&
        grid_stack_height(&well->game.grid) > well->game.rules.well.y && !well->game.won)
        layout_write(layout, room, note, "The stack rose above the rim.");
    SET_TEXT(text, ranking_is_points(well->setup.ranking) ? "%s points" : "%s",
             items_result(value, &well->setup, &result));
    if (!state->play->view.match.shown_type->has_medals || well->game.won)
        layout_write(layout, room,
                     layout_tinted(layout, TYPE_NUMBER, ALIGN_LEFT, layout->theme->accent), text);
    if (state->is_best) note.colour = layout->theme->hint;
    layout_write(layout, room, note, state->rank);
    if (!*state->rank) rect_cut_top(room, text_line_height(note));
    rect_cut_top(room, 8 * layout->unit);
}

static float draw_solo(UiFrame *frame, const ScreenView *view, Rect room)
{
    const RecordedGame *well = &((const PlayMenu *)view->state)->play->view.match.wells[0];
    const Layout *layout = &frame->layout;
    float top = room.y;
    const SharedRank *shared = &((const PlayMenu *)view->state)->shared;
    write_headline(layout, view, &room);
    shared_rank_draw(shared, view->services, layout, &room);
    if (layout_is_small(layout) && layout->content.h < 400 * layout->unit) return room.y - top;
    write_totals(layout, well, view->services->settings.figures, &room);
    write_clears(layout, &well->game, &room);
    rect_cut_top(&room, 8 * layout->unit);
    return room.y - top +
           (layout_is_small(layout) || shared->has_rows ? 0 : draw_heights(layout, well, room));
}

/* After a lost stage, lists the medals and what each takes. */
static void write_offers(const Layout *layout, const Setup *setup, Rect *room)
{
    float u = layout->unit;
    for (Medal medal = MEDAL_GOLD; medal >= MEDAL_BRONZE; medal--) {
        char text[MEDAL_TEXT_SIZE];
        figure_medal_text(text, setup, medal);
        Rect line = rect_cut_top(room, 34 * u);
        medal_draw(layout, &layout->lists->live, rect_middle(rect_cut_left(&line, 28 * u)), 14 * u,
                   (int)medal, false);
        text_draw(&layout->lists->live, at(line.x + 8 * u, rect_middle(line).y),
                  layout_type(layout, TYPE_SMALL, ALIGN_LEFT), text);
    }
}

/* The medal, and beside it what it was for and what the next would take. */
static void draw_award(const Layout *layout, const RecordedGame *well, Medal won, float seconds,
                       Rect *room)
{
    float u = layout->unit;
    const Setup *setup = &well->setup;
    Rect words = rect_cut_top(room, 132 * u);
    Rect picture = rect_cut_left(&words, fminf(0.36F * words.w, 150 * u));
    medal_present(layout, &layout->lists->live, at(rect_middle(picture).x, picture.y + 60 * u),
                  fminf(40 * u, 0.36F * picture.w), (int)won, seconds);
    Medal shown = (Medal)medal_presented((int)won, seconds);
    if (!shown) return;
    char text[MEDAL_TEXT_SIZE];
    rect_cut_top(&words, 24 * u);
    layout_write(layout, &words,
                 layout_tinted(layout, TYPE_STRONG, ALIGN_LEFT, medal_colour((int)shown)),
                 figure_medal_text(text, setup, shown));
    if (shown == won && won < MEDAL_GOLD && !well->assisted)
        layout_write(layout, &words, layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                     figure_medal_text(text, setup, (Medal)(won + 1)));
}

/* How near a lost game came, or why a win earned less than it might. */
static void describe_outcome(char text[ITEM_TEXT_SIZE], const RecordedGame *well)
{
    Goal goal = well->game.rules.goal;
    int unit = goal_unit(goal.kind);
    char title[GOAL_TITLE_SIZE];
    title_of_goal(title, &well->game.rules);
    if (well->game.won && well->assisted && !well->bot && !well->unranked)
        snprintf(text, ITEM_TEXT_SIZE, "A win with Hint or Fit earns bronze.");
    else if (well->game.won)
        text[0] = '\0';
    else
        snprintf(text, ITEM_TEXT_SIZE, goal.kind == GOAL_NONE ? "%s." : "%s. You reached %d.",
                 title, (int)game_progress(&well->game) / unit);
}

static float draw_stage(UiFrame *frame, const ScreenView *view, Rect room)
{
    const PlayMenu *state = view->state;
    const RecordedGame *well = &state->play->view.match.wells[0];
    const Layout *layout = &frame->layout;
    float top = room.y;
    Medal won = medal_for_game(well);
    write_headline(layout, view, &room);
    if (won)
        draw_award(layout, well, won, state->medal_seconds, &room);
    else
        write_offers(layout, &well->setup, &room);
    char text[ITEM_TEXT_SIZE];
    describe_outcome(text, well);
    layout_write(layout, &room, layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, layout->theme->text),
                 text);
    return room.y + 8 * layout->unit - top;
}

void result_summary_add(Menu *menu, SummaryKind kind)
{
    menu->header = kind == SUMMARY_SOLO ? draw_solo : draw_stage;
}
