#include "cli/record_file.h"

#include "app/fail.h"

int record_file_open(RecordFile *file, const char *path)
{
    *file = (RecordFile){0};
    Error error = path ? recorder_open(&file->recorder, &file->journals, path) : SUCCESS;
    return error.kind ? fail(EXIT_FAILED, "cannot record to %s: %s", path, error.cause) : EXIT_OK;
}

int record_file_close(RecordFile *file, RecordedGame *game)
{
    recorder_seal(&file->recorder, game);
    journals_wait(&file->journals);
    int status = journal_state(file->recorder.journal) == SAVE_FAILED
                     ? fail(EXIT_FAILED, "%s", messages_take(&file->journals.messages))
                     : EXIT_OK;
    journals_free(&file->journals);
    return status;
}
