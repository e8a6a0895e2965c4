/* A round that a server judges. The player's own well is played here at once, exactly as offline,
 * and the others follow the server's log. */
#pragma once

#include "match/match.h"
#include "net/client/client.h"

/* Whether the client has a round that the match does not show, or shows as it no longer stands. */
bool online_is_stale(const Match *match, const Client *client);

/* Starts the match on the client's round, as far as that has got. The player's well goes to the
 * bot if they have said that they are one. */
void online_start(Match *match, Client *client, BotAim aim);

/* Plays up to the server's clock. Call it after client_update, unless the match is stale. */
void online_pass_time(Match *match, int64_t now);

/* Whether the player's well has used every piece that was dealt, and waits for the connection. */
bool online_awaits_pieces(const Match *match);

/* Whether the server's log has held what no round can. */
bool online_is_broken(const Match *match);
