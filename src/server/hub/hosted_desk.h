/* The server's side of a desk: its questions and their answers. Its games are in ranked_game.h. */
#pragma once

#include "server/hub/hub_state.h"

/* Makes a new room a desk. */
void hosted_desk_open(Room *room);

/* Does nothing to any other room. */
void hosted_desk_free(Room *room);

/* For a new connection, which asks its question again. */
void hosted_desk_greet(Room *room);

/* Any request but a hello, a ping or a leave. */
Refusal hosted_desk_take_request(Room *room, const Request *request);
void hosted_desk_take_answer(Room *room, const Errand *errand);

/* Returns whether the server may stop without waiting for it. */
bool hosted_desk_pass_time(Room *room);

bool hosted_desk_has_notice(const HostedDesk *desk);

/* The notice may point into the desk, until the next call for that. */
void hosted_desk_write_notice(HostedDesk *desk, Notice *notice);
