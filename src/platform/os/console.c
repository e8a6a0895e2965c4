#include "platform/os/console.h"

#include <ctype.h>
#include <stdio.h>

void console_complain(const char *text)
{
    char line[8192];
    snprintf(line, sizeof line, "%s", text);
    for (char *c = line; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
    fprintf(stderr, "wellfall: %s\n", line);
}
