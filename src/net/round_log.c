#include "net/round_log.h"

#include "base/memory.h"

#include <string.h>

/* An entry begins with its size and its kind in one number, which is a single byte for most. */
enum { KIND_BITS = 4 };

static const Field HEADER_ROWS[] = {
    {FIELD(RoundHeader, id, char), 0, 'z'},
    {FIELD(RoundHeader, members, int), 0, INT32_MAX},
};
static const Fields HEADER_FIELDS = {HEADER_ROWS, COUNT_OF(HEADER_ROWS)};

void round_log_add(Bytes *log, int kind, const void *content, size_t size)
{
    bytes_put_varint(log, size << KIND_BITS | (size_t)kind);
    bytes_put(log, content, size);
}

void round_log_begin(Bytes *log, const RoundHeader *header)
{
    Bytes content = {0};
    fields_write_sized(HEADER_FIELDS, header, &content);
    fields_write_sized(SETUP_FIELDS, &header->setup, &content);
    round_log_add(log, LOG_HEADER, content.at, content.size);
    bytes_free(&content);
}

bool round_log_next(const Bytes *log, size_t *at, LogEntry *entry)
{
    if (*at >= log->size) return false;
    Reader reader = {log->at + *at, log->at + log->size, false};
    uint64_t head = reader_varint(&reader);
    uint64_t size = head >> KIND_BITS;
    if (reader.failed || size > (uint64_t)(reader.end - reader.at)) return false;
    *entry = (LogEntry){(int)(head % (1 << KIND_BITS)), {reader.at, reader.at + size, false}};
    *at = (size_t)(entry->content.end - log->at);
    return true;
}

bool round_header_read(RoundHeader *header, LogEntry entry)
{
    *header = (RoundHeader){0};
    const Setup *setup = &header->setup;
    return entry.kind == LOG_HEADER && fields_read_sized(HEADER_FIELDS, &entry.content, header) &&
           fields_read_sized(SETUP_FIELDS, &entry.content, &header->setup) &&
           !header->id[REPLAY_ID_SIZE - 1] && is_replay_id(header->id) &&
           !summary_check_setup(setup).kind && strcmp(setup->mode, "versus") == 0 &&
           setup->round.wells && setup->round.online && !setup->round.lockstep &&
           setup->ranking == RANK_NOT && !setup->day && !setup->stage.number;
}

int round_header_well(const RoundHeader *header, int member)
{
    for (int well = 0; well < header->setup.round.wells && member; well++)
        if (header->members[well] == member) return well;
    return -1;
}

bool is_replay_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789");
    return length == REPLAY_ID_SIZE - 1 && !text[length];
}
