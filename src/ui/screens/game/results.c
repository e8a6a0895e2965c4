/* The results screen. */
#include "base/words.h"
#include "match/journey/medals.h"
#include "match/modes/grades.h"
#include "match/race.h"
#include "ui/screens/game/match_options.h"
#include "ui/screens/game/result_summary.h"
#include "ui/screens/game/round_results.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/widgets/medal.h"

#include <string.h>

enum { MANY_GAMES = 50 }; /* with fewer left, the progress text would only flash */

/* Writes the rank, the best to beat, or why there is no rank. Returns true for a personal best. */
static bool describe_rank(Store *store, const RecordedGame *well, bool has_online_rank,
                          char text[ITEM_TEXT_SIZE])
{
    const Scores *scores = store_scores(store);
    const ScoreTable *table = NULL;
    const StoredGame *game = scores ? scores_find(scores, store_saved_path(store), &table) : NULL;
    int rank = scores_rank(table, game);
    char best[NUMBER_TEXT_SIZE] = "";
    if (table && table->ranked) items_result(best, &table->games->setup, &table->games->result);
    bool scored = well->game.won || well->game.scoring.score > 0;
    bool own_best = rank && scored && !rules_share_well(&game->setup.rules) &&
                    scores_best(table, game->setup.player) == game;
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
        snprintf(text, ITEM_TEXT_SIZE,
                 well->assisted ? "Your assisted best · No. %d of %d" : "Your best · No. %d of %d",
                 rank, table->ranked);
    else if (rank > 1 && has_online_rank)
        snprintf(text, ITEM_TEXT_SIZE, "On this device: No. %d of %d", rank, table->ranked);
    else if (rank > 1)
        snprintf(text, ITEM_TEXT_SIZE,
                 well->assisted ? "No. %d of %d assisted · best %s" : "No. %d of %d · best %s",
                 rank, table->ranked, best);
    else if (*best)
        snprintf(text, ITEM_TEXT_SIZE, well->assisted ? "Assisted best %s" : "Best %s", best);
    return own_best;
}

static void build(const ScreenView *view, Menu *menu)
{
    const PlayMenu *state = view->state;
    const MatchResult *result = &state->result;
    menu->title = *state->title ? state->title : result->title;
    menu->wide = strlen(state->title) > 14;
    SET_TEXT(menu->text, "%s", result->text);
    menu->back = match_option_action(result->back ? result->back : OPTION_TITLE);
    if (result->summary) {
        menu->wide = true;
        menu->back_label = "Title";
        result_summary_add(menu, result->summary);
    }
    match_options_add(view, menu, result->options);
    for (int i = 0; i < menu->count && view->services->input.awaits_rest; i++)
        SET_TEXT(menu->items[i].help, "Let go of the controls to go on.");
}

/* Each medal that comes has a chime, a step higher than the last. */
static void present_medal(const ScreenCall *call)
{
    static const float AT_REST = 10; /* seconds */
    PlayMenu *state = call->state;
    int won = (int)medal_for_game(&state->play->view.match.wells[0]);
    int before = medal_presented(won, state->medal_seconds);
    state->medal_seconds = call->services->settings.view.reduced_motion
                               ? AT_REST
                               : fminf(state->medal_seconds + 1e-6F * (float)call->micros, AT_REST);
    int shown = medal_presented(won, state->medal_seconds);
    /* The title must not name the medal before it is shown. */
    SET_TEXT(state->title, "%s", shown < won ? "Stage won" : "");
    if (shown > before) cues_add(&call->services->cues, (Cue){CUE_COMBO, 0, 1 + shown});
}

/* The tables are read by a job, so the rank arrives a moment after the result. */
static Transition update(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    SummaryKind summary = state->result.summary;
    if (summary != SUMMARY_SOLO && summary != SUMMARY_MEDAL) return STAY;
    if (summary == SUMMARY_MEDAL) present_medal(call);
    shared_rank_update(&state->shared, call->services, state->play);
    const char *best = play_best_path(call->services, &state->play->view.match.plan.setup);
    if (best) SET_TEXT(state->best_path, "%s", best);
    bool is_best = describe_rank(call->services->store, &state->play->view.match.wells[0],
                                 state->shared.has_rows, state->rank);
    if (is_best && !state->is_best) {
        services_cue(call->services, CUE_SUCCESS);
        well_view_celebrate(&state->play->view.slots[0].view);
    }
    state->is_best |= is_best;
    return STAY;
}

/* Start on a pad plays again or, after a stage, presses the first button. */
static Transition take(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    bool start = call->intent->action == ACTION_PAUSE && call->intent->device != DEVICE_KEYBOARD;
    if (start && state->result.summary == SUMMARY_MEDAL) {
        Menu menu = {0};
        build(&(ScreenView){call->services, state}, &menu);
        return menu.items[0].act(call);
    }
    return start && state->result.summary == SUMMARY_SOLO ? play_restart(state->play)
                                                          : GO(GO_IGNORED);
}

/* A stage that is won shows what it has built. */
static void show_landmark(const ScreenView *view, WorldWish *wish)
{
    const Match *match = &((const PlayMenu *)view->state)->play->view.match;
    wish->showcase = match->type->landmark && match->games[0]->won;
}

static const Screen RESULTS_SCREEN = {
    "over",           INPUT_MENU,    .state_size = sizeof(PlayMenu), .show = update, .take = take,
    .update = update, .menu = build, .world = show_landmark};

Transition results_open(Play *play)
{
    Services *services = play->view.services;
    const Match *match = &play->view.match;
    if (match->wells[0].game.scoring.layers >= 5) services->settings.tutorial_offered = true;
    play_prepare_next_round(play);
    store_refresh_progress(services->store);
    PlayMenu state = {play, .result = match_result(match)};
    if (!match->given_up) input_await_rest(&services->input, services->now);
    if (state.result.summary == SUMMARY_ROUND) return round_results_open(&state);
    if (grades_apply(&match->plan.setup) && !match->plan.against && !match->given_up)
        SET_TEXT(state.title, "Grade: %s", grade_of(match->games[0]->scoring.score)->name);
    int winner = state.result.winner - 1;
    const Playback *against = match->plan.against;
    if (against) race_finish(&play->view.match);
    const char *rival = against ? against->replay.setup.player : "";
    if (winner == 1 && *rival && !words_equal(rival, match->plan.setup.player))
        SET_TEXT(state.title, "%s wins", rival);
    if (match->corners) {
        /* Other programs can open the file, so say where it is. */
        const char *path = store_saved_path(services->store);
        if (*path && !services->host.is_browser)
            words_append(state.result.text, sizeof state.result.text,
                         " Saved in the data folder as corners/%s", paths_name(path));
        services_cue(services, CUE_SUCCESS);
    }
    return push_screen(&RESULTS_SCREEN, &state);
}
