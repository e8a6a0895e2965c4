/* What a challenge link opens: someone else's game, to watch or to beat. It is never stored. */
#include "replay/challenge.h"

#include "base/memory.h"
#include "match/race.h"
#include "match/results/ranking.h"
#include "match/results/titles.h"
#include "ui/hud/figure_text.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/screens.h"

static const Replay *replay_of(const void *state)
{
    return &match_playback(&((const MatchView *)state)->match)->replay;
}

static Transition race(const ScreenCall *call)
{
    return play_race(call->services, replay_of(call->state));
}

static Transition watch(const ScreenCall *call)
{
    Playback playback;
    Error error = playback_open(&playback, replay_of(call->state));
    return error.kind ? STAY : viewer_open(call->services, &playback, NULL);
}

/* A person who was the rival is not here, so the bot stands in. */
static Skill rival_of(const void *state)
{
    Controller recorded = ((const MatchView *)state)->match.plan.players[1];
    return recorded == PERSON ? SKILL_MEDIUM : controller_skill(recorded);
}

/* The set-up is made afresh, so that a link cannot pass the match off as a Daily or a stage. */
static Transition play_versus(const ScreenCall *call)
{
    const Setup *setup = &replay_of(call->state)->setup;
    Controller rival = controller_of_skill(rival_of(call->state));
    MatchPlan plan = {.setup = mode_setup(MODE_VERSUS, &setup->rules, setup->seed, 0)};
    RoundTerms *terms = &plan.setup.round;
    mode_seat_players(&plan.setup, int_clamp(setup->round.wells, 2, MAX_SEATS));
    if (terms->wells == MAX_SEATS && setup->round.teams[0]) series_make_teams(terms);
    for (int well = 0; well < terms->wells; well++) {
        terms->handicaps[well] = setup->round.handicaps[well];
        terms->tides[well] = setup->round.tides[well];
        plan.players[well] = well ? rival : PERSON;
        plan.aims[well] = players_rival_aim(plan.players[well]);
    }
    Error error = summary_check_setup(&plan.setup); /* the link's goal may not suit Versus */
    if (error.kind) services_problem(call->services, "There is no match: %s.", error.cause);
    return error.kind ? STAY : play_new(call->services, &plan);
}

/* The match stands at the replay's end. */
static void describe_result(char text[ITEM_TEXT_SIZE], const Match *match)
{
    const Replay *replay = &match_playback(match)->replay;
    const Setup *setup = &replay->setup;
    bool won = replay->result.ending == ENDING_GOAL;
    char number[NUMBER_TEXT_SIZE];
    const char *result = items_result(number, setup, &replay->result);
    const char *format = "%s";
    GameWords words = words_of_game(setup);
    if (words.won)
        result = won ? words.won : words.lost;
    else if (match->games[1] && !match_shares_well(match) &&
             !(won && setup->ranking == RANK_BY_TIME))
        result = won ? "Won the round" : replay->result.winners ? "Lost the round" : "No winner";
    else if (ranking_is_points(setup->ranking) && (won || !mode_must_be_won(setup)))
        format = "%s points";
    snprintf(text, ITEM_TEXT_SIZE, format, result);
}

static float draw_result(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Replay *replay = replay_of(view->state);
    const Result *result = &replay->result;
    const Layout *layout = &frame->layout;
    float top = room.y;
    char number[NUMBER_TEXT_SIZE];
    char text[ITEM_TEXT_SIZE];
    layout_write(layout, &room, layout_type(layout, TYPE_BODY, ALIGN_LEFT),
                 items_describe(view->services, text, &replay->setup));
    describe_result(text, &((const MatchView *)view->state)->match);
    layout_write(layout, &room,
                 layout_tinted(layout, TYPE_NUMBER, ALIGN_LEFT, layout->theme->accent), text);
    if (replay->setup.ranking == RANK_BY_PIECES && result->ending == ENDING_GOAL)
        format_time(number, result->time_ms, false);
    else
        figure_ranked_text(number, RANK_BY_PIECES, result->pieces);
    SET_TEXT(text,
             result->flags & (FLAG_ASSISTED | FLAG_UNRANKED) ? "%s, with help · %s" : "%s · %s",
             result->flags & FLAG_BOT ? "The bot"
             : *replay->setup.player  ? replay->setup.player
                                      : "A guest",
             number);
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    note.may_cut = true;
    layout_write(layout, &room, note, text);
    return room.y + 12 * layout->unit - top;
}

static void build(const ScreenView *view, Menu *menu)
{
    const Setup *setup = &replay_of(view->state)->setup;
    const ModeScreens *screens = mode_screens(mode_played(setup));
    menu->title = "A challenge";
    menu->header = draw_result;
    if (!race_problem(setup))
        menu_add_button(menu, "race-it", "Race it", race,
                        "Play the same pieces, with this game beside you.");
    else if (screens->add_challenge)
        screens->add_challenge(menu);
    else if (mode_named(setup->mode) == MODE_VERSUS && !setup->round.online)
        SET_TEXT(menu_add_button(menu, "play-this-match", "Play this match", play_versus,
                                 "The first round has the same rules and pieces.")
                     ->value,
                 "%s", players_bot_name(rival_of(view->state)));
    menu_add_button(menu, "watch-it", "Watch it", watch, "");
    menu_add_button(menu, "not-now", "Not now", close_screen, "");
}

const Screen CHALLENGE_SCREEN = {"challenge", INPUT_MENU, .menu = build, .has_match = true};

Error challenge_screen_of(Services *services, const Bytes *file, Transition *open)
{
    Replay replay;
    Playback playback;
    Error error = challenge_open(&replay, file->at, file->size);
    if (!error.kind) error = playback_open(&playback, &replay);
    if (error.kind) return error;
    MatchView *view = NEW(MatchView);
    match_view_watch(view, services, &playback);
    match_view_send(view, 0, (MatchCommand){VERB_SEEK, .value = playback.length});
    *open = (Transition){GO_PUSH, &CHALLENGE_SCREEN, .state = view};
    return SUCCESS;
}

Transition challenge_screen_open(Services *services, const char *path)
{
    FileData data;
    Transition open = STAY;
    Error error = storage_read(path, MAX_REPLAY_BYTES, &data);
    if (!error.kind)
        error = challenge_screen_of(services, &(Bytes){data.bytes, data.size, data.size}, &open);
    free(data.bytes);
    if (error.kind) services->host.refuse_challenge(error.cause);
    return open;
}
