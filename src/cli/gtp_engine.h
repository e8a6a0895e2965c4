/* The commands of the Corners engine. cmd_gtp.c frames them as the Go Text Protocol asks. */
#pragma once

#include "corners/search.h"
#include "corners/sgf_file.h"
#include "well/rng.h"

enum { GTP_MAX_WORDS = 12 };

typedef struct {
    CornersFile file;
    CornersSearch *search;
    CornersSkill skill;
    Rng rng;
    const char *id; /* of the command being answered, or "" */
    bool done;
} GtpEngine;

/* Runs a command, whose words end with NULL, and prints the reply up to the end of its text. */
void gtp_engine_run(GtpEngine *engine, char **words);

/* Prints a failure as the reply. */
void gtp_engine_refuse(const GtpEngine *engine, const char *format, ...);
