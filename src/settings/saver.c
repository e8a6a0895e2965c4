#include "settings/saver.h"

#include <string.h>

void saver_init(Saver *saver, const SettingsFile *file)
{
    *saver = (Saver){.file = *file, .offered = file->saved};
}

static void save(Thread *thread, void *context)
{
    (void)thread;
    Saver *saver = context;
    settings_save(&saver->file, &saver->offered, &saver->messages);
}

static void collect(Saver *saver, Messages *messages)
{
    if (saver->thread) thread_join(saver->thread);
    saver->thread = NULL;
    messages_move(messages, &saver->messages);
}

void saver_update(Saver *saver, const Settings *settings, Messages *messages)
{
    if (saver->thread && !thread_done(saver->thread)) return;
    collect(saver, messages);
    if (memcmp(settings, &saver->offered, sizeof *settings) == 0) return;
    saver->offered = *settings;
    saver->thread = thread_start(save, saver);
    if (!saver->thread) settings_save(&saver->file, settings, messages);
}

bool saver_finish(Saver *saver, const Settings *settings, Messages *messages)
{
    collect(saver, messages);
    return settings_save(&saver->file, settings, messages);
}
