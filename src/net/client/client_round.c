#include "net/client/client_round.h"

#include <string.h>

/* The server allows a clock to be a second ahead. A small correction is not worth a jump in play.
 */
enum { LONGEST_DELAY_MICROS = 500000, LEAST_CORRECTION_MICROS = 250000 };

void client_round_free(ClientRound *round)
{
    bytes_free(&round->log);
    bytes_free(&round->own.bytes);
    *round = (ClientRound){0};
}

/* The log has the last word. It differs after a reload, or if the server has ended the well. */
static void confirm(ClientRound *round, Reader steps)
{
    Bytes *own = &round->own.bytes;
    size_t size = (size_t)(steps.end - steps.at);
    if (size && (own->size - round->confirmed < size ||
                 memcmp(own->at + round->confirmed, steps.at, size) != 0)) {
        own->size = round->confirmed;
        round->own.waited = 0;
        bytes_put(own, steps.at, size);
        round->sent = own->size;
        round->rewrites += round->loaded;
    }
    round->confirmed += size;
    if (round->sent < round->confirmed) round->sent = round->confirmed;
}

bool client_round_take(ClientRound *round, Stretch stretch, int member)
{
    if (stretch.offset != round->log.size || round->ended ||
        stretch.offset + stretch.size > LARGEST_LOG)
        return false;
    bytes_put(&round->log, stretch.bytes, stretch.size);
    LogEntry entry;
    for (size_t next = round->read; round_log_next(&round->log, &next, &entry);
         round->read = next) {
        if (round->read == 0) {
            if (!round_header_read(&round->header, entry)) return false;
            round->well = round_header_well(&round->header, member);
        }
        if (entry.kind == round->well) confirm(round, entry.content);
        round->ended |= entry.kind == LOG_END;
    }
    return true;
}

/* A message can only be late, so the reading that puts the start earliest is the best. */
void client_round_set_clock(ClientRound *round, int clock_ms, int64_t now, int64_t delay)
{
    int64_t zero = now - (int64_t)clock_ms * 1000 -
                   (delay < LONGEST_DELAY_MICROS ? delay : LONGEST_DELAY_MICROS);
    if (!round->has_clock || zero < round->zero - (now < round->zero ? 0 : LEAST_CORRECTION_MICROS))
        round->zero = zero;
    round->has_clock = true;
}

Stretch client_round_unsent(ClientRound *round)
{
    step_stream_flush(&round->own);
    return stretch_of_steps(round->number, &round->own.bytes, &round->sent);
}
