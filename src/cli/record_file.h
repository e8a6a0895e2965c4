/* The file of --record, for the subcommands that have no window. */
#pragma once

#include "store/files/recorder.h"

typedef struct {
    Journals journals;
    Recorder recorder;
} RecordFile;

/* Both return an exit status, having reported any failure. With no path, nothing is written. The
 * file must not move in between. */
int record_file_open(RecordFile *file, const char *path);
int record_file_close(RecordFile *file, RecordedGame *game);
