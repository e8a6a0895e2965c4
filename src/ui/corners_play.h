/* A game of Corners in progress: who plays each side, the computer's visible moves, hints, undo
 * and saving. The screens are in screen_corners.c. */
#pragma once

#include "corners/search.h"
#include "store/corners_saves.h"
#include "ui/ui.h"

/* A side is played by the computer at a CornersSkill, or by a person. */
enum { CORNERS_PERSON = CORNERS_SKILL_COUNT };

typedef struct {
    CornersSave save;
    int players[CORNERS_SIDES];
    Seat seat; /* with no Game: only its camera, motion, hint and steering are used */

    CornersSearch *search;
    uint64_t seed;
    bool thinking, decided; /* about the present position, for the computer or for a hint */
    CornersMove choice;
    int64_t until_step;
    bool hinting;
} CornersPlay;

/* These return false, having told the player, if they fail. */
bool corners_play_start(CornersPlay *play, Ui *ui, const int players[CORNERS_SIDES], uint64_t seed);
bool corners_play_open(CornersPlay *play, Ui *ui, const char *path);

void corners_play_free(CornersPlay *play);

/* Whether a person has the piece in hand. */
bool corners_play_is_steered(const CornersPlay *play);

void corners_play_command(CornersPlay *play, CornersCommand command);

/* It is done after every move. A game that is `ended` goes among the finished ones. */
void corners_play_save(CornersPlay *play, bool ended);

/* Back to the last move that a person made. */
void corners_play_undo(CornersPlay *play);

void corners_play_pass_time(CornersPlay *play, int64_t micros);

/* Once a frame. */
void corners_play_think(CornersPlay *play);

/* "You", "Player 2", "Easy bot". */
const char *corners_play_name(const CornersPlay *play, CornersSide side);
