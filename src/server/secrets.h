/* All that the server draws by chance, from the system's cryptographic generator. */
#pragma once

#include "server/errand.h"
#include "well/dealer.h"

/* Small letters and digits: random ones, and those that stand for some content. */
void secret_id(char id[REPLAY_ID_SIZE]);
void secret_id_of(char id[REPLAY_ID_SIZE], const void *content, size_t size);

/* Capitals with no vowels, which spell no word, and none of which looks like a digit. */
void secret_letters(char *letters, size_t count);

/* It has 53 bits, so JSON can hold it exactly. */
uint64_t secret_number(void);

/* One of a series that follows from the key, and tells nothing of the others. */
uint64_t secret_of_key(const uint8_t key[DEAL_KEY_BYTES], int index);

/* The next piece from the dealer's bag, drawn by that number in place of its own seed. */
Shape secret_piece(Dealer *dealer, uint64_t number);
