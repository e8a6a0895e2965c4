#include "store/settings/saver.h"

#include "input/gamepad/mapping_file.h"

#include <stdio.h>
#include <string.h>

void saver_init(Saver *saver, const SettingsFile *file, const Settings *settings)
{
    *saver = (Saver){.backlog.file = *file};
    saver->backlog.file.seen = *settings;
}

bool saver_add_pad(Saver *saver, const char *path, const char *line)
{
    Backlog *backlog = &saver->backlog;
    if (backlog->pad_count == MAX_PADS) return false;
    snprintf(backlog->pads_path, PATH_SIZE, "%s", path);
    snprintf(backlog->pad_lines[backlog->pad_count++], PAD_MAPPING_SIZE, "%s", line);
    saver->changed = true;
    return true;
}

static void take_backlog(Saver *saver)
{
    saver->taken = saver->backlog;
    memset(saver->backlog.file.unsaved, 0, sizeof saver->backlog.file.unsaved);
    saver->changed = false;
}

static void save(void *context)
{
    Saver *saver = context;
    Backlog *taken = &saver->taken;
    saver->settings_outcome.failed =
        !settings_save(&taken->file, &taken->file.seen, &saver->settings_outcome.messages);
    while (saver->pads_saved < taken->pad_count &&
           pad_mappings_save(taken->pads_path, taken->pad_lines[saver->pads_saved],
                             &saver->pads_outcome.messages))
        saver->pads_saved++;
    saver->pads_outcome.failed = saver->pads_saved < taken->pad_count;
}

static void tell(SaveOutcome *outcome, Messages *messages)
{
    const char *failure = outcome->failed ? outcome->messages.lines[0] : "";
    bool repeated = outcome->failed && strcmp(failure, outcome->told) == 0;
    snprintf(outcome->told, sizeof outcome->told, "%s", failure);
    messages_move(repeated ? NULL : messages, &outcome->messages);
}

/* Ends a try. What it could not save is in the backlog afterwards. */
static void collect(Saver *saver, Messages *messages)
{
    job_wait(&saver->job);
    saver->saving = false;
    Backlog *backlog = &saver->backlog;
    for (int i = 0; i < MAX_ENTRIES; i++) backlog->file.unsaved[i] |= saver->taken.file.unsaved[i];
    backlog->pad_count -= saver->pads_saved;
    memmove(backlog->pad_lines, backlog->pad_lines + saver->pads_saved,
            (size_t)backlog->pad_count * sizeof *backlog->pad_lines);
    saver->pads_saved = 0;
    tell(&saver->settings_outcome, messages);
    tell(&saver->pads_outcome, messages);
}

static bool failed(const Saver *saver)
{
    return saver->settings_outcome.failed || saver->pads_outcome.failed;
}

void saver_update(Saver *saver, const Settings *settings, int64_t now, Messages *messages)
{
    saver->changed |= settings_note_changes(&saver->backlog.file, settings);
    if (job_busy(&saver->job)) return;
    if (saver->saving) collect(saver, messages);
    if (!saver->changed && !(failed(saver) && now >= saver->retry_at)) return;
    saver->retry_at = now + SAVER_RETRY_MICROS;
    take_backlog(saver);
    saver->saving = true;
    job_start(&saver->job, save, saver);
}

bool saver_finish(Saver *saver, const Settings *settings, Messages *messages)
{
    if (saver->saving) collect(saver, messages);
    settings_note_changes(&saver->backlog.file, settings);
    take_backlog(saver);
    save(saver);
    collect(saver, messages);
    return !failed(saver);
}
