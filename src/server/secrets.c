#include "server/secrets.h"

#include <sodium.h>

_Static_assert(DEAL_KEY_BYTES == crypto_shorthash_KEYBYTES, "a key must suit SipHash");

static void spell_id(char id[REPLAY_ID_SIZE], const uint8_t *bytes)
{
    static const char CHARACTERS[] = "abcdefghijkmnpqrstuvwxyz23456789";
    for (int i = 0; i < REPLAY_ID_SIZE - 1; i++) id[i] = CHARACTERS[bytes[i] % 32];
    id[REPLAY_ID_SIZE - 1] = '\0';
}

void secret_id(char id[REPLAY_ID_SIZE])
{
    uint8_t bytes[REPLAY_ID_SIZE - 1];
    randombytes_buf(bytes, sizeof bytes);
    spell_id(id, bytes);
}

void secret_id_of(char id[REPLAY_ID_SIZE], const void *content, size_t size)
{
    uint8_t hash[REPLAY_ID_SIZE - 1];
    crypto_generichash(hash, sizeof hash, content, size, NULL, 0);
    spell_id(id, hash);
}

void secret_letters(char *letters, size_t count)
{
    static const char LETTERS[] = "BCDFGHJKLMNPQRSTVWXZ";
    for (size_t i = 0; i < count; i++)
        letters[i] = LETTERS[randombytes_uniform(sizeof LETTERS - 1)];
}

uint64_t secret_number(void)
{
    uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number >> 11;
}

uint64_t secret_of_key(const uint8_t key[DEAL_KEY_BYTES], int index)
{
    uint8_t text[4];
    uint8_t hash[crypto_shorthash_BYTES];
    for (size_t i = 0; i < sizeof text; i++) text[i] = (uint8_t)((uint32_t)index >> 8 * i);
    crypto_shorthash(hash, text, sizeof text, key);
    return reader_fixed(&(Reader){hash, hash + sizeof hash, false}, sizeof hash) >> 11;
}

Shape secret_piece(Dealer *dealer, uint64_t number)
{
    dealer->rng = (Rng){number};
    dealer_take(dealer);
    return dealer->next[MAX_PREVIEW - 1];
}
