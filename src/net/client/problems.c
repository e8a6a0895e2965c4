#include "net/client/problems.h"

#include "net/protocol.h"

const char *problem_of_refusal(int refusal, bool was_in)
{
    static const char *const PROBLEMS[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "The server has closed the connection.",
        [REFUSAL_VERSION] = "The server has another version. Update the game, or reload its page.",
        [REFUSAL_MALFORMED] = "The server could not read what this game sent.",
        [REFUSAL_TOO_LARGE] = "The server says that this game sent too large a message.",
        [REFUSAL_TOO_FAST] =
            "The server has had too many requests from here. Try again in a minute.",
        [REFUSAL_BAD_NAME] = "A name has 16 characters at most, and nothing invisible.",
        [REFUSAL_BAD_OPTIONS] = "The server does not take those rules.",
        [REFUSAL_NO_ROOM] = "There is no room with that code. It may be mistyped, or have closed.",
        [REFUSAL_GUESSING] =
            "Too many wrong codes have come from your network. Try again in a minute.",
        [REFUSAL_ROOM_FULL] = "That room is full. It holds 24, with those who watch.",
        [REFUSAL_SERVER_FULL] = "The server is full. Try again later.",
        [REFUSAL_ADDRESS_FULL] = "The server has too many players or rooms from your network.",
        [REFUSAL_REMOVED] = "The host has removed you from the room.",
        [REFUSAL_TAKEN_OVER] = "You are now in this room in another window.",
        [REFUSAL_CLOSING] = "The server is stopping. Try again in a minute.",
        [REFUSAL_IDLE] = "You were away for too long, and have lost your place.",
    };
    if (refusal == REFUSAL_NO_ROOM && was_in)
        return "The room is gone, as happens when its server restarts. A match that was cut short "
               "changes no rating.";
    return PROBLEMS[refusal < REFUSAL_COUNT ? refusal : REFUSAL_NONE];
}

const char *problem_of_socket(WebSocketState state, bool opened)
{
    switch (state) {
    case WEBSOCKET_UNKNOWN_HOST:
        return "No server of that name was found. Check the address, and your connection.";
    case WEBSOCKET_UNTRUSTED:
        return "The server's certificate is not trusted. It may have expired, or be for another "
               "name.";
    case WEBSOCKET_NO_LIBRARY:
        return "Online play needs the library libwebsockets, which is missing.";
    default:
        return opened ? "The server stopped answering."
                      : "No Wellfall server answers there. Check the address, and your connection.";
    }
}

const char *problem_of_answer(AnswerStatus status)
{
    static const char *const PROBLEMS[ANSWER_STATUS_COUNT] = {
        [ANSWER_OK] = PROBLEM_OF_NONSENSE,
        [ANSWER_NO_DATABASE] = "The server's database does not answer. Try again in a minute.",
        [ANSWER_BUSY] = "The server has had too many requests from here. Try again in a minute.",
        [ANSWER_MISSING] =
            "The server has no such game. It may have been deleted, or have expired.",
        [ANSWER_LOCKED] =
            "That would show today's Daily. It opens after your own try, or tomorrow.",
        [ANSWER_BAD_REPLAY] = "The server does not take this replay.",
        [ANSWER_NO_SPACE] = "The server has no room for more shared games.",
        [ANSWER_WRONG_CODE] = "That code is wrong, used or older than ten minutes.",
        [ANSWER_HAS_PLAYER] = "This profile has a name on the server already. Use another profile.",
        [ANSWER_AWAITED] = "",
        [ANSWER_NO_CONNECTION] = "The server does not answer. Check your connection.",
    };
    return PROBLEMS[status];
}

const char *problem_of_deal(DealStatus status)
{
    static const char *const PROBLEMS[DEAL_STATUS_COUNT] = {
        [DEAL_PRACTICE] = "Practice and games with help have no online rank.",
        [DEAL_GOAL_MISSED] = "Only a finished game has an online rank.",
        [DEAL_MISTIMED] = "No online rank: it was paused or cut off for too long.",
        [DEAL_ILLEGAL] = "No online rank: the server could not play it back.",
        [DEAL_TOO_LONG] = "No online rank: it is past the limit of three hours.",
        [DEAL_TOO_MANY] = "No online rank: too many games began in a short time.",
        [DEAL_NO_DATABASE] = "No online rank: the server's database does not answer.",
        [DEAL_NOT_JOINED] = "No online rank: you are no longer in the rankings.",
        [DEAL_LOST] = "No online rank: there was no connection to the server.",
    };
    return PROBLEMS[status] ? PROBLEMS[status] : "";
}
