#include "store/settings/saver.h"

#include "input/gamepad/mapping_file.h"

#include <stdio.h>
#include <string.h>

void saver_init(Saver *saver, const SettingsFile *file, const Settings *settings)
{
    *saver = (Saver){.pending.file = *file};
    saver->pending.file.seen = *settings;
}

void saver_save_all(Saver *saver)
{
    memset(saver->pending.file.unsaved, true, sizeof saver->pending.file.unsaved);
    saver->changed = true;
}

bool saver_add_pad(Saver *saver, const char *path, const char *line)
{
    PendingSaves *pending = &saver->pending;
    if (pending->pad_count == MAX_PADS) return false;
    snprintf(pending->pads_path, PATH_SIZE, "%s", path);
    snprintf(pending->pad_lines[pending->pad_count++], PAD_MAPPING_SIZE, "%s", line);
    saver->changed = true;
    return true;
}

static void take_pending(Saver *saver)
{
    saver->taken = saver->pending;
    memset(saver->pending.file.unsaved, 0, sizeof saver->pending.file.unsaved);
    saver->changed = false;
}

static void save(void *context)
{
    Saver *saver = context;
    PendingSaves *taken = &saver->taken;
    saver->settings_outcome.failed =
        !settings_save(&taken->file, &taken->file.seen, &saver->settings_outcome.messages);
    while (saver->pads_saved < taken->pad_count &&
           pad_mappings_save(taken->pads_path, taken->pad_lines[saver->pads_saved],
                             &saver->pads_outcome.messages))
        saver->pads_saved++;
    saver->pads_outcome.failed = saver->pads_saved < taken->pad_count;
}

static void report_outcome(SaveOutcome *outcome, Messages *messages)
{
    const char *failure = outcome->failed ? outcome->messages.lines[0] : "";
    bool repeated = outcome->failed && strcmp(failure, outcome->reported) == 0;
    snprintf(outcome->reported, sizeof outcome->reported, "%s", failure);
    messages_move(repeated ? NULL : messages, &outcome->messages);
}

/* Waits for the job and takes its results. Whatever it could not save becomes pending again. */
static void collect(Saver *saver, Messages *messages)
{
    job_wait(&saver->job);
    saver->saving = false;
    PendingSaves *pending = &saver->pending;
    for (int i = 0; i < MAX_ENTRIES; i++) pending->file.unsaved[i] |= saver->taken.file.unsaved[i];
    pending->pad_count -= saver->pads_saved;
    memmove(pending->pad_lines, pending->pad_lines + saver->pads_saved,
            (size_t)pending->pad_count * sizeof *pending->pad_lines);
    saver->pads_saved = 0;
    report_outcome(&saver->settings_outcome, messages);
    report_outcome(&saver->pads_outcome, messages);
}

static bool failed(const Saver *saver)
{
    return saver->settings_outcome.failed || saver->pads_outcome.failed;
}

void saver_update(Saver *saver, const Settings *settings, int64_t now, Messages *messages)
{
    saver->changed |= settings_note_changes(&saver->pending.file, settings);
    if (job_busy(&saver->job)) return;
    if (saver->saving) collect(saver, messages);
    if (!saver->changed && !(failed(saver) && now >= saver->retry_at)) return;
    saver->retry_at = now + SAVER_RETRY_MICROS;
    take_pending(saver);
    saver->saving = true;
    job_start(&saver->job, save, saver);
}

bool saver_finish(Saver *saver, const Settings *settings, Messages *messages)
{
    if (saver->saving) collect(saver, messages);
    settings_note_changes(&saver->pending.file, settings);
    take_pending(saver);
    save(saver);
    collect(saver, messages);
    return !failed(saver);
}
