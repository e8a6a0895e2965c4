/* With no sound card, ALSA and OpenAL Soft print a page of errors that mean nothing to a player. */
#pragma once

/* Turns those messages off, unless $ALSOFT_LOGLEVEL asks for them. It changes the environment, so
 * call it before the window or any thread is opened. */
void sound_log_silence(void);
