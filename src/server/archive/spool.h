/* The games and results that wait for the database, each in a file of its own. So neither a
 * database that is down nor a server that is killed loses one. */
#pragma once

#include "platform/os/storage.h"
#include "server/errand.h"

/* Returns once it is on the disk. */
Error spool_write(const char *folder, const Errand *errand);

/* The paths of the files, the oldest first, as a growable array. Free it with spool_free_list. */
char **spool_list(const char *folder);
void spool_free_list(char **paths);

/* The caller frees the errand's bytes. */
Error spool_read(const char *path, Errand *errand);
