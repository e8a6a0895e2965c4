#include "store/files/accounts.h"

#include "base/memory.h"
#include "base/span.h"
#include "base/words.h"
#include "net/server_address.h"
#include "platform/os/storage.h"

#include <inttypes.h>
#include <string.h>

#define FILE_NAME "online/accounts.txt"
#define HEADING                                                                                    \
    "# Keep this file to yourself: whoever has a token can play as you.\n"                         \
    "# Server, token, room, date, rankings, desk and profile.\n"

enum { LARGEST_FILE = 1 << 20, TOKEN_DIGITS = 2 * TOKEN_BYTES };

/* The change to make: one of `saved` and `from`. */
typedef struct {
    const Account *saved;
    AccountPart part;
    const char *from, *to;
} AccountChange;

static const char *take_word(Span *line, char word[LINK_SIZE])
{
    Span taken = span_before(*line, " \t");
    span_copy(taken, word, LINK_SIZE);
    *line = span_trim((Span){taken.end, line->end});
    return word;
}

static void take_code(Span *line, char code[ROOM_CODE_SIZE])
{
    char word[LINK_SIZE];
    if (!room_code_parse(code, take_word(line, word))) memset(code, 0, ROOM_CODE_SIZE);
}

static bool read_token(const char *word, uint8_t token[TOKEN_BYTES])
{
    if (strspn(word, "0123456789abcdefABCDEF") != TOKEN_DIGITS || word[TOKEN_DIGITS]) return false;
    for (size_t i = 0; i < TOKEN_BYTES; i++)
        token[i] = (uint8_t)strtoul((char[]){word[2 * i], word[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

static bool read_line(Span line, Account *account)
{
    char word[LINK_SIZE];
    ServerAddress address;
    *account = (Account){0};
    line = span_trim(line);
    if (server_address_parse(&address, take_word(&line, word), NULL).kind ||
        !read_token(take_word(&line, word), account->token))
        return false;
    memcpy(account->server, address.origin, ORIGIN_SIZE);
    take_code(&line, account->room);
    if (!words_number(take_word(&line, word), 0, INT64_MAX / 2, &account->date_ms)) return false;
    account->ranks = words_equal(take_word(&line, word), "on");
    take_code(&line, account->desk);
    span_copy(line, account->player, sizeof account->player);
    return true;
}

static void write_line(const Account *account, Bytes *text)
{
    char line[2 * LINK_SIZE + PLAYER_NAME_SIZE] = "";
    words_append(line, sizeof line, "%s ", account->server);
    for (int i = 0; i < TOKEN_BYTES; i++)
        words_append(line, sizeof line, "%02x", account->token[i]);
    words_append(line, sizeof line, " %s %" PRId64 " %s %s %s\n",
                 *account->room ? account->room : "-", account->date_ms,
                 account->ranks ? "on" : "off", *account->desk ? account->desk : "-",
                 account->player);
    bytes_put(text, line, strlen(line));
}

static Account *read_text(const char *text)
{
    Account *accounts = NULL;
    Account account;
    for (Span rest = span_of(text), line; span_take_line(&rest, &line);)
        if (read_line(line, &account)) arrput(accounts, account);
    return accounts;
}

Account *accounts_read(void)
{
    char path[PATH_SIZE];
    FileData data;
    paths_config(path, FILE_NAME);
    if (storage_read_text(path, LARGEST_FILE, &data).kind) return NULL;
    Account *accounts = read_text((const char *)data.bytes);
    free(data.bytes);
    return accounts;
}

const Account *accounts_find(const Account *accounts, const char *server, const char *player)
{
    for (int i = 0; i < LENGTH_OF(accounts); i++)
        if (strcmp(accounts[i].server, server) == 0 && strcmp(accounts[i].player, player) == 0)
            return &accounts[i];
    return NULL;
}

/* Returns false if the account is to go. */
static bool apply_change(const AccountChange *change, const Account *all, Account *account)
{
    const Account *saved = change->saved;
    if (saved) {
        const Account *stored = accounts_find(all, saved->server, saved->player);
        return !stored || strcmp(account->server, saved->server) != 0 ||
               strcmp(account->player, saved->player) != 0 ||
               memcmp(account->token, stored->token, TOKEN_BYTES) != 0;
    }
    if (!change->from || strcmp(account->player, change->from) != 0) return true;
    if (change->to && !accounts_find(all, account->server, change->to))
        snprintf(account->player, sizeof account->player, "%s", change->to);
    return change->to;
}

static Account merge_part(const Account *all, const Account *saved, AccountPart part)
{
    const Account *stored = accounts_find(all, saved->server, saved->player);
    Account merged = stored ? *stored : *saved;
    if (part == ACCOUNT_ROOM) {
        memcpy(merged.room, saved->room, ROOM_CODE_SIZE);
        merged.date_ms = saved->date_ms;
    } else {
        memcpy(merged.desk, saved->desk, ROOM_CODE_SIZE);
        merged.ranks = saved->ranks;
    }
    return merged;
}

static Error edit(void *context, const char *path, const char *old, Error read)
{
    const AccountChange *change = context;
    if (!old && read.kind != ERROR_MISSING) return read;
    Account *all = read_text(old ? old : "");
    Bytes text = {0};
    bytes_put(&text, HEADING, strlen(HEADING));
    if (change->saved) {
        Account saved = merge_part(all, change->saved, change->part);
        write_line(&saved, &text);
    }
    for (Span rest = span_of(old ? old : ""), line; span_take_line(&rest, &line);) {
        Account account;
        char start[sizeof HEADING];
        span_copy(line, start, sizeof start);
        if (read_line(line, &account)) {
            if (apply_change(change, all, &account)) write_line(&account, &text);
        } else if (!strstr(HEADING, start)) {
            bytes_put(&text, line.start, (size_t)span_length(line));
            bytes_put(&text, "\n", 1);
        }
    }
    Error error = storage_replace(path, text.at, text.size);
    bytes_free(&text);
    arrfree(all);
    return error;
}

/* A player who has never been online gets no file. */
static Error change_file(AccountChange change)
{
    char path[PATH_SIZE];
    Account *all = accounts_read();
    bool needed = change.saved;
    for (int i = 0; i < LENGTH_OF(all) && !needed; i++)
        needed = strcmp(all[i].player, change.from) == 0;
    arrfree(all);
    paths_config(path, FILE_NAME);
    return needed ? storage_edit_text(path, LARGEST_FILE, edit, &change) : SUCCESS;
}

Error accounts_save(const Account *account, AccountPart part)
{
    return change_file((AccountChange){.saved = account, .part = part});
}

Error accounts_rename(const char *from, const char *to)
{
    return change_file((AccountChange){.from = from, .to = to});
}

Error accounts_forget(const char *player)
{
    return change_file((AccountChange){.from = player});
}
