/* Corners: the game, its pause and its result. */
#include "platform/os/clock.h"
#include "ui/corners_hud.h"
#include "ui/items.h"
#include "view/corners/corners_view.h"

static const float CLICK_SLACK = 6; /* in units: a longer drag is an orbit */

static CornersPlay play;
static Projection projection;
static int64_t since_ending;
static bool pressed; /* the left button is down, and may yet be a click */
static float dragged;

static void play_again(Ui *ui)
{
    int players[CORNERS_SIDES] = {play.players[CORNERS_B], play.players[CORNERS_W]};
    corners_open_game(ui, players, clock_seed());
}

static void end_game(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    corners_play_save(&play, true);
    title_open(ui);
}

static void build_pause(Ui *ui, Menu *menu)
{
    (void)ui;
    items_button(menu, "Resume", ui_pop, "");
    items_button(menu, "New game", play_again, "This one stays under Continue.");
    items_pause(menu, end_game);
}

static bool take_in_pause(Ui *ui, const Intent *intent)
{
    if (intent->action == ACTION_PAUSE) ui_pop(ui);
    return intent->action == ACTION_PAUSE;
}

static const Screen PAUSE = {
    .name = "pause", .context = INPUT_MENU, .menu = build_pause, .take = take_in_pause};

static void pause_game(Ui *ui)
{
    pressed = false;
    if (!corners_game_over(&play.save.file.game)) ui_push(ui, &PAUSE);
}

static void take_back(Ui *ui)
{
    corners_play_undo(&play);
    if (!corners_game_over(&play.save.file.game)) ui_pop(ui);
}

static void build_result(Ui *ui, Menu *menu)
{
    static char title[ITEM_TEXT_SIZE];
    static char text[PATH_SIZE + ITEM_TEXT_SIZE];
    (void)ui;
    const CornersBoard *board = &play.save.file.game.board;
    int lead = corners_lead(board, CORNERS_B);
    CornersSide winner = lead >= 0 ? CORNERS_B : CORNERS_W;
    bool saved = journal_state(play.save.journal) == SAVE_DONE;
    SET_TEXT(text, "%d to %d.%s%s", board->score[winner], board->score[corners_other(winner)],
             saved ? " Saved in the data folder as corners/" : "",
             saved ? paths_name(journal_path(play.save.journal)) : "");
    menu->title = items_winner(title, play.players, lead == 0 ? -1 : (int)winner);
    menu->text = text;
    menu->back = title_open;
    items_button(menu, "Play again", play_again, "");
    items_button(menu, "Take back a move", take_back, "");
    items_button(menu, "Title", title_open, "");
}

static const Screen RESULT = {.name = "over", .context = INPUT_MENU, .menu = build_result};

static void follow_pointer(float x, float y)
{
    Cell cell = corners_view_cell_at(&projection, x, y);
    CornersCommand step;
    while (area_on_board(cell) &&
           corners_cursor_toward_cell(&play.save.file.game.cursor, cell, &step))
        corners_play_command(&play, step);
}

static void click(float x, float y)
{
    Shape shape = corners_view_tray_at(&projection, play.save.file.game.turn, x, y);
    follow_pointer(x, y);
    if (shape != SHAPE_NONE)
        corners_play_command(&play, (CornersCommand){.verb = CORNERS_PICK, .shape = shape});
    else if (area_on_board(corners_view_cell_at(&projection, x, y)))
        corners_play_command(&play, (CornersCommand){.verb = CORNERS_PLACE});
}

/* Over the board the wheel turns the piece, and elsewhere it zooms. */
static bool take_mouse(const Intent *intent)
{
    if (intent->action == ACTION_POINT && !pressed) follow_pointer(intent->x, intent->y);
    if (intent->action == ACTION_CLICK) {
        pressed = true;
        dragged = 0;
    }
    if (intent->action == ACTION_DRAG) dragged += hypotf(intent->dx, intent->dy);
    if (intent->action != ACTION_WHEEL || intent->dy == 0 ||
        !area_on_board(corners_view_cell_at(&projection, intent->x, intent->y)))
        return false;
    corners_play_command(&play,
                         corners_command(intent->dy > 0 ? COMMAND_TURN_POS_Y : COMMAND_TURN_NEG_Y));
    return true;
}

static void steer(const Intent *intent)
{
    const CornersGame *game = &play.save.file.game;
    Action action = intent->action;
    CornersCommand command = {.verb = CORNERS_PLACE};
    if (action == ACTION_PREVIOUS_PIECE || action == ACTION_NEXT_PIECE) {
        Shape shape = shape_set_next(game->fitting[game->turn], game->cursor.shape,
                                     action == ACTION_NEXT_PIECE ? -1 : 1);
        command = (CornersCommand){.verb = CORNERS_PICK, .shape = shape};
    } else if (action_is_move(action) || action_is_turn(action)) {
        command = corners_command(steering_screen_command(&play.seat.steering, action));
        Piece trial = game->cursor;
        if (intent->repeat && !corners_cursor_apply(&trial, command)) return;
    } else if (action != ACTION_HARD_DROP) {
        play.hinting ^= action == ACTION_HINT;
        return;
    }
    corners_play_command(&play, command);
}

static bool take(Ui *ui, const Intent *intent)
{
    bool steered = corners_play_is_steered(&play);
    if (intent->action == ACTION_PAUSE)
        pause_game(ui);
    else if (intent->action == ACTION_UNDO)
        corners_play_undo(&play);
    else if (intent->action >= ACTION_ORBIT_LEFT)
        return steered && take_mouse(intent);
    else if (steered)
        steer(intent);
    play.seat.device = intent->device;
    return true;
}

static void pass_time(Ui *ui, int64_t micros)
{
    if (pressed && !ui->input.mouse[MOUSE_LEFT] && !ui->input.unfocused) {
        pressed = false;
        if (dragged < CLICK_SLACK * ui->layout.unit && corners_play_is_steered(&play))
            click(ui->input.pointer_x, ui->input.pointer_y);
    }
    corners_play_pass_time(&play, micros);
    since_ending = corners_game_over(&play.save.file.game) ? since_ending + micros : 0;
    if (since_ending < RESULTS_AFTER_MICROS || journal_state(play.save.journal) == SAVE_PENDING)
        return;
    since_ending = 0;
    ui_cue(ui, CUE_SUCCESS);
    ui_push(ui, &RESULT);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    if (!behind_menu) corners_play_think(&play);
    projection = corners_hud_draw(ui, &play, area, behind_menu);
}

static void close_game(Ui *ui)
{
    (void)ui;
    corners_play_free(&play);
}

static const Scenery SCENERY = {.draw = draw, .seat = &play.seat};
static const Screen GAME = {.name = "game",
                            .context = INPUT_PLAY,
                            .running = true,
                            .scenery = &SCENERY,
                            .take = take,
                            .pass_time = pass_time,
                            .interrupt = pause_game,
                            .close = close_game};

/* The game that is open stays so until the new one is known to be sound. */
static void begin(Ui *ui, CornersPlay *opened)
{
    ui_close_all(ui);
    play_leave(ui);
    play = *opened;
    play.seat.corners = &play.save.file.game;
    pressed = false;
    since_ending = 0;
    ui_use_controls(ui, CONTROLS_CORNERS);
    ui_push(ui, &GAME);
}

bool corners_open_game(Ui *ui, const int players[CORNERS_SIDES], uint64_t seed)
{
    CornersPlay opened = {0};
    if (!corners_play_start(&opened, ui, players, seed)) return false;
    begin(ui, &opened);
    return true;
}

bool corners_open_file(Ui *ui, const char *path)
{
    CornersPlay opened = {0};
    if (!corners_play_open(&opened, ui, path)) return false;
    begin(ui, &opened);
    return true;
}
