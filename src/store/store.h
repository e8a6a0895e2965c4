/* Keeps every game that is played. The app holds one Store, and calls it from one thread:
 *
 *     match_start(&match, &plan);  store_begin(store, &match);      or store_continue
 *     each frame, after the game has moved and before it is drawn:
 *         store_sync(store);
 *         show the result once the game is over and store_saving is not SAVE_PENDING
 *         show whatever store_message gives
 *     store_leave(store);  match_free(&match);                      for the title, or to quit
 *
 * Only store_wait waits for a flush. No failure stops the game: it becomes a message, and the save
 * is tried again until the program ends. docs/playing/files.md says which games are not kept. */
#pragma once

#include "match/match.h"
#include "store/files/journal.h"
#include "store/progress/progress.h"

typedef struct Store Store;

/* Takes the folders from paths_data and paths_cache, and writes nothing. */
Store *store_open(const char *data_folder, const char *cache_folder);
void store_close(Store *store);
const char *store_data_folder(const Store *store);

/* `--record`: the next game, whoever plays it, also replaces that file. A game in which nothing was
 * played never replaces a replay. */
Error store_record(Store *store, const char *path);

/* The path of that file once its game is complete, and otherwise NULL. */
const char *store_recorded(const Store *store);

/* Starts saving the match, which must not move until store_leave. It first leaves any other
 * match, and does nothing if it is saving this one already. */
void store_begin(Store *store, Match *match);

/* Starts the match from an unfinished game's file, or from any game of Corners, and keeps saving
 * it. Returns false, with a message, if it cannot. */
bool store_continue(Store *store, const char *path, Match *match);

/* Whether the match would be there to continue, if it were left now. */
bool store_keeps_game(const Store *store);

/* Saves each piece that has locked or been laid, and moves an ended game to the finished ones. Call
 * it every frame, even with no game. Extra calls are safe, also from the match's listener. */
void store_sync(Store *store);

/* Saves the game, falling piece included, and lets go of it. Unless it has ended, it can be
 * continued. */
void store_leave(Store *store);

/* Gives the game up, and leaves it. It counts as finished, with the score that it has. */
void store_finish(Store *store);

/* Keeps a round that a server has judged, as far as the client has it. The whole of a round takes
 * the place of a part, and one that is kept already is left as it is. */
void store_keep_round(Store *store, const ClientRound *round);

/* The save state of the latest game; SAVE_NOTHING if it is not kept. */
SaveState store_saving(Store *store);

/* The latest game's file, once that has ended or been left and is SAVE_DONE; otherwise empty. */
const char *store_saved_path(Store *store);

/* Leaves the game and waits for all writing; at exit, take the messages after it. Returns false if
 * the file of store_record could not be written. */
bool store_wait(Store *store);

/* After store_wait: whether any game or progress is still not on the disk. */
bool store_has_unsaved(const Store *store);

/* The games that can be continued, the newest first, Corners among them. It reads about `most` of
 * them from the disk, so call it when a screen opens and not every frame. The list is the store's,
 * and each call fills it afresh. */
const GameList *store_unfinished(Store *store, int most);

/* The same for the Daily alone, which is quick however many other games there are. */
const GameList *store_unfinished_dailies(Store *store);

/* Whether any game is kept, finished or not. It lists folders, and reads no finished game. */
bool store_has_games(Store *store);

/* The tables, or NULL while a job reads them: ask again each frame. They include the game just
 * finished, and last until the next call. */
const Scores *store_scores(Store *store);

/* How far that job has got, in files. */
void store_scores_progress(const Store *store, int *done, int *total);

/* Makes the next store_scores read the disk again, to include another running copy's games. */
void store_refresh_scores(Store *store);

/* A player's progress as last read, with every game that has ended since, and all that store_scores
 * has found. Do not keep the pointer past the frame. */
const Progress *store_progress(Store *store, const char *player);
const Progress *store_progress_of_game(Store *store, const Setup *game);

/* Rereads the progress, to include another running copy's. That lists a few small folders, so call
 * it when a screen opens. */
void store_refresh_progress(Store *store);

void store_skip_stage(Store *store, const Setup *game);

/* Whether that Daily is its player's one ranked try, or would be if it were begun. */
bool store_is_daily_try(Store *store, const Setup *game);

/* False in a mode with no tables, and for any Daily but the player's try. */
bool store_may_rank(Store *store, const Setup *game);

/* Makes the games and progress of `from` those of `to`: see renames_add. */
Error store_rename_player(Store *store, const char *from, const char *to);

/* The next thing to tell the player, or NULL. It lasts until the next call to the store. */
const char *store_message(Store *store);
