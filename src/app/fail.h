/* How the program ends badly: one line on standard error, and an exit status. */
#pragma once

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_WRONG_CALL = 2 };

/* Prints "wellfall: " and the message as one line, whatever the arguments hold, and returns the
 * status. */
int fail(int status, const char *format, ...);
