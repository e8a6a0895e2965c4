/* A note records one achievement. It is an empty file, named after the achievement, in the player's
 * own folder under `progress`. So progress can be read without opening any game, it outlasts the
 * replays, and two running copies cannot overwrite each other's.
 *
 * Up to 2.0.0 all players shared the notes in `progress` itself. Those count for everyone who was a
 * player then. */
#pragma once

#include "platform/os/paths.h"
#include "store/progress/renames.h"

typedef struct {
    char name[64];
} ProgressNote;

ProgressNote note_named(const char *format, ...);

/* Whether a note could have that name. Such a name is safe for a file on every system. */
bool note_name_is_valid(const char *name);

/* The folder for that player's new notes. */
void notes_folder(char folder[PATH_SIZE], const char *data_folder, const Rename *renames,
                  const char *player);

/* Calls `read` with the name of each of the player's notes, also from under their former names.
 * Returns whether the shared notes are among them. */
typedef void NoteReader(void *context, const char *name);
bool notes_read(const char *data_folder, const Rename *renames, const char *player,
                NoteReader *read, void *context);
