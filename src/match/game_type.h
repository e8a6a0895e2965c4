/* Shared by the type_NAME.c files: the game types, and the default behaviour that they build on. */
#pragma once

#include "match/match.h"

extern const GameType SOLO_TYPE, TUTORIAL_TYPE, VERSUS_TYPE, PUZZLE_TYPE, CORNERS_TYPE, REPLAY_TYPE,
    STAGE_TYPE, STAGE_DUEL_TYPE;

/* A command, undo, redo, hint, fit or set-up step, in that player's well. */
bool plain_apply(Match *match, int player, MatchCommand command);

/* Updates each player's hint. For a player with no hint, it marks `otherwise` instead. */
void plain_think(Match *match, Cells otherwise);

void match_tell(Match *match, int player, MatchNews news);

/* For a game to tell the match's listener of its events, as that player's. */
Listener match_well_listener(Match *match, int player);

void match_show_well(Match *match, int player, RecordedGame *well);

/* Sets up a new match of REPLAY_TYPE. */
void replay_type_open(Match *match, const Playback *playback);

/* Forgets each player's hint, and readies each bot for the wells' new seed. */
void match_reset_players(Match *match);
