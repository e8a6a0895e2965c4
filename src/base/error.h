/* The one way in which a function says what went wrong. */
#pragma once

typedef enum {
    ERROR_NONE,
    ERROR_FAILED, /* for any reason that has no kind of its own */
    ERROR_MISSING,
    ERROR_TOO_LARGE,
    ERROR_NOT_REGULAR, /* the path is a folder, a pipe or a device */
    ERROR_TAKEN,       /* the name is in use, or another program holds the file */
    ERROR_DAMAGED,     /* the content is empty, foreign, cut, altered or past a limit */
    ERROR_UNSEALED,    /* a replay is sound as far as it goes, but has no result */
    ERROR_NEWER,       /* a later version may be able to read it */
} ErrorKind;

/* `if (error.kind)` tests for failure. */
typedef struct {
    ErrorKind kind;
    char cause[200]; /* plain words to follow a file's name and a colon */
} Error;

#define SUCCESS ((Error){ERROR_NONE, ""})

Error error_new(ErrorKind kind, const char *format, ...);
