#include "server/hub/allowances.h"

enum { MOST_HELD_BYTES = 64 << 20 };

static const Rate GUESS_RATE = {20, 3 * SECOND};

/* These two grow with the players that an address may have. */

bool allow_ask(const Hub *hub, Address *address)
{
    int players = int_max(hub->settings.most_per_address, 20);
    return bucket_take(&address->asks, (Rate){players, 10 * SECOND / players}, hub->now);
}

bool allow_upload(const Hub *hub, Address *address)
{
    int players = int_max(hub->settings.most_per_address, 20);
    return bucket_take(&address->uploads, (Rate){players / 4, 2000 * SECOND / players}, hub->now);
}

bool allow_guess(const Hub *hub, const Address *address)
{
    return bucket_has_one(address->guesses, GUESS_RATE, hub->now);
}

void count_wrong_guess(const Hub *hub, Address *address)
{
    bucket_take(&address->guesses, GUESS_RATE, hub->now);
}

bool allow_holding(const Hub *hub, size_t size)
{
    return hub->held_bytes + size <= MOST_HELD_BYTES;
}

bool address_is_unused(const Hub *hub, const Address *address)
{
    return !address->sockets && !address->peers && !address->rooms &&
           address->entries.full_at <= hub->now && address->guesses.full_at <= hub->now &&
           address->asks.full_at <= hub->now && address->uploads.full_at <= hub->now;
}
