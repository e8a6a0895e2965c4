/* The command line of wellfall-server. */
#pragma once

#include "server/database/database.h"
#include "server/hub/hub_state.h"

typedef struct {
    const char *listen, *data, *site, *database, *certificate, *key;
    bool behind_proxy;
    const char *remove_game, *remove_player, *backup; /* each in place of serving */
    DatabaseLimits limits;
    HubSettings hub;
} ServerOptions;

enum { GO_ON = -1 };

/* Returns GO_ON, or an exit status once it has printed help or reported a wrong call. */
int server_options_parse(ServerOptions *options, int count, char **words);

int server_options_count_commands(const ServerOptions *options);
