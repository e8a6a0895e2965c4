/* The results screen. */
#include "base/words.h"
#include "ui/players/well_style.h"
#include "ui/screens/items.h"
#include "ui/screens/match_options.h"
#include "ui/screens/screens.h"
#include "ui/widgets/plot.h"

#include <string.h>

enum { MANY_GAMES = 50 }; /* with fewer left, the progress text would only flash */

/* Whether no game above it in its table is the same player's. */
static bool is_own_best(const ScoreTable *table, const StoredGame *game)
{
    for (const StoredGame *better = table->games; better < game; better++)
        if (strcmp(better->setup.player, game->setup.player) == 0) return false;
    return true;
}

/* Writes the rank, the best to beat, or why there is no rank. Returns true for a personal best. */
static bool describe_rank(Store *store, const RecordedGame *well, char text[ITEM_TEXT_SIZE])
{
    const Scores *scores = store_scores(store);
    const ScoreTable *table = NULL;
    const StoredGame *game = scores ? scores_find(scores, store_saved_path(store), &table) : NULL;
    int rank = scores_rank(table, game);
    char best[NUMBER_TEXT_SIZE] = "";
    if (table && table->ranked) items_result(best, &table->games->setup, &table->games->result);
    bool scored = well->game.won || well->game.scoring.score > 0;
    bool own_best = rank && scored && is_own_best(table, game);
    int done = 0;
    int total = 0;
    store_scores_progress(store, &done, &total);

    text[0] = '\0';
    if (well->bot)
        snprintf(text, ITEM_TEXT_SIZE, "The bot's games are not ranked");
    else if (well->unranked || well->setup.ranking == RANK_NOT)
        snprintf(text, ITEM_TEXT_SIZE, "Not ranked");
    else if (store_saving(store) == SAVE_FAILED)
        snprintf(text, ITEM_TEXT_SIZE, "Not saved yet");
    else if (!scores && total > done + MANY_GAMES)
        snprintf(text, ITEM_TEXT_SIZE, "Checking your games: %d%%", 100 * done / total);
    else if (game && !rank && game->verdict.standing != STANDING_GOAL_MISSED)
        snprintf(text, ITEM_TEXT_SIZE, "%s", STANDING_NAMES[game->verdict.standing].label);
    else if (rank == 1 && scored)
        snprintf(text, ITEM_TEXT_SIZE,
                 well->assisted ? "New assisted personal best" : "New personal best");
    else if (own_best)
        snprintf(text, ITEM_TEXT_SIZE, "Your best · No. %d of %d", rank, table->ranked);
    else if (rank > 1)
        snprintf(text, ITEM_TEXT_SIZE,
                 well->assisted ? "No. %d of %d assisted · best %s" : "No. %d of %d · best %s",
                 rank, table->ranked, best);
    else if (*best)
        snprintf(text, ITEM_TEXT_SIZE, "Best %s", best);
    return own_best;
}

static void draw_row(const Layout *layout, Rect row, const char *const *labels,
                     char (*values)[NUMBER_TEXT_SIZE], int count)
{
    Canvas *canvas = &layout->lists->live;
    for (int i = 0; i < count; i++) {
        float x = row.x + row.w * (float)i / 5;
        text_draw(canvas, at(x, row.y + 7 * layout->unit),
                  layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), labels[i]);
        text_draw(canvas, at(x, row.y + 26 * layout->unit),
                  layout_type(layout, TYPE_BODY, ALIGN_LEFT), values[i]);
    }
}

static void draw_heights(const Layout *layout, const RecordedGame *well, Rect rect)
{
    float values[MAX_HEIGHTS + 1] = {0};
    for (int i = 0; i < well->heights.count; i++) values[i + 1] = well->heights.at[i];
    plot_draw(layout, rect,
              &(Plot){"STACK HEIGHT", "rim", values, well->heights.count + 1,
                      (float)well->game.rules.well.y});
}

static void draw_summary(UiFrame *frame, const ScreenView *view, Rect rect)
{
    static const char *const CLEARS[MAX_CUBES] = {"SINGLE", "DOUBLE", "TRIPLE", "QUAD", "QUINT"};
    const PlayMenu *state = view->state;
    const RecordedGame *well = &state->play->view.match.wells[0];
    const ScoreState *scoring = &well->game.scoring;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    Result result = recorded_result(well);
    float u = layout->unit;
    char values[5][NUMBER_TEXT_SIZE];
    char text[ITEM_TEXT_SIZE];

    TextStyle number = layout_type(layout, TYPE_NUMBER, ALIGN_RIGHT);
    number.colour = layout->theme->accent;
    text_draw(canvas, at(rect.x + rect.w, rect.y - 32 * u), number,
              items_result(values[0], &well->setup, &result));
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_RIGHT);
    if (state->is_best) note.colour = layout->theme->hint;
    float taken = text_draw(canvas, at(rect.x + rect.w, rect.y - 2 * u), note, state->rank);
    note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    note.max_width = rect.w - taken - 10 * u;
    text_draw(canvas, at(rect.x, rect.y - 2 * u), note,
              items_describe(view->services, text, &well->setup));

    const char *const totals[] = {well_style(&well->game.rules)->layers_caption, "LEVEL", "PIECES",
                                  "PER MIN", "TIME"};
    format_count(values[0], scoring->layers);
    format_count(values[1], scoring->level);
    format_count(values[2], scoring->pieces);
    SET_TEXT(values[3], "%.1f", stats_pieces_per_minute(scoring->pieces, result.time_ms));
    format_time(values[4], result.time_ms, false);
    draw_row(layout, (Rect){rect.x, rect.y + 22 * u, rect.w, 0}, totals, values, 5);

    for (int i = 0; i < MAX_CUBES; i++) format_count(values[i], scoring->clears[i + 1]);
    draw_row(layout, (Rect){rect.x, rect.y + 70 * u, rect.w, 0}, CLEARS, values,
             PIECE_SETS[well->game.rules.set].max_cubes);
    draw_heights(layout, well, (Rect){rect.x, rect.y + 120 * u, rect.w, rect.h - 134 * u});
}

static void build(const ScreenView *view, Menu *menu)
{
    const PlayMenu *state = view->state;
    const MatchResult *result = &state->result;
    menu->title = *state->title ? state->title : result->title;
    menu->wide = strlen(state->title) > 14;
    SET_TEXT(menu->text, "%s", result->text);
    menu->back = match_option_action(result->back ? result->back : OPTION_TITLE);
    if (result->has_summary) {
        menu->wide = true;
        menu->header = draw_summary;
        menu->header_units = 218;
        menu->back_label = "Title";
    }
    match_options_add(view, menu, result->options);
    for (int i = 0; i < menu->count && view->services->input.awaits_rest; i++)
        SET_TEXT(menu->items[i].help, "Let go of the controls to go on.");
}

/* The tables are read by a job, so the rank arrives a moment after the result. */
static Transition update(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    if (!state->result.has_summary) return STAY;
    bool is_best =
        describe_rank(call->services->store, &state->play->view.match.wells[0], state->rank);
    if (is_best && !state->is_best) {
        services_cue(call->services, CUE_SUCCESS);
        well_view_celebrate(&state->play->view.slots[0].view);
    }
    state->is_best |= is_best;
    return STAY;
}

/* Start on a pad plays again. */
static Transition take(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    bool start = call->intent->action == ACTION_PAUSE && call->intent->device != DEVICE_KEYBOARD;
    return start && state->result.has_summary ? play_restart(state->play) : GO(GO_IGNORED);
}

static const Screen RESULTS_SCREEN = {"over",         INPUT_MENU,   .state_size = sizeof(PlayMenu),
                                      .show = update, .take = take, .update = update,
                                      .menu = build};

Transition results_open(Play *play)
{
    Services *services = play->view.services;
    const Match *match = &play->view.match;
    if (match->wells[0].game.scoring.layers >= 5) services->settings.tutorial_offered = true;
    play_prepare_next_round(play);
    PlayMenu state = {play, .result = match_result(match)};
    int winner = state.result.winner - 1;
    if (winner >= 0 && play->view.devices_apart)
        SET_TEXT(state.title, "%s wins", match_view_name(&play->view, winner));
    if (!match->given_up) input_await_rest(&services->input, services->now);
    if (match->corners) {
        /* Other programs can open the file, so say where it is. */
        const char *path = store_saved_path(services->store);
        if (*path)
            words_append(state.result.text, sizeof state.result.text,
                         " Saved in the data folder as corners/%s", paths_name(path));
        services_cue(services, CUE_SUCCESS);
    }
    return push_screen(&RESULTS_SCREEN, &state);
}
