/* What the player should be told about their files, one line each. */
#pragma once

enum { MAX_MESSAGES = 24, MESSAGE_SIZE = 512 };

/* Why nothing can be saved at the empty path that paths_config gives when it fails. */
#define NO_SETTINGS_FOLDER "there is no settings folder; set XDG_CONFIG_HOME or HOME"

/* Zeroed, it is empty. When it overflows, its last line says how many more there were. */
typedef struct {
    int count;
    int total;
    char lines[MAX_MESSAGES][MESSAGE_SIZE];
} LineMessages;

/* Adds "PATH:LINE: text", or "PATH: text" for line 0, or the text alone for an empty path.
 * `messages` may be NULL. */
void line_messages_add(LineMessages *messages, const char *path, int line, const char *format, ...);

/* Adds all of `from`, and empties it. */
void line_messages_move(LineMessages *messages, LineMessages *from);
