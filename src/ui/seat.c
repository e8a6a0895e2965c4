#include "input/gamepad/rumble.h"
#include "ui/ui.h"

void seat_watch(Seat *seat, Ui *ui, const Game *game)
{
    if (!seat->ui) {
        well_view_init(&seat->view, &ui->settings.view, game);
        seat->device = ui->input.last_device;
    }
    well_view_reset(&seat->view, game);
    seat->ui = ui;
    seat->game = game;
    seat->match = NULL;
    seat->hinting = false;
    seat->advice.state = HINT_NONE;
    seat->fit = (Fit){0};
    seat->shown.count = seat->best.count = 0;
    seat->points_at_maps = false;
    seat->steering = (Steering){.heading = seat->steering.heading,
                                .flat = (rules_well_kind(&game->rules) == WELL_FLAT)};
    if (seat->steering.flat) seat->steering.heading &= 2;
}

void seat_take_match(Seat *seat, Ui *ui, RecordedGame *match)
{
    seat_watch(seat, ui, &match->game);
    seat->match = match;
    match->listener = (Listener){seat_notice, seat};
}

static bool seat_bot_next(void *context, const Game *game, Command *command)
{
    Seat *seat = context;
    if (!bot_next(seat->pilot, game, command)) return false;
    seat->bot_command = COMMAND_NAMES[*command];
    return true;
}

CommandSource seat_give_to_bot(Seat *seat, Skill skill)
{
    uint64_t seed = seat->match->setup.seed;
    if (seat->pilot)
        bot_reset(seat->pilot, skill, seed);
    else
        seat->pilot = bot_new(skill, seed);
    seat->match->bot = true;
    return (CommandSource){seat->pilot ? seat_bot_next : NULL, seat};
}

void seat_free(Seat *seat)
{
    bot_free(seat->pilot);
    hint_free(seat->hint);
    hint_search_free(&seat->search);
    *seat = (Seat){0};
}

static void shake_pad(const Seat *seat, float strong, float weak, int ms)
{
    float strength = (float)seat->ui->settings.rumble / 100;
    if (seat->match && !seat->match->bot)
        rumble_play(seat->device, strong * strength, weak * strength, ms);
}

void seat_notice(void *context, const Game *game, const Events *events)
{
    Seat *seat = context;
    well_view_handle_events(&seat->view, game, events);
    bool news = seat->stepping && game->climber.ticks_left == 0;
    seat->stepping = game->climber.ticks_left > 0;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        int layers = layer_mask_count(event->clear.layers);
        if (event->kind == EVENT_DROPPED) shake_pad(seat, 0.35F, 0.5F, 60);
        if (event->kind == EVENT_CLEARED)
            shake_pad(seat, fminf(0.35F + 0.2F * (float)layers, 1), 0.8F, 120 + 50 * layers);
        if (event->kind == EVENT_RUBBLE_ROSE) shake_pad(seat, 0.7F, 0.2F, 180);
        if (event->kind == EVENT_OVER && !game->rules.undo) shake_pad(seat, 1, 0.4F, 500);
        if (event->kind == EVENT_LOCKED) seat->hinting = false;
        if (event->kind == EVENT_LOCKED && event->by_itself)
            steering_note_self_lock(&seat->steering, seat->ui->now);
        news |= event->kind == EVENT_SPAWNED || event->kind == EVENT_RESTAGED ||
                event->kind == EVENT_WON || event->kind == EVENT_OVER;
    }
    if (!seat->quiet && !seat->commanding && (news || seat->bot_command))
        ui_trace(seat->ui, seat, seat->bot_command, !step_event(events, EVENT_REFUSED));
    seat->bot_command = NULL;
}

static void send_command(Seat *seat, Command command)
{
    const PlayHost *host = seat->ui->play.host;
    seat->commanding = true;
    bool ok = host->apply ? host->apply(seat, command) : recorded_apply(seat->match, command);
    seat->commanding = false;
    ui_trace(seat->ui, seat, COMMAND_NAMES[command], ok);
}

static void toggle_hint(Seat *seat)
{
    if (!seat->hint) seat->hint = hint_new();
    seat->hinting = seat->hint && !seat->hinting;
    seat->match->assisted |= seat->hinting;
    if (seat->hinting) hint_forget(seat->hint);
}

static void fit_piece(Seat *seat)
{
    Path path;
    if (!fit_press(&seat->fit, seat->game, &path)) return;
    seat->match->assisted = true;
    for (int i = 0; i < path.count; i++) send_command(seat, path.at[i]);
}

void seat_act(Seat *seat, const Intent *intent)
{
    if (seat->match->bot || recorded_ended(seat->match)) return;
    seat->device = intent->device;
    steering_follow(&seat->steering, seat->view.camera.goal.yaw);
    TurnScheme scheme = (TurnScheme)seat->ui->settings.handling.turn_scheme;
    Command command;
    if (intent->action == ACTION_HINT)
        toggle_hint(seat);
    else if (intent->action == ACTION_FIT)
        fit_piece(seat);
    else if (intent->action == ACTION_SWITCH && game_has_climber(seat->game))
        send_command(seat, COMMAND_SWITCH);
    else if (intent->action == ACTION_UNDO)
        recorded_undo(seat->match);
    else if (intent->action == ACTION_REDO)
        recorded_redo(seat->match);
    else if (action_is_command(intent->action) &&
             steering_take(&seat->steering, scheme, seat->game, intent, &command))
        send_command(seat, command);
}

void seat_pass_time(Seat *seat, int64_t micros)
{
    Ui *ui = seat->ui;
    WellView *view = &seat->view;
    bool has_keys = ui_seat(ui, DEVICE_KEYBOARD) == seat;
    view->xray =
        seat->xray_on || (has_keys && input_amount(&ui->input, DEVICE_KEYBOARD, ACTION_XRAY) > 0);
    well_view_pass_time(view, (float)micros * 1e-6F);
    steering_follow(&seat->steering, view->camera.goal.yaw);
    for (int i = 0; i < view->cues.count && !seat->quiet; i++) {
        Cue cue = view->cues.at[i];
        cue.pan = seat->pan + cue.pan * (1 - fabsf(seat->pan));
        cues_add(&ui->cues, cue);
    }
    view->cues.count = 0;
}

void seat_think(Seat *seat)
{
    seat->advice =
        seat->hinting ? hint_advise(seat->hint, seat->game) : (Advice){.state = HINT_NONE};
    if (seat->advice.state == HINT_OUT_OF_REACH) hint_forget(seat->hint);
    seat->view.hint = seat->advice.state == HINT_READY ? seat->advice.cells : seat->shown;
}
