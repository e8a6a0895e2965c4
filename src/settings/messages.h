/* What the player should be told about their files, one line each. */
#ifndef WELLFALL_SETTINGS_MESSAGES_H
#define WELLFALL_SETTINGS_MESSAGES_H

enum { MAX_MESSAGES = 24, MESSAGE_SIZE = 512 };

/* Zeroed, it is empty. When it overflows, its last line says how many more there were. */
typedef struct {
    int count;
    int total;
    char lines[MAX_MESSAGES][MESSAGE_SIZE];
} Messages;

/* Adds "PATH:LINE: text", or "PATH: text" for line 0. `messages` may be NULL. */
void messages_add(Messages *messages, const char *path, int line, const char *format, ...);

/* Adds all of `from`, and empties it. */
void messages_move(Messages *messages, Messages *from);

#endif
