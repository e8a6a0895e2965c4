/* The name of a player's profile. It is also a file's name, and replays store it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_PLAYER_NAME = 16, PLAYER_NAME_SIZE = 4 * LONGEST_PLAYER_NAME + 1 };

/* It leaves out control characters, and those that some system forbids in a file's name. */
bool player_name_allows(uint32_t character);

/* In characters, or -1 if it is not UTF-8 or has a character that is not allowed. */
int player_name_length(const char *name);
