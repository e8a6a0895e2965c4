#include "ui/players/corners_control.h"

#include "match/modes/corners.h"
#include "view/corners/corners_view.h"

static void send_corners(MatchView *view, CornersCommand command)
{
    match_view_send(view, (int)view->match.corners->game.turn,
                    (MatchCommand){VERB_CORNERS, .corners = command});
}

static Projection board_projection(const MatchView *view)
{
    return camera_projection(&view->slots[0].view.camera, view->slots[0].viewport.shown,
                             view->services->settings.view.camera.field_of_view);
}

static Cell board_cell_at(const MatchView *view, float x, float y)
{
    Projection projection = board_projection(view);
    return corners_view_cell_at(&projection, x, y);
}

static void follow_pointer(MatchView *view, Cell cell)
{
    CornersCommand step;
    while (area_on_board(cell) &&
           corners_cursor_toward_cell(&view->match.corners->game.cursor, cell, &step))
        send_corners(view, step);
}

static void steer_corners(MatchView *view, const Intent *intent)
{
    const CornersGame *game = &view->match.corners->game;
    Action action = intent->action;
    if (action == ACTION_PREVIOUS_PIECE || action == ACTION_NEXT_PIECE) {
        Shape shape = shape_set_next(game->fitting[game->turn], game->cursor.shape,
                                     action == ACTION_NEXT_PIECE ? -1 : 1);
        send_corners(view, (CornersCommand){CORNERS_PICK, .shape = shape});
    } else if (action_is_move(action) || action_is_turn(action)) {
        CornersCommand command =
            corners_command(steering_screen_command(&view->slots[0].steering, action));
        Piece trial = game->cursor;
        if (!intent->repeat || corners_cursor_apply(&trial, command)) send_corners(view, command);
    } else if (action == ACTION_HARD_DROP) {
        send_corners(view, (CornersCommand){.verb = CORNERS_PLACE});
    } else if (action == ACTION_HINT) {
        match_view_send(view, 0, (MatchCommand){.verb = VERB_HINT});
    }
}

static Shape tray_piece_at(const MatchView *view, float x, float y)
{
    Projection projection = board_projection(view);
    return corners_view_tray_at(&projection, view->match.corners->game.turn, x, y);
}

bool corners_control_covers(const MatchView *view, float x, float y)
{
    return view->slots[0].viewport.shown.w > 0 &&
           (area_on_board(board_cell_at(view, x, y)) || tray_piece_at(view, x, y) != SHAPE_NONE);
}

/* A finger picks a piece on touching it, so that it can drag it to the board. A tap on the board
 * only aims, because the finger hides the piece. Over the board the wheel turns the piece. */
static bool take_gesture(MatchView *view, const Intent *intent)
{
    Action action = intent->action;
    bool touch = intent->pointer == POINTER_TOUCH;
    Cell cell = board_cell_at(view, intent->x, intent->y);
    Shape shape = tray_piece_at(view, intent->x, intent->y);
    if (action == ACTION_POINT || action == ACTION_TAP) follow_pointer(view, cell);
    if (action == (touch ? ACTION_CLICK : ACTION_TAP) && shape != SHAPE_NONE)
        send_corners(view, (CornersCommand){CORNERS_PICK, .shape = shape});
    if (!area_on_board(cell)) return false;
    if (action == ACTION_TAP && !touch) send_corners(view, (CornersCommand){.verb = CORNERS_PLACE});
    if (action == ACTION_RIGHT_TAP) steer_corners(view, &(Intent){.action = ACTION_TIP_LEFT});
    if (action != ACTION_WHEEL || intent->zooms) return false;
    if (intent->notch)
        send_corners(view,
                     corners_command(intent->notch > 0 ? COMMAND_TURN_POS_Y : COMMAND_TURN_NEG_Y));
    return true;
}

bool corners_control_take(MatchView *view, const Intent *intent)
{
    bool steered = match_is_persons_turn(&view->match);
    if (action_is_gesture(intent->action))
        return steered && view->slots[0].viewport.shown.w > 0 && take_gesture(view, intent);
    if (intent->action >= ACTION_ORBIT_LEFT) return false;
    view->slots[0].device = intent->device;
    if (intent->action == ACTION_UNDO)
        match_view_send(view, 0, (MatchCommand){.verb = VERB_UNDO});
    else if (steered)
        steer_corners(view, intent);
    return true;
}
