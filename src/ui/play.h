/* The game in progress, from its start until it is finished or left for later. */
#ifndef WELLFALL_UI_PLAY_H
#define WELLFALL_UI_PLAY_H

#include "match/duel.h"
#include "match/modes.h"
#include "puzzle/puzzle.h"
#include "ui/screen.h"

/* What to start, and to start again. */
typedef struct {
    Setup setup;
    bool same_seed; /* a restart deals the same pieces */
    bool bot;       /* the bot plays the well or, where there are two, the second */
    Skill skill;
    Puzzle puzzle; /* for its title and idea, if it is one */
} Plan;

/* What a kind of game adds to the game screen. Each is one file, host_NAME.c. */
typedef struct {
    void (*start)(Ui *ui, const Plan *plan); /* if it takes more than match_start */
    bool (*resume)(Ui *ui);                  /* likewise after store_continue; may be NULL */
    void (*seat)(Ui *ui);                    /* gives each match its seat */
    bool (*apply)(Seat *seat, Command command);
    bool (*take)(Ui *ui, const Intent *intent); /* may be NULL */
    void (*pass_time)(Ui *ui, int64_t micros);
    void (*think)(Seat *seat); /* if not seat_think */
    void (*draw)(Ui *ui, Rect area, bool behind_menu);
    void (*pause_items)(Ui *ui, Menu *menu); /* may be NULL */
    void (*ended)(Ui *ui);                   /* once, the moment that it has; may be NULL */
    void (*show_result)(Ui *ui);
} PlayHost;

extern const PlayHost SOLO_HOST, TUTORIAL_HOST, DUEL_HOST, PUZZLE_HOST;

typedef struct {
    Plan plan;
    const PlayHost *host;
    union {
        Match match; /* the one that is kept on disk, which is also a duel's first side */
        Duel duel;
    };
    Seat seats[DUEL_SIDES];
    int seat_count;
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

/* A pad that a player was using has gone, or another has come that may take its place. */
void play_lose_pad(Ui *ui, Device pad);
void play_offer_pad(Ui *ui, Device pad);

/* The first person who has no device, or NULL. */
Seat *play_empty_seat(Ui *ui);

#endif
