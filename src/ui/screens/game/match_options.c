#include "ui/screens/game/match_options.h"

#include "match/results/boards.h"
#include "ui/screens/game/round_results.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/journey_play.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"

static Play *play_of(const ScreenCall *call)
{
    return ((PlayMenu *)call->state)->play;
}

static Transition play_again(const ScreenCall *call)
{
    return play_restart(play_of(call));
}

static Transition end_and_restart(const ScreenCall *call)
{
    store_finish(call->services->store);
    return play_again(call);
}

static Transition ask_restart(const ScreenCall *call)
{
    const Match *match = &play_of(call)->view.match;
    return confirm_open("Restart?",
                        match->type->has_one_try && !match->wells[0].bot &&
                                store_may_rank(call->services->store, &match->wells[0].setup)
                            ? "Your ranked try ends here, and the next game is only practice."
                            : "This game ends here, and keeps the score that it has.",
                        "Restart", end_and_restart);
}

static Transition next_round(const ScreenCall *call)
{
    return play_next_round(play_of(call));
}

/* Goes back to the game if that accepts the command. */
static Transition send(const ScreenCall *call, MatchCommand command)
{
    return match_view_send(&play_of(call)->view, 0, command) ? GO(GO_TO_ROOT) : STAY;
}

static Transition take_back(const ScreenCall *call)
{
    return send(call, (MatchCommand){.verb = VERB_UNDO});
}

static Transition press_own_button(const ScreenCall *call)
{
    return send(call, play_of(call)->view.match.type->buttons[call->argument].command);
}

void match_options_add_own(const GameType *type, Menu *menu)
{
    for (int i = 0; i < MAX_OWN_BUTTONS && type->buttons[i].label; i++)
        menu_add_button(menu, type->buttons[i].id, type->buttons[i].label, press_own_button,
                        type->buttons[i].help)
            ->argument = i;
}

/* The index on the shelf of the puzzle after one that was solved, or -1. */
static int next_puzzle(const Services *services, const Play *play)
{
    const Game *game = play->view.match.games[0];
    int index = puzzle_shelf_find(&services->shelf, &game->rules);
    return game->won && index >= 0 && index + 1 < services->shelf.count ? index + 1 : -1;
}

static Transition start_next_puzzle(const ScreenCall *call)
{
    int index = next_puzzle(call->services, play_of(call));
    MatchPlan plan = play_plan_puzzle(&call->services->shelf.at[index].puzzle);
    return play_replace(play_of(call), &plan);
}

static Transition leave_puzzle(const ScreenCall *call)
{
    store_finish(call->services->store);
    return puzzles_open_on_title(call->services, &play_of(call)->view.match.plan.setup.rules);
}

static Transition other_puzzles(const ScreenCall *call)
{
    const Match *match = &play_of(call)->view.match;
    if (match_ended(match) || match->games[0]->scoring.pieces == 0) return leave_puzzle(call);
    return confirm_open("Leave the puzzle?", "It will start afresh next time.", "Leave",
                        leave_puzzle);
}

static Transition practise(const ScreenCall *call)
{
    MatchPlan plan = play_plan(call->services, MODE_PRACTICE);
    return play_new(call->services, &plan);
}

static Transition open_map(const ScreenCall *call)
{
    return journey_open_on_title(call->argument);
}

static Transition open_calendar(const ScreenCall *call)
{
    (void)call;
    return daily_open_on_title();
}

/* Gives a toast if the game just played cannot be played back. */
static bool open_playback(const ScreenCall *call, Playback *playback)
{
    Error error = playback_open_recorded(playback, play_of(call)->view.match.recording);
    if (error.kind)
        services_problem(call->services, "This game cannot be replayed: %s", error.cause);
    return !error.kind;
}

static Transition watch(const ScreenCall *call)
{
    Playback playback;
    return open_playback(call, &playback) ? viewer_open(call->services, &playback, NULL) : STAY;
}

static Transition review(const ScreenCall *call)
{
    Playback playback;
    return open_playback(call, &playback) ? review_open(call->services, &playback) : STAY;
}

static Transition show_figures(const ScreenCall *call)
{
    return round_figures_open(&play_of(call)->view);
}

static Transition race(const ScreenCall *call)
{
    const char *best = ((PlayMenu *)call->state)->best_path;
    if (*best) return play_race_file(call->services, best);
    Playback playback;
    if (!open_playback(call, &playback)) return STAY;
    Transition transition = play_race(call->services, &playback.replay);
    playback_free(&playback);
    return transition;
}

static const struct {
    const char *id, *label, *help;
    ScreenAction *act;
    int argument;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_PLAY_AGAIN] = {"play-again", "Play again", "", play_again, 0},
    [OPTION_RESTART] = {"restart", "Restart", "End this game and start another.", ask_restart, 0},
    [OPTION_NEW_GAME] = {"new-game", "New game", "This one stays under Continue.", play_again, 0},
    [OPTION_NEXT_ROUND] = {"next-round", "Next round", "", next_round, 0},
    [OPTION_REMATCH] = {"rematch", "Rematch", "", next_round, 0},
    [OPTION_FIGURES] = {"figures", "Statistics", "", show_figures, 0},
    [OPTION_TAKE_BACK] = {"take-back-a-move", "Take back a move", "", take_back, 0},
    [OPTION_OTHER_PUZZLES] = {"other-puzzles", "Other puzzles", "", other_puzzles, 0},
    [OPTION_RETRY_STAGE] = {"retry", "Retry", "", play_again, 0},
    [OPTION_JOURNEY_MAP] = {"choose-a-stage", "Choose a stage", "", open_map, 0},
    [OPTION_TEAM_STAGES] = {"choose-a-stage", "Choose a stage", "", together_open_stages, 0},
    [OPTION_SEATS] = {"seats", "Players",
                      "Join, leave, give a seat to the bot, or change your gravity.", seats_open,
                      0},
    [OPTION_ENDING] = {"the-ending", "The ending", "", open_map, true},
    [OPTION_CALENDAR] = {"calendar", "Calendar", "Your streak, and the days that you have played.",
                         open_calendar, 0},
    [OPTION_PRACTICE] = {"practice", "Practice", "", practise, 0},
    [OPTION_REVIEW] = {"review", "Review mistakes", REVIEW_HELP, review, 0},
    [OPTION_WATCH] = {"watch-the-replay", "Watch the replay", "", watch, 0},
    [OPTION_TITLE] = {"title", "Title", "", go_to_title, 0},
};

ScreenAction *match_option_action(MatchOption option)
{
    return OPTIONS[option].act;
}

static void add_next_puzzle(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    int index = next_puzzle(services, ((const PlayMenu *)view->state)->play);
    if (index >= 0)
        menu_add_button(menu, "next-puzzle", "Next puzzle", start_next_puzzle,
                        items_puzzle_title(services->font, &services->shelf.at[index].puzzle));
}

static Transition play_other_deal(const ScreenCall *call)
{
    MatchPlan *plan = &play_of(call)->view.match.plan;
    plan->same_seed = !plan->same_seed;
    return play_again(call);
}

static void add_other_deal(const ScreenView *view, Menu *menu)
{
    const MatchPlan *plan = &((const PlayMenu *)view->state)->play->view.match.plan;
    if (plan->same_seed)
        menu_add_button(menu, "new-pieces", "New pieces", play_other_deal,
                        "Play again, with other pieces each time.");
    else
        menu_add_button(menu, "same-pieces", "Same pieces", play_other_deal,
                        "Play again, with the same pieces in the same order.");
}

static void add_race(const ScreenView *view, Menu *menu)
{
    if (*((const PlayMenu *)view->state)->best_path)
        menu_add_button(menu, "race-your-best", "Race your best", race, RACE_BEST_HELP);
    else
        menu_add_button(menu, "race-this-game", "Race this game", race,
                        "It plays beside you, on the same pieces.");
}

static const char *help_of(const ScreenView *view, MatchOption option)
{
    if (option == OPTION_PRACTICE) return MODES[MODE_PRACTICE].description;
    bool again = option == OPTION_PLAY_AGAIN || option == OPTION_RETRY_STAGE;
    if (!again || view->services->input.pointer ||
        !play_may_retry(((const PlayMenu *)view->state)->play))
        return OPTIONS[option].help;
    return view->services->input.last_device == DEVICE_KEYBOARD
               ? "During a game, hold Enter to retry at once."
               : "During a game, Back + Start retries at once.";
}

void match_options_add(const ScreenView *view, Menu *menu, const MatchOption *options)
{
    const Setup *setup = &((const PlayMenu *)view->state)->play->view.match.plan.setup;
    for (const MatchOption *each = options; each < options + MAX_MATCH_OPTIONS && *each; each++) {
        /* These are high enough to be seen without scrolling. */
        if (each == options + 2 && ((const PlayMenu *)view->state)->result.title) {
            if (board_of(setup) != BOARD_COUNT)
                rankings_add_link(view->services, menu, board_of(setup));
            sharing_add_match(view, menu);
        }
        switch (*each) {
        case OPTION_NEXT_PUZZLE: add_next_puzzle(view, menu); break;
        case OPTION_OTHER_DEAL: add_other_deal(view, menu); break;
        case OPTION_RACE:
            if (mode_type(setup)->has_race) add_race(view, menu);
            break;
        case OPTION_NEXT_STAGE: journey_add_next_stage(view->services, menu, setup); break;
        case OPTION_SKIP_STAGE: journey_add_skip(view->services, menu, setup); break;
        case OPTION_PLAY: journey_add_play(view->services, menu); break;
        case OPTION_SCORES: menu_add_link(menu, "scores", "Scores", &SCORES_SCREEN, ""); break;
        default:
            menu_add_button(menu, OPTIONS[*each].id, OPTIONS[*each].label, OPTIONS[*each].act,
                            help_of(view, *each))
                ->argument = OPTIONS[*each].argument;
        }
    }
}
