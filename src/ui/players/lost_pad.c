#include "ui/players/lost_pad.h"

#include "match/together/together.h"
#include "ui/players/player_label.h"

bool lost_pad_note(MatchView *view, Device pad)
{
    int index = match_view_slot_of(view, pad);
    if (view->role != ROLE_PLAYED || index < 0 || view->slots[index].device != pad ||
        view->match.plan.players[index] != PERSON)
        return false;
    view->slots[index].device = DEVICE_NOBODY;
    view->slots[index].lost_device = pad;
    view->slots[index].lost_pad = view->services->gamepads.at[pad].info;
    view->slots[index].lost_pad.present = true;
    if (match_ended(&view->match) || match_view_is_out(view, index)) return false;
    if (view->devices_apart)
        services_tell(view->services,
                      "%s's gamepad was unplugged. Plug it in again, or resume without it.",
                      player_label(view, index));
    else
        services_tell(view->services,
                      "The gamepad was unplugged. Plug it in again, or go on with something else.");
    return true;
}

/* A pad unlike the lost one replaces it only if just one player lacks a pad, and never if it is
 * virtual, as that may mirror a real one. Otherwise it must press a button to join. */
void lost_pad_replace(MatchView *view, Device pad)
{
    const PadInfo *info = &view->services->gamepads.at[pad].info;
    PlayerSlot *best = NULL;
    int best_likeness = -1;
    int empty = 0;
    for (PlayerSlot *slot = view->slots; slot < view->slots + view->slot_count; slot++) {
        if (!view->devices_apart || slot->device != DEVICE_NOBODY) continue;
        empty += view->match.plan.players[slot - view->slots] == PERSON;
        int likeness = slot->lost_pad.present ? pad_likeness(&slot->lost_pad, info) : -1;
        if (likeness > best_likeness) best = slot;
        best_likeness = int_max(best_likeness, likeness);
    }
    if (best_likeness < 0 && view->role == ROLE_PLAYED && match_shares_well(&view->match) &&
        !match_ended(&view->match) && !empty && together_seat_for_newcomer(&view->match) >= 0)
        services_tell(view->services, "Press a button on the new gamepad to join.");
    if (!best) return;
    int well = (int)(best - view->slots);
    bool stood_in = view->match.plan.players[well] != PERSON;
    if (stood_in && !well_set_has(view->match.plan.stand_ins, well)) return;
    if (best_likeness <= 0 && (empty != 1 || info->is_virtual || stood_in)) return;
    best->device = pad;
    /* A shared well that is over seats nobody: there the person returns with the next game. */
    if (!stood_in || match_view_hand_over(view, well, PERSON))
        view->match.plan.stand_ins &= ~(1 << well);
    const char *recorded = summary_name(&view->match.plan.setup, well);
    services_tell(view->services, "%s's gamepad is back.",
                  *recorded ? recorded : players_seat_name(well));
}
