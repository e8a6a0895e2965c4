#include "platform/os/sound_log.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void sound_log_silence(void)
{
    if (getenv("ALSOFT_LOGLEVEL")) return;
    setenv("ALSOFT_LOGLEVEL", "0", 0);

    /* It stays loaded, so that OpenAL finds it with our handler in place. */
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    int (*set_handler)(AlsaHandler *) = NULL;
    if (alsa) *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    if (set_handler) set_handler(ignore);
}
