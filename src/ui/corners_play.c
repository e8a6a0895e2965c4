#include "ui/corners_play.h"

#include "platform/os/clock.h"
#include "ui/items.h"
#include "view/corners/corners_view.h"

#include <string.h>

enum { STEP_MICROS = 90000, PAUSE_MICROS = 350000 };

_Static_assert((int)CORNERS_SKILL_COUNT == SKILL_COUNT, "the skills go by the same names");

const char *corners_play_name(const CornersPlay *play, CornersSide side)
{
    return items_player_name(play->players, (int)side);
}

static void take_new_position(CornersPlay *play)
{
    play->thinking = play->decided = play->hinting = false;
    play->until_step = PAUSE_MICROS;
    play->seat.view.hint.count = 0;
    play->seat.view.motion = motion_at(&play->save.file.game.cursor.pose);
}

static bool sit_down(CornersPlay *play, Ui *ui, uint64_t seed)
{
    if (!play->search) play->search = corners_search_new();
    if (!play->search) {
        ui_problem(ui, "Could not start Corners: out of memory");
        corners_save_close(&play->save);
        return false;
    }
    play->seed = seed;
    play->seat =
        (Seat){.ui = ui, .corners = &play->save.file.game, .device = ui->input.last_device};
    corners_view_init(&play->seat.view, &ui->settings.view);
    take_new_position(play);
    return true;
}

bool corners_play_start(CornersPlay *play, Ui *ui, const int players[CORNERS_SIDES], uint64_t seed)
{
    play->save = (CornersSave){0};
    corners_game_init(&play->save.file.game);
    memcpy(play->players, players, sizeof play->players);
    for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++)
        SET_TEXT(play->save.file.heading.players[side], "%s", corners_play_name(play, side));
    clock_format_date(play->save.file.heading.date, "%Y-%m-%d", clock_now_ms());
    return sit_down(play, ui, seed);
}

/* A side that bears one of our bots' names is that bot's again. */
bool corners_play_open(CornersPlay *play, Ui *ui, const char *path)
{
    Error error = corners_save_open(&play->save, store_journals(ui->store), path);
    if (error.kind) {
        ui_problem(ui, "%s: %s", path, error.cause);
        return false;
    }
    for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++) {
        int *player = &play->players[side];
        for (*player = 0; *player < CORNERS_PERSON; ++*player)
            if (strcmp(play->save.file.heading.players[side], items_bot_name((Skill)*player)) == 0)
                break;
    }
    return sit_down(play, ui, clock_seed());
}

void corners_play_free(CornersPlay *play)
{
    corners_search_free(play->search);
    play->search = NULL;
    corners_save_close(&play->save);
}

bool corners_play_is_steered(const CornersPlay *play)
{
    return !corners_game_over(&play->save.file.game) &&
           play->players[play->save.file.game.turn] == CORNERS_PERSON;
}

void corners_play_save(CornersPlay *play, bool ended)
{
    corners_save_write(&play->save, store_journals(play->seat.ui->store), ended);
}

static void after_place(CornersPlay *play, CornersSide side, bool other_was_passing)
{
    const CornersGame *game = &play->save.file.game;
    play->seat.view.effects.lock.age = 0;
    take_new_position(play);
    corners_play_save(play, false);
    for (int i = 0; i < CORNERS_SIDES; i++) {
        CornersSide each = i ? corners_other(side) : side;
        if (corners_game_passes(game, each) && !(i && other_was_passing))
            ui_tell(play->seat.ui, "No move is left for %s.",
                    strcmp(corners_play_name(play, each), "You") ? corners_play_name(play, each)
                                                                 : "you");
    }
}

void corners_play_command(CornersPlay *play, CornersCommand command)
{
    static const CueKind CUES[] = {[CORNERS_PICK] = CUE_HOLD,
                                   [CORNERS_STEP] = CUE_MOVE,
                                   [CORNERS_FLIP] = CUE_TURN,
                                   [CORNERS_PLACE] = CUE_HARD_DROP};
    static const char *const VERBS[] = {
        [CORNERS_PICK] = "pick", [CORNERS_FLIP] = "flip", [CORNERS_PLACE] = "drop"};
    CornersGame *game = &play->save.file.game;
    Motion *motion = &play->seat.view.motion;
    CornersSide side = game->turn;
    bool other_was_passing = corners_game_passes(game, corners_other(side));
    bool turning = command.verb == CORNERS_STEP && command_is_turn(command.step);
    bool ok = corners_game_apply(game, command);
    ui_cue(play->seat.ui, !ok ? CUE_REFUSED : turning ? CUE_TURN : CUES[command.verb]);
    if (!ok)
        motion_nudge(motion, command.verb == CORNERS_STEP ? command.step : COMMAND_DOWN);
    else if (command.verb == CORNERS_PLACE)
        after_place(play, side, other_was_passing);
    else if (command.verb == CORNERS_PICK)
        *motion = motion_at(&game->cursor.pose);
    else
        motion_chase(motion, &game->cursor.pose);
    ui_trace(play->seat.ui, &play->seat,
             command.verb == CORNERS_STEP ? COMMAND_NAMES[command.step] : VERBS[command.verb], ok);
}

void corners_play_undo(CornersPlay *play)
{
    CornersGame undone = play->save.file.game;
    bool found = false;
    while (!found && corners_game_undo(&undone))
        found = play->players[undone.turn] == CORNERS_PERSON;
    ui_cue(play->seat.ui, found ? CUE_HOLD : CUE_REFUSED);
    if (!found) return;
    play->save.file.game = undone;
    take_new_position(play);
    corners_play_save(play, false);
    ui_trace(play->seat.ui, &play->seat, NULL, true);
}

void corners_play_think(CornersPlay *play)
{
    const CornersGame *game = &play->save.file.game;
    bool steered = corners_play_is_steered(play);
    if (!corners_game_over(game) && !play->decided && (!steered || play->hinting)) {
        if (!play->thinking)
            corners_search_start(play->search, &game->board, game->turn,
                                 steered ? CORNERS_BEST : (CornersSkill)play->players[game->turn],
                                 play->seed);
        play->thinking = true;
        play->decided = corners_search_run(play->search, CORNERS_SLICE_NODES);
        if (play->decided) play->choice = corners_search_move(play->search);
        if (play->decided && steered) {
            corners_play_command(
                play, (CornersCommand){.verb = CORNERS_PICK, .shape = play->choice.shape});
        }
    }
    play->seat.view.hint = play->hinting && play->decided ? play->choice.cells : (Cells){0};
}

/* The computer steers by a person's commands, and lingers before it lets go. */
void corners_play_pass_time(CornersPlay *play, int64_t micros)
{
    const CornersGame *game = &play->save.file.game;
    play->until_step -= micros;
    if (play->until_step > 0 || !play->decided || corners_play_is_steered(play)) return;
    CornersCommand command = corners_cursor_toward(&game->cursor, &play->choice);
    corners_play_command(play, command);
    if (command.verb == CORNERS_PLACE) return;
    play->until_step = corners_cursor_toward(&game->cursor, &play->choice).verb == CORNERS_PLACE
                           ? PAUSE_MICROS
                           : STEP_MICROS;
}
