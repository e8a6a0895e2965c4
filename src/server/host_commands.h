/* What a host can do to the database from the command line, also while servers use it. */
#pragma once

#include "server/server_options.h"

/* Runs the one that the options name, on the database at `url`. Returns an exit status. */
int host_command_run(const ServerOptions *options, const char *url);
