/* --trace: state lines from a real window. See docs/contributing/command-line.md. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Ui *ui;
    FILE *file;
    int error; /* the errno of the first write that failed */
} Trace;

/* For a Tracer whose context is a Trace. */
void trace_note(void *context, int player, const char *command, bool ok);
