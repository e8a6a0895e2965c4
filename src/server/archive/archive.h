/* Does the hub's errands on two threads, so that the loop that relays never waits. One checks each
 * game and spools it to the disk. The other takes the spool to the database and answers questions,
 * and may be stuck for as long as that is down. */
#pragma once

#include "platform/os/paths.h"
#include "server/database/database.h"
#include "server/errand.h"

typedef struct Archive Archive;

typedef struct {
    const char *data_folder;
    const char *database; /* NULL for a SQLite file in that folder */
    const char *prefix;
    DatabaseLimits limits;
    void (*wake)(void); /* called from another thread when there are answers */
} ArchiveSettings;

/* The database that those settings name. */
void archive_url(const ArchiveSettings *settings, char url[PATH_SIZE]);

/* A database that is only down is no error. The settings' texts must outlast the archive. */
Error archive_open(Archive **opened, const ArchiveSettings *settings);

/* Waits until all is spooled, and a moment for the database. Returns false if that is stuck, in
 * which case the archive is not freed. */
bool archive_close(Archive *archive);

/* Takes the errand's bytes. A question comes back unanswered at once, if it would have to wait. */
void archive_send(Archive *archive, const Errand *errand);

/* The errands that are done, as a growable array. The caller frees it, and their bytes. */
Errand *archive_take_answers(Archive *archive);

/* Copies the list of who waits here. Replaces `others` if there is a newer list of the rest. */
void archive_share_seekers(Archive *archive, const Seeker *own, Seeker **others);

typedef struct {
    bool database_up;
    int spooled;     /* and not in the database yet */
    int unspooled;   /* still in memory */
    int bad_replays; /* rounds that did not play back as the server had judged them */
} ArchiveStatus;

ArchiveStatus archive_status(const Archive *archive);
