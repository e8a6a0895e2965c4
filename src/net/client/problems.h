/* What to tell a player when something online goes wrong. No text comes from the server. */
#pragma once

#include "net/desk_messages.h"
#include "platform/os/websocket.h"

#define PROBLEM_OF_NONSENSE "The server sent something that this game cannot read."
#define PROBLEM_OF_GIVING_UP "The connection was lost, and did not come back."

/* `was_in` is whether the player had been in the room. */
const char *problem_of_refusal(int refusal, bool was_in);

/* Why a question has no answer, and why a game has no rank. */
const char *problem_of_answer(AnswerStatus status);
const char *problem_of_deal(DealStatus status);

/* `opened` is whether the socket ever did. */
const char *problem_of_socket(WebSocketState state, bool opened);
