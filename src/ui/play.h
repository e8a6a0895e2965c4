/* The game in progress, from its start until it is finished or left for later. */
#ifndef WELLFALL_UI_PLAY_H
#define WELLFALL_UI_PLAY_H

#include "match/playback.h"
#include "ui/screen.h"
#include "ui/seat.h"

/* What to start, and to start again. */
typedef struct {
    Setup setup;
    bool same_seed; /* a restart deals the same pieces */
    bool bot;
    Skill skill;
} Plan;

typedef struct {
    Plan plan;
    Match match;
    Seat seat;
} Play;

extern const Scenery PLAY_SCENERY;

/* Each of these first leaves the present game, which can be continued later, and opens the game
 * screen. */
void play_start(Ui *ui, const Plan *plan);
void play_restart(Ui *ui);
bool play_continue(Ui *ui, const char *path);
bool play_on_from(Ui *ui, const Playback *playback);

void play_leave(Ui *ui);

/* Pauses, with a notice, if a player was using that pad. */
void play_lose_pad(Ui *ui, Device pad);

#endif
