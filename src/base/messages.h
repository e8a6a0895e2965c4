/* A list of one-line messages for the player, mostly about files. Code that finds a problem adds a
 * message, and whoever owns the list takes the messages, shows them and frees the list.
 *
 * Control characters become '?', so that a file's name or content cannot steer a terminal. */
#pragma once

/* Starts as {0}. */
typedef struct {
    char **lines; /* a growable array, which keeps the messages already taken */
    int taken;
} Messages;

/* Does nothing if the same message was added recently. */
void messages_add(Messages *messages, const char *format, ...);

/* The oldest message not yet taken, or NULL. It is valid until the list is freed. */
const char *messages_take(Messages *messages);

/* Appends all of `from`, repeats included, and empties it. A NULL `to` discards them. */
void messages_move(Messages *to, Messages *from);

/* Leaves an empty list. */
void messages_free(Messages *messages);

enum { MAX_FILE_MESSAGES = 24, FILE_MESSAGE_SIZE = 512 };

/* Adds the problems found in one file to a list. Past MAX_FILE_MESSAGES, the last message becomes
 * "and N more problems". */
typedef struct {
    Messages *messages; /* NULL discards them */
    const char *path;
    int count;
} FileReport;

/* Adds "PATH:LINE: text", or "PATH: text" for line 0, or the text alone if the path is empty. */
void file_report(FileReport *report, int line, const char *format, ...);
