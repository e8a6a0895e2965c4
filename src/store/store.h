/* Keeps every game that is played. The app holds one Store, and calls it from one thread:
 *
 *     recorded_start(&match, &setup);  store_begin(store, &match);     or store_continue
 *     each frame, after the game has moved and before it is drawn:
 *         store_sync(store);
 *         show the result once the game is over and store_saving is not SAVE_PENDING
 *         show whatever store_notice gives
 *     store_leave(store);  recorded_free(&match);                      for the title, or to quit
 *
 * No call made during play waits for a flush, and no failure stops the game: it becomes a notice,
 * and the save is tried again until the program ends. A bot's game is not kept. Nor is one in which
 * no piece has locked, unless it is `carried` or is a Daily that has had a hint. */
#pragma once

#include "store/journal.h"
#include "store/scores.h"

typedef struct Store Store;

/* Takes the folders from paths_data and paths_cache, and does not touch the disk. NULL only if
 * memory runs out. */
Store *store_open(const char *data_folder, const char *cache_folder);

/* Call store_wait first, or what is unsaved is lost. */
void store_close(Store *store);

/* For the files that are not replays. */
Journals *store_journals(Store *store);

/* `--record`: the next game, whoever plays it, also replaces that file. A game in which nothing was
 * played never replaces a replay. */
Error store_record(Store *store, const char *path);

/* That file, once a whole game has gone into it and so no later one will. Otherwise NULL. */
const char *store_recorded(const Store *store);

/* Follows the match, which must stay where it is until it has been finished or left. If another
 * is still being followed, that one is left first, and so must still be there too. */
void store_begin(Store *store, RecordedGame *match);

/* Saves each piece that has locked, and finishes the game if it has an ending. Call it every frame,
 * with a game or without; more often does no harm, even from the match's listener. */
void store_sync(Store *store);

/* Ends the game on purpose. It counts as finished, with the score that it has. */
void store_finish(Store *store);

/* Stops following the game. Unless it is over it can be continued, piece in the air and all. */
void store_leave(Store *store);

/* How the latest game stands on disk; NOTHING if it is not kept. It never waits. */
SaveState store_saving(Store *store);

/* The latest game's file, once that is finished or left and SAVE_DONE; otherwise empty. */
const char *store_saved_path(Store *store);

/* Leaves the game and waits for all writing; at exit, take the notices after it. Returns false if
 * the file of store_record could not be written. */
bool store_wait(Store *store);

/* After store_wait: whether any game or progress is still not on the disk. */
bool store_has_unsaved(const Store *store);

/* The games that can be continued, the newest first, Corners among them. It reads about `most` of
 * them from the disk, so call it when a screen opens and not every frame. The list lasts until the
 * next call. */
const GameList *store_unfinished(Store *store, int most);

/* Starts `match`, which must be free, from one of those paths, and follows it. Returns false, with
 * a notice, if it cannot. To end such a game on purpose, follow this with store_finish. */
bool store_continue(Store *store, const char *path, RecordedGame *match);

/* The tables, or NULL while a job reads them: ask again each frame. They include the game just
 * finished. They last until a game begins or ends, or until store_refresh_scores. */
const Scores *store_scores(Store *store);

/* How far that job has got, in files. */
void store_scores_progress(const Store *store, int *done, int *total);

/* Has the next store_scores read afresh, to take in another copy's games. */
void store_refresh_scores(Store *store);

/* The next thing to tell the player, or NULL. It lasts until the next call to the store. */
const char *store_notice(Store *store);
