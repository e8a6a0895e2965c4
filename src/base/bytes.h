/* Writes and reads binary data, with the same byte order on every platform. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A growable buffer. Starts as {0}. Running out of memory ends the program, as in memory.h. */
typedef struct {
    uint8_t *at;
    size_t size, capacity;
} Bytes;

/* Makes room for `more` bytes after the current size. */
void bytes_reserve(Bytes *bytes, size_t more);
void bytes_free(Bytes *bytes);

void bytes_put(Bytes *bytes, const void *from, size_t size);

/* Writes `width` bytes, lowest first. */
void bytes_put_fixed(Bytes *bytes, uint64_t value, int width);

/* Writes seven bits per byte, lowest first. The top bit is set if more bytes follow. */
void bytes_put_varint(Bytes *bytes, uint64_t value);

/* A failure is remembered, so a run of reads needs only one check at its end. */
typedef struct {
    const uint8_t *at, *end;
    bool failed; /* a read passed the end or overflowed 64 bits, and returned 0 */
} Reader;

uint64_t reader_fixed(Reader *reader, int width);
uint64_t reader_varint(Reader *reader);

/* 32-bit FNV-1a, continued from `sum`. Any change to one byte changes it. */
#define CHECKSUM_START UINT32_C(2166136261)
uint32_t bytes_checksum(uint32_t sum, const uint8_t *at, size_t size);
