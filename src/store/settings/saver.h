/* Saves changed settings and learned pad mappings, without making a frame wait for the disk. */
#pragma once

#include "input/gamepad/pad_mapping.h"
#include "platform/os/jobs.h"
#include "store/settings/settings_file.h"

enum { SAVER_RETRY_MICROS = 1000000 };

/* What is not on the disk yet. */
typedef struct {
    SettingsFile file;
    char pads_path[PATH_SIZE];
    int pad_count;
    char pad_lines[MAX_PADS][PAD_MAPPING_SIZE];
} PendingSaves;

/* The result of the latest save of one file. */
typedef struct {
    bool failed;
    Messages messages;
    char reported[FILE_MESSAGE_SIZE]; /* the failure last reported; empty after a success */
} SaveOutcome;

/* It must not move until saver_finish. */
typedef struct {
    PendingSaves pending;
    bool changed; /* since the latest try began */
    int64_t retry_at;

    Job job;
    bool saving; /* until the job's results are collected; the fields below belong to it */
    PendingSaves taken;
    int pads_saved;
    SaveOutcome settings_outcome, pads_outcome;
} Saver;

/* `settings` are those that the run begins with. Only later changes to them are saved. */
void saver_init(Saver *saver, const SettingsFile *file, const Settings *settings);

/* Counts every setting as changed, so that a file is made even if they are the defaults. */
void saver_save_all(Saver *saver);

/* Queues a line for pad_mappings_save. Returns false if too many are waiting. */
bool saver_add_pad(Saver *saver, const char *path, const char *line);

/* Call it every frame. Changes made during a save go into the next save, and a later call adds its
 * messages. A failed save is retried every second, and its cause is reported once. */
void saver_update(Saver *saver, const Settings *settings, int64_t now, Messages *messages);

/* Waits until everything is on the disk. Returns false if something could not be saved. */
bool saver_finish(Saver *saver, const Settings *settings, Messages *messages);
