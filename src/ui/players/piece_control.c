#include "ui/players/piece_control.h"

#include "view/corners/corners_view.h"

static const float CLICK_SLACK = 6; /* in units: a longer drag is an orbit */

static TurnScheme scheme_of(const MatchView *view, Device device)
{
    return (TurnScheme)input_handling(&view->services->input, device)->turn_scheme;
}

static void send_if_held(MatchView *view, int player, Action action)
{
    const PlayerSlot *slot = &view->slots[player];
    if (next_piece_wants(&slot->next_piece, &view->services->input, slot->device, action))
        match_view_send(
            view, player,
            well_command(steering_command(&slot->steering, scheme_of(view, slot->device),
                                          view->match.games[player], action)));
}

/* Hold goes first and moves last, as the rules do with what is pressed during a clear. */
static void greet_new_piece(MatchView *view, int player)
{
    const Game *game = view->match.games[player];
    NextPiece *next = &view->slots[player].next_piece;
    if (!next->spawned) return;
    int locked =
        game->scoring.pieces; /* a step can lock the piece, and the rest were for that one */
    if (game->rules.hold && !game->hold.used) send_if_held(view, player, ACTION_HOLD);
    for (Action turn = ACTION_TIP_AWAY; action_is_turn(turn) && game->scoring.pieces == locked;
         turn++)
        send_if_held(view, player, turn);
    for (int i = 0; i < next->move_count && game->scoring.pieces == locked; i++)
        match_view_send(view, player, well_command(next->moves[i]));
    *next = (NextPiece){0};
}

static void steer_well(MatchView *view, int player, const Intent *intent)
{
    const Match *match = &view->match;
    const Game *game = match->games[player];
    PlayerSlot *slot = &view->slots[player];
    Action action = intent->action;
    if (match->plan.players[player] != PERSON || recorded_ended(&match->wells[player])) return;
    slot->device = intent->device;
    steering_follow(&slot->steering, slot->view.camera.goal.yaw, slot->view.camera.goal.pitch);
    slot->idle_seconds = 0;

    TurnScheme scheme = scheme_of(view, intent->device);
    bool lessons = match->type->has_lessons;
    MatchCommand command = {VERB_WELL};
    if (action == ACTION_HINT)
        command.verb = VERB_HINT;
    else if (action == ACTION_FIT)
        command.verb = VERB_FIT;
    else if (action == ACTION_UNDO && !(lessons && intent->repeat))
        command.verb = lessons ? VERB_RETRY_LESSON : VERB_UNDO;
    else if (action == ACTION_REDO && !(lessons && intent->repeat))
        command.verb = lessons ? VERB_SKIP_LESSON : VERB_REDO;
    else if (action == ACTION_SWITCH && game_has_climber(game))
        command.command = COMMAND_SWITCH;
    else if (!action_is_command(action) ||
             !steering_take(&slot->steering, scheme, game, intent, &command.command) ||
             next_piece_keep(&slot->next_piece, game, action, command.command))
        return;
    match_view_send(view, player, command);
    greet_new_piece(view, player);
}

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

/* Over the board the wheel turns the piece, and elsewhere it zooms. */
static bool take_corners_mouse(MatchView *view, const Intent *intent)
{
    Cell cell = board_cell_at(view, intent->x, intent->y);
    if (intent->action == ACTION_POINT && !view->clicking) follow_pointer(view, cell);
    if (intent->action == ACTION_CLICK) {
        view->clicking = true;
        view->dragged = 0;
    }
    if (intent->action == ACTION_DRAG) view->dragged += hypotf(intent->dx, intent->dy);
    if (intent->action != ACTION_WHEEL || !area_on_board(cell)) return false;
    if (intent->notch > 0) send_corners(view, corners_command(COMMAND_TURN_POS_Y));
    if (intent->notch < 0) send_corners(view, corners_command(COMMAND_TURN_NEG_Y));
    return true;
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

bool piece_control_take(MatchView *view, const Intent *intent)
{
    bool for_piece = intent->action < ACTION_ORBIT_LEFT;
    if (!view->match.corners) {
        int player = match_view_slot_of(view, intent->device);
        if (for_piece && player >= 0) steer_well(view, player, intent);
        return for_piece;
    }
    bool steered = match_is_persons_turn(&view->match);
    if (!for_piece)
        return steered && view->slots[0].viewport.shown.w > 0 && take_corners_mouse(view, intent);
    view->slots[0].device = intent->device;
    if (intent->action == ACTION_UNDO)
        match_view_send(view, 0, (MatchCommand){.verb = VERB_UNDO});
    else if (steered)
        steer_corners(view, intent);
    return true;
}

void piece_control_update(MatchView *view)
{
    const Input *input = &view->services->input;
    for (int player = 0; player < view->match.type->wells; player++) greet_new_piece(view, player);
    if (!view->clicking || input->mouse[MOUSE_LEFT] || input->unfocused) return;
    view->clicking = false;
    if (view->dragged >= CLICK_SLACK * view->services->frame.layout.unit ||
        !match_is_persons_turn(&view->match))
        return;

    Projection projection = board_projection(view);
    Cell cell = corners_view_cell_at(&projection, input->pointer_x, input->pointer_y);
    Shape shape = corners_view_tray_at(&projection, view->match.corners->game.turn,
                                       input->pointer_x, input->pointer_y);
    follow_pointer(view, cell);
    if (shape != SHAPE_NONE)
        send_corners(view, (CornersCommand){CORNERS_PICK, .shape = shape});
    else if (area_on_board(cell))
        send_corners(view, (CornersCommand){.verb = CORNERS_PLACE});
}
