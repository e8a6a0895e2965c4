#include "ui/players/piece_control.h"

#include "ui/players/corners_control.h"
#include "ui/players/help_price.h"
#include "ui/players/learning.h"
#include "ui/players/pointer_control.h"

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
static void apply_buffered_input(MatchView *view, int player)
{
    const Game *game = view->match.games[player];
    NextPiece *next = &view->slots[player].next_piece;
    if (!next->spawned) return;
    /* Any command may lock the piece, and the rest must not go to the next one. */
    int locked = game_seat(game)->pieces;
    if (game->rules.hold && !game_seat(game)->hold.used) send_if_held(view, player, ACTION_HOLD);
    for (Action turn = ACTION_TIP_AWAY; action_is_turn(turn) && game_seat(game)->pieces == locked;
         turn++)
        send_if_held(view, player, turn);
    for (int i = 0; i < next->move_count && game_seat(game)->pieces == locked; i++)
        match_view_send(view, player, well_command(next->moves[i]));
    *next = (NextPiece){0};
    /* The place that was pointed at has changed, so only its column still counts. */
    view->slots[player].aim.under_overhang = false;
    view->slots[player].aim.tuck_at = 0;
    pointer_control_follow(view, player);
}

static bool is_steered(const MatchView *view, int player)
{
    return view->match.plan.players[player] == PERSON &&
           !recorded_ended(&view->match.wells[match_well_of(&view->match, player)]) &&
           !match_view_is_out(view, player);
}

/* A player who is out walks their mascot from well to well, and makes it cheer. */
static void steer_mascot(MatchView *view, int player, const Intent *intent)
{
    Action action = intent->action;
    if (intent->repeat || view->party.seats[player].out_seconds < MOOD_SECONDS) return;
    bool walks = action_is_move(action) || action == ACTION_TARGET;
    if (walks)
        party_show_visit(&view->party, &view->match, player,
                         action == ACTION_MOVE_LEFT || action == ACTION_MOVE_AWAY ? -1 : 1);
    else
        party_show_cheer(&view->party, player);
    services_cue(view->services, walks ? CUE_MOVE : CUE_HOLD);
}

/* A press on a rival's well chooses that rival. In a shared well the control points out a place. */
static void choose_target(MatchView *view, int player, const Intent *intent)
{
    MatchCommand command = {VERB_TARGET, .value = intent->pointer ? intent->choice : NO_WELL};
    if (match_shares_well(&view->match)) command.verb = VERB_POINT;
    bool changed = match_view_send(view, player, command);
    services_cue(view->services, changed ? CUE_MENU_MOVE : CUE_REFUSED);
    services_trace(view->services, player, NULL, changed);
}

static void steer_well(MatchView *view, int player, const Intent *intent)
{
    const Match *match = &view->match;
    const Game *game = match->games[player];
    PlayerSlot *slot = &view->slots[player];
    Action action = intent->action;
    if (!is_steered(view, player) || help_price_warns(view, player, intent)) return;
    bool has_pointer = view->services->input.pointer && intent->device == DEVICE_KEYBOARD;
    if (!has_pointer && (action_is_command(action) || action == ACTION_FIT))
        pointer_control_release(slot);
    slot->device = intent->device;
    steering_follow(&slot->steering, slot->view.camera.goal.yaw, slot->view.camera.goal.pitch);
    slot->idle_seconds = 0;

    TurnScheme scheme = intent->pointer ? TURNS_BY_SCREEN : scheme_of(view, intent->device);
    bool skips = match_status(match).controls & SHOW_SKIP; /* Undo and Redo mean Retry and Skip */
    MatchCommand command = {.verb = VERB_WELL};
    if (action == ACTION_HINT)
        command.verb = VERB_HINT;
    else if (action == ACTION_FIT)
        command.verb = VERB_FIT;
    else if (action == ACTION_UNDO && !(skips && intent->repeat))
        command.verb = skips ? VERB_RETRY_LESSON : VERB_UNDO;
    else if (action == ACTION_REDO && !(skips && intent->repeat))
        command.verb = skips ? VERB_SKIP_LESSON : VERB_REDO;
    else if (action == ACTION_SWITCH && game_has_climber(game))
        command.command = COMMAND_SWITCH;
    else if (!action_is_command(action) ||
             !steering_take(&slot->steering, scheme, game, intent, &command.command) ||
             next_piece_keep(&slot->next_piece, game, action, command.command))
        return;
    bool ok = match_view_send(view, player, command);
    if (action == ACTION_FIT) slot->aim.fitted = ok;
    if (action_is_turn(action) && !slot->aim.under_overhang) pointer_control_follow(view, player);
    apply_buffered_input(view, player);
}

/* Returns false if the gesture is left to the camera. */
static bool point_in_well(MatchView *view, int player, const Intent *intent)
{
    if (!is_steered(view, player)) return false;
    Intent as_key = *intent;
    as_key.action = pointer_control_take(view, player, intent);
    if (view->slots[player].aim.has_piece) view->slots[player].device = intent->device;
    learning_note(view->services, &as_key);
    if (as_key.action < ACTION_ORBIT_LEFT) steer_well(view, player, &as_key);
    return as_key.action != ACTION_NONE;
}

bool piece_control_take(MatchView *view, const Intent *intent)
{
    if (view->match.corners) return corners_control_take(view, intent);
    int player = match_view_slot_of(view, intent->device);
    if (action_is_gesture(intent->action) || intent->action == ACTION_CHOOSE_LIE)
        return player >= 0 && point_in_well(view, player, intent);
    if (intent->action == ACTION_MENU_MORE && player >= 0) view->slots[player].more_open ^= true;
    bool for_piece = intent->action < ACTION_ORBIT_LEFT;
    if (!for_piece || player < 0) return for_piece;
    if (match_view_is_out(view, player))
        steer_mascot(view, player, intent);
    else if (intent->action != ACTION_TARGET)
        steer_well(view, player, intent);
    else if (is_steered(view, player))
        choose_target(view, player, intent);
    return true;
}

bool piece_control_covers(const MatchView *view, float x, float y)
{
    if (view->match.corners) return corners_control_covers(view, x, y);
    int player = match_view_slot_of(view, DEVICE_KEYBOARD);
    return player >= 0 && is_steered(view, player) &&
           pointer_control_covers(view, player, at(x, y));
}

void piece_control_update(MatchView *view)
{
    for (int player = 0; player < view->match.player_count; player++) {
        apply_buffered_input(view, player);
        pointer_control_update(view, player);
    }
}
