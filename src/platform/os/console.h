/* Messages on standard error. */
#pragma once

/* Prints "wellfall: " and the text as one line. Control characters, which could come from a file's
 * name, become question marks. */
void console_complain(const char *text);
