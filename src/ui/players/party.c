#include "ui/players/party.h"

#include "base/words.h"

PlayerLook *party_look(Services *services, Device device)
{
    int profile = services->profiles.of_device[device];
    return profile == GUEST ? &services->evening.guests[device]
                            : &profiles_settings(&services->profiles, profile)->look;
}

static Device device_of(const MatchView *view, int well)
{
    if (view->match.plan.players[well] != PERSON) return DEVICE_NOBODY;
    return view->devices_apart ? view->slots[well].device : view->services->input.last_device;
}

/* A player is known by their name, a guest by their device, and a bot by its well and its skill. */
static Tally *tally_of(const MatchView *view, int well)
{
    Evening *evening = &view->services->evening;
    const PlayerSlot *slot = &view->slots[well];
    Device device = device_of(view, well);
    Tally wanted = {0};
    SET_TEXT(wanted.player, "%s", services_player_name(view->services, device));
    if (device == DEVICE_NOBODY && slot->lost_pad.present &&
        view->match.plan.players[well] == PERSON) {
        device = slot->lost_device;
        SET_TEXT(wanted.player, "%s", summary_name(&view->match.plan.setup, well));
    }
    if (!*wanted.player)
        SET_TEXT(wanted.player, "/%d/%d", device < 0 ? -1 - well : device,
                 view->match.plan.players[well]);
    for (int i = 0; i < int_min(evening->count, MAX_TALLIES); i++)
        if (strcmp(evening->tallies[i].player, wanted.player) == 0) return &evening->tallies[i];
    Tally *tally = &evening->tallies[evening->count++ % MAX_TALLIES];
    *tally = wanted;
    return tally;
}

/* Each wish counts from 1, and comes back as an index that no other well has. */
static void share_out(int wishes[MAX_PLAYERS], int count, int choices)
{
    int taken = 0;
    for (int well = 0; well < count; well++) {
        if (wishes[well] && (taken >> (wishes[well] - 1) & 1)) wishes[well] = 0;
        if (wishes[well]) taken |= 1 << (wishes[well] - 1);
    }
    for (int pass = 0; pass < 2; pass++) { /* first those whose well's own is free */
        for (int well = 0; well < count; well++) {
            int choice = well;
            while (pass && !wishes[well] && (taken >> choice & 1)) choice = (choice + 1) % choices;
            if (wishes[well] || (taken >> choice & 1)) continue;
            wishes[well] = choice + 1;
            taken |= 1 << choice;
        }
    }
    for (int well = 0; well < count; well++) wishes[well]--;
}

void party_signatures(const MatchView *view, Signature signatures[MAX_PLAYERS])
{
    int count = int_max(view->match.player_count, 1);
    int colours[MAX_PLAYERS] = {0};
    int mascots[MAX_PLAYERS] = {0};
    for (int well = 0; well < count; well++) {
        Device device = device_of(view, well);
        if (device == DEVICE_NOBODY) continue;
        colours[well] = party_look(view->services, device)->colour;
        mascots[well] = party_look(view->services, device)->mascot;
    }
    share_out(colours, count, PLAYER_COLOUR_COUNT);
    share_out(mascots, count, MASCOT_COUNT);
    for (int well = 0; well < count; well++)
        signatures[well] = (Signature){
            services_player_name(view->services, device_of(view, well)), colours[well],
            mascots[well], view->match.type->has_rounds ? tally_of(view, well)->matches_won : 0};
}

/* A match that is continued may know more of its evening than this run does, or less. */
void party_note_result(const MatchView *view)
{
    SeriesScore score = series_score(view->match.referee);
    for (int well = 0; well < view->match.well_count; well++) {
        int *won = &tally_of(view, well)->matches_won;
        *won = int_clamp(*won + well_set_has(score.champions, well), score.matches_won[well],
                         MOST_MATCHES_WON);
    }
}

int party_matches_won(const MatchView *view, int well)
{
    return tally_of(view, well)->matches_won;
}

int party_well_for(const MatchView *view, Device device)
{
    const char *name = services_player_name(view->services, device);
    int best = -1;
    int best_fit = 0;
    for (int well = 0; well < view->slot_count; well++) {
        const char *recorded = summary_name(&view->match.plan.setup, well);
        if (view->slots[well].device != DEVICE_NOBODY || view->match.plan.players[well] != PERSON)
            continue;
        int fit = *name && words_equal(name, recorded) ? 4
                  : match_view_is_out(view, well)      ? 1
                  : *recorded                          ? 2
                                                       : 3;
        if (fit > best_fit) best = well;
        best_fit = int_max(best_fit, fit);
    }
    return best;
}

void party_keep_looks(MatchView *view)
{
    const RoundTerms *terms = match_terms(&view->match);
    for (int well = 0; well < view->slot_count; well++) {
        Device device = view->slots[well].device;
        if (device >= 0 && view->services->profiles.of_device[device] == GUEST)
            *party_look(view->services, device) =
                (PlayerLook){match_colour(&view->match, well) + 1, terms->mascots[well] + 1};
    }
}

void party_close_ranks(MatchView *view)
{
    party_keep_looks(view);
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (view->match.plan.players[seat] == EMPTY_SEAT) continue;
        PlayerSlot *slot = &view->slots[count++];
        slot->device = view->slots[seat].device;
        slot->lost_device = view->slots[seat].lost_device;
        slot->lost_pad = view->slots[seat].lost_pad;
    }
    while (count < MAX_SEATS) view->slots[count++].device = DEVICE_NOBODY;
}
