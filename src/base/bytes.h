/* Bytes out and in, the same on every platform. Errors stick, so that a run of calls needs one
 * check at its end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A buffer that grows by doubling. It starts as {0}. */
typedef struct {
    uint8_t *at;
    size_t size, capacity;
    bool failed; /* memory ran out, and nothing has been added since */
} Bytes;

/* Makes room for so many more bytes. */
bool bytes_reserve(Bytes *bytes, size_t more);
void bytes_free(Bytes *bytes);

void bytes_put(Bytes *bytes, const void *from, size_t size);

/* `width` bytes, the lowest first. */
void bytes_put_fixed(Bytes *bytes, uint64_t value, int width);

/* Seven bits a byte, the lowest first; the top bit says that more follow. */
void bytes_put_varint(Bytes *bytes, uint64_t value);

typedef struct {
    const uint8_t *at, *end;
    bool failed; /* a read ran past the end, or a number past 64 bits; it gave 0 */
} Reader;

uint64_t reader_fixed(Reader *reader, int width);
uint64_t reader_varint(Reader *reader);

/* 32-bit FNV-1a, continued from `sum`. Any change to one byte changes it. */
#define CHECKSUM_START UINT32_C(2166136261)
uint32_t bytes_checksum(uint32_t sum, const uint8_t *at, size_t size);
