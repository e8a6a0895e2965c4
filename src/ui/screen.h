/* Screens stand on a stack, and the top one has the player. Each is one file, which keeps its own
 * state and offers a function that opens it. Every hook may be NULL. */
#pragma once

#include "input/input.h"
#include "replay/playback.h"
#include "ui/menu.h"
#include "ui/seat.h"

enum { RESULTS_AFTER_MICROS = 900000 }; /* so that a game's ending can be seen */
enum { DEVICE_ANY = -1 };               /* asks for the first seat */

/* What fills the window, behind any menu. */
typedef struct {
    void (*draw)(Ui *ui, Rect area, bool behind_menu);
    Seat *seat; /* its only one; or NULL, for those of the game in play */
    void (*pass_time)(Ui *ui, int64_t micros); /* for more than its seats; may be NULL */
} Scenery;

typedef struct {
    const char *name; /* in the trace */
    InputContext context;
    bool running;           /* a game is being played: draw every frame, and play music */
    const Scenery *scenery; /* NULL keeps that of the screen below */

    void (*menu)(Ui *ui, Menu *menu);
    bool (*take)(Ui *ui, const Intent *intent); /* asked first; returns true if it used it */
    void (*pass_time)(Ui *ui, int64_t micros);
    void (*draw)(Ui *ui);      /* over the scenery and the menu */
    void (*interrupt)(Ui *ui); /* the focus or a player's pad was lost */
    void (*show)(Ui *ui);      /* it has come to the top, at first or again */
    void (*close)(Ui *ui);     /* it has left the stack */
} Screen;

/* These two are roots: they empty the stack first. */
void title_open(Ui *ui);
void game_open(Ui *ui, bool count_in);

/* These two stand on the game screen, each in place of the other. */
void count_in_open(Ui *ui);
void pause_open(Ui *ui);

void join_open(Ui *ui);
void results_open(Ui *ui);
void new_game_open(Ui *ui);
void puzzles_open(Ui *ui);
void settings_open(Ui *ui);
void controls_open(Ui *ui);
void credits_open(Ui *ui);
void scores_open(Ui *ui);
void pad_setup_open(Ui *ui, int pad);

/* Reads the unfinished games, and offers Continue if there were any. */
void continue_refresh(Ui *ui);
void continue_add_item(Ui *ui, Menu *menu);

/* Goes on with that day's Daily, if one was left: a new one would be a second try. */
bool continue_daily(Ui *ui, int day);

/* Each player is a CornersSkill or CORNERS_PERSON. A failure is told, and changes nothing. */
bool corners_open_game(Ui *ui, const int players[CORNERS_SIDES], uint64_t seed);
bool corners_open_file(Ui *ui, const char *path);
void corners_menu_open(Ui *ui);

/* The viewer takes the playback over. The other two give a toast if they cannot open it. */
void replay_open_playback(Ui *ui, const Playback *opened);
void replay_open_file(Ui *ui, const char *path);
void replay_open_match(Ui *ui, RecordedGame *match);

/* Asks first. The safe answer has the focus; on the other, the question closes and `act` runs. */
void confirm_open(Ui *ui, const char *title, const char *text, const char *yes, ItemAction *act,
                  int argument);
