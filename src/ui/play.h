/* The game in progress, from its start until it is finished or left for later. */
#pragma once

#include "match/duel.h"
#include "match/modes.h"
#include "ui/screen.h"
#include "well/puzzle/puzzle.h"

/* What to start, and to start again. */
typedef struct {
    Setup setup;
    bool same_seed; /* a restart deals the same pieces */
    bool assisted;  /* from its start */
    bool bot;       /* the bot plays the well or, where there are two, the second */
    Skill skill;
    bool alone;    /* one side of a duel, played on from its replay */
    Puzzle puzzle; /* for its title and idea, if it is one */
} Plan;

/* What a kind of game adds to the game screen. Each is one file, host_NAME.c. It must have `seat`
 * and `draw`; without any other, the one RecordedGame does the plain thing. */
typedef struct {
    void (*start)(Ui *ui, const Plan *plan);
    bool (*resume)(Ui *ui); /* after store_continue */
    void (*seat)(Ui *ui);   /* gives each match its seat */
    bool (*take)(Ui *ui, const Intent *intent);
    bool (*apply)(Seat *seat, Command command);
    void (*pass_time)(Ui *ui, int64_t micros);
    void (*think)(Seat *seat);
    void (*draw)(Ui *ui, Rect area, bool behind_menu);
    void (*pause_items)(Ui *ui, Menu *menu);
    void (*ended)(Ui *ui);   /* the moment that it has */
    void (*wind_up)(Ui *ui); /* before the result is shown, and before the game is put away */
    void (*result)(Ui *ui, Menu *menu);
} PlayHost;

extern const PlayHost SOLO_HOST, TUTORIAL_HOST, DUEL_HOST, PUZZLE_HOST;

typedef struct {
    Plan plan;
    const PlayHost *host;
    union {
        RecordedGame match; /* the one that is kept on disk, which is also a duel's first side */
        Duel duel;
    };
    Seat seats[DUEL_SIDES];
    int seat_count;
    bool told_of_recording;
    bool devices_apart; /* each seat has a device of its own */
} Play;

extern const Scenery PLAY_SCENERY;

/* A mode by the rules last chosen in the menus. */
Plan play_plan(const Ui *ui, Mode mode);

/* Each of these first leaves the present game, which can be continued later, and opens the game
 * screen. */
void play_start(Ui *ui, const Plan *plan);
void play_restart(Ui *ui);
bool play_continue(Ui *ui, const char *path);
bool play_on_from(Ui *ui, const Playback *playback);

void play_leave(Ui *ui);

/* Opens the game screen, by way of the players' joining if any has no device. */
void play_go_on(Ui *ui, bool count_in);

/* Whether a race's clock is stopped, so that the stack and the pieces must not be seen. */
bool play_is_hidden(const Ui *ui);

/* A pad that a player was using has gone, or another has come that may take its place. */
void play_lose_pad(Ui *ui, Device pad);
void play_offer_pad(Ui *ui, Device pad);

/* The seat whose camera the device steers, or NULL. */
Seat *play_seat(Ui *ui, Device device);

/* The first person who has no device, or NULL. */
Seat *play_empty_seat(Ui *ui);
