#include "ui/players/player_slot.h"

#include "input/gamepad/rumble.h"
#include "ui/players/well_style.h"

void player_slot_show(PlayerSlot *slot, const Services *services, const Game *game)
{
    if (!slot->view.options) {
        well_view_init(&slot->view, &services->settings.view, game);
        if (slot->device != DEVICE_NOBODY && !game_is_shared(game))
            slot->device = services->input.last_device;
    }
    well_view_reset(&slot->view, game);
    slot->next_piece = (NextPiece){0};
    slot->aim = (PointerAim){0};
    slot->more_open = false;
    slot->view.aim_mark = AIM_UNMARKED;
    bool flat = well_style(&game->rules)->two_sided;
    slot->steering = (Steering){.heading = slot->steering.heading & (flat ? 2 : ~0), .flat = flat};
}

static void rumble_for_event(Device device, const Game *game, const Event *event, float strength)
{
    int layers = layer_mask_count(event->clear.layers);
    if (event->kind == EVENT_DROPPED) rumble_play(device, 0.35F * strength, 0.5F * strength, 60);
    if (event->kind == EVENT_CLEARED)
        rumble_play(device, fminf(0.35F + 0.2F * (float)layers, 1) * strength, 0.8F * strength,
                    120 + 50 * layers);
    if (event->kind == EVENT_RUBBLE_ROSE)
        rumble_play(device, 0.7F * strength, 0.2F * strength, 180);
    if (event->kind == EVENT_OVER && !game->rules.undo)
        rumble_play(device, strength, 0.4F * strength, 500);
}

bool player_slot_notice(PlayerSlot *slot, const Game *game, const Events *events, float rumble,
                        int64_t now)
{
    well_view_handle_events(&slot->view, game, events);
    bool news = slot->stepping && game->climber.ticks_left == 0;
    slot->stepping = game->climber.ticks_left > 0;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        bool is_own = event->seat == game->active;
        if (is_own || event->kind != EVENT_DROPPED)
            rumble_for_event(slot->device, game, event, rumble);
        if (!is_own && event->kind != EVENT_WON && event->kind != EVENT_OVER) continue;
        if (event->kind == EVENT_LOCKED) slot->more_open = false;
        if (event->kind == EVENT_LOCKED && event->by_itself)
            steering_note_self_lock(&slot->steering, now);
        news |= event->kind == EVENT_SPAWNED || event->kind == EVENT_RESTAGED ||
                event->kind == EVENT_WON || event->kind == EVENT_OVER;
    }
    return news;
}

void player_slot_pass_time(PlayerSlot *slot, int64_t micros, bool xray_held, Cues *cues)
{
    WellView *view = &slot->view;
    view->xray = slot->xray_on || xray_held;
    well_view_pass_time(view, (float)micros * 1e-6F);
    viewport_pass_time(&slot->viewport, (float)micros * 1e-6F, view->options->reduced_motion);
    steering_follow(&slot->steering, view->camera.goal.yaw, view->camera.goal.pitch);
    slot->idle_seconds += (float)micros * 1e-6F;
    for (int i = 0; i < view->cues.count; i++) {
        Cue cue = view->cues.at[i];
        if (slot->quiet && !(slot->is_overheard && cue.kind >= CUE_HARD_DROP)) continue;
        cue.pan = slot->pan + cue.pan * (1 - fabsf(slot->pan));
        cues_add(cues, cue);
    }
    view->cues.count = 0;
}
