#include "ui/players/party_show.h"

#include "match/modes/series.h"

static const float LONG_AGO = 100; /* seconds */

void party_show_reset(PartyShow *show, const Match *match)
{
    *show = (PartyShow){0};
    for (int well = 0; match->referee && well < MAX_WELLS; well++) {
        const RefereedWell *state = &match->referee->wells[well];
        show->seats[well] = (SeatShow){MOOD_CALM, LONG_AGO,      state->out ? LONG_AGO : 0,
                                       LONG_AGO,  state->target, well};
    }
}

static void react(PartyShow *show, int player, MascotMood mood)
{
    show->seats[player].mood = mood;
    show->seats[player].mood_seconds = 0;
}

void party_show_notice(PartyShow *show, const Match *match, int player, const Events *events)
{
    if (!match->referee) return;
    const RefereedWell *state = &match->referee->wells[player];
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->kind == EVENT_CLEARED)
            react(show, player, event->attack.sent ? MOOD_THROWING : MOOD_CHEERING);
        if (event->kind == EVENT_CLEARED && event->attack.sent && show->flight_count < MAX_FLIGHTS)
            show->flights[show->flight_count++] =
                (Flight){player, state->target, event->attack.sent, 0};
        if (event->kind == EVENT_RUBBLE_ROSE) react(show, player, MOOD_HIT);
        if (event->kind == EVENT_WON) react(show, player, MOOD_CHEERING);
        if (event->kind == EVENT_OVER && state->buried_by != NO_WELL)
            react(show, state->buried_by, MOOD_CHEERING);
    }
}

static void pass_flights(PartyShow *show, float seconds)
{
    int kept = 0;
    for (int i = 0; i < show->flight_count; i++) {
        Flight flight = show->flights[i];
        if (flight.seconds < FLIGHT_SECONDS && flight.seconds + seconds >= FLIGHT_SECONDS)
            react(show, flight.to, MOOD_HIT);
        flight.seconds += seconds;
        if (flight.seconds < FLIGHT_SECONDS + LANDING_SECONDS) show->flights[kept++] = flight;
    }
    show->flight_count = kept;
}

void party_show_pass_time(PartyShow *show, const Match *match, float seconds, Cues *cues)
{
    if (!match->referee || seconds <= 0) return;
    pass_flights(show, seconds);
    for (int well = 0; well < match->referee->terms.wells; well++) {
        SeatShow *seat = &show->seats[well];
        const RefereedWell *state = &match->referee->wells[well];
        /* A bot's well makes no sound of its own. */
        if (state->out && seat->out_seconds == 0 && match->plan.players[well] != PERSON)
            cues_add(cues, (Cue){.kind = CUE_EMPTIED});
        if (state->out) seat->out_seconds += seconds;
        seat->mood_seconds += seconds;
        seat->target_seconds = seat->target == state->target ? seat->target_seconds + seconds : 0;
        seat->target = state->target;
        if (match->referee->wells[seat->visiting].out) seat->visiting = well;
    }
}

void party_show_visit(PartyShow *show, const Match *match, int player, int step)
{
    int *visiting = &show->seats[player].visiting;
    do *visiting = int_wrap(*visiting + step, match->referee->terms.wells);
    while (*visiting != player && match->referee->wells[*visiting].out);
    react(show, player, MOOD_CHEERING);
}

void party_show_cheer(PartyShow *show, int player)
{
    react(show, player, MOOD_CHEERING);
}

Mascot party_show_mascot(const PartyShow *show, const Match *match, int player, bool in_danger,
                         bool reduced_motion)
{
    const SeatShow *seat = &show->seats[player];
    const Referee *referee = match->referee;
    Mascot mascot = {match_terms(match)->mascots[player], match_colour(match, player), seat->mood,
                     seat->mood_seconds};
    if (!referee) return (Mascot){mascot.kind, mascot.colour, MOOD_CALM, MOOD_SECONDS};
    bool reacts = seat->mood_seconds < MOOD_SECONDS;
    bool won = well_set_has(series_score(referee).winners, player);
    if (referee->wells[player].out && !won && seat->visiting == player &&
        !(reacts && seat->mood == MOOD_CHEERING)) {
        mascot.mood = MOOD_OUT;
        mascot.seconds = seat->out_seconds;
    } else if (!reacts) {
        mascot.mood = won                                        ? MOOD_CHEERING
                      : in_danger && !referee->wells[player].out ? MOOD_WORRIED
                                                                 : MOOD_CALM;
    }
    if (reduced_motion) mascot.seconds = MOOD_SECONDS;
    return mascot;
}
