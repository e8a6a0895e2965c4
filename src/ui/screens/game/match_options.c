#include "ui/screens/game/match_options.h"

#include "match/journey/stages.h"
#include "ui/screens/items.h"
#include "ui/screens/puzzle_words.h"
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
    return confirm_open("Restart?",
                        play_is_daily_try(play_of(call))
                            ? "Your ranked try ends here, and the next game is only practice."
                            : "This game ends here, and keeps the score that it has.",
                        "Restart", end_and_restart);
}

static Transition next_round(const ScreenCall *call)
{
    return play_next_round(play_of(call));
}

/* Sends the verb in `argument`, and goes back to the game unless that is still over. */
static Transition send_verb(const ScreenCall *call)
{
    MatchView *view = &play_of(call)->view;
    bool ok = match_view_send(view, 0, (MatchCommand){.verb = (MatchVerb)call->argument});
    return ok ? GO(GO_TO_ROOT) : STAY;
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

static Transition start_next_stage(const ScreenCall *call)
{
    return journey_play(call->services, match_stage(&play_of(call)->view.match) + 1);
}

static Transition skip_stage(const ScreenCall *call)
{
    store_skip_stage(call->services->store, &play_of(call)->view.match.plan.setup);
    return start_next_stage(call);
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
    const char *label, *help;
    ScreenAction *act;
    int argument;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_PLAY_AGAIN] = {"Play again", "", play_again, 0},
    [OPTION_RESTART] = {"Restart", "End this game and start another.", ask_restart, 0},
    [OPTION_NEW_GAME] = {"New game", "This one stays under Continue.", play_again, 0},
    [OPTION_NEXT_ROUND] = {"Next round", "", next_round, 0},
    [OPTION_REMATCH] = {"Rematch", "", next_round, 0},
    [OPTION_RETRY_LESSON] = {"Retry lesson", "", send_verb, VERB_RETRY_LESSON},
    [OPTION_SKIP_LESSON] = {"Skip lesson", "", send_verb, VERB_SKIP_LESSON},
    [OPTION_TAKE_BACK] = {"Take back a move", "", send_verb, VERB_UNDO},
    [OPTION_OTHER_PUZZLES] = {"Other puzzles", "", other_puzzles, 0},
    [OPTION_RETRY_STAGE] = {"Retry", "", play_again, 0},
    [OPTION_JOURNEY_MAP] = {"Journey map", "", open_map, 0},
    [OPTION_ENDING] = {"The ending", "", open_map, true},
    [OPTION_CALENDAR] = {"Calendar", "Your streak, and the days that you have played.",
                         open_calendar, 0},
    [OPTION_REVIEW] = {"Review", REVIEW_HELP, review, 0},
    [OPTION_WATCH] = {"Watch the replay", "", watch, 0},
    [OPTION_TITLE] = {"Title", "", go_to_title, 0},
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
        menu_add_button(menu, "Next puzzle", start_next_puzzle,
                        puzzle_words_title(services->font, &services->shelf.at[index].puzzle));
}

static int stage_of(const ScreenView *view)
{
    return match_stage(&((const PlayMenu *)view->state)->play->view.match);
}

static const Journey *journey_of(const ScreenView *view)
{
    const Match *match = &((const PlayMenu *)view->state)->play->view.match;
    return &store_progress_of_game(view->services->store, &match->plan.setup)->journey;
}

/* The bot's win opens nothing. */
static void add_next_stage(const ScreenView *view, Menu *menu)
{
    int next = stage_of(view) + 1;
    if (journey_state(journey_of(view), next) == STAGE_LOCKED) return;
    const Stage *stage = stage_numbered(next);
    SET_TEXT(menu_add_button(menu, "Next stage", start_next_stage, stage->idea)->value, "%s",
             stage->title);
}

static void add_skip_stage(const ScreenView *view, Menu *menu)
{
    if (journey_may_skip(journey_of(view), stage_of(view)))
        menu_add_button(
            menu, "Skip", skip_stage,
            "Go on to the next stage. You can skip another once you have won this one.");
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
        menu_add_button(menu, "New pieces", play_other_deal,
                        "Play again, with other pieces each time.");
    else
        menu_add_button(menu, "Same pieces", play_other_deal,
                        "Play again, with the same pieces in the same order.");
}

static void add_race(const ScreenView *view, Menu *menu)
{
    if (*((const PlayMenu *)view->state)->best_path)
        menu_add_button(menu, "Race your best", race, RACE_BEST_HELP);
    else
        menu_add_button(menu, "Race this game", race, "It plays beside you, on the same pieces.");
}

static const char *help_of(const ScreenView *view, MatchOption option)
{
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
    for (const MatchOption *each = options; each < options + MAX_MATCH_OPTIONS && *each; each++) {
        if (each == options + 2 && ((const PlayMenu *)view->state)->result.title)
            sharing_add_match(view, menu); /* high enough to be seen without scrolling */
        switch (*each) {
        case OPTION_NEXT_PUZZLE: add_next_puzzle(view, menu); break;
        case OPTION_OTHER_DEAL: add_other_deal(view, menu); break;
        case OPTION_RACE: add_race(view, menu); break;
        case OPTION_NEXT_STAGE: add_next_stage(view, menu); break;
        case OPTION_SKIP_STAGE: add_skip_stage(view, menu); break;
        case OPTION_PLAY: items_play(view->services, menu); break;
        case OPTION_PRACTICE: items_mode(menu, "Practice", MODE_PRACTICE); break;
        case OPTION_SCORES: menu_add_link(menu, "Scores", &SCORES_SCREEN, ""); break;
        default:
            menu_add_button(menu, OPTIONS[*each].label, OPTIONS[*each].act, help_of(view, *each))
                ->argument = OPTIONS[*each].argument;
        }
    }
}
