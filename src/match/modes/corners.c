#include "match/modes/corners.h"

#include "base/memory.h"
#include "corners/search.h"
#include "platform/os/clock.h"

#include <stdio.h>
#include <string.h>

/* The computer steers at a visible pace, and pauses before its first step and before placing. */
enum { STEP_TICKS = 6, PAUSE_TICKS = 21 };

/* A file names a side that our bot plays by one of these. They are part of its format. */
static const char *const BOTS_IN_FILES[SKILL_COUNT] = {[SKILL_RANDOM] = "Random bot",
                                                       [SKILL_EASY] = "Easy bot",
                                                       [SKILL_MEDIUM] = "Medium bot",
                                                       [SKILL_BEST] = "Best bot"};

typedef struct {
    CornersSearch *search;
    bool thinking, decided; /* about the present position, for the computer or for a hint */
    CornersMove choice;
    int ticks_to_step;
} CornersComputer;

bool match_is_persons_turn(const Match *match)
{
    return !match_ended(match) && match->plan.players[match->corners->game.turn] == PERSON;
}

static void take_new_position(Match *match)
{
    CornersComputer *computer = match->state;
    *computer = (CornersComputer){.search = computer->search, .ticks_to_step = PAUSE_TICKS};
    match->players[0].hinting = false;
    match->players[0].marked.count = 0;
}

static void start(Match *match, bool resumed)
{
    Controller *players = match->plan.players;
    if (!resumed) {
        match->corners = NEW(CornersFile);
        corners_game_init(&match->corners->game);
        clock_format_date(match->corners->heading.date, "%Y-%m-%d", clock_now_ms());
    }
    for (int side = 0; side < CORNERS_SIDES; side++) {
        char *name = match->corners->heading.players[side];
        if (!resumed)
            snprintf(name, CORNERS_NAME_SIZE, "%s",
                     players[side] == PERSON ? players_name(players, CORNERS_SIDES, side)
                                             : BOTS_IN_FILES[controller_skill(players[side])]);
        for (Skill skill = 0; resumed && skill < SKILL_COUNT; skill++)
            if (BOTS_IN_FILES[skill] && strcmp(name, BOTS_IN_FILES[skill]) == 0)
                players[side] = controller_of_skill(skill);
    }
    take_new_position(match);
}

static void note_change(Match *match)
{
    take_new_position(match);
    match->corners_changes++;
    match_tell(match, 0, NEWS_JUMPED);
}

static bool steer(Match *match, CornersSide side, CornersCommand command)
{
    CornersGame *game = &match->corners->game;
    CornersSide other = corners_other(side);
    bool other_was_passing = corners_game_passes(game, other);
    if (side != game->turn || !corners_game_apply(game, command)) return false;
    if (command.verb != CORNERS_PLACE) return true;
    note_change(match);
    if (corners_game_passes(game, side)) match_tell(match, (int)side, NEWS_NO_MOVE_LEFT);
    if (corners_game_passes(game, other) && !other_was_passing)
        match_tell(match, (int)other, NEWS_NO_MOVE_LEFT);
    return true;
}

/* Goes back to the last move that a person made. */
static bool undo(Match *match)
{
    CornersGame undone = match->corners->game;
    do {
        if (!corners_game_undo(&undone)) return false;
    } while (match->plan.players[undone.turn] != PERSON);
    match->corners->game = undone;
    note_change(match);
    return true;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    if (command.verb == VERB_CORNERS) return steer(match, (CornersSide)player, command.corners);
    if (command.verb == VERB_UNDO) return undo(match);
    if (command.verb != VERB_HINT || !match_is_persons_turn(match)) return false;
    match->players[0].hinting ^= true;
    return true;
}

static void send(Match *match, CornersCommand command)
{
    match_send(match, (int)match->corners->game.turn,
               (MatchCommand){.verb = VERB_CORNERS, .corners = command});
}

static void tick(Match *match)
{
    CornersComputer *computer = match->state;
    const Piece *cursor = &match->corners->game.cursor;
    if (computer->ticks_to_step > 0) computer->ticks_to_step--;
    if (computer->ticks_to_step > 0 || !computer->decided || match_is_persons_turn(match)) return;
    CornersCommand command = corners_cursor_toward(cursor, &computer->choice);
    send(match, command);
    if (command.verb == CORNERS_PLACE) return;
    bool ready = corners_cursor_toward(cursor, &computer->choice).verb == CORNERS_PLACE;
    computer->ticks_to_step = ready ? PAUSE_TICKS : STEP_TICKS;
}

static void continue_search(Match *match, CornersComputer *computer)
{
    const CornersGame *game = &match->corners->game;
    bool for_hint = match_is_persons_turn(match);
    Skill skill = for_hint ? SKILL_BEST : controller_skill(match->plan.players[game->turn]);
    if (!computer->search) computer->search = corners_search_new();
    if (!computer->thinking)
        corners_search_start(computer->search, &game->board, game->turn,
                             players_corners_skill(skill), match->plan.setup.seed);
    computer->thinking = true;
    computer->decided = corners_search_run(computer->search, CORNERS_SLICE_NODES);
    if (!computer->decided) return;
    computer->choice = corners_search_move(computer->search);
    if (for_hint) send(match, (CornersCommand){CORNERS_PICK, .shape = computer->choice.shape});
}

static void think(Match *match)
{
    CornersComputer *computer = match->state;
    MatchPlayer *player = &match->players[0];
    if (!match_ended(match) && !computer->decided &&
        (!match_is_persons_turn(match) || player->hinting))
        continue_search(match, computer);
    player->marked = player->hinting && computer->decided ? computer->choice.cells : (Cells){0};
}

/* A game that was given up has no result. */
static void result(const Match *match, MatchResult *result)
{
    *result = (MatchResult){0};
    if (match->given_up) return;
    const CornersBoard *board = &match->corners->game.board;
    int lead = corners_lead(board, CORNERS_B);
    CornersSide winner = lead >= 0 ? CORNERS_B : CORNERS_W;
    *result = (MatchResult){
        players_winner(match->plan.players, CORNERS_SIDES, lead == 0 ? -1 : (int)winner),
        .options = {OPTION_PLAY_AGAIN, OPTION_TAKE_BACK, OPTION_TITLE}};
    snprintf(result->text, sizeof result->text, "%d to %d.", board->score[winner],
             board->score[corners_other(winner)]);
}

static bool ended(const Match *match)
{
    return corners_game_over(&match->corners->game);
}

/* The computer should not repeat its last game. */
static void restart(MatchPlan *plan, uint64_t seed, int64_t date_ms)
{
    (void)date_ms;
    plan->setup.seed = seed;
}

static void free_game(Match *match)
{
    free(((CornersComputer *)match->state)->search);
    corners_file_free(match->corners);
    free(match->corners);
}

const GameType CORNERS_TYPE = {.state_size = sizeof(CornersComputer),
                               .takes_turns = true,
                               .pause_options = {OPTION_NEW_GAME},
                               .start = start,
                               .apply = apply,
                               .tick = tick,
                               .think = think,
                               .ended = ended,
                               .restart = restart,
                               .result = result,
                               .free = free_game};
