#include "net/server_address.h"

#include "base/blanks.h"
#include "base/span.h"
#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-._"

enum { LONGEST_LINK = 1024 };

int letters_parse(char *letters, int size, const char *text)
{
    char plain[LONGEST_LINK];
    snprintf(plain, sizeof plain, "%s", text);
    blanks_make_plain(plain);
    memset(letters, 0, (size_t)size);
    int length = 0;
    for (const char *each = plain; *each; each++) {
        if (strchr(" -\t\r\n", *each)) continue;
        char capital = (char)toupper((unsigned char)*each);
        if (length == size - 1 || capital < 'A' || capital > 'Z') return -1;
        letters[length++] = capital;
    }
    return length;
}

bool room_code_parse(char code[ROOM_CODE_SIZE], const char *text)
{
    return letters_parse(code, ROOM_CODE_SIZE, text) > 0 && is_room_code(code);
}

/* A link in a sentence may have a full stop or a bracket after it. */
static void find_room(const char *query, char room[ROOM_CODE_SIZE])
{
    const char *found = strstr(query, "?room=") ? strstr(query, "?room=") : strstr(query, "&room=");
    char word[2 * ROOM_CODE_SIZE] = "";
    if (found) span_copy(span_before(span_of(found + 6), "&#.,)> "), word, sizeof word);
    if (!room_code_parse(room, word)) memset(room, 0, ROOM_CODE_SIZE);
}

static bool is_local(const char *host)
{
    const char *suffix = strrchr(host, '.');
    return !suffix || strcmp(suffix, ".local") == 0 || !host[strspn(host, "0123456789.")];
}

/* `authority` is in small letters. The port is left as 0 if there is none. */
static Error read_authority(ServerAddress *address, char *authority)
{
    bool bracketed = *authority == '[';
    char *host = authority + bracketed;
    char *end = host + strspn(host, bracketed ? "0123456789abcdef:." : NAME_CHARACTERS);
    const char *rest = end + (bracketed && *end == ']');
    if (end == host || (bracketed && rest == end) || (*rest && *rest != ':'))
        return error_new(ERROR_FAILED,
                         "it is not an address, such as example.org or 192.168.1.5:8000");
    int64_t port = 0;
    if (*rest && !words_number(rest + 1, 1, UINT16_MAX, &port))
        return error_new(ERROR_FAILED, "its port is not a number from 1 to 65535");
    address->port = (int)port;
    span_copy((Span){host, end}, address->host, sizeof address->host);
    return SUCCESS;
}

static Error read_path(ServerAddress *address, const char *text)
{
    char *path = address->path;
    span_copy(span_before(span_of(text), "?#"), path, sizeof address->path);
    char *last = strrchr(path, '/');
    if (last && strcmp(last, "/index.html") == 0) *last = '\0';
    for (size_t length = strlen(path); length && path[length - 1] == '/';) path[--length] = '\0';
    if (path[strspn(path, NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ/~%")])
        return error_new(ERROR_FAILED, "its path has a character that an address cannot");
    return SUCCESS;
}

static Error write_origin(ServerAddress *address)
{
    char origin[3 * ORIGIN_SIZE] = "";
    int usual = address->secure ? 443 : 80;
    if (!address->port) address->port = usual;
    words_append(origin, sizeof origin, strchr(address->host, ':') ? "%s://[%s]" : "%s://%s",
                 address->secure ? "https" : "http", address->host);
    if (address->port != usual) words_append(origin, sizeof origin, ":%d", address->port);
    words_append(origin, sizeof origin, "%s", address->path);
    if (strlen(origin) >= ORIGIN_SIZE)
        return error_new(ERROR_TOO_LARGE, "it is longer than %d characters", ORIGIN_SIZE - 1);
    memcpy(address->origin, origin, strlen(origin));
    return SUCCESS;
}

Error server_address_parse(ServerAddress *address, const char *text, char room[ROOM_CODE_SIZE])
{
    static const char *const SCHEMES[] = {"http", "https", "ws", "wss"};
    char plain[LONGEST_LINK];
    char link[LONGEST_LINK];
    char authority[LONGEST_LINK];
    snprintf(plain, sizeof plain, "%s", text);
    blanks_make_plain(plain);
    span_copy(span_trim(span_before(span_of(plain + strspn(plain, " \t\r\n<\"")), "\r\n>\"")), link,
              sizeof link);
    *address = (ServerAddress){0};
    if (room) find_room(link, room);

    char *rest = link;
    char *mark = link + strcspn(link, ":/?");
    int scheme = -1;
    if (strncmp(mark, "://", 3) == 0) {
        *mark = '\0';
        rest = mark + 3;
        scheme = words_find(link, SCHEMES, 4);
        if (scheme < 0)
            return error_new(ERROR_FAILED, "it begins with neither http:// nor https://");
    }
    size_t length = strcspn(rest, "/?#");
    for (size_t i = 0; i < length; i++) authority[i] = (char)tolower((unsigned char)rest[i]);
    authority[length] = '\0';
    Error error = read_authority(address, authority);
    if (!error.kind) error = read_path(address, rest + length);
    address->secure = scheme >= 0
                          ? scheme % 2
                          : address->port == 443 || (!address->port && !is_local(address->host));
    return error.kind ? error : write_origin(address);
}

const char *server_address_brief(const ServerAddress *address)
{
    const char *mark = strstr(address->origin, "://");
    return mark ? mark + 3 : address->origin;
}

bool short_link_parse(ServerAddress *address, char id[REPLAY_ID_SIZE], const char *text)
{
    char origin[LONGEST_LINK];
    const char *mark = NULL;
    for (const char *found = text; (found = strstr(found, "/r/")); found++) mark = found;
    if (!mark) return false;
    span_copy((Span){text, mark}, origin, sizeof origin);
    char word[2 * REPLAY_ID_SIZE];
    span_copy(span_before(span_of(mark + 3), "?#.,)>/\" \t\r\n"), word, sizeof word);
    span_copy(span_of(word), id, REPLAY_ID_SIZE);
    return is_replay_id(word) && !server_address_parse(address, origin, NULL).kind;
}
