/* What a round of Versus shows beyond its wells: the mascots' moods, the attacks in the air, and
 * the visits of players who are out. It never changes the match. */
#pragma once

#include "match/match.h"
#include "view/cue.h"
#include "view/party/mascot.h"

enum { MAX_FLIGHTS = 16 };

#define FLIGHT_SECONDS 0.9F
#define LANDING_SECONDS 0.7F /* after that, while its size is shown */

typedef struct {
    int from, to, layers;
    float seconds;
} Flight;

typedef struct {
    MascotMood mood; /* a reaction, which passes after MOOD_SECONDS */
    float mood_seconds;
    float out_seconds;
    float target_seconds; /* since its target changed */
    int target;
    int visiting; /* the well by which its mascot stands, once it is out */
} SeatShow;

typedef struct {
    SeatShow seats[MAX_WELLS];
    int flight_count;
    Flight flights[MAX_FLIGHTS];
} PartyShow;

/* Call when the round begins or jumps. */
void party_show_reset(PartyShow *show, const Match *match);

void party_show_notice(PartyShow *show, const Match *match, int player, const Events *events);
void party_show_pass_time(PartyShow *show, const Match *match, float seconds, Cues *cues);

/* For a player who is out: goes to the next well that is still playing, or to the one before. */
void party_show_visit(PartyShow *show, const Match *match, int player, int step);
void party_show_cheer(PartyShow *show, int player);

/* With reduced motion, each mood is a still pose. */
Mascot party_show_mascot(const PartyShow *show, const Match *match, int player, bool in_danger,
                         bool reduced_motion);
