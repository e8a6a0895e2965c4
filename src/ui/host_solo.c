/* One well and one player, with the race against a best time and the coach where the rules call
 * for them. */
#include "replay/splits.h"
#include "ui/banner.h"
#include "ui/hud.h"
#include "well/bot/coach.h"

#include <stdlib.h>

static bool best_is_read;
static CoachReason remark;
static int remark_piece; /* the number of the piece that it is about */

static void seat(Ui *ui)
{
    Play *play = &ui->play;
    play->seat_count = 1;
    seat_take_match(&play->seats[0], ui, &play->match);
    if (play->plan.bot) play->match.source = seat_give_to_bot(&play->seats[0], play->plan.skill);
    best_is_read = play->match.setup.ranking != RANK_BY_TIME;
    remark = COACH_NO_REMARK;
}

static bool coaching(const Ui *ui)
{
    return ui->settings.coach && ui->play.match.game.rules.undo &&
           ui->play.match.game.rules.goal.kind == GOAL_NONE;
}

static bool apply(Seat *player, Command command)
{
    const Game *game = player->game;
    if (command == COMMAND_DROP && game_has_piece(game) && coaching(player->ui)) {
        Cells landing = game_ghost(game);
        Remark review = coach_review(game, &landing);
        remark = review.reason;
        remark_piece = game->scoring.pieces;
        player->shown = review.better;
    }
    return recorded_apply(player->match, command);
}

/* The tables are read by a job, so the best arrives a moment after the start. */
static void read_best(Ui *ui)
{
    const Scores *scores = store_scores(ui->store);
    if (!scores) return;
    best_is_read = true;
    const Setup *setup = &ui->play.match.setup;
    if (setup->day && !ui->play.match.bot &&
        (scores_table(scores, setup, (Category){0}) ||
         scores_table(scores, setup, (Category){.assisted = true})))
        ui_tell(ui, "This Daily has had its first try, so this one will not be ranked.");
    const ScoreTable *table = scores_table(scores, setup, (Category){0});
    FileData data = {0};
    Replay replay;
    if (table && table->ranked &&
        replay_file_read(table->games->path, &data, &replay).kind == ERROR_NONE)
        ui->play.seats[0].best = splits_of_replay(&replay);
    free(data.bytes);
}

static void pass_time(Ui *ui, int64_t micros)
{
    if (!best_is_read) read_best(ui);
    recorded_pass_time(&ui->play.match, micros);

    /* A remark stands until the next drop, and through the undo that takes its piece back. */
    int since = ui->play.match.game.scoring.pieces - remark_piece;
    if (since < 0 || since > 1 || !coaching(ui)) remark = COACH_NO_REMARK;
    if (remark == COACH_NO_REMARK) ui->play.seats[0].shown.count = 0;
}

static Rect draw_coach(Ui *ui, Rect area)
{
    static const char *const REMARKS[] = {
        [COACH_NO_REMARK] = "Take your time. After a poor drop, a better one is shown here.",
        [COACH_HOLES] = "The marked place would leave fewer holes.",
        [COACH_CLEAR] = "The marked place would clear more.",
        [COACH_OVERFLOW] = "The marked place would stay inside the well.",
        [COACH_SURFACE] = "The marked place would leave a better surface.",
    };
    Banner banner = {.title = "Coach", .text = REMARKS[remark], .alert = remark != COACH_NO_REMARK};
    banner_add(&banner, ACTION_UNDO, 1, "Undo");
    return banner_draw(ui, area, &banner);
}

/* The empty well, with no piece anywhere. */
static void draw_hidden(Ui *ui, Rect area, HudKind kind)
{
    Seat seat = ui->play.seats[0];
    Game game = *seat.game;
    game.grid = grid_empty(game.grid.size);
    game.phase = PHASE_CLEARING;
    game.hold.shape = SHAPE_NONE;
    for (int i = 0; i < MAX_PREVIEW; i++) game.dealer.next[i] = SHAPE_NONE;
    seat.game = &game;
    seat.hinting = false;
    well_view_reset(&seat.view, &game);
    hud_draw(ui, &seat, area, kind);
    ui->play.seats[0].viewport = seat.viewport;
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    if (play_is_hidden(ui)) {
        draw_hidden(ui, area, behind_menu ? HUD_NONE : HUD_PLAYER);
        return;
    }
    if (coaching(ui) && !behind_menu) area = draw_coach(ui, area);
    hud_draw(ui, &ui->play.seats[0], area, behind_menu ? HUD_NONE : HUD_PLAYER);
}

const PlayHost SOLO_HOST = {.seat = seat, .apply = apply, .pass_time = pass_time, .draw = draw};
