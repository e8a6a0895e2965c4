/* The server's log, on standard error. No line holds a name, a token or a player's address. */
#pragma once

/* Any thread may call it. Control characters become question marks. */
void log_line(const char *format, ...);
