/* What the process does when it is signalled. */
#pragma once

#include <stdbool.h>

/* A closed pipe or a limit on file size then fails the write, rather than ending the process.
 * For every subcommand. */
void signals_survive_failed_writes(void);

/* SIGTERM, SIGINT and SIGHUP then only set the flag below, and end standard input, so that no read
 * goes on waiting. For a loop that looks at the flag. */
void signals_catch_quit(void);

bool signals_quit_requested(void);

/* If a signal was caught, ends the process by it, so that a shell can tell why it ended. */
void signals_end_if_caught(void);
