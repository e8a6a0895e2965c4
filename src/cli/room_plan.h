/* What --server and --room ask for. */
#pragma once

#include "cli/options.h"

/* These return an exit status, having reported a wrong call. The second is for --room. */
int room_check_server(const Options *options);
int room_check_options(const Options *options, int groups);

/* The plan has no server if none was named, and neither a token nor an appearance. */
ClientPlan room_plan(const Options *options);
