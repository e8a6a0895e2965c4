/* Who each profile is on each server. The tokens are secrets, so they have a file of their own in
 * the settings folder, which is made at the first visit to a server. */
#pragma once

#include "base/error.h"
#include "net/protocol.h"

typedef struct {
    char server[ORIGIN_SIZE];
    char player[PLAYER_NAME_SIZE]; /* empty for the guest */
    uint8_t token[TOKEN_BYTES];
    char room[ROOM_CODE_SIZE]; /* that they have not left; empty for none */
    int64_t date_ms;           /* when they were last seen there */
    bool ranks;                /* their standard games are dealt by it, for its rankings */
    char desk[ROOM_CODE_SIZE]; /* at which one may be waiting to go on */
} Account;

typedef enum { ACCOUNT_ROOM, ACCOUNT_RANKINGS } AccountPart;

/* A growable array, the latest first. Lines that cannot be read are left out, and stay in the file.
 */
Account *accounts_read(void);

/* NULL if there is none. */
const Account *accounts_find(const Account *accounts, const char *server, const char *player);

/* Saves that part of it, and makes it the latest. A token that is stored for that player and server
 * is never replaced. */
Error accounts_save(const Account *account, AccountPart part);

/* Gives `to` the accounts of `from`, on each server where it has none. */
Error accounts_rename(const char *from, const char *to);
Error accounts_forget(const char *player);
