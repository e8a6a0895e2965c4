/* What a match tells a screen to show. It is plain data, so a new game type needs no UI code. */
#pragma once

#include "match/players.h"
#include "match/tutorial/lessons.h"

/* Further controls for a banner to show, after the Teach bits. */
enum {
    SHOW_RETRY = 1 << 9,
    SHOW_SKIP = 1 << 10,
    SHOW_TO_PIECE = 1 << 11,
    SHOW_TO_CLIMBER = 1 << 12,
    SHOW_UNDO = 1 << 13,
    SHOW_HINT = 1 << 14,
};

typedef struct {
    /* The banner above the well. There is none without a title. */
    const char *title, *text;
    const char *aside; /* if not NULL, follows the text: what a mark in the well means */
    char note[64];
    bool alert;
    int controls;

    int untaught;     /* Teach bits of controls that the HUD should not show yet */
    int awaited;      /* Teach bits of the camera controls that the lesson waits for */
    int done;         /* Teach bits of `controls` that are no longer needed */
    bool needs_marks; /* only the marked place counts, so a pointer snaps the piece to it */
    bool hides_maps;
    bool points_at_maps; /* the layer maps are highlighted */
    bool last_piece;     /* the game's next pieces will not come */
    bool waiting;        /* it takes no command until some ticks have passed */

    bool has_next_round; /* this one is over, and VERB_NEXT_ROUND has not been sent yet */
} MatchStatus;

/* A button in the pause menu or under the result. */
typedef enum {
    OPTION_NONE,
    OPTION_PLAY_AGAIN,
    OPTION_OTHER_DEAL, /* play again on the same pieces, or go back to new ones */
    OPTION_RESTART,
    OPTION_NEW_GAME,
    OPTION_NEXT_ROUND,
    OPTION_REMATCH,
    OPTION_FIGURES,
    OPTION_TAKE_BACK,
    OPTION_NEXT_PUZZLE,
    OPTION_OTHER_PUZZLES,
    OPTION_NEXT_STAGE,
    OPTION_RETRY_STAGE,
    OPTION_SKIP_STAGE,
    OPTION_JOURNEY_MAP,
    OPTION_TEAM_STAGES,
    OPTION_SEATS, /* who sits in a shared well */
    OPTION_ENDING,
    OPTION_CALENDAR,
    OPTION_PLAY, /* what the title's Play does */
    OPTION_PRACTICE,
    OPTION_RACE,
    OPTION_REVIEW,
    OPTION_WATCH,
    OPTION_SCORES,
    OPTION_TITLE,
    OPTION_COUNT,
} MatchOption;

enum { MAX_MATCH_OPTIONS = 7 };

/* The figures above the options: one game's with its rank, the standings in Versus, or medals. */
typedef enum { SUMMARY_NONE, SUMMARY_SOLO, SUMMARY_ROUND, SUMMARY_MEDAL } SummaryKind;

typedef struct {
    const char *title; /* NULL if there is no result to show */
    char text[160];
    int winner; /* in Versus or a race against a replay, the side that won plus one */
    SummaryKind summary;
    MatchOption options[MAX_MATCH_OPTIONS]; /* up to the first OPTION_NONE */
    MatchOption back;                       /* what Back does; the title if OPTION_NONE */
} MatchResult;
