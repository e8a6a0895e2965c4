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
