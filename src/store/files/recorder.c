#include "store/files/recorder.h"

#include "store/files/game_files.h"
#include "store/files/outputs.h"

#include <stdio.h>

Error recorder_open(Recorder *recorder, Journals *journals, const char *path)
{
    Error result;
    *recorder = (Recorder){.holds_replay = output_is_replay(path)};
    recorder->journal = journal_open_output(journals, path, &result);
    snprintf(recorder->path, PATH_SIZE, "%s", path);
    return result;
}

static bool was_played(const RecordedGame *wells)
{
    bool played = wells[0].played;
    for (int well = 1; wells[0].referee && well < wells[0].referee->terms.wells; well++)
        played |= wells[well].played && !wells[well].bot;
    return played;
}

void recorder_sync(Recorder *recorder, const RecordedGame *well)
{
    if (!recorder->sealed && was_played(well))
        journal_append(recorder->journal, well->recording.bytes.at, well->recording.committed);
}

void recorder_seal(Recorder *recorder, RecordedGame *well)
{
    if (!recorder->journal || recorder->sealed || (recorder->holds_replay && !was_played(well)))
        return;
    Bytes file = recorded_replay(well, clock_now_ms());
    journal_append(recorder->journal, file.at, file.size);
    journal_flush(recorder->journal, NULL);
    bytes_free(&file);
    recorder->sealed = true;
}
