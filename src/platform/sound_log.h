/* With no sound card, ALSA and OpenAL Soft print a page of errors that mean nothing to a player. */
#ifndef WELLFALL_PLATFORM_SOUND_LOG_H
#define WELLFALL_PLATFORM_SOUND_LOG_H

/* Turns those messages off, unless $ALSOFT_LOGLEVEL asks for them. It changes the environment, so
 * call it before the window or any thread is opened. */
void sound_log_silence(void);

#endif
